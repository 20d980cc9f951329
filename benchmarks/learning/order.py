"""F1 of the direct prerequisites learned from CaptainCook4D's error-free meals, against its published graphs.

Each recipe is learned with weights that were fitted on the other recipes alone.
"""

import argparse
from collections.abc import Sequence
from itertools import combinations
from pathlib import Path
from unittest.mock import patch

import numpy as np
from fit_order import Node, cookbook_examples, error_free_meals, examples, fit, nodes
from scipy.stats import bootstrap

from kitchen_core.action_log import LoggedMeal
from kitchen_core.recipe import Recipe
from kitchen_tools.learning.from_meals import recipe_from_meals

Rules = set[tuple[Node, Node]]


def reduced(rules: Rules) -> Rules:
    between = {node for rule in rules for node in rule}
    return {(a, b) for a, b in rules if not any((a, c) in rules and (c, b) in rules for c in between)}


def rules_of(recipe: Recipe) -> Rules:
    steps = [step for step in recipe.steps if not step.added]
    node = dict(zip((step.id for step in steps), nodes(step.action for step in steps), strict=True))
    return reduced({(node[a], node[b]) for b in node for a in recipe.ancestors[b] if a in node})


def never_broken(meals: Sequence[LoggedMeal]) -> Rules:
    seen = {pair for meal in meals for pair in combinations(nodes(row.action for row in meal.actions), 2)}
    return reduced({(a, b) for a, b in seen if (b, a) not in seen})


def f1(found: Rules, true: Rules) -> float:
    return 200 * len(found & true) / (len(found) + len(true))


def with_interval(scores: Sequence[float]) -> str:
    low, high = bootstrap([scores], np.mean, rng=0, method="percentile").confidence_interval
    return f"{np.mean(scores):.1f} ({low:.1f} to {high:.1f}), n={len(scores)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="CaptainCook4D's annotation_json/ and task_graphs/")
    dishes = error_free_meals(parser.parse_args().folder)
    asked = {recipe: examples(recipe, meals) for recipe, meals in dishes.items()}
    simulated = cookbook_examples()
    weights = {r: fit(simulated + [one for other in dishes if other != r for one in asked[other]]) for r in dishes}
    for most in (1, 3, None):
        scores = []
        for recipe, meals in dishes.items():
            with patch("kitchen_tools.learning.order.clue_weights", return_value=weights[recipe]):
                learned = rules_of(recipe_from_meals(recipe.name, meals[:most]))
            scores.append([f1(found, rules_of(recipe)) for found in (learned, never_broken(meals[:most]))])
        for name, column in zip(("learned", "never broken"), np.array(scores).T, strict=True):
            print(f"{most or 'all'} meals, {name}: {with_interval(column)}")


if __name__ == "__main__":
    main()
