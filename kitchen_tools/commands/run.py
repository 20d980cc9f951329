"""Run the nodes, with no ROS install.

Without --overhead or --egocentric it listens on the camera topics. With videos only, it finishes the meal and ends
when they do. Otherwise end it with Ctrl-C.
"""

import math
import os
import time
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack, suppress
from uuid import uuid4

from kitchen_core.dds import DISCOVERY, dds_environment
from kitchen_core.messages import CAMERAS, FinishMeal
from kitchen_tools.options import NODES, add_options

_LAST_FRAMES = 1.5
_LAST_WORDS = 6.0


def add_arguments(parser: ArgumentParser) -> None:
    add_options(parser, "recipe", "cook", "kitchen", "params-file", "device", "namespace", "page")
    for camera in CAMERAS:
        parser.add_argument(f"--{camera}", metavar="SRC", help="a video file, or a device such as 0 or /dev/video0")
    parser.add_argument("--discovery", choices=DISCOVERY, default="localhost", help="how far DDS reaches")
    parser.add_argument("--nodes", nargs="+", choices=NODES, default=NODES, help="run only these nodes here")
    parser.add_argument("--record", metavar="BAG", help="write all but the pictures to a new MCAP bag")
    parser.add_argument("--record-pictures", action="store_true", help="record the cameras too")


def run(options: Namespace) -> None:
    with suppress(KeyboardInterrupt):
        _run(options)


def _run(options: Namespace) -> None:
    from kitchen_core.cookbook import find_recipe
    from kitchen_core.meal import Meal
    from kitchen_tools.live.camera import Camera
    from kitchen_tools.live.narrator import Narrator
    from kitchen_tools.live.supervisor import running
    from kitchen_tools.live.tools import tool_arguments

    tools = tool_arguments(page=options.page, record=options.record, pictures=options.record_pictures)
    if options.recipe:
        find_recipe(options.recipe)
    cameras = [Camera(name, source) for name in CAMERAS if (source := getattr(options, name))]
    videos_only = bool(cameras) and all(camera.is_file for camera in cameras)

    given = {name: value for name in ("recipe", "cook", "kitchen") if (value := getattr(options, name))}
    meal = {**given, "meal_id": uuid4().hex, **({"resume_within": 0.0} if videos_only else {})}
    nodes = {node: meal if node == "planner" else {} for node in options.nodes}

    os.environ.update(dds_environment(os.environ, options.discovery))
    with ExitStack() as stack:
        client = stack.enter_context(
            running(nodes, tools, namespace=options.namespace, params_file=options.params_file, device=options.device)
        )
        client.listen(Narrator())
        for camera in cameras:
            camera.start(client)
            stack.callback(camera.stop)
        client.wait_until(lambda: videos_only and all(camera.ended for camera in cameras), "the videos", math.inf)
        if client.received(Meal):
            time.sleep(_LAST_FRAMES)
            client.call(FinishMeal())
            time.sleep(_LAST_WORDS)
