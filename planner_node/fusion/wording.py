"""What the steps' own words say, with no model: which steps share a verb or a thing, and which mean the same."""

import re
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from planner_node.fusion.traces import Floats, Ints

_FILLERS = "a an the and or of to in into on onto with for from it them at by some up off out until over"
_AMOUNTS = "tsp tbsp teaspoon tablespoon g kg ml oz pinch little large medium small fresh finely thinly piece"
_SYNONYMS = (
    "cut chop slice dice mince cube",
    "add put place pour tip sprinkle drizzle transfer",
    "mix stir toss combine whisk beat",
    "wash rinse clean",
    "fry saute sear",
    "turn switch",
    "take get fetch",
    "serve plate dish",
    "grate shred",
)
_PARTICLES = frozenset({"on", "off", "out", "up", "down"})


def _stem(word: str) -> str:
    return re.sub(r"(ing|ed|es|e|s)$", "", word) if len(word) > 3 else word


_IGNORED = frozenset(map(_stem, f"{_FILLERS} {_AMOUNTS}".split()))
_VERBS = {_stem(verb): group.split()[0] for group in _SYNONYMS for verb in group.split()}


def _stems(action: str) -> list[str]:
    return [_stem(word) for word in re.findall(r"[^\W\d_]+", action.casefold())]


@lru_cache(maxsize=16384)
def words(action: str) -> tuple[str, ...]:
    """The stems that carry the meaning. The first is taken for the verb."""
    return tuple(stem for stem in _stems(action) if stem not in _IGNORED) or (action.casefold(),)


def same_step(action: str, steps: Sequence[str]) -> int | None:
    """The step that means the same: `Chop 2 tomatoes` is `cut tomato`, but `turn off stove` is not `turn on stove`."""
    verb, things, particles = _meaning(action)
    overlaps = [
        len(things & others) / len(things | others) if kind == verb and things and marks == particles else 0.0
        for kind, others, marks in map(_meaning, steps)
    ]
    best = max(overlaps, default=0.0)
    return overlaps.index(best) if best >= 0.5 else None


@lru_cache(maxsize=16384)
def _meaning(action: str) -> tuple[str, frozenset[str], frozenset[str]]:
    first, *things = words(action)
    verb = _VERBS.get(first, first)
    return verb, frozenset(things), _PARTICLES.intersection(_stems(action) if verb in ("turn", "take") else ())


def groups(names: Sequence[object]) -> Ints:
    """A number for each name, the same for equal names, and one of its own for the end of the meal."""
    numbers: dict[object, int] = {}
    return np.array([numbers.setdefault(name, len(numbers)) for name in (*names, None)], dtype=np.intp)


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
