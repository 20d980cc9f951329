"""Predictors to compare with: a bigram, and Tecson et al.'s aggregate LSTM and mixture of experts."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

import numpy as np

from kitchen_core.errors import KitchenError
from planner_node.bank import Bank
from planner_node.fusion.predictor import Predictor
from planner_node.fusion.traces import Floats, Moments, Trace
from planner_node.query import Query

if TYPE_CHECKING:
    from kitchen_tools.evaluation.planner.lstm import Lstm


class Bigram(Predictor):
    """How often each step followed the last, in others' meals and the cook's own. Ties go to the commoner step."""

    @cached_property
    def _moments(self) -> Moments:
        return Moments([*self.evidence.others, *self.evidence.own], len(self.bank))

    def scores(self, histories: Sequence[Trace]) -> Floats:
        moments, end = self._moments, len(self.bank)
        usual = np.bincount(moments.following, minlength=end + 1) + 1
        after = (moments.following[moments.previous[:, 0] == (history or [end])[-1]] for history in histories)
        return np.log([np.bincount(steps, minlength=end + 1) + 0.5 * usual / usual.sum() for steps in after])


class Trained(Predictor):
    """The aggregate LSTM or, with `experts`, the mixture. They learn from other cooks only, as in the paper."""

    def __init__(self, query: Query, *, experts: bool, epochs: int, seed: int) -> None:
        super().__init__(query, Bank(query))
        meals = tuple(sorted(map(tuple, self.evidence.others)))
        if not meals:
            raise KitchenError(f"the LSTMs learn from other cooks' meals, and there are none of {query.goal}")
        self._networks = _trained(meals, len(self.bank), experts, epochs, seed)

    def scores(self, histories: Sequence[Trace]) -> Floats:
        """The expert that has best foretold the meal so far is followed, and on a tie the first."""
        rows = []
        for history in histories:
            chances = np.array([network.log_chances(history) for network in self._networks])
            belief = chances[:, np.arange(len(history)), list(history)].sum(1)
            rows.append(chances[belief.argmax(), -1])
        return np.array(rows)


@lru_cache(maxsize=512)
def _trained(meals: tuple[tuple[int, ...], ...], size: int, experts: bool, epochs: int, seed: int) -> list["Lstm"]:
    import torch

    from kitchen_tools.evaluation.planner.lstm import Lstm, filled, strategies

    torch.manual_seed(seed)
    groups = [filled(group, size, len(meals), seed) for group in strategies(meals, size, seed)] if experts else [meals]
    return [Lstm(size).fitted(group, epochs) for group in groups]
