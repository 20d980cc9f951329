"""The step extractor's first half: cuts a demonstration where its look changes, and picks each part's keyframe."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from kitchen_tools.learning.script.samples import Sample
from perception_node.vectors import Floats, unit

_FEWEST_SAMPLES = 3
_MOST_SHOTS = 60
#: A cut must explain this many times the frame-to-frame noise, and at least _LEAST_GAIN, of squared distance.
_GAIN_OVER_NOISE = 4.0
_LEAST_GAIN = 0.05


@dataclass(frozen=True, eq=False)
class Shot:
    """A stretch that shows one thing."""

    samples: tuple[Sample, ...]

    @cached_property
    def meaning(self) -> Floats:
        return unit(np.mean([sample.meaning for sample in self.samples], axis=0))

    @cached_property
    def keyframe(self) -> Sample:
        """The sample that is most typical of it."""
        return max(self.samples, key=lambda sample: float(sample.meaning @ self.meaning))


def find_shots(samples: Sequence[Sample]) -> list[Shot]:
    if len(samples) < 2 * _FEWEST_SAMPLES:
        return [Shot(tuple(samples))] if samples else []
    meanings = np.array([sample.meaning for sample in samples], dtype=np.float64)
    noise = float(np.median(np.square(np.diff(meanings, axis=0)).sum(axis=1))) / 2
    penalty = max(_GAIN_OVER_NOISE * noise, _LEAST_GAIN)
    while len(cuts := _cuts(meanings, penalty)) > _MOST_SHOTS + 1:
        penalty *= 1.3
    return [Shot(tuple(samples[start:end])) for start, end in pairwise(cuts)]


def _cuts(meanings: np.ndarray, penalty: float) -> list[int]:
    """The partition with the least scatter within its parts plus `penalty` for each, by dynamic programming."""
    sums = np.vstack([np.zeros(meanings.shape[1]), meanings.cumsum(axis=0)])
    products = sums @ sums.T
    best, came_from = np.full(len(sums), np.inf), np.zeros(len(sums), int)
    best[0] = 0
    for end in range(_FEWEST_SAMPLES, len(sums)):
        starts = np.arange(end - _FEWEST_SAMPLES + 1)
        # The samples are unit vectors, so a part's scatter is its length less |its sum|² / its length.
        squared = products[end, end] - 2 * products[end, starts] + products[starts, starts]
        costs = best[starts] + (end - starts) - squared / (end - starts) + penalty
        came_from[end], best[end] = costs.argmin(), costs.min()
    cuts = [len(meanings)]
    while cuts[-1]:
        cuts.append(int(came_from[cuts[-1]]))
    return cuts[::-1]
