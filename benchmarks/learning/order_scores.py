"""F1 of a learned recipe's direct prerequisites, after transitive reduction and without added steps."""

from collections.abc import Mapping, Sequence
from itertools import combinations
from unittest.mock import patch

import numpy as np
from order_data import Node, nodes
from scipy.stats import bootstrap

from kitchen_core.action_log import LoggedMeal
from kitchen_core.recipe import Recipe
from kitchen_tools.learning.from_meals import recipe_from_meals
from kitchen_tools.learning.order import learner
from kitchen_tools.learning.order.network import Weights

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


def learned_f1(recipe: Recipe, meals: Sequence[LoggedMeal], networks: list[Weights]) -> float:
    with patch.object(learner, "shipped", return_value=networks):
        return f1(rules_of(recipe_from_meals(recipe.name, meals)), rules_of(recipe))


def with_interval(scores: Sequence[float], digits: int = 1) -> str:
    low, high = bootstrap([scores], np.mean, rng=0, method="percentile").confidence_interval
    return f"{np.mean(scores):.{digits}f} ({low:.{digits}f} to {high:.{digits}f})"


def print_scores(
    name: str, trials: Mapping[Recipe, Sequence[Sequence[LoggedMeal]]], networks: Mapping[Recipe, list[Weights]]
) -> None:
    """Means over the recipes, each of which has one or more sets of meals to be learned from."""
    for most in (1, 3, None):
        learned = [np.mean([learned_f1(r, meals[:most], networks[r]) for meals in trials[r]]) for r in trials]
        plain = [np.mean([f1(never_broken(meals[:most]), rules_of(r)) for meals in trials[r]]) for r in trials]
        scores = f"learned {with_interval(learned)}, never broken {with_interval(plain)}"
        print(f"{name}, n={len(trials)}, {most or 'all'} meals: {scores}", flush=True)
