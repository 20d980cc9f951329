"""The adaptive knowledge-informed generator: writes from D_f = D_g + c * D_k."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from planner_node.language.model import Check, Prompt, never

if TYPE_CHECKING:
    import torch

    from planner_node.language.local import LocalModel

_TOKENS = 24
_DRAFTS = 5
#: What follows these only explains the step, and the longest draft sets the time that all of them take.
_ENDINGS = (".", " (", " until", " while", " making")


@dataclass(frozen=True)
class Fusion:
    """The prompts without and with knowledge, and `weight`, the paper's c."""

    plain: Prompt
    informed: Prompt
    weight: float


@dataclass
class _Draft:
    fusion: Fusion
    chance: float = 1.0
    tokens: list[int] = field(default_factory=list)


def write_fused(model: "LocalModel", fusions: Iterable[Fusion], check: Check = never) -> dict[Fusion, dict[str, float]]:
    """For each fusion, the likeliest sentence after each of its likeliest first words, with that word's chance.

    A step begins with its verb, so these are the different things that the cook may do next.
    """
    drafts: dict[Fusion, list[_Draft]] = {fusion: [] for fusion in fusions}
    prompts = {
        one: [model.encode(one.plain), model.encode(one.informed if one.weight else one.plain)] for one in drafts
    }

    def fused(some: Sequence[_Draft]) -> "Iterable[torch.Tensor]":
        chances = model.next_token([prompt + one.tokens for one in some for prompt in prompts[one.fusion]], check).exp()
        return (
            plain + one.fusion.weight * informed for one, (plain, informed) in zip(some, chances.split(2), strict=True)
        )

    def goes_on(draft: _Draft, token: int) -> bool:
        piece = model.tokenizer.decode([token])
        if token in model.ends or "\n" in piece or piece in _ENDINGS:
            return False
        draft.tokens.append(token)
        return len(draft.tokens) < _TOKENS and piece != ":"

    for fusion, first in zip(drafts, fused([_Draft(fusion) for fusion in drafts]), strict=True):
        for chance, token in zip(*first.topk(_DRAFTS), strict=True):
            if goes_on(draft := _Draft(fusion, float(chance)), int(token)):
                drafts[fusion].append(draft)
    running = [draft for group in drafts.values() for draft in group]
    while running:
        running = [one for one, row in zip(running, fused(running), strict=True) if goes_on(one, int(row.argmax()))]
    return {
        fusion: {model.tokenizer.decode(draft.tokens).strip(): draft.chance for draft in group}
        for fusion, group in drafts.items()
    }
