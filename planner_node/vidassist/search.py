"""Propose, assess, search."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from kitchen_core.sentences import Sentences
from planner_node.bank import Bank
from planner_node.fusion.network import softmax
from planner_node.language.model import Check, LanguageModel, never
from planner_node.query import Answer, NoPlan, Query, Report, unheard
from planner_node.vidassist import prompts
from planner_node.vidassist.values import TaskGraph, Values

Plan = tuple[int, ...]

TEMPERATURE = 0.8
TOKENS = 16
STOP = "\n.;:"
_SHARPNESS = 4.0


@dataclass(frozen=True, kw_only=True)
class Search:
    """K `proposals` for each partial plan, of which the best `beam` by the value functions in `values` are kept."""

    proposals: int
    beam: int
    values: Collection[str]


LLM_BASELINE = Search(proposals=1, beam=1, values=())
LLM_AGENT = Search(proposals=10, beam=1, values=("generation", "mapping"))
"""The paper's two baselines: the one likeliest continuation, and the best of several with no search."""


class VidAssist:
    def __init__(self, model: LanguageModel, sentences: Sentences, search: Search, query: Query) -> None:
        self._model, self._sentences, self._search, self._query = model, sentences, search, query
        self._bank = Bank(query)
        self._history = self._bank.trace(query.done)
        self._vectors = sentences.embed(self._bank.actions)
        self._graph = TaskGraph(map(self._bank.trace, (*query.examples, *query.own)))

    def answer(self, check: Check = never, report: Report = unheard) -> Answer:
        """The paper always has a horizon. Without one, the plan is as long as the steps that are left."""
        bank, last = self._bank, self._bank.final(self._query.last)
        left = bank.owed(self._history).sum() if bank.recipe else len(bank) - len(set(self._history))
        horizon = self._query.horizon or max(int(left), last is not None)
        allowed, beam = bank.allowed(self._history), list[Plan]([()])
        if not horizon:
            return Answer(next=bank.ranking(np.zeros(len(bank)), allowed), finished=1.0)
        first = scores = self._expand(beam, check)
        for depth in range(horizon - (last is not None)):
            if depth:
                scores = self._expand(beam, check)
            beam = sorted(scores, key=scores.__getitem__, reverse=True)[: self._search.beam]
            report(bank.names(beam[0]))
        if last is not None:
            scores = self._assess({(*plan, last): Values() for plan in beam}, check)
            beam = [max(scores, key=scores.__getitem__)]
        chances = np.zeros(len(bank))
        chances[[plan[0] for plan in first]] = softmax(_SHARPNESS * np.array(list(first.values())), 0)
        return Answer(next=bank.ranking(chances, allowed), plan=bank.names(beam[0]))

    def _expand(self, beam: list[Plan], check: Check) -> dict[Plan, float]:
        if not (proposed := self._propose(beam, check)):
            raise NoPlan
        return self._assess(proposed, check)

    def _propose(self, beam: list[Plan], check: Check) -> dict[Plan, Values]:
        """Each plan with each action that a sample maps to. Of samples that map to one action, the best stands."""
        count, used = self._search.proposals, self._search.values
        asked = [prompts.proposal(self._model, self._query, self._bank.names(plan)) for plan in beam]
        groups = self._model.complete(
            asked, tokens=TOKENS, samples=count, temperature=TEMPERATURE * (count > 1), stop=STOP, check=check
        )
        texts = self._sentences.embed([sample.text for samples in groups for sample in samples])
        likeness = (texts @ self._vectors.T).reshape(len(beam), count, -1)
        found: dict[Plan, Values] = {}
        for plan, samples, rows in zip(beam, groups, likeness, strict=True):
            allowed = np.flatnonzero(self._bank.allowed([*self._history, *plan]))
            for sample, row in zip(samples, rows, strict=True) if len(allowed) else ():
                step = int(allowed[row[allowed].argmax()])
                values = Values(generation=sample.likelihood or 0.0, mapping=float(row[step]))
                found[*plan, step] = max(found.get((*plan, step), values), values, key=lambda v: v.total(used))
        return found

    def _assess(self, plans: dict[Plan, Values], check: Check) -> dict[Plan, float]:
        if "partial_plan" in self._search.values:
            asked = [prompts.evaluation(self._model, self._query, self._bank.names(plan)) for plan in plans]
            for values, chance in zip(plans.values(), self._model.agreement(asked, check), strict=True):
                values.partial_plan = chance
        for plan, values in plans.items():
            values.task_graph = self._graph.chance(self._history, plan)
        return {plan: values.total(self._search.values) for plan, values in plans.items()}
