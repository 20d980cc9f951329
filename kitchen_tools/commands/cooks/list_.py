"""List the cooks, and how many meals of each dish they have finished."""

import json
from argparse import ArgumentParser, Namespace
from contextlib import closing


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each cook")


def run(options: Namespace) -> None:
    from kitchen_core.store import Store, store_path

    with closing(Store.reading(store_path())) as store:
        cooks = store.cooks()
    for cook, dishes in cooks.items():
        listed = ", ".join(f"{dish} ({count})" for dish, count in dishes.items())
        print(json.dumps({"cook": cook, "meals": dishes}) if options.json else f"{cook}: {listed}")
