"""Learns which steps must come before which, from the orders that meals took and from the steps' words."""

import json
import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from kitchen_tools.learning.implied_order import Threads, needs
from kitchen_tools.learning.wording import Wording

#: How often a cook breaks a true rule.
_SLIP = 0.03
#: With no rule, the share of meals that take one order of two steps is Beta(_HABIT, _HABIT).
_HABIT = 2.0
#: One cook's n meals count as n ** _SAME_COOK, since they repeat a habit.
_SAME_COOK = 0.7
#: No wording makes a rule of an order that the meals speak against by more than these log-odds.
_REFUTED = -4.0

#: The log-odds that each clue adds. `benchmarks/learning/fit_order.py` writes them.
WEIGHTS_FILE = Path(__file__).with_name("order_weights.json")

Meals = Sequence[tuple[str, Sequence[int]]]
"""Each meal's cook, and the indices of its steps, each at most once, in the order that they started."""
Judge = Callable[[int, int, Mapping[str, float]], bool]
"""Says from the clues whether the first step is a prerequisite of the second."""
Matrix = NDArray[np.float64]
_log_gamma = np.vectorize(math.lgamma, otypes=[float])


def learn_order(steps: Sequence[Wording], meals: Meals) -> dict[int, list[int]]:
    """Each step's direct prerequisites, with the steps in their usual order."""
    weights = clue_weights()

    def is_rule(earlier: int, later: int, clues: Mapping[str, float]) -> bool:
        return sum(weights[name] * value for name, value in clues.items() if value) > 0

    return link_steps(steps, meals, is_rule)


def link_steps(steps: Sequence[Wording], meals: Meals, is_rule: Judge) -> dict[int, list[int]]:
    """Asks `is_rule` about each step and the earlier ones that it does not wait for yet, nearest first."""
    before, closeness = _count(len(steps), meals)
    usual = _usual_order(steps, before)
    before, closeness = before[np.ix_(usual, usual)], closeness[np.ix_(usual, usual)]
    evidence = _evidence(before, before.T)
    threads = Threads([steps[index] for index in usual])
    after: dict[int, list[int]] = {step: [] for step in usual}
    for later, step in enumerate(usual):
        for earlier in np.flatnonzero((before[:later, later] > 0) & (evidence[:later, later] > _REFUTED))[
            ::-1
        ].tolist():
            if earlier in threads.ancestors[later]:
                continue
            told, support = threads.clues(earlier, later), max(evidence[earlier, later], 0)
            counted = {
                "any pair": 1.0,
                "evidence": evidence[earlier, later],
                "broken": before[later, earlier] > 0,
                "closeness": (close := closeness[earlier, later] / before[earlier, later]),
                "always close": close * support,
                # Cooks get everything ready before they heat a pan, but only their meals can show that it is a rule.
                "always ready": told.pop("ready before the heat") * support * (not before[later, earlier]),
            }
            if is_rule(usual[earlier], step, counted | told):
                threads.link(earlier, later)
                after[step].insert(0, usual[earlier])
    return after


@cache
def clue_weights() -> dict[str, float]:
    weights: dict[str, float] = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
    return weights


def _count(count: int, meals: Meals) -> tuple[Matrix, Matrix]:
    """At [a, b], the weighted number of meals in which a started before b, and the same with 1 / distance for 1."""
    meals_of = Counter(cook for cook, _ in meals)
    before, closeness = np.zeros((2, count, count))
    for cook, order in meals:
        earlier, later = np.triu_indices(len(order), 1)
        pairs, weight = (np.take(order, earlier), np.take(order, later)), meals_of[cook] ** (_SAME_COOK - 1)
        if len(order) > 1:
            before[pairs] += weight
            closeness[pairs] += weight / (later - earlier)
    return before, closeness


def _usual_order(steps: Sequence[Wording], before: Matrix) -> list[int]:
    """Takes, again and again, the step that the least outvotes. Where meals disagree, the words get a vote too."""
    votes = before.copy()
    for earlier, later in np.argwhere((before > 0) & (before.T > 0)):
        votes[earlier, later] += 1.5 * needs(steps[later], steps[earlier])
    outvoted = np.maximum(votes - votes.T, 0)
    against = outvoted.sum(axis=0)
    usual = []
    for _ in steps:
        usual.append(int(against.round(6).argmin()))
        against -= outvoted[usual[-1]]
        against[usual[-1]] = np.inf
    return usual


def _evidence(kept: Matrix, broken: Matrix) -> Matrix:
    """The log Bayes factor for a rule against a mere habit."""
    rule = kept * math.log(1 - _SLIP) + broken * math.log(_SLIP)
    habit = _log_gamma(_HABIT + kept) + _log_gamma(_HABIT + broken) - _log_gamma(2 * _HABIT + kept + broken)
    return rule - habit + 2 * math.lgamma(_HABIT) - math.lgamma(2 * _HABIT)
