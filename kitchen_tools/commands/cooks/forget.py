"""Remove all that is stored about a cook. It cannot be undone."""

from argparse import ArgumentParser, Namespace
from contextlib import closing


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("cook", metavar="COOK")


def run(options: Namespace) -> None:
    from kitchen_core.errors import KitchenError
    from kitchen_core.store import Store, store_path

    with closing(Store.reading(store_path())) as store:
        count = store.forget(options.cook)
    if not count:
        raise KitchenError(f"no cook is called {options.cook!r}; `cooks list` shows them")
    print(f"Forgot {options.cook} and their {count} meal{'s' * (count > 1)}")
