"""List the cookbook: each recipe's name, number of steps and file."""

from argparse import ArgumentParser, Namespace

from kitchen_core.errors import KitchenError


def add_arguments(parser: ArgumentParser) -> None:
    """It takes none."""


def run(options: Namespace) -> None:
    from kitchen_core.cookbook import recipe_files
    from kitchen_core.recipe_file import read_recipe

    files = recipe_files()
    for name, path in sorted(files.items()):
        try:
            size = f"{len(read_recipe(path).steps)} steps"
        except KitchenError:
            size = "faulty"
        print(f"{name:{max(map(len, files))}}  {size:>9}  {path}")
