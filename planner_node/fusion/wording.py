"""What the steps' own words say, with no model: which steps share a verb or a thing."""

import re
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from planner_node.fusion.traces import Floats, Ints

_RELATED = 0.3
"""The overlap in words from which two steps are taken to be about one thing."""

_FILLERS = "a an the and or of to in into on onto with for from it them at by some up off out until over"
_AMOUNTS = "tsp tbsp teaspoon tablespoon g kg ml oz pinch little large medium small fresh finely thinly piece"


def _stem(word: str) -> str:
    return re.sub(r"(ing|ed|es|e|s)$", "", word) if len(word) > 3 else word


_IGNORED = frozenset(map(_stem, f"{_FILLERS} {_AMOUNTS}".split()))


@lru_cache(maxsize=16384)
def words(action: str) -> tuple[str, ...]:
    """The stems that carry the meaning. The first is taken for the verb."""
    stems = map(_stem, re.findall(r"[^\W\d_]+", action.casefold()))
    return tuple(stem for stem in stems if stem not in _IGNORED) or (action.casefold(),)


def groups(names: Sequence[object]) -> Ints:
    """A number for each name, the same for equal names, and one of its own for the end of the meal."""
    numbers: dict[object, int] = {}
    return np.array([numbers.setdefault(name, len(numbers)) for name in (*names, None)], dtype=np.intp)


def verbs(bank: Sequence[str]) -> Ints:
    """The `groups` of the steps' verbs."""
    return groups([words(action)[0] for action in bank])


def related(bank: Sequence[str]) -> Floats:
    """Whether each two steps are about one thing."""
    return overlaps(bank) > _RELATED


def overlaps(bank: Sequence[str]) -> Floats:
    """How much each two steps' words overlap. Rare words count most, and verbs least."""
    columns: dict[str, int] = {}
    used = [[columns.setdefault(word, len(columns)) for word in words(action)] for action in bank]
    vectors = np.zeros((len(bank) + 1, len(columns)), dtype=np.float32)
    for row, cells in enumerate(used):
        vectors[row, cells] = 1
        vectors[row, cells[0]] = 0.4
    vectors *= np.log(len(vectors) / (vectors > 0).sum(0)).astype(np.float32)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-6
    overlap = vectors @ vectors.T
    np.fill_diagonal(overlap, 0)
    return overlap
