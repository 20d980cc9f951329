"""Plays a bag or a video into the live nodes as one meal, on a simulated clock, and then ends."""

import argparse
import sys
import threading
from pathlib import Path

from kitchen_core.errors import KitchenError
from kitchen_core.ros.process import run_process, split_arguments
from kitchen_tools.options import add_options, add_topic_options, chosen_topics


def main(stop: threading.Event) -> int:
    own, ros = split_arguments(sys.argv[1:])
    parser = argparse.ArgumentParser(prog="player", description=__doc__)
    parser.add_argument("bag", type=Path)
    add_options(parser, "recipe", "cook", "kitchen", required=("recipe",))
    add_topic_options(parser)
    parser.add_argument("--rate", type=float, default=1.0, help="how many times faster than real time to play")
    parser.add_argument("--no-perception", action="store_true", help="play the recorded actions, not the pictures")
    options = parser.parse_args(own)
    if not 0 < options.rate <= 1000:
        raise KitchenError(f"the rate must be above 0 and at most 1000, not {options.rate:g}")

    from kitchen_core.messages import StartMeal
    from kitchen_tools.live.client import Client
    from kitchen_tools.live.playing import Playing
    from kitchen_tools.sources import open_recording

    def check() -> None:
        if stop.is_set():
            raise InterruptedError

    with (
        open_recording(options.bag, chosen_topics(options)) as recording,
        Client(name="player", arguments=ros, check=check) as client,
    ):
        playing = Playing(client, recording, rate=options.rate, perception=not options.no_perception)
        playing.play(StartMeal(recipe=options.recipe, cook=options.cook, kitchen=options.kitchen))
    return 0


if __name__ == "__main__":
    run_process(main)
