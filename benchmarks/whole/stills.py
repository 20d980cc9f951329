"""The untaught chain on a bag of EGTEA Gaze+ stills (Li, Liu and Rehg), through `replay` or live on a camera topic.

Each still is shown for 8 s at 5 Hz with a little sway, and the action in force at 6 s is scored.
"""

import argparse
import csv
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from live_kitchen import live_kitchen
from scipy.stats import binomtest

from kitchen_core.action_log import read_log
from kitchen_core.meal import Meal
from kitchen_core.messages import CAMERAS, FinishMeal, StartMeal
from kitchen_tools.sources import open_recording
from perception_node.frames import decode

sys.path.append(str(Path(__file__).parents[1] / "perception"))
from egtea import STEPS

SHOWN, SCORED_AT = 8, 6


def command(*words: object) -> str:
    arguments = [sys.executable, "-m", "kitchen_tools", *map(str, words)]
    return subprocess.run(arguments, check=True, stdout=subprocess.PIPE, text=True).stdout


def replayed(bag: Path, recipe: Path) -> list[tuple[float, float, str]]:
    meal = json.loads(command("replay", bag, "--recipe", recipe, "--json"))
    return [(action["start"], action["end"], action["action"]) for action in meal["actions"]]


def live(bag: Path, recipe: Path, camera: str) -> list[tuple[float, float, str]]:
    """Publishes raw frames on the wall clock, as a camera does, waiting for no node."""
    with live_kitchen() as kitchen, open_recording(bag, {}) as recording:
        kitchen.start("perception", "planner")
        kitchen.call(StartMeal(recipe=str(recipe)))
        began = time.time() + 3
        for moment, _, message in recording.messages():
            picture = decode(message)
            time.sleep(max(began + moment - time.time(), 0))
            kitchen.show(camera, picture)
        kitchen.call(FinishMeal())
        entries = kitchen.wait_for(Meal, lambda meal: not meal.cooking).entries
    return [(entry.start - began, entry.end - began, entry.action) for entry in entries]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder with egtea/")
    parser.add_argument("--stills", type=int, default=200, help="how many, drawn at random")
    parser.add_argument("--live", choices=CAMERAS, help="publish on this camera's topic")
    parser.add_argument("--keep", type=Path, help="a new folder in which to leave the bag and the recipe")
    options = parser.parse_args()
    meals = read_log(options.data.resolve() / "egtea" / "frames.csv")
    rows = random.Random(0).sample([row for m in meals for row in m.actions if row.action in STEPS], options.stills)

    with tempfile.TemporaryDirectory() as scratch:
        os.environ["KITCHEN_ASSISTANT_HOME"] = scratch
        (folder := options.keep or Path(scratch)).mkdir(exist_ok=True)
        bag, recipe, frames = folder / "bag", folder / "steps.yaml", folder / "frames.csv"
        recipe.write_text(json.dumps({"steps": STEPS}))
        with frames.open("w") as file:
            csv.writer(file).writerows([("file", "action"), *((row.file, row.action) for row in rows)])
        command("bag", frames, "-o", bag, "--seconds", SHOWN, "--rate", 5)
        actions = live(bag, recipe, options.live) if options.live else replayed(bag, recipe)

    right = silent = 0
    for index, row in enumerate(rows):
        in_force = [name for start, end, name in actions if start <= index * SHOWN + SCORED_AT < end]
        right += in_force[-1:] == [row.action]
        silent += not in_force
    low, high = binomtest(right, len(rows)).proportion_ci(method="wilson")
    print(f"{options.live or 'replay'}: {right} of {len(rows)}, {right / len(rows):.1%} ({low:.0%} to {high:.0%})")
    print(f"{len(rows) - right - silent} got a wrong action, and {silent} none")


if __name__ == "__main__":
    main()
