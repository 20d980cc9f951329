"""Ends a meal that nobody finished, so that tomorrow's cook is not welcomed back to today's."""

import math

from feedback_node import choice, timers
from feedback_node.situation import Situation
from kitchen_core.messages import FinishMeal

_SOONER_WHEN_COMPLETE = 6


def due(situation: Situation) -> float:
    """When the meal counts as left. A timer, or a time in a step's words, keeps it open for that much longer."""
    meal, idle = situation.meal, situation.parameters.close_after
    if not meal.cooking or not idle or was_closed(situation):
        return math.inf
    stated = (timers.stated_end(situation, step) for step in meal.recipe.steps)
    asked = (situation.past(note.time) for note in situation.notes.all("cued") if note.text == "requested")
    since = max(situation.active_until(), timers.last_end(situation), situation.hold_until, *stated, *asked)
    return since + (idle / _SOONER_WHEN_COMPLETE if _is_complete(situation) else idle)


def close(situation: Situation) -> None:
    """Only a meal with every step done teaches a habit. An unconfirmed safety step is pressed either way."""
    situation.requests.append(FinishMeal(abandoned=not _is_complete(situation)))
    situation.note("said", text="closed")


def was_closed(situation: Situation) -> bool:
    return situation.notes.said_at("closed") is not None


def _is_complete(situation: Situation) -> bool:
    return bool(situation.meal.done) and not choice.believed(situation).left
