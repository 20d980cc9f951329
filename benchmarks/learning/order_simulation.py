"""Simulated meals, by cooks of many kinds."""

import random
from collections import defaultdict

from kitchen_core.action_log import LoggedAction, LoggedMeal
from kitchen_core.recipe import Recipe, Step


def simulated_meals(recipe: Recipe, count: int, chance: random.Random) -> list[LoggedMeal]:
    """The cooks have their own likings, lean to a listed order and to carrying on, and now and then slip.

    How strongly is drawn afresh for each call, from cooks who take any step that is ready to those who follow the list.
    """
    follow, carry_on = chance.choice((1, 1, 2, 4, 10, 30)), chance.choice((1, 2, 4, 8))
    habit, cooks = chance.choice((0, 0.5, 1, 2)), chance.choice((1, 3, 5, 8, 8, 30))
    if chance.random() < 0.5:  # Several cooks, each of whom goes about it afresh every time.
        follow, carry_on = chance.choice((1, 1, 1, 2)), chance.choice((1, 1, 1, 2, 4))
        habit, cooks = 0, chance.choice((3, 5, 8))
    slips, omissions = chance.choice((0, 0.05, 0.2)), chance.choice((0, 0, 0, 0.03))
    liking: dict[tuple[int, str], float] = defaultdict(lambda: chance.lognormvariate(0, habit if cooks > 1 else 3))

    def cooked(steps: list[Step], cook: int) -> list[Step]:
        left, done = list(steps), dict[str, Step]()
        while ready := [step for step in left if all(earlier in done for earlier in step.after)]:
            last = next(reversed(done), "")
            odds = [liking[cook, step.id] * (carry_on if last in step.after else 1) for step in ready]
            [step] = chance.choices(ready, [follow * odds[0], *odds[1:]])
            done[step.id] = step
            left = [other for other in left if other is not step]
        return list(done.values())

    listed = list(recipe.steps)
    if chance.random() < 0.3:  # Another author would have listed them otherwise.
        listed = cooked(chance.sample(listed, len(listed)), -1)
    meals = []
    for cook in chance.choices(range(cooks), k=count):
        steps = cooked(listed, cook)
        if chance.random() < slips:
            steps.insert(place := chance.randrange(len(steps) - 1), steps.pop(place + 1))
        rows = (LoggedAction(action=step.action) for step in steps if chance.random() >= omissions)
        meals.append(LoggedMeal(cook=str(cook), actions=tuple(rows)))
    return meals
