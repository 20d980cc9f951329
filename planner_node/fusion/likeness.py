"""Features from the moments of earlier meals that are most like this one."""

import numpy as np

from planner_node.fusion.traces import Column, Floats, Moments, Standpoints, shares, votes

_FADE = np.float32(0.7)
_MOST_REPEATS = 6
_NEVER = 1e4


class Likeness:
    """Compares the steps done, the last step and how lately each was done with every earlier moment."""

    WIDTH = 26

    def __init__(self, moments: Moments, weights: Floats) -> None:
        self._moments, self._meal_weights, self._weights = moments, weights, weights[moments.meal]
        self._done = done = np.minimum(moments.counts, 1)
        self._outcomes = np.hstack([moments.chosen * done, moments.chosen * (1 - done), done, 1 - done])
        self._outcomes *= self._weights[:, None]
        self._fresh = _FADE ** (moments.ages - 1)
        self._sizes, self._freshness = done.sum(1), (self._fresh**2).sum(1)
        totals = moments.counts[moments.ends]
        self._present = totals > 0
        self._used = np.average(self._present, axis=0, weights=weights)
        self._reached = np.tensordot(weights, totals[:, :, None] >= np.arange(_MOST_REPEATS + 2), 1)
        self._length = np.average(totals.sum(1), weights=weights)
        self._repeats = 1 - self._used.sum() / (self._length + 1e-6)
        self._order = np.minimum(moments.firsts, 2e3)
        self._order[:, -1] = 1e3
        self._count_successions()
        self._count_triggers()
        index = np.arange(len(done), dtype=np.float32)[:, None]
        comes = np.minimum.accumulate(np.where(moments.chosen > 0, index, np.inf)[::-1], axis=0)[::-1]
        self._waits = np.where(comes <= moments.ends[moments.meal, None], comes - index, np.inf)

    def _count_successions(self) -> None:
        """What follows each step, and how well the other moments foretell each one: how steady these meals are."""
        last, following = self._moments.previous[:, 0], self._moments.following
        pairs = self._moments.moves(self._weights)
        self._follows = shares(pairs, 0.01)
        foretold = (pairs[last, following] - self._weights) / np.maximum(pairs.sum(1)[last] - self._weights, 0.01)
        self._steadiness = np.average(foretold, weights=self._weights)

    def _count_triggers(self) -> None:
        """How often a step comes next when another was, or was not, done since it: cutting calls for placing."""
        moments, weights = self._moments, self._weights
        since = _since(moments.ages)
        chances = (weights @ since.reshape(len(since), -1)).reshape(since.shape[1:])
        chosen = moments.chosen * weights[:, None]
        taken, total = chosen.T @ since[np.arange(len(since)), moments.following], chosen.sum(0)[:, None]
        usual = (total + 0.05) / (weights.sum() + 0.5)
        self._triggered = (taken + usual) / (chances + 1)
        untriggered = (np.maximum(total - taken, 0) + usual) / (np.maximum(weights.sum() - chances, 0) + 1)
        self._lifts = np.log(self._triggered / usual), np.log(untriggered / usual)

    def columns(self, at: Standpoints) -> list[Column]:
        shared = at.done @ self._done.T
        extra = at.done.sum(1, keepdims=True) - shared
        apart = extra + self._sizes - shared
        same_last = self._moments.previous[:, 0] == at.last[:, None]
        repeats, steps = np.minimum(at.counts, _MOST_REPEATS).astype(np.intp), np.arange(at.size + 1)
        since = _since(at.ages)
        lifts = np.where(since, *self._lifts)
        compatible = np.exp(-1.5 * (at.done @ ~self._present.T)) * self._meal_weights
        past, clock = at.moments, at.clock[:, None]
        foreseen = at.tally(self._follows[past.previous[:, 0], past.following]).sum(1, keepdims=True)
        return [
            *self._rates(at, same_last, extra, apart),
            *self._first_undone(at, same_last, apart),
            (self._reached[steps, repeats + 1] + 0.1) / (self._reached[steps, repeats] + 0.3),
            *(np.sqrt((since * self._triggered).max(2)), lifts.min(2) / 3, lifts.mean(2), lifts.max(2) / 3),
            (compatible @ self._present + 0.05) / (compatible.sum(1, keepdims=True) + 0.1),
            *(foreseen / (clock + 0.5), np.log1p(np.maximum(clock - foreseen, 0)) / 2),
            np.minimum(clock / (self._length + 1), 2),
            (1 - at.done) @ self._used[:, None] / (self._used.sum() + 0.1),
            *(2 * self._repeats, self._steadiness, min(self._length / (at.size + 1), 3)),
        ]

    def _rates(self, at: Standpoints, same_last: Floats, extra: Floats, apart: Floats) -> list[Column]:
        """For six kinds of likeness, how often a step came next where it stood as it does now, done or undone."""
        fresh, near = _FADE ** (at.ages - 1), np.exp(-0.5 * apart)
        distance = (fresh**2).sum(1, keepdims=True) + self._freshness - 2 * fresh @ self._fresh.T
        kinds = [np.ones_like(near), same_last, same_last * near, near * near * near, same_last * np.exp(-extra)]
        likeness = np.stack([*kinds, np.exp(-2 * distance)], dtype=np.float32)
        likeness[likeness < 1e-12] = 0  # Subnormal numbers would make the product many times slower.
        sums = (likeness.reshape(-1, len(self._done)) @ self._outcomes).reshape(len(likeness), at.rows, 2, 2, -1)
        taken, chances = np.moveaxis(np.where(at.done[:, None] > 0, sums[:, :, :, 0], sums[:, :, :, 1]), 2, 0)
        return [*np.sqrt(taken / (chances + 0.1)), *np.log1p(3 * chances[1:]) / 3]

    def _first_undone(self, at: Standpoints, same_last: Floats, apart: Floats) -> list[Column]:
        """Each earlier meal votes for its first step that is undone here: from the last step on, and from its start."""
        rows, moments = np.nonzero(same_last)
        onward = (self._waits[moments] + _NEVER * at.done[rows]).argmin(1)
        first = (self._order + _NEVER * at.done[:, None]).argmin(2)
        near = np.exp(-0.7 * np.minimum.reduceat(apart, self._moments.starts, axis=1)) * self._meal_weights
        return [
            shares(votes(at, rows, onward, self._weights[moments]), 0.3),
            shares(votes(at, np.repeat(np.arange(at.rows), first.shape[1]), first.ravel(), near.ravel()), 0.1),
        ]


def _since(ages: Floats) -> Floats:
    """For each row, step and other step: whether the other was done more lately."""
    return ages[:, None] < ages[:, :, None]
