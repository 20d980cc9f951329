"""Features from which step followed which in earlier meals. They stay cheap with thousands of steps."""

import numpy as np

from planner_node.fusion.traces import Column, Floats, Ints, Moments, Standpoints, shares, votes


class Succession:
    """N-grams of up to four steps, also with a step left out or backwards, and how much evidence each has."""

    WIDTH = 17

    def __init__(self, moments: Moments, weights: Floats) -> None:
        self._following = moments.following
        self._previous = np.ascontiguousarray(moments.previous.T)
        self._weights = weights[moments.meal]
        self._totals = np.bincount(moments.following, self._weights, moments.size + 1).astype(np.float32)
        self._usual = self._totals / self._totals.sum()
        doubled = self._previous[0] == moments.following
        returned = (self._previous[1] == moments.following) & (moments.clock > 1)
        self._traits = [
            np.log1p(weights.sum()) / 3,
            *(4 * np.average(happened, weights=self._weights) for happened in (doubled, returned)),
        ]

    def columns(self, at: Standpoints) -> list[Column]:
        def count(rows: Ints, moments: Ints, steps: Ints = self._following) -> Floats:
            return votes(at, rows, steps[moments], self._weights[moments])

        rows, moments = np.nonzero(self._previous[0] == at.last[:, None])
        grams = [count(rows, moments)]
        for back in (1, 2):
            same = self._previous[back, moments] == at.previous[rows, back]
            rows, moments = rows[same], moments[same]
            grams.append(count(rows, moments))
        loose = [
            count(*np.nonzero(self._previous[there] == at.previous[:, here, None]))
            for there, here in ((1, 0), (1, 1), (0, 1))  # A step was skipped, was misread, or was never done.
        ]
        rows, moments = np.nonzero(self._following == at.last[:, None])
        loose.append(count(rows, moments, self._previous[0]))
        return [
            np.log(self._usual + 1e-6) / 4,
            np.log(shares(grams[0] + self._usual, 0) + 1e-6) / 4,
            grams[0] / (self._totals + 0.5),
            np.log1p(grams[0]) / 2,
            *(shares(gram, 0.5) for gram in grams),
            *(np.log1p(gram.sum(1, keepdims=True)) / 2 for gram in grams),
            *(np.sqrt(shares(gram, 0.5)) for gram in loose),
            *self._traits,
        ]
