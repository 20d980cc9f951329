"""Features from any opinion on which steps come before which: some meals', the language model's or the recipe's."""

import numpy as np

from planner_node.fusion.reading import Reading
from planner_node.fusion.traces import Column, Floats, Moments, Standpoints, shares


class Precedence:
    """`before[i, j]` is the chance that step i comes before step j, and `used` that a step is done at all.

    Both have a last place for the end of the meal.
    """

    WIDTH = 10

    def __init__(self, before: Floats, used: Floats) -> None:
        self._before = before.astype(np.float32)
        self._before[-1], self._before[:-1, -1] = 0, 1
        np.fill_diagonal(self._before, 0)
        self._used = used.astype(np.float32)
        needed = self._before * self._used[:, None]
        self._holds_back = np.log1p(-0.98 * needed)
        self._place = needed.sum(0) / (self._used.sum() + 1e-3)

    @classmethod
    def seen_in(cls, moments: Moments, weights: Floats, reading: Reading | None = None) -> "Precedence":
        """A `reading` settles what the meals leave open."""
        firsts = moments.firsts
        present = np.isfinite(firsts)
        wins = np.tensordot(weights, (firsts[:, :, None] < firsts[:, None]) & present[:, None], 1)
        before, used, doubt = (reading.before, reading.used, 0.5) if reading else (0.5, 0.5, 0.3)
        return cls(
            (wins + doubt * before) / (wins + wins.T + doubt),
            (weights @ present + doubt * used) / (weights.sum() + doubt),
        )

    def columns(self, at: Standpoints) -> list[Column]:
        undone, at_start = 1 - at.done, at.clock[:, None] == 0
        ahead = np.where(at_start, np.float32(1), self._before[at.last])
        free = undone @ self._holds_back
        free_ahead = np.exp((undone * ahead) @ self._holds_back)  # The steps that the cook passed over do not count.
        return [
            *(np.exp(free), np.maximum(free, -12) / 4, free_ahead),
            shares(free_ahead * undone * ahead * self._used, 1e-3),
            np.log1p((ahead * self._used) @ self._before) / 2,
            ahead,
            (at.done[:, None] * self._before).max(2),
            *(self._used, self._place, self._place - np.where(at_start, 0, self._place[at.last, None])),
        ]
