"""Answers a query that has no recipe and no bank, by predicting one subsequent step after another."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from kitchen_core.amounts import without_amounts
from kitchen_core.errors import KitchenError
from kitchen_core.messages import Ranked
from kitchen_core.recipe import key
from planner_node.language.model import Check, never
from planner_node.query import Answer, Query, Report, unheard

if TYPE_CHECKING:
    from planner_node.multiscript.next_step import Knowledge, NextStep

_LONGEST_OPEN_PLAN = 12
_ENDS_THE_MEAL = re.compile(r"(?:^|\band )(?:serve|enjoy|eat)\b", re.IGNORECASE)


def plan_freely(predictor: "NextStep", query: Query, check: Check = never, report: Report = unheard) -> Answer:
    """Without a horizon the plan ends when the dish is served. `next` has one step, since free text has no list."""
    if not (query.horizon or query.last) and query.done and _ENDS_THE_MEAL.search(query.done[-1]):
        return Answer(finished=1.0)
    knowledge = predictor.knowledge(query.goal, check)
    first = _next(predictor, query.goal, query.done, knowledge, check)
    length, plan = (query.horizon or _LONGEST_OPEN_PLAN) - bool(query.last), list[str]()
    while len(plan) < length:
        done = (*query.done, *plan)
        step = _next(predictor, query.goal, done, knowledge, check) if plan else first
        if not query.horizon and plan and key(step) in map(key, (*done, query.last)):
            break
        plan.append(step)
        report(plan)
        if not query.horizon and _ENDS_THE_MEAL.search(step):
            break
    return Answer(next=(Ranked(first, 1.0),), plan=(*plan, query.last) if query.last else tuple(plan))


def _next(predictor: "NextStep", goal: str, done: Sequence[str], knowledge: "Knowledge", check: Check) -> str:
    """The fused step, or else the first usual step that is not done. Once all are done, the dish is served."""
    # With no step to go on from, the drafts are mostly headings or about some other dish.
    fused = predictor.predict(goal, [(done, knowledge)], check) if done or not knowledge.trusted else []
    found = [step for step in (*fused, *map(without_amounts, knowledge.steps)) if step]
    if not found:
        raise KitchenError(f"the language model has no step for {goal!r}")
    return next((step for step in found if not predictor.repeats(step, done)), "Serve")
