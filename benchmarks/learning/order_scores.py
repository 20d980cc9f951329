"""F1 of a learned recipe's direct prerequisites, after transitive reduction and without added steps."""

from collections.abc import Sequence
from itertools import combinations
from unittest.mock import patch

from order_data import Node, nodes

from kitchen_core.action_log import LoggedMeal
from kitchen_core.recipe import Recipe
from kitchen_tools.learning.from_meals import recipe_from_meals
from kitchen_tools.learning.order import learner
from kitchen_tools.learning.order.fitted import Fitted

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


def learned_f1(recipe: Recipe, meals: Sequence[LoggedMeal], fitted: Fitted) -> float:
    with patch.object(learner, "shipped", return_value=fitted):
        return f1(rules_of(recipe_from_meals(recipe.name, meals)), rules_of(recipe))
