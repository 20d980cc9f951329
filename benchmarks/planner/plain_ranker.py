"""The plain ranker: a 3-layer, 48-wide network on 23 counts from the examples. It reads no text."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

import numpy as np
import torch

from kitchen_tools.evaluation.planner.contestants import predicting
from kitchen_tools.evaluation.planner.protocols import Case
from kitchen_tools.evaluation.planner.runs import Method
from kitchen_tools.training.fitting import fit
from planner_node.bank import Bank
from planner_node.fusion.predictor import Predictor
from planner_node.fusion.traces import Floats, Moments, Standpoints, Trace, shares
from planner_node.query import Query

WIDTH = 48


class Ranker(Predictor):
    def __init__(self, query: Query, weights: dict[str, Floats]) -> None:
        super().__init__(query, Bank(query))
        self._weights = weights

    @cached_property
    def _moments(self) -> Moments:
        return Moments([*self.evidence.others, *self.evidence.own] or [[]], len(self.bank))

    def counts(self, histories: Sequence[Trace]) -> Floats:
        known, size = self._moments, len(self.bank)
        at, meals = Standpoints(histories, size), len(known.ends)
        last = known.previous[:, 0] == at.last[:, None]
        two = last & (known.previous[:, 1] == at.previous[:, 1:2])
        same = (np.minimum(known.counts, 1) == at.done[:, None]).all(2)
        followed = [match @ known.chosen for match in (last, two, same)]
        present = np.isfinite(known.firsts)
        before = ((known.firsts[:, :, None] < known.firsts[:, None]) & present[:, None]).sum(0) / (present.sum(0) + 0.5)
        waiting, totals = (1 - at.done)[:, :, None] * before, known.counts[known.ends]
        place = np.where(present, known.firsts, 0).sum(0) / (present.sum(0) + 1e-3) / size
        columns = [
            *(shares(count, 0.5) for count in followed),
            *(np.log1p(count) for count in followed),
            *(np.log1p(count.sum(1, keepdims=True)) for count in followed),
            *(at.done, np.log1p(at.counts), at.ages == 1, at.ages == 2, np.arange(size + 1) == size),
            *(waiting.max(1), np.log1p(waiting.sum(1)), (at.done[:, None] * before).max(2)),
            *(place, place - at.clock[:, None] / size, present.mean(0), (totals > 1).mean(0)),
            *(at.done.mean(1, keepdims=True), np.log1p(meals) / 2),
        ]
        return np.stack([np.broadcast_to(column, at.done.shape) for column in columns], -1, dtype=np.float32)

    def scores(self, histories: Sequence[Trace]) -> Floats:
        return score(self._weights, self.counts(histories), lambda values: np.maximum(values, 0))


def score(weights, table, relu=torch.relu):  # noqa: ANN001, ANN201
    hidden = relu(relu(table @ weights["a"] + weights["a_bias"]) @ weights["b"] + weights["b_bias"])
    return (hidden @ weights["c"])[..., 0]


def adam(weights: dict[str, torch.Tensor], steps: int) -> Callable[[], None]:
    optimiser = torch.optim.AdamW(weights.values(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=steps + 1, pct_start=0.1)

    def improve() -> None:
        torch.nn.utils.clip_grad_norm_(weights.values(), 2.0)
        optimiser.step()
        optimiser.zero_grad()
        schedule.step()

    return improve


def trained_ranker(cases: Iterable[Case]) -> Method:
    """Trained on every step of the meals that these cases come from, with the examples that they have."""
    whole = {(case.meal, case.seed): case for case in cases}  # A meal's last case holds all of it.

    def choices() -> Iterable[tuple[Floats, Floats]]:
        for case in whole.values():
            ranker = Ranker(case.query, {})
            steps = ranker.bank.trace((*case.query.done, *case.truth))
            yield ranker.counts([steps[:at] for at in range(len(steps) + 1)]), np.array([*steps, len(ranker.bank)])

    def shapes(features: int) -> dict[str, tuple[int, ...]]:
        return {"a": (features, WIDTH), "a_bias": (WIDTH,), "b": (WIDTH, WIDTH), "b_bias": (WIDTH,), "c": (WIDTH, 1)}

    weights = fit(choices(), shapes, score, adam, epochs=15, seed=0)
    return predicting(lambda query, _: Ranker(query, weights))
