"""Write a cook's finished meals as an action log."""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("cook", metavar="COOK")
    parser.add_argument("-o", "--output", type=Path, metavar="LOG", help="a new file, instead of standard output")


def run(options: Namespace) -> None:
    import os

    from kitchen_core.action_log import write_log
    from kitchen_core.errors import KitchenError
    from kitchen_core.store import Store, store_path
    from kitchen_tools.cook_logs import exported

    with closing(Store.reading(store_path())) as store:
        meals = exported(store, options.cook)
    if not meals:
        raise KitchenError(f"{options.cook!r} has no finished meals; `cooks list` shows who has")
    if not options.output:
        write_log(meals, sys.stdout)
        return
    with open(options.output, "x", encoding="utf-8", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
        write_log(meals, file)
