"""Predict the next action and plan the steps to a goal, once or for a file of queries.

Prints a line of JSON for each query. A faulty line is reported and gets {"error": ...}; the others are still answered.
"""

import json
import logging
import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

from kitchen_core.errors import KitchenError
from kitchen_tools.options import Settings, add_options, positive
from planner_node.parameters import METHODS

_log = logging.getLogger(__name__)
_OF_ONE_QUERY = ("done", "actions", "horizon", "last", "start_image", "goal_image", "cook")


def add_arguments(parser: ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("--goal", metavar="G", help="a dish, in the cookbook or not, or a recipe file")
    source.add_argument("--queries", metavar="F.jsonl", type=Path, help="a JSON query on each line")
    parser.add_argument("--done", metavar="A", action="append", default=[], help="an action so far; repeat it for more")
    parser.add_argument("--actions", metavar="A", nargs="+", default=[], help="the bank, instead of a recipe's")
    parser.add_argument("--horizon", metavar="T", type=positive, default=0, help="plan exactly this many steps")
    parser.add_argument("--last", metavar="A", default="", help="the plan's final step")
    parser.add_argument("--start-image", metavar="FILE", type=Path, help="a picture of the step just done")
    parser.add_argument("--goal-image", metavar="FILE", type=Path, help="a picture of the final step")
    parser.add_argument("--method", choices=METHODS, default="", help="the `method` parameter unless given")
    parser.add_argument("--immediate", action="store_true", help="the default method without the language model")
    add_options(parser, "cook", "kitchen", "language-model", "server", "params-file", "device")


def run(options: Namespace) -> int:
    from kitchen_core.store import Store, store_path
    from kitchen_tools.planning import Desk
    from planner_node.memory import with_memory
    from planner_node.query import Query
    from planner_node.query_file import QueryLine, read_queries

    if options.immediate and options.method not in ("", "default"):
        raise KitchenError("--immediate belongs to the default method")
    settings = Settings.of(options)
    desk = Desk(settings, options.method, kitchen=options.kitchen, immediate=options.immediate)
    if options.goal is not None:
        if not all(text.strip() for text in (options.goal, *options.done, *options.actions)):
            raise KitchenError("the goal and the actions must not be empty")
        given = {"actions": tuple(options.actions), "done": tuple(options.done), "last": options.last}
        query = Query(goal=options.goal, horizon=options.horizon, **given).grounded()
        with closing(Store.reading(store_path())) as store:
            query = with_memory(query, store, options.cook or settings.planner.cook)
        for action in query.unknown():
            _log.warning("%r is no step of %s, so it does not count", action, query.goal)
        print(json.dumps(desk.answer(QueryLine(query, options.start_image, options.goal_image))))
        return 0
    if stray := [name for name in _OF_ONE_QUERY if getattr(options, name)]:
        raise KitchenError(f"--{stray[0].replace('_', '-')} goes with --goal; each of --queries stands alone")
    status = 0
    for place, line in read_queries(options.queries):
        try:
            if isinstance(line, KitchenError):
                raise line
            answer = desk.answer(line)
        except KitchenError as error:
            answer, status = {"error": f"{place}: {error}"}, 1
            print(f"kitchen-assistant: {answer['error']}", file=sys.stderr)
        print(json.dumps(answer), flush=True)
    return status
