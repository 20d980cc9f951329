"""VidAssist's value functions, and their weighted sum."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import prod

WEIGHTS = {"generation": 0.25, "mapping": 1.0, "partial_plan": 1.0, "task_graph": 1.0}
"""The paper gives none. These make each function span about one unit."""

_START = -1


@dataclass
class Values:
    generation: float = 0.0
    """The text generation score: the proposal's mean log-probability."""
    mapping: float = 0.0
    """The text mapping score: the proposal's cosine similarity to its action."""
    partial_plan: float = 0.0
    """Partial plan evaluation: the chance that the language model approves of the plan so far."""
    task_graph: float = 0.0

    def total(self, used: Collection[str]) -> float:
        return sum(weight * getattr(self, name) for name, weight in WEIGHTS.items() if name in used)


class TaskGraph:
    """The few-shot task graph: how often each step followed each other. With no examples, every plan gets 0."""

    def __init__(self, meals: Iterable[Sequence[int]]) -> None:
        self._pairs = Counter(pair for meal in meals for pair in pairwise([_START, *meal]))
        self._leaving = Counter(first for first, _ in self._pairs.elements())

    def chance(self, history: Sequence[int], plan: Sequence[int]) -> float:
        path = pairwise([history[-1] if history else _START, *plan])
        return prod(self._pairs[pair] / max(self._leaving[pair[0]], 1) for pair in path)
