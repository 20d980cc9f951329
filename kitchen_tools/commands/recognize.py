"""Rank a recipe's actions for each picture or clip by itself.

Prints a line of JSON for each file. A file that cannot be read is reported, and the others are still ranked.
"""

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from kitchen_core.errors import KitchenError
from kitchen_tools.options import Settings, add_options


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("files", metavar="FILE", nargs="+", help="a picture, or a video of one action")
    add_options(parser, "recipe", "kitchen", "params-file", "device", required=("recipe",))


def run(options: Namespace) -> int:
    from dataclasses import asdict

    from kitchen_core.cookbook import find_recipe
    from kitchen_tools.sources.pictures import pictures_of
    from kitchen_tools.teaching.teacher import taught_lessons
    from perception_node.encoder.encoder import BATCH
    from perception_node.recognizer import Recognizer

    actions = find_recipe(options.recipe).actions
    recognizer = Recognizer(Settings.of(options).perception)
    scorer = recognizer.scorer(actions, taught_lessons(recognizer.encoder, options.kitchen))
    status = 0
    for first in range(0, len(options.files), BATCH):
        read = []
        for file in options.files[first : first + BATCH]:
            try:
                read.append((file, pictures_of(Path(file))))
            except KitchenError as error:
                print(f"kitchen-assistant: {error}", file=sys.stderr)
                status = 1
        embeddings = iter(recognizer.encoder.embed([picture for _, pictures in read for picture in pictures]))
        for file, pictures in read:
            seen = scorer.rank([next(embeddings) for _ in pictures])
            print(json.dumps({"file": file, "ranking": list(map(asdict, seen.ranking)), "none": seen.none}), flush=True)
    return status
