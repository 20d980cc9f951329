"""Replays one bag, plays it over DDS into the live nodes, and compares the results.

python benchmarks/replay/sameness.py DATA WORK [--load]
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any

import egtea_bags

from kitchen_core.meal import Meal
from kitchen_core.messages import Cue
from kitchen_tools.live.supervisor import running
from kitchen_tools.options import NODES

PARAMETERS = "/**/feedback: {ros__parameters: {stall_after: 10, speak: false, listen: false}}"
Outcome = tuple[list[tuple[str, ...]], list[float]]
"""What was seen and said, and all the times."""


@contextmanager
def loaded() -> Iterator[None]:
    """A busy process on every core."""
    busy = [subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in os.sched_getaffinity(0)]
    try:
        yield
    finally:
        for process in busy:
            process.kill()
            process.wait()


def outcome(actions: list[dict[str, Any]], cues: list[dict[str, Any]], origin: float = 0.0) -> Outcome:
    what = [(action["action"],) for action in actions] + [(cue["kind"], cue["text"]) for cue in cues]
    times = [action[edge] for action in actions for edge in ("start", "end")] + [cue["time"] for cue in cues]
    return what, [time - origin for time in times]


def replayed(bag: Path, recipe: Path, parameters: Path) -> str:
    options = ["--recipe", recipe, "--params-file", parameters, "--json", "--no-cache"]
    return subprocess.check_output([*egtea_bags.COMMAND, "replay", bag, *options], text=True)


def played(bag: Path, recipe: Path, parameters: Path) -> Outcome:
    nodes, namespace = {node: {"use_sim_time": True} for node in NODES}, f"/sameness_{os.getpid()}"
    with running(nodes, {}, namespace=namespace, params_file=parameters) as client:
        player = [sys.executable, "-m", "kitchen_tools.player", bag, "--recipe", recipe, "--rate", "1000"]
        subprocess.run([*player, "--ros-args", "-r", f"__ns:={namespace}"], check=True)
        meal = client.received(Meal)[-1]
        cues = [{**vars(cue), "time": cue.stamp} for cue in client.received(Cue)]
    return outcome([vars(entry) for entry in meal.entries], cues, meal.start)


def main() -> None:
    parser = egtea_bags.parser(__doc__)
    parser.add_argument("--load", action="store_true", help="keep every core busy, and also replay a second time")
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    (parameters := options.work / "sameness.yaml").write_text(PARAMETERS)
    inputs = (egtea_bags.bag(options.data, options.work, 6, "both"), egtea_bags.recipe(options.work), parameters)
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(KITCHEN_ASSISTANT_HOME=home, ROS_AUTOMATIC_DISCOVERY_RANGE="LOCALHOST")
        began = time.perf_counter()
        first = replayed(*inputs)
        meal = json.loads(first)
        print(
            f"Replayed in {time.perf_counter() - began:.0f} s: {len(meal['actions'])} actions, {len(meal['cues'])} cues"
        )
        with loaded() if options.load else nullcontext():
            if options.load:
                print("Replayed again:", "the same bytes" if replayed(*inputs) == first else "DIFFERENT")
            began = time.perf_counter()
            what, times = played(*inputs)
    expected, their_times = outcome(meal["actions"], meal["cues"])
    gap = max(abs(a - b) for a, b in zip(times, their_times, strict=False))
    verdict = f"the same, within {gap * 1000:.3f} ms" if what == expected else f"DIFFERENT: {what} and {expected}"
    print(f"Played over DDS in {time.perf_counter() - began:.0f} s: {verdict}")


if __name__ == "__main__":
    main()
