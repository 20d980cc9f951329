"""Meals as arrays: where a cook stood before each step, and what they did next."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[Any]
Ints = NDArray[np.intp]
Trace = Sequence[int]
"""A meal, or the start of one, as indices into the bank."""

Column = NDArray[Any] | float
"""One feature, in any shape that broadcasts to (standpoints, steps and the end)."""

MEMORY = 3
"""How many of the latest steps a moment keeps by name."""


class Moments:
    """Every moment of some meals: one before each step, and one at each meal's end.

    The index ``size``, one past the bank, stands for the start in ``previous`` and for the end in ``following``.
    """

    def __init__(self, traces: Sequence[Trace], size: int) -> None:
        self.size = size
        lengths = np.array([len(trace) + 1 for trace in traces], dtype=np.intp)
        self.ends: Ints = lengths.cumsum() - 1
        self.meal: Ints = np.repeat(np.arange(len(traces)), lengths)
        self.following: Ints = np.array([step for trace in traces for step in (*trace, size)], dtype=np.intp)
        self.starts: Ints = self.ends - lengths + 1
        index = np.arange(len(self.meal))
        self.clock: Ints = index - self.starts[self.meal]
        back = np.arange(1, MEMORY + 1)
        self.previous: Ints = np.where(
            self.clock[:, None] >= back, self.following[np.maximum(index[:, None] - back, 0)], size
        )

    @cached_property
    def chosen(self) -> Floats:
        """For each moment, a one at the step that followed."""
        return (self.following[:, None] == np.arange(self.size + 1)).astype(np.float32)

    @cached_property
    def counts(self) -> Floats:
        """For each moment, how often each step had been done."""
        total = self.chosen.cumsum(0) - self.chosen
        return total - total[np.arange(len(total)) - self.clock]

    @cached_property
    def ages(self) -> Floats:
        """For each moment, how many steps ago each step was last done; infinite if it was not."""
        index = np.arange(len(self.meal), dtype=np.float32)[:, None]
        latest = np.maximum.accumulate(self.chosen * index, axis=0)
        return np.where(self.counts > 0, index - np.roll(latest, 1, axis=0), np.float32(np.inf))

    @cached_property
    def firsts(self) -> Floats:
        """For each meal, when each step was first done; infinite if it never was."""
        waited = np.add.reduceat((self.counts == 0).astype(np.float32), self.starts)
        return np.where(self.counts[self.ends] > 0, waited, np.float32(np.inf))

    def moves(self, weights: Floats | float = 1, start: float = 0) -> Floats:
        """For each two steps, `start` and the weights of the moments at which the second came after the first."""
        pairs = np.full((self.size + 1,) * 2, start, dtype=np.float32)
        np.add.at(pairs, (self.previous[:, 0], self.following), weights)
        return pairs


class Standpoints:
    """The meals in progress that are to be continued, one a row."""

    def __init__(self, histories: Sequence[Trace], size: int) -> None:
        self.size = size
        self.rows = len(histories)
        moments = Moments(histories, size)
        self.moments = moments
        self.clock = moments.clock[moments.ends]
        self.previous = moments.previous[moments.ends]
        self.taken: NDArray[np.bool_] = moments.following < size
        self.lag: Floats = (self.clock[moments.meal] - moments.clock).astype(np.float32)
        self.last: Ints = self.previous[:, 0]
        self.counts = self.tally(self.taken)
        self.done: Floats = np.minimum(self.counts, 1)
        self.ages: Floats = np.full((self.rows, size + 1), np.inf, dtype=np.float32)
        np.minimum.at(self.ages, (moments.meal[self.taken], moments.following[self.taken]), self.lag[self.taken])

    def tally(self, weights: Floats) -> Floats:
        """Add up a weight for each step taken, by row and step."""
        return votes(self, self.moments.meal, self.moments.following, np.where(self.taken, weights, 0))


def votes(at: Standpoints, rows: Ints, steps: Ints, weights: Floats) -> Floats:
    """The sum of the weights that each row gives to each step."""
    width = at.size + 1
    return np.bincount(rows * width + steps, weights, at.rows * width).reshape(at.rows, width).astype(np.float32)


def shares(amounts: Floats, doubt: float) -> Floats:
    """Each row's amounts as shares. `doubt` holds a share back, so that little evidence says little."""
    return amounts / (amounts.sum(1, keepdims=True) + doubt)
