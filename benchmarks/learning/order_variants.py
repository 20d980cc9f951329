"""Variants of a recipe's order. Authors differ, so the networks must learn that the meals have the last word."""

import random
from dataclasses import replace

from kitchen_core.recipe import Recipe, Step
from kitchen_tools.learning.vocabulary import PREPARING, Kind
from kitchen_tools.learning.wording import read_wording


def varied(recipe: Recipe, chance: random.Random) -> Recipe:
    for share, variant in ((0.3, _prepared_first), (0.4, _in_two_stages), (0.5, _with_odd_rules)):
        recipe = variant(recipe, chance) if chance.random() < share else recipe
    return recipe


def joined(first: Recipe, second: Recipe) -> Recipe:
    """A longer recipe, whose last step needs both dishes."""
    steps = [replace(step, id=f"+{step.id}", after=tuple(f"+{one}" for one in step.after)) for step in first.steps]
    last = replace(second.steps[-1], after=(*second.steps[-1].after, steps[-1].id))
    return Recipe(name=first.name, steps=(*steps, *second.steps[:-1], last))


def _with_odd_rules(recipe: Recipe, chance: random.Random) -> Recipe:
    """With a rule or two that the words do not explain, as real recipes have, so that the meals keep their say."""
    steps = list(recipe.steps)
    for place in chance.sample(range(1, len(steps)), 2):
        after = set(steps[place].after) ^ {steps[max(place - chance.choice((1, 1, 1, 2, 3)), 0)].id}
        if lost := set(steps[place].after) - after:  # The two are now side by side.
            after |= set(recipe.by_id[min(lost)].after)
            steps = [replace(s, after=(*s.after, *lost)) if steps[place].id in s.after else s for s in steps]
        steps[place] = replace(steps[place], after=tuple(sorted(after)))
    return replace(recipe, steps=tuple(steps))


def _prepared_first(recipe: Recipe, _: random.Random) -> Recipe:
    """Whatever can be got ready is, before any heat goes on."""
    kinds = {step: read_wording(step.action).kind for step in recipe.steps}
    if not (heating := next((step for step, kind in kinds.items() if kind in (Kind.COOK, Kind.HEAT_ON)), None)):
        return recipe
    ready = [
        step
        for step, kind in kinds.items()
        if kind in (*PREPARING, Kind.MIX) and heating.id not in recipe.ancestors[step.id]
    ]
    return _waiting(recipe, heating, [*recipe.steps[: recipe.steps.index(heating)], *ready])


def _in_two_stages(recipe: Recipe, chance: random.Random) -> Recipe:
    """Some step waits for all that are listed before it."""
    place = chance.randrange(1, len(recipe.steps))
    return _waiting(recipe, recipe.steps[place], list(recipe.steps[:place]))


def _waiting(recipe: Recipe, waiter: Step, awaited: list[Step]) -> Recipe:
    first = {name for step in awaited for name in (step.id, *recipe.ancestors[step.id])}
    earlier = (step for step in recipe.steps if step.id in first)
    later = (step for step in recipe.steps if step.id not in first and step is not waiter)
    return replace(recipe, steps=(*earlier, replace(waiter, after=tuple(sorted(first))), *later))
