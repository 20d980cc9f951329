"""Times each command, service and topic path on a usual input and on one ten times its size. All inputs are simulated.

A command is timed from start to exit. Cold has the models on disk and nothing derived from them; warm is the next run.
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import cache
from itertools import product
from pathlib import Path

import cv2
from huggingface_hub.constants import HF_HOME
from live_kitchen import live_kitchen, megabytes
from rclpy.action import ActionClient
from sensor_msgs.msg import CompressedImage
from sound_card import sound_card

from kitchen_assistant.action import Plan
from kitchen_assistant.srv import Recognize
from kitchen_core.action_log import LoggedAction, LoggedMeal, write_log
from kitchen_core.meal import Note
from kitchen_core.messages import ActionEvent, AddNote, Correct, Cue, FinishMeal, Heard, Prediction, StartMeal
from kitchen_core.recipe import Recipe, Step
from kitchen_core.recipe_file import format_recipe
from kitchen_tools.simulation.scenes import ACTIONS, RECIPE, draw
from kitchen_tools.simulation.video import write_video
from kitchen_tools.testing import Kitchen

VERBS = ("wash", "peel", "cut", "grate", "fry", "boil", "season", "mash", "weigh", "serve")
FOODS = ("potato", "carrot", "onion", "leek", "turnip", "apple", "pear", "beet", "squash", "parsnip")
SCALES = (1, 10)


def write_inputs(folder: Path, scale: int) -> list[str]:
    """At scale 1: 10 steps, 10 meals, 10 queries, 1 picture and 15 s of video. Returns the steps."""
    folder.mkdir()
    chance, steps = random.Random(0), [f"{verb} {food}" for food, verb in product(FOODS[:scale], VERBS)]
    (folder / "recipe.yaml").write_text(format_recipe(Recipe(name="stew", steps=tuple(Step(action=s) for s in steps))))
    (folder / "recipe.txt").write_text("Stew\n" + "".join(f"{n}. {s.capitalize()}.\n" for n, s in enumerate(steps, 1)))
    orders = [[*chance.sample(ACTIONS[:-1], 4), ACTIONS[-1]] for _ in range(10 * scale)]
    rows = [tuple(LoggedAction(start=30 * n, end=30 * n + 20, action=a) for n, a in enumerate(o)) for o in orders]
    with (folder / "meals.csv").open("w") as file:
        write_log((LoggedMeal(id=str(n), cook="Ann", goal=RECIPE, actions=r) for n, r in enumerate(rows)), file)
    queries = [{"goal": RECIPE, "actions": ACTIONS, "done": o[:2], "examples": orders[:3]} for o in orders]
    (folder / "queries.jsonl").write_text("".join(json.dumps(query) + "\n" for query in queries))
    for number in range(scale):
        cv2.imwrite(str(folder / f"{number}.jpg"), draw(ACTIONS[number % 5], number)[..., ::-1])
    with (folder / "labels.csv").open("w") as file:
        write_log([write_video(folder / "meal.mp4", [(action, 3 * scale) for action in ACTIONS])], file)
    return steps


def command_lines(scale: int, run: str) -> dict[str, list[str]]:
    return {
        "--help": [],
        "recipes list": [],
        "recipes check": ["recipe.yaml"],
        "recipes import": ["recipe.txt", "-o", f"imported-{run}.yaml"],
        "cooks import": ["meals.csv", "--cook", run],
        "cooks list": [],
        "cooks export": [run],
        "cooks forget": [run],
        "doctor --only models store": [],
        "plan --goal": [RECIPE] if scale == 1 else ["stew", "--actions", *(f"{v} leek" for v in VERBS)],
        "plan --queries": ["queries.jsonl"],
        "recognize": ["--recipe", "recipe.yaml", *(f"{number}.jpg" for number in range(scale))],
        "bag": ["meal.mp4", "-o", f"bag-{run}"],
        "teach": ["meal.mp4", "--labels", "labels.csv", "--kitchen", run],
        "replay meals.csv": ["--recipe", RECIPE, "--json"],
        "replay meal.mp4": ["--recipe", RECIPE, "--json"],
        "learn meals.csv": ["--goal", RECIPE, "-o", f"learned-{run}.yaml"],
    }


def time_commands(root: Path) -> None:
    print("| Command | Cold | Warm | Ten times the input |\n| --- | --- | --- | --- |")
    runs = ((1, "cold"), (1, "warm"), (10, "large"))
    for number, name in enumerate(command_lines(1, "")):
        places = {
            "XDG_CACHE_HOME": root / f"cache{number}",
            "KITCHEN_ASSISTANT_HOME": root / "home",
            "HF_HOME": HF_HOME,
        }
        environment, seconds = os.environ | {key: str(value) for key, value in places.items()}, []
        for scale, run in runs:
            words = [sys.executable, "-m", "kitchen_tools", *name.split(), *command_lines(scale, run)[name]]
            began = time.perf_counter()
            subprocess.run(words, cwd=root / str(scale), env=environment, stdout=subprocess.DEVNULL, check=True)
            seconds.append(f"{time.perf_counter() - began:.2f} s")
        print(f"| `{name}` | {' | '.join(seconds)} |", flush=True)


@cache
def plan_client(kitchen: Kitchen) -> ActionClient:
    client = ActionClient(kitchen.node, Plan, "plan")
    kitchen.wait_until(client.server_is_ready, "the planner")
    return client


def plan(kitchen: Kitchen, goal: Plan.Goal) -> None:
    kitchen.wait_until((accepted := plan_client(kitchen).send_goal_async(goal)).done, "the goal")
    kitchen.wait_until((result := accepted.result().get_result_async()).done, "the plan")
    assert result.result().result.plan, result.result().result.message


def live_paths(kitchen: Kitchen, folder: Path, steps: list[str]) -> Iterator[tuple[str, Callable[[], object]]]:
    """One meal's calls, in order."""
    recognize = kitchen.node.create_client(Recognize, "recognize")
    picture = CompressedImage(format="jpeg", data=(folder / "0.jpg").read_bytes())

    def until_next(message: object, kind: type, matching: Callable[..., bool]) -> None:
        kitchen.clear()
        kitchen.publish(message)
        kitchen.wait_for(kind, matching)

    yield "`start_meal`", lambda: kitchen.call(StartMeal(recipe=str(folder / "recipe.yaml")))
    yield "`recognize`", lambda: kitchen.ask(recognize, Recognize.Request(compressed=picture, actions=steps))
    yield "`plan`, four steps", lambda: plan(kitchen, Plan.Goal(horizon=4))
    for step in steps[:5]:
        event = ActionEvent(action=step, phase="finished")
        yield "`actions` to `prediction`", lambda e=event: until_next(e, Prediction, lambda p: not p.refined)
    yield "`heard` to `cues`", lambda: until_next(Heard("What's next?"), Cue, lambda cue: cue.kind == "answer")
    yield "`correct`", lambda: kitchen.call(Correct(action=steps[5]))
    yield "`note`", lambda: kitchen.call(AddNote(Note(kind="benchmark", time=kitchen.now())))
    yield "`finish_meal`", lambda: kitchen.call(FinishMeal(abandoned=True))


