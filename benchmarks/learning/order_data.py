"""Recipes whose true order is known, with meals of each."""

from collections.abc import Iterable
from pathlib import Path

from kitchen_core import cookbook
from kitchen_core.action_log import LoggedMeal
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


def written_recipes(name: str) -> list[Recipe]:
    written = Path(__file__).with_name(name).read_text(encoding="utf-8")
    return [parse_recipe(text) for text in written.split("---\n")[1:]]


def training_recipes() -> list[Recipe]:
    """The model-written recipes, and the cookbook's, but for its salad, which would give 50 Salads away."""
    shipped = sorted(file for file in Path(cookbook.__file__).parent.glob("*.yaml") if file.stem != "salad")
    return [*written_recipes("written_recipes.yaml"), *map(read_recipe, shipped)]


def nodes(actions: Iterable[str]) -> list[Node]:
    """Each action with the number of times that it came before."""
    listed = list(actions)
    return [(action, listed[:place].count(action)) for place, action in enumerate(listed)]
