"""Scores the shipped order networks on dishes that they were not trained on.

These are model-written recipes with simulated meals, and 50 Salads, which has real meals but no true graph.
"""

import argparse
import random
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

from order_data import nodes, written_recipes
from order_scores import print_scores, rules_of, with_interval
from order_simulation import simulated_meals

from kitchen_core.action_log import LoggedMeal, read_log
from kitchen_tools.learning.from_meals import recipe_from_meals
from kitchen_tools.learning.order.network import shipped


def broken_by_others(shown: Sequence[LoggedMeal], meals: Sequence[LoggedMeal]) -> tuple[int, float]:
    """How many direct rules are learned from the meals `shown`, and how many of them another cook's meal breaks."""
    rules, cooks = rules_of(recipe_from_meals("dish", shown)), {meal.cook for meal in shown}
    others = (nodes(row.action for row in meal.actions) for meal in meals if meal.cook not in cooks)
    return len(rules), fmean(sum(b in done and a in done[done.index(b) :] for a, b in rules) for done in others)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("log", type=Path, help="50 Salads, as an action log")
    meals, chance = read_log(parser.parse_args().log), random.Random(0)
    recipes = written_recipes("held_out_recipes.yaml")
    trials = {recipe: [simulated_meals(recipe, chance.randint(4, 12), chance) for _ in range(10)] for recipe in recipes}
    print_scores("model-written, simulated", trials, dict.fromkeys(recipes, shipped()))
    for count in (1, 5, 10):
        rules, broken = zip(*(broken_by_others(chance.sample(meals, count), meals) for _ in range(100)), strict=True)
        print(f"50 Salads, {count} meals: {fmean(rules):.1f} rules, {with_interval(broken, 2)} broken a meal")


if __name__ == "__main__":
    main()
