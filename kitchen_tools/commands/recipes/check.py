"""Check recipes, and name the line of each fault."""

import sys
from argparse import ArgumentParser, Namespace

from kitchen_core.errors import KitchenError


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("recipes", metavar="R", nargs="*", help="cookbook names or files; the whole cookbook if none")


def run(options: Namespace) -> int:
    from kitchen_core.cookbook import find_recipe, recipe_files
    from kitchen_core.recipe_file import RecipeError

    faulty = False
    for name in options.recipes or sorted(recipe_files()):
        try:
            print(f"{name}: ok, {len(find_recipe(name).steps)} steps")
        except KitchenError as error:
            print(*(error.faults if isinstance(error, RecipeError) else [error]), sep="\n", file=sys.stderr)
            faulty = True
    return int(faulty)
