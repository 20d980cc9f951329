"""Fits the weights of the order clues, and writes them into the package.

It learns from CaptainCook4D (Apache-2.0), and from simulated meals of the cookbook, whose steps are much shorter.
"""

import argparse
import json
import random
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from kitchen_core import cookbook
from kitchen_core.action_log import LoggedAction, LoggedMeal
from kitchen_core.progress import Progress
from kitchen_core.recipe import Recipe
from kitchen_core.recipe_file import read_recipe
from kitchen_tools.evaluation.captaincook4d import read_captaincook4d
from kitchen_tools.learning.order import WEIGHTS_FILE, Meals, link_steps
from kitchen_tools.learning.wording import Wording, read_wording

#: What a cook would expect each clue to weigh. The fit is drawn towards these, and a clue that the data lack keeps it.
EXPECTED = {
    "any pair": -1.5,
    "evidence": 1,
    "broken": -1,
    "needed": 2,
    "backwards": -5,
    "same food": 1,
    "food in thread": 1,
    "same vessel": 1,
    "still in the vessel": 1,
    "other vessel": -1,
    "its vessel comes back": -1,
    "separate vessel": -3,
    "names another thread": -2,
    "always ready": 1,
    "same way of adding": -2,
    "prepares something else": -1,
    "names nothing": 1,
    "both add": -1,
    "new ingredient": -2,
    "wanted later": -1,
    "prepared for later": -2,
    "prepared, then another food": -4,
    "cooks another food": -3,
    "gathers up": 3,
    "heats up": 3,
    "only the heat": -2,
    "heat is off": -2,
}
PULL = 15.0
MEALS_SHOWN = (1, 1, 2, 3, 4, 99, 99)

Node = tuple[str, int]
Example = tuple[Mapping[str, float], bool]


def error_free_meals(folder: Path) -> dict[Recipe, list[LoggedMeal]]:
    meals: dict[Recipe, list[LoggedMeal]] = {}
    for recording in read_captaincook4d(folder):
        if recording.error_free:
            meals.setdefault(recording.recipe, []).append(recording.meal)
    return meals


def cookbook_examples() -> list[Example]:
    """Each simulated cook takes any step that is ready, most often the first that is written."""
    chance, asked = random.Random(0), []
    for file in sorted(Path(cookbook.__file__).parent.glob("*.yaml")):
        recipe, meals = read_recipe(file), []
        for cook in range(8):
            progress, rows = Progress(recipe), []
            while ready := [step for step in progress.undone if progress.done.issuperset(step.after)]:
                step = ready[0] if chance.random() < 0.5 else chance.choice(ready)
                progress = replace(progress, done=progress.done | {step.id})
                rows.append(LoggedAction(action=step.action))
            meals.append(LoggedMeal(cook=str(cook), actions=tuple(rows)))
        asked += examples(recipe, meals)
    return asked[::3]  # Simulated cooks must not outweigh the real ones.


def nodes(actions: Iterable[str]) -> list[Node]:
    """Each action with the number of times that it came before."""
    listed = list(actions)
    return [(action, listed[:place].count(action)) for place, action in enumerate(listed)]


def indexed(recipe: Recipe, meals: Sequence[LoggedMeal]) -> tuple[list[Wording], Meals]:
    index = {node: place for place, node in enumerate(nodes(step.action for step in recipe.steps))}
    orders = [
        (meal.cook, [index[n] for n in nodes(row.action for row in meal.actions) if n in index]) for meal in meals
    ]
    return [read_wording(step.action) for step in recipe.steps], orders


def examples(recipe: Recipe, meals: Sequence[LoggedMeal]) -> list[Example]:
    """Each question that the learner asks when the published graph answers it, from few meals and from all."""
    asked: list[Example] = []

    def answer(earlier: int, later: int, clues: Mapping[str, float]) -> bool:
        asked.append((clues, recipe.steps[earlier].id in recipe.ancestors[recipe.steps[later].id]))
        return asked[-1][1]

    chance = random.Random(0)
    for count in MEALS_SHOWN:
        link_steps(*indexed(recipe, chance.sample(meals, min(count, len(meals)))), answer)
    return asked


def fit(asked: Sequence[Example]) -> dict[str, float]:
    """Logistic regression with a Gaussian prior round `EXPECTED`."""
    names = list(asked[0][0])
    clues = np.array([list(clues.values()) for clues, _ in asked], float)
    truth, expected = np.array([is_rule for _, is_rule in asked]), np.array([EXPECTED.get(name, 0.0) for name in names])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds, away = clues @ weights, weights - expected
        misfit = (np.logaddexp(0, odds) - truth * odds).sum()
        return misfit + PULL * away @ away / 2, clues.T @ (expit(odds) - truth) + PULL * away

    return dict(zip(names, minimize(loss, expected, jac=True, method="L-BFGS-B").x.round(2).tolist(), strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="CaptainCook4D's annotation_json/ and task_graphs/")
    dishes = error_free_meals(parser.parse_args().folder)
    asked = [example for recipe, meals in dishes.items() for example in examples(recipe, meals)]
    weights = fit(asked + cookbook_examples())
    WEIGHTS_FILE.write_text(json.dumps(weights, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
