"""The time from an action to its `prediction`, with a recipe of 30 steps and 1,000 stored meals.

It is measured in the planner's logic, with the store on disk, and then over DDS from this process to the real node and
back, with the background search running.
"""

import argparse
import os
import queue
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random

import numpy as np
import psutil
import yaml
from simulated_cooks import habit

from kitchen_core.action_log import LoggedAction, LoggedMeal
from kitchen_core.cookbook import find_recipe
from kitchen_core.messages import ActionEvent, Prediction, StartMeal
from kitchen_core.store import Store, store_path
from kitchen_tools.cook_logs import import_meals
from kitchen_tools.live.client import Client
from kitchen_tools.live.nodes import NodeProcesses
from planner_node.parameters import PlannerParameters
from planner_node.planner import Planner

THINGS = ("carrot", "onion", "leek", "potato", "celery", "turnip", "parsnip", "pepper", "tomato", "cabbage")


def prepare(home: Path) -> str:
    """Writes the recipe and the meals, half of them the measured cook's."""
    steps = [
        {"action": f"{verb} {thing}", "after": [f"{before} {thing}"] if before else []}
        for thing in THINGS
        for before, verb in (("", "wash"), ("wash", "cut"), ("cut", "add"))
    ]
    (path := home / "stew.yaml").write_text(yaml.safe_dump({"name": "stew", "steps": steps}))
    recipe, draw = find_recipe(str(path)), Random(0)
    meals = [
        LoggedMeal(
            id=str(number),
            cook="Ann" if number % 2 else f"cook {number % 50}",
            goal="stew",
            actions=tuple(LoggedAction(start=at, end=at, action=a) for at, a in enumerate(habit(recipe, draw))),
        )
        for number in range(1000)
    ]
    with closing(Store(store_path())) as store:
        import_meals(store, meals)
    return str(path)


def report(what: str, seconds: list[float]) -> None:
    median, p95 = 1000 * np.percentile(seconds, [50, 95])
    print(f"{what}: median {median:.1f} ms, p95 {p95:.1f} ms, n={len(seconds)}")


def in_process(recipe: str, meals: list[list[str]]) -> None:
    starts, actions = [], []
    with closing(Store(store_path())) as store:
        planner = Planner(PlannerParameters(), store, station="logic")
        for meal in meals:
            for message in (StartMeal(recipe=recipe, cook="Ann"), *(ActionEvent(action=action) for action in meal)):
                began = time.perf_counter()
                planner.handle(message, time.time())
                (starts if isinstance(message, StartMeal) else actions).append(time.perf_counter() - began)
    report("Starting a meal", starts)
    report("In the logic", actions)


def over_dds(recipe: str, meals: list[list[str]]) -> None:
    heard: queue.Queue[tuple[Prediction, float]] = queue.Queue()
    namespace, pauses, times = f"/latency_{os.getpid()}", Random(0), []

    def arrival(meal: str, revision: int) -> float:
        while True:
            prediction, when = heard.get(timeout=60)
            if (prediction.meal, prediction.revision) == (meal, revision):
                return when

    with NodeProcesses(namespace=namespace) as nodes, Client(namespace=namespace) as client:
        client.listeners.append(lambda m: heard.put((m, time.perf_counter())) if isinstance(m, Prediction) else None)
        nodes.start("planner", {})
        client.wait_active("planner")
        for number, meal in enumerate(meals):
            client.call(StartMeal(recipe=recipe, cook="Ann", id=f"live {number}"))
            for revision, action in enumerate(meal, start=1):
                time.sleep(pauses.uniform(0, 0.1))  # So that actions arrive during searches, and after them.
                began = time.perf_counter()
                client.publish(ActionEvent(action=action))
                times.append(arrival(f"live {number}", revision) - began)
        report("Over DDS", times[1:])
        print(f"The node holds {psutil.Process(nodes.processes['planner'].pid).memory_info().rss / 1e6:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--meals", type=int, default=10)
    count = parser.parse_args().meals
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(KITCHEN_ASSISTANT_HOME=home, ROS_AUTOMATIC_DISCOVERY_RANGE="LOCALHOST")
        recipe, draw = prepare(Path(home)), Random(1)
        meals = [habit(find_recipe(recipe), draw) for _ in range(count)]
        in_process(recipe, meals)
        over_dds(recipe, meals)


if __name__ == "__main__":
    main()
