"""Writes an action log of simulated cooks, for `kitchen-assistant eval next-action`.

Each has a habit for each cookbook dish: a random order that the rules allow, with some optional steps and a repeat.
They keep it for five meals, and then a new one for three. So meal 8 is the third after the change.
The habits owe nothing to the generator that the planner was trained on.
"""

import argparse
import sys
from random import Random

from kitchen_core.action_log import LoggedAction, LoggedMeal, write_log
from kitchen_core.cookbook import find_recipe, recipe_files
from kitchen_core.progress import Progress
from kitchen_core.recipe import Recipe


def habit(recipe: Recipe, draw: Random) -> list[str]:
    unwanted = frozenset(step.id for step in recipe.steps if step.optional and draw.random() < 0.4)
    progress, steps = Progress(recipe, left_out=unwanted), []
    while progress.ready:
        steps.append(draw.choice(progress.ready))
        progress = progress.then(steps[-1].action)
    if draw.random() < 0.5 and not steps[at := draw.randrange(len(steps))].once:
        steps.insert(draw.randint(at + 1, len(steps)), steps[at])
    return [step.action for step in steps]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cooks", type=int, default=12)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    draw, meals = Random(options.seed), []
    for recipe in map(find_recipe, recipe_files()):
        for cook in range(options.cooks):
            old, new = habit(recipe, draw), habit(recipe, draw)
            for number, actions in enumerate([old] * 5 + [new] * 3, start=1):
                rows = tuple(LoggedAction(start=at, end=at + 1, action=action) for at, action in enumerate(actions))
                meals.append(LoggedMeal(id=f"{recipe.name} {number}", cook=str(cook), goal=recipe.name, actions=rows))
    write_log(meals, sys.stdout)


if __name__ == "__main__":
    main()
