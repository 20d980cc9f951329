"""Builds a recipe from meals: its steps, their order, which are optional and how long they take."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import groupby
from statistics import median

from kitchen_core.action_log import LoggedMeal
from kitchen_core.errors import KitchenError
from kitchen_core.recipe import Recipe, Step, key
from kitchen_core.written_times import find_timer
from kitchen_tools.learning.assembly import assemble
from kitchen_tools.learning.vocabulary import PREPARING, Kind
from kitchen_tools.learning.wording import read_wording

_MARKERS = ("start", "end")
_FEW_MEALS = 3
#: A step is optional when more than this share of the meals go without it.
_OPTIONAL_ABOVE = 0.2
#: The words' vote, in meals, that a dish cannot do without a step of this kind.
_ESSENTIAL = {Kind.COOK: 4, Kind.HEAT_ON: 4, Kind.DRAIN: 4, Kind.MIX: 2, Kind.SHAPE: 2, Kind.SERVE: 2}


def meals_of_goal(meals: Sequence[LoggedMeal], goal: str) -> list[LoggedMeal]:
    """The meals that are of this dish. A log of one dish may call it anything."""
    goals = sorted({meal.goal for meal in meals})
    chosen = [meal for meal in meals if len(goals) == 1 or key(meal.goal) == key(goal)]
    if not chosen:
        raise KitchenError(f"no meal has the goal {goal!r}; the log has {', '.join(map(repr, goals[:12]))}")
    return chosen


def recipe_from_meals(name: str, meals: Sequence[LoggedMeal]) -> Recipe:
    """Actions keep their words. An action becomes several steps when nearly every meal repeats it."""
    spelling: dict[str, str] = {}
    done = [[spelling.setdefault(key(row.action), row.action) for row in meal.actions] for meal in meals]
    needed = _times_needed([[action for action in meal if key(action) not in _MARKERS] for meal in done])
    if not needed:
        raise KitchenError("the meals have no steps")
    index_of: dict[tuple[str, int], int] = {}
    seconds: list[dict[int, float]] = []
    for meal, actions in zip(meals, done, strict=True):
        seen: Counter[str] = Counter()
        seconds.append(defaultdict(float))
        for place, (row, action) in enumerate(zip(meal.actions, actions, strict=True)):
            carries_on = place > 0 and actions[place - 1] == action and len(meals) < _FEW_MEALS
            seen[action] += not carries_on
            if action in needed:
                index = index_of.setdefault((action, min(seen[action], needed[action])), len(index_of))
                seconds[-1][index] += row.end - row.start
    steps = [
        _step(action, [meal[index] for meal in seconds if index in meal], len(meals))
        for (action, _), index in index_of.items()
    ]
    orders = [
        (f"cook {key(meal.cook)}" if meal.cook else f"meal {number}", list(taken))
        for number, (meal, taken) in enumerate(zip(meals, seconds, strict=True))
    ]
    return assemble(name, steps, orders)


def _times_needed(meals: Sequence[Sequence[str]]) -> dict[str, int]:
    """How often each action is done by at least three in four of the meals that have it."""
    few = len(meals) < _FEW_MEALS
    counts = defaultdict(list)
    for meal in meals:
        for action, count in Counter((action for action, _ in groupby(meal)) if few else meal).items():
            counts[action].append(count)
    # In few meals, going back to the chopping board is more likely a break than a second step.
    return {
        action: 1
        if len(times) < _FEW_MEALS and read_wording(action).kind in PREPARING
        else sorted(times)[len(times) // 4]
        for action, times in counts.items()
    }


def _step(action: str, seconds: Sequence[float], meals: int) -> Step:
    """`seconds` has the time spent on the step in each meal that had it."""
    kind = read_wording(action).kind
    without = (meals - len(seconds)) / (meals + (_ESSENTIAL.get(kind, 0) if kind else 0))
    return Step(
        action=action, optional=without > _OPTIONAL_ABOVE, duration=round(median(seconds)), timer=find_timer(action)
    )
