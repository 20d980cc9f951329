"""Features from what belongs together: cooks who work alike, steps that are done together, and moves of one kind."""

from collections.abc import Sequence

import numpy as np

from planner_node.fusion.traces import Column, Floats, Ints, Moments, Standpoints, shares
from planner_node.fusion.wording import related, verbs


class Kinship:
    WIDTH = 10

    def __init__(self, moments: Moments, bank: Sequence[str]) -> None:
        firsts = moments.firsts
        present = np.isfinite(firsts)
        self._orders = ((firsts[:, :, None] < firsts[:, None]) & present[:, None]).astype(np.float32)
        self.usual = _before(self._orders.sum(0))
        times, both = np.where(present, firsts, 0), present[:, :, None] & present[:, None]
        self._apart = ((np.log1p(np.abs(times[:, :, None] - times[:, None])) * both).sum(0) + 1) / (both.sum(0) + 0.5)
        beside = moments.moves()
        company = np.sqrt(shares(beside + beside.T, 1e-6))
        self._company = company @ company.T
        verb = verbs(bank)
        self._kinds = 4 * (verb[:, None] * len(verb) + verb) + 2 * related(bank)
        kinds, room = self._kind(moments.previous[:, 0], moments.counts).ravel(), self._kinds.max() + 2
        self._taken, self._open = np.bincount(kinds, moments.chosen.ravel(), room), np.bincount(kinds, None, room)

    def columns(self, at: Standpoints) -> list[Column]:
        kinds, lately = self._kind(at.last, at.counts), shares(0.6**at.ages, 1e-6)
        return [
            *self._like_minded(at),
            *(self._apart[at.last] - 1.5, self._apart[at.previous[:, 1]] - 1.5, lately @ (self._apart - 1.5)),
            *(self._company[at.last], lately @ self._company),
            np.log((self._taken[kinds] + 0.2) / (self._open[kinds] + 2)) / 3,
            np.log1p(self._taken[kinds]) / 3,
        ]

    def _kind(self, last: Ints, counts: Floats) -> Ints:
        """A number for each move: its two verbs, whether they are about one thing, and whether it is a repeat."""
        return self._kinds[last] + (counts > 0)

    def _like_minded(self, at: Standpoints) -> list[Column]:
        """Whether a step comes before the other undone ones, in the meals whose order so far is most like this one."""
        firsts, orders = at.moments.firsts, self._orders.reshape(len(self._orders), -1)
        reversals = ((firsts[:, :, None] > firsts[:, None]) * self.usual.T).reshape(at.rows, -1) @ orders.T
        weights = np.exp(-0.4 * np.minimum(reversals - reversals.min(1, keepdims=True), 30))
        weights = 0.1 + 0.9 * weights / weights.mean(1, keepdims=True)
        before, undone = _before((weights @ orders).reshape(at.rows, at.size + 1, -1)), 1 - at.done
        undone[:, -1] = 0
        shift = (np.log(before / self.usual) @ undone[:, :, None])[..., 0] * undone
        first = shares(undone / ((1 / before - 1) @ undone[:, :, None] + 1e-3)[..., 0], 1e-3)
        return [np.arcsinh(shift) / 2, np.sqrt(first), np.log(weights.max(1, keepdims=True)) / 2]


def _before(wins: Floats) -> Floats:
    return (wins + 0.3) / (wins + wins.swapaxes(-1, -2) + 0.6)
