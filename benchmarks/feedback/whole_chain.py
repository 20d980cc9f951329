"""Needless cues an hour from pixels to cues, on bags of EGTEA stills (Li, Liu and Rehg) at their true times.

    python benchmarks/feedback/whole_chain.py DATA FOLDER [--every-action]

A meal's recipe is the food steps that its cook did, so each meal is error-free. No one answers, and nothing is taught.
"""

import argparse
import json
import random
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path

from kitchen_core.action_log import LoggedMeal, read_log, write_table

COMMAND = (sys.executable, "-m", "kitchen_tools")
FOOD_VERBS = ("cut", "mix", "pour", "spread")
IGNORING_WORK = "/**/feedback: {ros__parameters: {sidetracked_after: 0}}"


def illustrated(meal: LoggedMeal, filmed: list[LoggedMeal]) -> LoggedMeal:
    """A simulated meal: each logged action with a still of that action, the same cook's where there is one."""
    chance, rows = random.Random(0), []
    for row in meal.actions:
        stills = [(other.cook, s.file) for other in filmed for s in other.actions if s.action == row.action]
        if files := [file for cook, file in stills if cook == meal.cook] or [file for _, file in stills]:
            rows.append(replace(row, file=chance.choice(files)))
    return replace(meal, actions=tuple(rows))


def make_bag(meal: LoggedMeal, bag: Path) -> None:
    with (listed := bag.with_suffix(".csv")).open("w") as file:
        rows = ((row.start, row.end, row.action, row.file and row.file.absolute()) for row in meal.actions)
        write_table(("start", "end", "action", "file"), rows, file)
    subprocess.run([*COMMAND, "bag", listed, "-o", bag, "--rate", "2", "--camera", "egocentric"], check=True)


def needless(bag: Path, *options: str | Path) -> Counter[str]:
    played = subprocess.check_output([*COMMAND, "replay", bag, "--json", *options])
    return Counter(cue["kind"] for cue in json.loads(played)["cues"] if cue["kind"] != "status")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("folder", type=Path, help="where the bags are kept")
    parser.add_argument("--meals", nargs="+", default=["P01-R01-PastaSalad", "P05-R01-PastaSalad"])
    parser.add_argument("--every-action", action="store_true", help="also show the actions that have no still")
    options = parser.parse_args()
    options.folder.mkdir(exist_ok=True)
    (ignoring := options.folder / "ignoring.yaml").write_text(IGNORING_WORK)
    filmed = read_log(options.data / "egtea" / "frames.csv")
    meals = read_log(options.data / "egtea" / "actions.csv") if options.every_action else filmed
    for meal in (illustrated(m, filmed) if options.every_action else m for m in meals if m.id in options.meals):
        if not (bag := options.folder / (meal.id + "-full" * options.every_action)).exists():
            make_bag(meal, bag)
        actions = list(dict.fromkeys(row.action for row in meal.actions if row.action.startswith(FOOD_VERBS)))
        chain = [{"action": action, "after": actions[:index][-1:]} for index, action in enumerate(actions)]
        minutes = (meal.actions[-1].end - meal.actions[0].start) / 60
        print(f"{meal.id}, {len(actions)} steps, {minutes:.1f} min")
        for order, steps in (("any order", actions), ("one order", chain)):
            (recipe := options.folder / "recipe.yaml").write_text(json.dumps({"name": meal.goal, "steps": steps}))
            for name, more in (("default", ()), ("ignoring other work", ("--params-file", ignoring))):
                cues = needless(bag, "--recipe", recipe, *more)
                print(f"  {order}, {name}: {60 * cues.total() / minutes:.1f} an hour, {dict(cues)}", flush=True)


if __name__ == "__main__":
    main()
