"""Import recipes from saved web pages, JSON-LD, Cooklang, numbered text or Markdown.

Each goes into your cookbook, or into the file that -o names. The path of each new recipe is printed.
"""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from kitchen_core.errors import KitchenError


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", type=Path, nargs="+", help=".html, .json, .cook, .txt or .md")
    parser.add_argument("-o", "--output", metavar="R.yaml", type=Path, help="where to write it; - prints it")
    parser.add_argument("--name", default="", help="the dish's name, in place of the file's title")
    parser.add_argument("--force", action="store_true", help="replace a recipe that is already there")


def run(options: Namespace) -> int:
    from kitchen_core.recipe_file import format_recipe
    from kitchen_tools.importing.convert import import_recipe
    from kitchen_tools.learning.saving import destination, save_recipe

    if options.files[1:] and (options.output or options.name):
        raise KitchenError("-o and --name are for one file at a time")
    saved: list[Path] = []
    failed = False
    for file in options.files:
        try:
            recipe = import_recipe(file, options.name)
            if options.output == Path("-"):
                sys.stdout.buffer.write(format_recipe(recipe).encode())
                continue
            path = destination(recipe.name, options.output, force=options.force)
            if path in saved:
                raise KitchenError(f"{file}: it would replace {path}; import it by itself, with --name or -o")
            save_recipe(recipe, path, force=options.force)
            saved.append(path)
            print(path)
        except KitchenError as error:
            print(f"kitchen-assistant: {error}", file=sys.stderr)
            failed = True
    return int(failed)