def time_live(root: Path, steps: dict[int, list[str]]) -> None:
    times: dict[str, dict[int, list[float]]] = {}
    with sound_card(root), live_kitchen() as kitchen:
        launched = time.perf_counter()
        kitchen.start("perception", "planner", feedback={"speak": True, "listen": True})
        print(f"Ready in {time.perf_counter() - launched:.1f} s")
        for scale, _ in product(SCALES, range(6)):
            for name, call in live_paths(kitchen, root / str(scale), steps[scale]):
                began = time.perf_counter()
                call()
                times.setdefault(name, {}).setdefault(scale, []).append(1000 * (time.perf_counter() - began))
                time.sleep(0.1)
        plan(kitchen, Plan.Goal(goal=RECIPE, horizon=2, method="vidassist"))
        print(f"MB, with the whole language model loaded: {megabytes(kitchen)}")
        plan(kitchen, Plan.Goal(goal="lentil stew", horizon=2))
        print(f"MB, after a goal with no recipe, which loads every model: {megabytes(kitchen)}")
    print("| Path | First call | Median, 10 steps | Median, 100 steps |\n| --- | --- | --- | --- |")
    for name, found in times.items():
        figures = (found[1][0], statistics.median(found[1][1:]), statistics.median(found[10][1:]))
        print(f"| {name} | {' | '.join(f'{figure:.0f} ms' for figure in figures)} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("commands", "live"))
    what = parser.parse_args().what
    with tempfile.TemporaryDirectory() as scratch:
        written = {scale: write_inputs(Path(scratch, str(scale)), scale) for scale in SCALES}
        time_commands(Path(scratch)) if what == "commands" else time_live(Path(scratch), written)
