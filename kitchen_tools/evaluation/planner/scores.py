"""The metrics, with their intervals. Methods are compared only on the cases that all of them answered."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import median

import numpy as np
from numpy.typing import NDArray

from kitchen_tools.evaluation.planner.protocols import Case
from kitchen_tools.evaluation.planner.runs import Outcome

Metrics = Callable[[Case, Outcome], dict[str, float]]

_RESAMPLES = 1000
_BINS = 10


@dataclass(frozen=True)
class Figure:
    """A percentage and its 95% interval, by a bootstrap over meals."""

    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Result:
    row: str
    method: str
    cases: int
    """Over all seeds."""
    figures: dict[str, Figure]
    behind: dict[str, Figure]
    """How far the method is behind the first one, on the same cases."""
    seeds: list[float]
    """The first metric, for each seed."""
    calibration_error: float | None
    ms: float
    """The median time for a case."""


def plan_metrics(case: Case, outcome: Outcome) -> dict[str, float]:
    """Success rate, mean accuracy and mean intersection over union, the last on sets."""
    truth, plan = (*case.given, *case.truth), (*case.given, *outcome.plan[: len(case.truth)])
    right = sum(true == planned for true, planned in zip(truth, plan, strict=False))
    return {"SR": plan == truth, "mAcc": right / len(truth), "mIoU": len({*truth} & {*plan}) / len({*truth, *plan})}


def rank_metrics(case: Case, outcome: Outcome) -> dict[str, float]:
    return {"top-1": case.truth[0] in outcome.top[:1], "top-3": case.truth[0] in outcome.top}


def calibration_error(confidence: Sequence[float], right: Sequence[bool]) -> float:
    """The expected gap between the top probability and its accuracy, in ten bins, in points."""
    bins = np.minimum(np.multiply(confidence, _BINS).astype(int), _BINS - 1)
    return float(100 * np.abs(np.bincount(bins, np.subtract(confidence, right))).sum() / len(bins))


def results(cases: Sequence[Case], outcomes: Mapping[str, Sequence[Outcome]], metrics: Metrics) -> Iterator[Result]:
    cases = cases[: min(map(len, outcomes.values()))]
    for row in sorted({row for case in cases for row in case.rows}):
        indices = [index for index, case in enumerate(cases) if row in case.rows]
        chosen = [cases[index] for index in indices]
        estimate, seeds, first = _bootstrap([case.meal for case in chosen]), np.array([c.seed for c in chosen]), None
        for method, every in outcomes.items():
            answers = [every[index] for index in indices]
            scored = list(map(metrics, chosen, answers))
            columns = {name: 100.0 * np.array([score[name] for score in scored]) for name in scored[0]}
            first = first or columns
            right = [case.truth[0] in answer.top[:1] for case, answer in zip(chosen, answers, strict=True)]
            error = round(calibration_error([answer.confidence for answer in answers], right), 1)
            yield Result(
                row=row,
                method=method,
                cases=len(chosen),
                figures={name: estimate(column) for name, column in columns.items()},
                behind={
                    name: estimate(first[name] - column) for name, column in columns.items() if first is not columns
                },
                seeds=[
                    round(float(next(iter(columns.values()))[seeds == seed].mean()), 1) for seed in np.unique(seeds)
                ],
                calibration_error=error if chosen[0].query.horizon == 1 and not chosen[0].query.last else None,
                ms=round(1000 * median(answer.seconds for answer in answers), 1),
            )


def _bootstrap(meals: Sequence[str]) -> Callable[[NDArray[np.float64]], Figure]:
    """A meal's cases are alike, so meals are drawn whole."""
    _, meal, sizes = np.unique(meals, return_inverse=True, return_counts=True)
    drawn = np.random.default_rng(0).integers(len(sizes), size=(_RESAMPLES, len(sizes)))

    def estimate(values: NDArray[np.float64]) -> Figure:
        means = np.bincount(meal, values)[drawn].sum(1) / sizes[drawn].sum(1)
        return Figure(*np.round([values.mean(), *np.percentile(means, [2.5, 97.5])], 1).tolist())

    return estimate
