"""The metrics of a group of meals, with bootstrap intervals."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from kitchen_tools.replay.metrics.catalogue import METRICS, Metric
from kitchen_tools.replay.metrics.tally import Tally

RESAMPLES = 2000
_ENOUGH_COOKS = 5

Values = dict[str, NDArray[np.float64]]


@dataclass(frozen=True)
class Estimate:
    """A value and its 95% interval. One meal alone has no interval, and nor has a count."""

    value: float
    interval: tuple[float, float] | None = None


def figures(tallies: Sequence[Tally]) -> dict[str, float]:
    """The metrics of these meals together. One with nothing to count is left out."""
    values = _values(tallies, np.ones((1, len(tallies))))
    return {name: round(float(value[0]), 3) for name, value in values.items() if np.isfinite(value[0])}


class Bootstrap:
    """Draws cooks with all their meals, since one cook's meals are alike. With few cooks it draws meals."""

    def __init__(self, cooks: Sequence[object], seed: int) -> None:
        self.unit = "cook" if len(set(cooks)) >= _ENOUGH_COOKS else "meal"
        numbers: dict[object, int] = {}
        units = [numbers.setdefault(cook if self.unit == "cook" else n, len(numbers)) for n, cook in enumerate(cooks)]
        self.units = len(numbers)
        drawn = np.random.default_rng(seed).multinomial(self.units, [1 / self.units] * self.units, RESAMPLES)
        self._weights = np.vstack([np.ones(len(cooks)), drawn[:, units]])

    def estimates(self, tallies: Sequence[Tally]) -> dict[str, Estimate]:
        return self._summarised(_values(tallies, self._weights))

    def differences(self, before: Sequence[Tally], after: Sequence[Tally]) -> dict[str, Estimate]:
        """Both sides get the same draws, so the interval is that of the paired difference."""
        old, new = _values(before, self._weights), _values(after, self._weights)
        return self._summarised({name: new[name] - old[name] for name in new})

    def _summarised(self, values: Values) -> dict[str, Estimate]:
        found = {}
        for metric in METRICS:
            value, drawn = values[metric.name][0], values[metric.name][1:]
            if np.isfinite(value):
                low, high = np.nanpercentile(drawn, [2.5, 97.5]).round(3).tolist()
                interval = (low, high) if self.units > 1 and not metric.is_count else None
                found[metric.name] = Estimate(round(float(value), 3), interval)
        return found


def _values(tallies: Sequence[Tally], weights: NDArray[np.float64]) -> Values:
    """Each metric for each row of `weights`, which says how many times to count each meal."""
    with np.errstate(invalid="ignore", divide="ignore"):
        return {metric.name: _value(metric, tallies, weights) for metric in METRICS}


def _value(metric: Metric, tallies: Sequence[Tally], weights: NDArray[np.float64]) -> NDArray[np.float64]:
    def total(name: str) -> NDArray[np.float64]:
        return weights @ np.array([tally.sums.get(name, 0.0) for tally in tallies])

    if metric.over:
        ratio = total(metric.of) / total(metric.over) * (100 if metric.unit == "%" else 1)
        return np.where(np.isfinite(ratio), ratio, np.nan)
    if metric.is_count and any(metric.of in tally.sums for tally in tallies):
        return total(metric.of)
    samples: list[dict[float, int]] = [tally.samples.get(metric.of, {}) for tally in tallies]
    if not (distinct := sorted(set().union(*samples))):
        return np.full(len(weights), np.nan)
    below = (weights @ np.array([[counts.get(value, 0) for value in distinct] for counts in samples])).cumsum(axis=1)
    rank, values = below[:, -1:] * metric.quantile, np.array(distinct)
    between = (values[(below >= rank).argmax(axis=1)] + values[(below > rank).argmax(axis=1)]) / 2
    return np.where(below[:, -1] > 0, between, np.nan)
