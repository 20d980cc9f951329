"""Recipes whose true order is known, with meals of each."""

import random
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from kitchen_core import cookbook
from kitchen_core.action_log import LoggedAction, LoggedMeal
from kitchen_core.recipe import Recipe
from kitchen_core.recipe_file import parse_recipe, read_recipe
from kitchen_tools.evaluation.captaincook4d import read_captaincook4d

Dishes = dict[Recipe, list[LoggedMeal]]
Node = tuple[str, int]


def real_dishes(folder: Path) -> Dishes:
    """CaptainCook4D's error-free meals, by the recipe's name."""
    dishes: Dishes = {}
    for recording in sorted(read_captaincook4d(folder), key=lambda recording: recording.recipe.name):
        if recording.error_free:
            dishes.setdefault(recording.recipe, []).append(recording.meal)
    return dishes


def simulated_dishes() -> Dishes:
    """The model-written recipes, and the cookbook's, whose steps are much shorter."""
    written = Path(__file__).with_name("written_recipes.yaml").read_text(encoding="utf-8").split("---\n")[1:]
    recipes = [*map(parse_recipe, written), *map(read_recipe, sorted(Path(cookbook.__file__).parent.glob("*.yaml")))]
    return {recipe: _simulated_meals(recipe) for recipe in recipes}


def _simulated_meals(recipe: Recipe) -> list[LoggedMeal]:
    """Five cooks have their own likings, lean to the written order and to carrying on, and now and then slip."""
    chance, meals = random.Random(recipe.name), []
    liking: dict[tuple[int, str], float] = defaultdict(lambda: chance.lognormvariate(0, 0.7))
    for cook in chance.choices(range(5), k=7):
        done: list[str] = []
        while ready := [step for step in recipe.steps if step.id not in done and set(step.after) <= set(done)]:
            odds = [liking[cook, step.id] * (3 if done and done[-1] in step.after else 1) for step in ready]
            done.append(chance.choices(ready, [2 * odds[0], *odds[1:]])[0].id)
        if chance.random() < 0.15:
            done.insert(place := chance.randrange(len(done) - 1), done.pop(place + 1))
        rows = (LoggedAction(action=recipe.by_id[step].action) for step in done)
        meals.append(LoggedMeal(cook=str(cook), actions=tuple(rows)))
    return meals


def nodes(actions: Iterable[str]) -> list[Node]:
    """Each action with the number of times that it came before."""
    listed = list(actions)
    return [(action, listed[:place].count(action)) for place, action in enumerate(listed)]
