"""Add the meals of an action log to the cooks' memory. Meals that are there already are skipped."""

from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("log", type=Path, metavar="LOG", help="an action log, oldest meal first")
    parser.add_argument("--cook", metavar="C", default="", help="whose meals they are, instead of the `cook` column")
    parser.add_argument("--recipe", metavar="R", default="", help="which dish they are, instead of the `goal` column")


def run(options: Namespace) -> None:
    from dataclasses import replace

    from kitchen_core.action_log import read_log
    from kitchen_core.cookbook import find_recipe
    from kitchen_core.errors import KitchenError
    from kitchen_core.store import Store, store_path
    from kitchen_tools.cook_logs import import_meals

    dish = find_recipe(options.recipe).name if options.recipe else ""
    meals = [replace(m, cook=options.cook.strip() or m.cook, goal=dish or m.goal) for m in read_log(options.log)]
    for meal in meals:
        if not meal.goal:
            raise KitchenError(f"{options.log}: meal {meal.id} has no `goal`; give --recipe")
    with closing(Store(store_path())) as store:
        count = import_meals(store, meals)
    print(f"Imported {count} of {len(meals)} meals" + ("; the others were there already" * (count < len(meals))))
