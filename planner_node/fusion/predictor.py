"""The chances of what comes next in one cook's meal of one dish."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from planner_node.bank import Bank
from planner_node.fusion.features import Evidence, Features
from planner_node.fusion.network import load_weights, logits, softmax
from planner_node.fusion.reading import Reading
from planner_node.fusion.traces import Floats, Trace
from planner_node.query import Answer, Meals, Query

_SURE = 0.9
_DOUBTED_WITHIN = 3
_UNWRITTEN_REPEAT = 1.5
"""The log-odds against repeating a step that no meal has repeated, since a recipe lists what it needs twice."""


class Predictor:
    """Built once for a meal. With no `reading` it gives the immediate ranking, which needs no model."""

    def __init__(self, query: Query, bank: Bank, reading: Reading | None = None) -> None:
        def traces(meals: Meals) -> list[list[int]]:
            return [trace for trace in map(bank.trace, meals) if trace]

        self.bank = bank
        self.evidence = Evidence(
            bank=bank.actions,
            others=traces(query.examples),
            own=traces(query.own),
            elsewhere=traces(query.elsewhere),
            reading=reading,
            written=np.arange(len(bank)) if query.recipe else None,
            optional=np.array([step.optional for step in query.recipe.steps]) if query.recipe else None,
            mid_meal=bool(query.last and query.done),
        )

    @cached_property
    def _features(self) -> Features:
        return Features(self.evidence)

    def scores(self, histories: Sequence[Trace]) -> Floats:
        """For each history, the logit of each step and, last, of the end."""
        scores = logits(load_weights(), self._features.of(histories))
        if self.bank.recipe:
            for row, history in zip(scores, histories, strict=True):
                row[list(set(history) - self._repeated)] -= _UNWRITTEN_REPEAT
        return scores

    @cached_property
    def _repeated(self) -> set[int]:
        meals = (*self.evidence.others, *self.evidence.own)
        return {step for meal in meals for step, count in Counter(meal).items() if count > 1}

    def chances(self, histories: Sequence[Trace]) -> Floats:
        """The scores as probabilities. What the rules forbid has none."""
        scores = self.scores(histories).astype(np.float64)
        scores[:, :-1][~np.array([self.bank.allowed(history) for history in histories])] = -np.inf
        return softmax(scores, 1)

    def rank(self, history: Trace, certainty: Sequence[float] = ()) -> Answer:
        """The ranking, with no plan. If a recent step may have been misrecognised, it allows for that."""
        recent = range(max(len(certainty) - _DOUBTED_WITHIN, 0), len(certainty))
        doubted = min(recent, key=certainty.__getitem__, default=None)
        allowed = self.bank.allowed(history)
        if doubted is None or certainty[doubted] >= _SURE:
            [chances] = self.chances([history])
        else:
            chances, without = self.chances([history, [*history[:doubted], *history[doubted + 1 :]]])
            without[:-1] *= allowed
            without[history[doubted]] = 0  # Whether it is still to do is for the cook to say.
            chances = certainty[doubted] * chances + (1 - certainty[doubted]) * without + 1e-12 * chances
            chances /= chances.sum()
        return Answer(next=self.bank.ranking(chances, allowed), finished=float(chances[-1]))
