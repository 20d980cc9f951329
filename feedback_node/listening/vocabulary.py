"""The words that a speech recogniser should expect."""

from feedback_node.wording.phrase import phrase
from kitchen_core.cookbook import recipe_files
from kitchen_core.meal import Meal

_MOST_LETTERS = 300


def vocabulary(meal: Meal | None) -> str:
    """The recipe's things while a meal is cooking, and else the dishes. Names only: Whisper may echo a sentence."""
    if meal and meal.cooking:
        names = [phrase(step.action).topic.removeprefix("the ") for step in meal.recipe.steps]
    else:
        names = list(recipe_files())[::-1]
    listed = ", ".join(dict.fromkeys(filter(None, names)))[:_MOST_LETTERS]
    return listed and f"{listed.capitalize()}."
