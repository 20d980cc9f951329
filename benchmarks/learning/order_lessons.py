"""What the order networks are trained on: the clues from some meals of a recipe, with its true order."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
import torch
from order_data import Dishes, nodes, training_recipes
from order_simulation import simulated_meals
from order_variants import joined, varied

from kitchen_core.action_log import LoggedAction, LoggedMeal
from kitchen_core.recipe import Recipe, Step
from kitchen_tools.learning.order.graphs import Matrix, direct
from kitchen_tools.learning.order.implied import Implied
from kitchen_tools.learning.order.learner import STRETCH, clues, usual_order
from kitchen_tools.learning.order.seen import Seen
from kitchen_tools.learning.shortening import short_action
from kitchen_tools.learning.wording import Wording, read_wording

Lesson = tuple[Matrix, ...]
"""The clues to one recipe's order, and last its true rules."""
Batch = list[torch.Tensor]

BATCH = 8
#: How many meals a lesson has.
_MEALS = (1, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 12, 24)


def _lesson(recipe: Recipe, meals: Sequence[LoggedMeal], chance: random.Random) -> Lesson:
    """Some steps are left out and some words hidden, so that no recipe can be learned by heart."""
    index = {node: place for place, node in enumerate(nodes(step.action for step in recipe.steps))}
    shown = [place for place in index.values() if chance.random() > 0.06]
    if chance.random() < 0.1:
        shown = shown[(start := chance.randrange(len(shown))) : start + chance.randint(2, 9)]
    number = {place: number for number, place in enumerate(shown[:STRETCH])}
    orders = ([index.get(node) for node in nodes(row.action for row in meal.actions)] for meal in meals)
    taken = [(meal.cook, [number[p] for p in order if p in number]) for meal, order in zip(meals, orders, strict=True)]
    steps = [recipe.steps[place] for place in number]
    wordings = _wordings(steps, chance)
    usual = usual_order(wordings, taken)
    true = np.array([[steps[a].id in recipe.ancestors[steps[b].id] for b in usual] for a in usual], np.float32)
    found = clues(Seen(usual, taken), Implied([wordings[place] for place in usual]))
    return *found, np.array([[direct(true), true]])


def _wordings(steps: Sequence[Step], chance: random.Random) -> list[Wording]:
    """As written, or as short as an import makes them, or in a language that the vocabulary lacks."""
    [style] = chance.choices((str, short_action, lambda _: ""), (75, 20, 5))
    wordings = [read_wording(style(step.action)) for step in steps]
    return [replace(one, verb="", kind=None) if chance.random() < 0.05 else one for one in wordings]


def batches(real: Dishes, chance: random.Random) -> Iterator[Batch]:
    """Lessons with the same number of steps. A real dish comes three times as often, mostly with its real meals."""
    recipes = training_recipes()
    waiting: dict[int, list[Lesson]] = defaultdict(list)
    while True:
        recipe = chance.choice([*recipes, *3 * list(real)])
        if chance.random() < 0.15 and len(recipe.steps) + len((other := chance.choice(recipes)).steps) <= STRETCH:
            recipe = joined(other, recipe)
        count = chance.choice(_MEALS)
        if recipe in real and chance.random() < 0.7:
            meals = chance.sample(real[recipe], min(count, len(real[recipe])))
        elif count == 1 and chance.random() < 0.5:  # As it is imported.
            meals = [LoggedMeal(actions=tuple(LoggedAction(action=step.action) for step in recipe.steps))]
        else:
            recipe = varied(recipe, chance)
            meals = simulated_meals(recipe, count, chance)
        one = _lesson(recipe, meals, chance)
        waiting[size := one[0].shape[-1]].append(one)
        if len(waiting[size]) == BATCH:
            yield [torch.from_numpy(np.concatenate(part)) for part in zip(*waiting.pop(size), strict=True)]
