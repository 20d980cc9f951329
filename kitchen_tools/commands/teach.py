"""Adapt perception to a kitchen from a labelled bag, video or frame list.

Each run adds one lesson, of embeddings and never pictures. --list shows the lessons, and --undo takes one back.
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from kitchen_core.errors import KitchenError
from kitchen_tools.options import Settings, add_options, add_topic_options, chosen_topics


def add_arguments(parser: ArgumentParser) -> None:
    task = parser.add_mutually_exclusive_group(required=True)
    task.add_argument("source", metavar="SOURCE", nargs="?", type=Path, help="a bag, a video or a frame list")
    task.add_argument("--list", action="store_true", help="list the kitchen's lessons, or every kitchen's, as CSV")
    task.add_argument("--undo", metavar="N", nargs="?", const="last", help="forget lesson N, the `last` one, or `all`")
    parser.add_argument("--labels", metavar="LOG", type=Path, help="a bag's or video's actions, timed from its start")
    parser.add_argument("--meal", metavar="M", help="which meal, if the labels hold several")
    add_options(parser, "kitchen", "params-file", "device")
    add_topic_options(parser)


def run(options: Namespace) -> None:
    if options.list:
        _list(options.kitchen)
    elif not options.kitchen.strip():
        raise KitchenError("say which kitchen with --kitchen; meals that name none use `default`")
    elif options.source:
        _teach(options)
    else:
        _undo(options.kitchen, options.undo)


def _teach(options: Namespace) -> None:
    from kitchen_core.action_log import read_log
    from kitchen_tools.sources import open_recording
    from kitchen_tools.sources.kinds import kind_of, source_name
    from kitchen_tools.teaching.labelled import from_frame_list, from_recording, labels_of
    from kitchen_tools.teaching.teacher import teach
    from perception_node.encoder.encoder import Encoder

    source, kitchen, parameters = options.source, options.kitchen, Settings.of(options).perception
    if kind_of(source) == "log":
        rows = [row for meal in read_log(source) if options.meal in (None, meal.id) for row in meal.actions]
        if options.labels or not all(row.file for row in rows):
            raise KitchenError(f"{source}: give a frame list with a `file` column, or a bag or video with --labels")
        number, lesson = teach(Encoder(parameters), kitchen, from_frame_list(rows), source=source.name, timed=rows)
    elif not options.labels:
        raise KitchenError(f"{source}: a bag or video needs --labels, an action log of what it shows")
    else:
        rows = labels_of(options.labels, options.meal, source_name(source))
        with open_recording(source, chosen_topics(options)) as recording:
            pictures = from_recording(recording, rows)
            number, lesson = teach(Encoder(parameters), kitchen, pictures, source=source.name, timed=rows)
    print(f"Lesson {number} of kitchen {kitchen!r}: {len(lesson.examples)} pictures of {len(lesson.actions)} actions.")


def _list(kitchen: str) -> None:
    import sys

    from kitchen_core.action_log import write_table
    from perception_node.kitchens import Kitchens

    rows = (
        (one.id, one.kitchen, one.taught, one.source, one.model, one.examples, "; ".join(one.actions))
        for one in Kitchens().listed(kitchen)
    )
    write_table(("lesson", "kitchen", "taught (UTC)", "source", "model", "pictures", "actions"), rows, sys.stdout)


def _undo(kitchen: str, which: str) -> None:
    from perception_node.kitchens import Kitchens

    kitchens = Kitchens()
    lessons = kitchens.listed(kitchen)
    chosen = {"all": lessons, "last": lessons[-1:]}.get(which) or [one for one in lessons if str(one.id) == which]
    if not chosen:
        raise KitchenError(f"kitchen {kitchen!r} has no {f'lesson {which}' if lessons else 'lessons'}: see --list")
    kitchens.remove([one.id for one in chosen])
    for one in chosen:
        print(f"Forgot lesson {one.id} of kitchen {one.kitchen!r}: {one.source}")
