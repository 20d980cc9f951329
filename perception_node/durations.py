"""How long actions take: learned from lessons, from the recipe, and from the meal so far."""

import math
from collections import defaultdict
from collections.abc import Sequence

from kitchen_core.meal import Meal
from kitchen_core.recipe import key
from perception_node.lessons import Lesson

_USUAL = 6.0
"""Seconds. It counts as one observation of every action."""
_LEAST, _MOST = 0.5, 600.0


def usual_durations(meal: Meal, lessons: Sequence[Lesson]) -> list[float]:
    """The geometric mean of the seconds that each of the recipe's actions has taken."""
    taken: dict[str, list[float]] = defaultdict(lambda: [_USUAL])
    for lesson in lessons:
        for action, seconds in lesson.durations.items():
            taken[key(action)] += seconds
    for step in meal.recipe.steps:
        if step.duration:
            taken[key(step.action)].append(step.duration)
    for entry in meal.done:
        if entry.end > entry.start:
            taken[key(entry.action)].append(entry.end - entry.start)
    logs = ([math.log(min(max(one, _LEAST), _MOST)) for one in taken[key(action)]] for action in meal.recipe.actions)
    return [math.exp(sum(each) / len(each)) for each in logs]
