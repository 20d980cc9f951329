"""Needless cues an hour from pixels to cues, on bags of EGTEA stills (Li, Liu and Rehg) at their true times.

    python benchmarks/feedback/whole_chain.py DATA FOLDER

A meal's recipe is the food steps that its cook did, so each meal is error-free. No one answers, and nothing is taught.
"""

import argparse
import json
import subprocess
import sys
from collections import Counter
from pathlib import Path

from kitchen_core.action_log import read_log

COMMAND = (sys.executable, "-m", "kitchen_tools")
FOOD_VERBS = ("cut", "mix", "pour", "spread")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("folder", type=Path, help="where the bags are kept")
    parser.add_argument("--meals", nargs="+", default=["P01-R01-PastaSalad", "P05-R01-PastaSalad"])
    options = parser.parse_args()
    stills = options.data / "egtea" / "frames.csv"
    options.folder.mkdir(exist_ok=True)
    for meal in (meal for meal in read_log(stills) if meal.id in options.meals):
        if not (bag := options.folder / meal.id).exists():
            look = ("--meal", meal.id, "--rate", "2", "--camera", "egocentric")
            subprocess.run([*COMMAND, "bag", stills, "-o", bag, *look], check=True)
        actions = list(dict.fromkeys(row.action for row in meal.actions if row.action.startswith(FOOD_VERBS)))
        chain = [{"action": action, "after": actions[:index][-1:]} for index, action in enumerate(actions)]
        minutes = (meal.actions[-1].end - meal.actions[0].start) / 60
        for order, steps in (("any order", actions), ("one order", chain)):
            (recipe := options.folder / "recipe.yaml").write_text(json.dumps({"name": meal.goal, "steps": steps}))
            played = subprocess.run(
                [*COMMAND, "replay", bag, "--recipe", recipe, "--json"], check=True, stdout=subprocess.PIPE
            )
            cues = [cue for cue in json.loads(played.stdout)["cues"] if cue["kind"] != "status"]
            kinds = dict(Counter(cue["kind"] for cue in cues))
            rate = 60 * len(cues) / minutes
            print(
                f"{meal.id}, {len(actions)} steps in {order}, {minutes:.1f} min: {rate:.1f} an hour, {kinds}",
                flush=True,
            )


if __name__ == "__main__":
    main()
