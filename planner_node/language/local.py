"""A transformers language model on this computer."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean

import numpy as np
import torch
from numpy.typing import NDArray
from transformers import AutoModelForCausalLM, AutoTokenizer
from transformers.utils.logging import disable_progress_bar

from kitchen_core.errors import KitchenError, one_line
from kitchen_core.models import Model, fast_precision, torch_device
from planner_node.language.model import Check, Completion, Prompt, never
from planner_node.language.prefix_tree import PrefixTree

_ANSWER_ROOM = 64
_TOP_P = 0.9
_TOP_K = 50


@dataclass
class _Sample:
    prompt: list[int]
    tokens: list[int] = field(default_factory=list)
    scores: list[float] = field(default_factory=list)
    text: str = ""


class LocalModel:
    """Loads at once. It is not for two threads at a time. `context` caps a prompt's tokens, below the model's own."""

    def __init__(self, name: str, device: str = "auto", *, context: int = 4096) -> None:
        folder, where = Model(name).folder(), torch_device(device)
        disable_progress_bar()
        try:
            self.tokenizer = AutoTokenizer.from_pretrained(folder)
            self.network = AutoModelForCausalLM.from_pretrained(folder, dtype=fast_precision(where)).to(where).eval()
        except (OSError, ValueError) as error:
            raise KitchenError(f"{name!r} is not a causal language model: {one_line(error)[:160]}") from None
        config = self.network.config.get_text_config()
        if set(getattr(config, "layer_types", None) or ()) - {"full_attention", "sliding_attention"}:
            raise KitchenError(f"{name!r} has layers other than attention: serve it, and set `server`")
        limits = (getattr(config, limit, None) for limit in ("max_position_embeddings", "sliding_window"))
        self.name = name
        self.context: int = min([context, *filter(None, limits)])
        self.ends = {self.tokenizer.eos_token_id, *np.ravel(self.network.generation_config.eos_token_id).tolist()}
        """The tokens that end an answer."""
        self._tree = PrefixTree(self.network)

    def encode(self, prompt: Prompt) -> list[int]:
        """The prompt's tokens, cut from the front if even they are too many."""
        return self._encode(prompt)[-max(self.context - _ANSWER_ROOM, 1) :]

    def fits(self, prompt: Prompt) -> bool:
        return len(self._encode(prompt)) <= self.context - _ANSWER_ROOM

    def next_token(self, sequences: Sequence[Sequence[int]], check: Check = never) -> torch.Tensor:
        """The log-probabilities of the token after each sequence. Only what is new since the last call is computed."""
        return torch.cat(self._tree.read(sequences, [1] * len(sequences), check=check)).log_softmax(-1)

    def score(self, prompt: Prompt, answers: Sequence[str], check: Check = never) -> list[float]:
        """The log-probability of each answer, all in one pass."""
        start, endings = self.encode(prompt), self._endings(answers)
        rows = self._tree.read([start + ending[:-1] for ending in endings], list(map(len, endings)), check=check)
        return [float(row.log_softmax(-1)[range(len(e)), e].sum()) for row, e in zip(rows, endings, strict=True)]

    def states(self, prompt: Prompt, answers: Sequence[str], layer: int, check: Check = never) -> NDArray[np.float32]:
        """The hidden state at the end of each answer, after `layer` layers."""
        start = self.encode(prompt)
        sequences = [start + ending for ending in self._endings(answers)]
        return torch.cat(self._tree.read(sequences, [1] * len(answers), layer=layer, check=check)).cpu().numpy()

    def choose(self, prompt: Prompt, options: Sequence[str], check: Check = never) -> str:
        """Greedy decoding that is held to the options, so the model runs only where they part ways."""
        start, space = self.encode(prompt), " " if prompt.start else ""
        left = dict(zip(map(tuple, self._endings([f"{space}{option}\n" for option in options])), options, strict=True))
        place = 0
        while len(left) > 1 and place < min(map(len, left)):
            if len(forks := sorted({tokens[place] for tokens in left})) > 1:
                [chances] = self.next_token([[*start, *next(iter(left))[:place]]], check)
                best = forks[int(chances[forks].argmax())]
                left = {tokens: option for tokens, option in left.items() if tokens[place] == best}
            place += 1
        return next(iter(left.values()))

    def agreement(self, prompts: Sequence[Prompt], check: Check = never) -> list[float]:
        chances = self.next_token([self.encode(prompt) for prompt in prompts], check)
        yes, no = (
            chances[:, sorted({tokens[0] for tokens in self._endings([word, f" {word}", word.upper()])})].logsumexp(-1)
            for word in ("Yes", "No")
        )
        return (yes - no).sigmoid().tolist()

    def complete(
        self,
        prompts: Sequence[Prompt],
        *,
        tokens: int,
        samples: int = 1,
        temperature: float = 0.0,
        stop: str = "",
        check: Check = never,
    ) -> list[list[Completion]]:
        """Sampling has a fixed seed, so the same request gets the same answers."""
        groups = [[_Sample(start) for _ in range(samples)] for start in map(self.encode, prompts)]
        running = [sample for group in groups for sample in group]
        generator = torch.Generator(self.network.device).manual_seed(0)
        while running:
            chances = self.next_token([sample.prompt + sample.tokens for sample in running], check)
            chosen = _draw(chances, temperature, generator)
            picks = zip(running, chosen[:, 0].tolist(), chances.gather(1, chosen)[:, 0].tolist(), strict=True)
            running = [sample for sample, token, score in picks if self._extend(sample, token, score, tokens, stop)]
        return [[Completion(sample.text.strip(), fmean(sample.scores)) for sample in group] for group in groups]

    def _extend(self, sample: _Sample, token: int, score: float, limit: int, stop: str) -> bool:
        """Adds a token to the sample, and tells whether it goes on."""
        sample.tokens.append(token)
        sample.scores.append(score)
        text = self.tokenizer.decode(sample.tokens, skip_special_tokens=True).lstrip()
        sample.text = text[: min((text.index(mark) for mark in stop if mark in text), default=len(text))]
        room = min(limit, self.context - len(sample.prompt))
        return sample.text == text and token not in self.ends and len(sample.tokens) < room

    def _encode(self, prompt: Prompt) -> list[int]:
        if prompt.request and self.tokenizer.chat_template:
            turn = [{"role": "user", "content": prompt.request}]
            text = self.tokenizer.apply_chat_template(turn, tokenize=False, add_generation_prompt=True)
            return self.tokenizer.encode(text + prompt.start, add_special_tokens=False)
        return self.tokenizer.encode(f"{prompt.request}\n\n{prompt.start}" if prompt.request else prompt.start)

    def _endings(self, answers: Sequence[str]) -> list[list[int]]:
        return [tokens[:_ANSWER_ROOM] for tokens in self.tokenizer(list(answers), add_special_tokens=False).input_ids]


def _draw(chances: torch.Tensor, temperature: float, generator: torch.Generator) -> torch.Tensor:
    """One token a row: the likeliest, or else one from the nucleus."""
    if not temperature:
        return chances.argmax(-1, keepdim=True)
    best, tokens = chances.topk(min(_TOP_K, chances.shape[-1]))
    weights = (best / temperature).softmax(-1)
    weights = weights.masked_fill(weights.cumsum(-1) - weights > _TOP_P, 0)
    return tokens.gather(1, torch.multinomial(weights, 1, generator=generator))
