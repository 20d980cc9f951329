"""Features from the meal in progress and the steps' words. They need no other meal."""

from collections.abc import Sequence

import numpy as np

from planner_node.fusion.traces import Column, Floats, Ints, Standpoints, shares, votes
from planner_node.fusion.wording import groups, overlaps, verbs, words


class ThisMeal:
    """What was done and how lately, what this meal tends to repeat, and what is about the same thing."""

    WIDTH = 26

    def __init__(self, bank: Sequence[str], *, mid_meal: bool) -> None:
        self._mid_meal = float(mid_meal)
        self._end = np.arange(len(bank) + 1) == len(bank)
        self._verb = verbs(bank)
        self._thing = groups([words(action)[1:] for action in bank])

    def columns(self, at: Standpoints) -> list[Column]:
        past, clock, distinct = at.moments, at.clock[:, None], at.done.sum(1, keepdims=True)
        after_last = past.previous[:, 0] == at.last[past.meal]
        followed = at.tally(after_last)
        followed_both = at.tally(after_last & (past.previous[:, 1] == at.previous[past.meal, 1]))
        lately = at.tally(0.75**at.lag)
        doubled = at.tally(past.previous[:, 0] == past.following).sum(1, keepdims=True)
        return [
            *(self._end, self._mid_meal, np.log(min(at.size, 128)) / 3),
            *(at.done, np.log1p(at.counts) / 2, at.ages == 1, at.ages == 2, at.ages == 3, at.ages**-0.5),
            *(lately, np.log1p(at.tally(0.97**at.lag)) / 2),
            *(shares(followed, 0.5), np.log1p(followed), shares(followed_both, 0.5)),
            *(clock == 0, clock == 1, np.log1p(np.minimum(clock, 100)) / 3),
            *(distinct / at.size, 1 / (1 + at.size - distinct)),
            *((clock - distinct) / (clock + 1), doubled / (clock + 1)),
            self._verb == self._verb[at.last, None],
            self._thing == self._thing[at.last, None],
            self._thing == self._thing[at.previous[:, 1], None],
            _pooled(at, self._thing, lately),
            np.log1p(_pooled(at, self._thing, at.counts)) / 3,
        ]


class SharedWords:
    """A step's overlap with the last two, with any that is done, and with any that is not."""

    WIDTH = 4

    def __init__(self, bank: Sequence[str]) -> None:
        self._overlap = overlaps(bank)

    def columns(self, at: Standpoints) -> list[Column]:
        done = at.done[:, None] * self._overlap
        return [self._overlap[at.last], self._overlap[at.previous[:, 1]], done.max(2), (self._overlap - done).max(2)]


def _pooled(at: Standpoints, group: Ints, amounts: Floats) -> Floats:
    """For each step, the total amount of the steps in its group."""
    rows, steps = np.nonzero(amounts)
    return votes(at, rows, group[steps], amounts[rows, steps])[:, group]
