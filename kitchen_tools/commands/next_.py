"""Say the next step in free text, from the first part of a meal: a video, a bag or an action log, or its steps."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from kitchen_core.errors import KitchenError
from kitchen_tools.learning.options import add_captioner_option
from kitchen_tools.options import Settings, add_options, add_topic_options, chosen_topics


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("source", metavar="SOURCE", type=Path, nargs="?", help="the meal so far")
    parser.add_argument("--goal", metavar="G", required=True, help="the dish; the cookbook is not consulted")
    parser.add_argument("--done", metavar="A", action="append", default=[], help="a step done, after SOURCE's")
    add_captioner_option(parser)
    add_options(parser, "params-file", "device")
    add_topic_options(parser)


def run(options: Namespace) -> None:
    from kitchen_tools.learning.demonstrations import Demonstrations
    from planner_node.methods import Methods
    from planner_node.multiscript.free_plan import plan_freely
    from planner_node.query import Query

    if not options.goal.strip():
        raise KitchenError("--goal needs the dish's name")
    settings = Settings.of(options)
    reader = Demonstrations(settings, captioner=options.captioner, topics=chosen_topics(options))
    meals = reader.read([options.source], options.goal) if options.source else []
    if meals[1:]:
        raise KitchenError(f"{options.source} holds {len(meals)} meals; give one")
    done = (*(row.action for one in meals for row in one.meal.actions), *filter(str.strip, options.done))
    methods = reader.writer.methods if meals and meals[0].script else Methods(settings.planner)
    answer = plan_freely(methods.next_step(), Query(goal=options.goal, done=done, horizon=1))
    print(json.dumps({"done": done, "next": answer.plan[0]}))
