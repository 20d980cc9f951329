"""Run the assistant on an action log, faster than real time."""

import json
from argparse import ArgumentParser
from pathlib import Path

from kitchen_tools.options import Settings, add_options


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("source", type=Path)
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each meal")
    add_options(parser, "recipe", "cook", "kitchen", "params-file", "device", required=("recipe",))


def run(options):  # type: ignore[no-untyped-def]  # noqa: ANN001, ANN201
    from feedback_node.feedback import Feedback
    from kitchen_core.action_log import read_log
    from kitchen_core.cookbook import find_recipe
    from kitchen_core.messages import ActionEvent, Cue, FinishMeal, StartMeal
    from kitchen_core.store import Store, store_path
    from kitchen_tools.replay.assistant import Assistant
    from planner_node.planner import Planner

    settings, recipe, store = Settings.of(options), find_recipe(options.recipe), Store.copy_of(store_path())
    for number, meal in enumerate(read_log(options.source)):
        said: list[object] = []
        nodes = [Planner(settings.planner, store, station=f"replay {number}"), Feedback(settings.feedback)]
        assistant = Assistant(nodes, lambda message, _, said=said: said.append(message), now=meal.actions[0].start)
        assistant.send(StartMeal(recipe=recipe, cook=options.cook or meal.cook or f"cook {number}"))
        events = [
            ActionEvent(stamp=stamp, action=row.action, phase=phase, id=str(index))
            for index, row in enumerate(meal.actions)
            for stamp, phase in ((row.start, "started"), (row.end, "finished"))
        ]
        for event in sorted(events, key=lambda event: event.stamp):
            assistant.advance(event.stamp)
            assistant.send(event)
        assistant.send(FinishMeal())
        cues = [{"time": cue.stamp, "kind": cue.kind, "text": cue.text} for cue in said if type(cue) is Cue]
        print(json.dumps({"meal": meal.id, "cues": cues}))
