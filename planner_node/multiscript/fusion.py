"""The adaptive knowledge-informed generator: writes from D_f = D_g + c * D_k."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from planner_node.language.model import Check, Prompt, never

if TYPE_CHECKING:
    from planner_node.language.local import LocalModel

_TOKENS = 24


@dataclass(frozen=True)
class Fusion:
    """The prompts without and with knowledge, and `weight`, the paper's c."""

    plain: Prompt
    informed: Prompt
    weight: float


def write_fused(model: "LocalModel", fusions: Sequence[Fusion], check: Check = never) -> list[str]:
    """One sentence for each fusion, taking the likeliest token of the mixed distributions each time."""
    prompts = [[model.encode(one.plain), model.encode(one.informed if one.weight else one.plain)] for one in fusions]
    written: list[list[int]] = [[] for _ in fusions]
    running = list(range(len(fusions)))
    while running:
        chances = model.next_token([prompt + written[index] for index in running for prompt in prompts[index]], check)
        for index, (plain, informed) in zip(list(running), chances.exp().split(2), strict=True):
            token = int((plain + fusions[index].weight * informed).argmax())
            piece = model.tokenizer.decode([token])
            if token in model.ends or "\n" in piece or piece == "." or len(written[index]) == _TOKENS:
                running.remove(index)
            else:
                written[index].append(token)
    return [model.tokenizer.decode(tokens).strip() for tokens in written]
