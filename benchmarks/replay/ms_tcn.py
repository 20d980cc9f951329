"""Holds `replay`'s segment metrics against MS-TCN's, on 50 Salads logs (Stein and McKenna) with errors put in.

python benchmarks/replay/ms_tcn.py DATA EVAL_PY

EVAL_PY is your own copy of `eval.py` from https://github.com/yabufarha/ms-tcn. It gets one label a frame, and
`replay` gets the same meals as action logs.
"""

import argparse
import json
import random
import tempfile
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from kitchen_core.action_log import LoggedAction, LoggedMeal, read_log, write_log
from kitchen_tools.cli import execute
from kitchen_tools.replay.metrics import segments

RATE = 25
"""Frames a second, so that each frame is a whole number of milliseconds."""
NAMES = ("frame_accuracy", "edit_score", "f1_10", "f1_25", "f1_50")


def on_frames(row: LoggedAction, origin: float) -> LoggedAction:
    return replace(row, start=round((row.start - origin) * RATE) / RATE, end=round((row.end - origin) * RATE) / RATE)


def with_errors(meal: LoggedMeal, actions: list[str], share: float, chance: random.Random) -> LoggedMeal:
    """Each action's edges move, and a share of them is lost, mistaken, split or interrupted."""
    last = max(row.end for row in meal.actions)

    def spoiled(row: LoggedAction) -> Iterator[LoggedAction]:
        start, end = sorted(min(max(edge + chance.gauss(0, 10 * share), 0), last) for edge in (row.start, row.end))
        cut = chance.uniform(start, end)
        fault = chance.choice(("lost", "mistaken", "split", "interrupted")) if chance.random() < share else ""
        pieces = {
            "": [(start, end, row.action)],
            "lost": [],
            "mistaken": [(start, end, chance.choice(actions))],
            "split": [(start, cut, row.action), (min(cut + 1, end), end, row.action)],
            "interrupted": [(start, end, row.action), (cut, min(cut + 2, end), chance.choice(actions))],
        }[fault]
        return (on_frames(LoggedAction(start=a, end=b, action=action), 0) for a, b, action in pieces)

    rows = [piece for row in meal.actions for piece in spoiled(row)]
    rows.append(LoggedAction(start=last, end=last, action="end"))  # A log's meal ends with its last row.
    return replace(meal, actions=tuple(sorted(rows, key=lambda row: row.start)))


def frames(meal: LoggedMeal) -> list[str]:
    labels = ["background"] * round(max(row.end for row in meal.actions) * RATE)
    for row in meal.actions:
        first, last = round(row.start * RATE), round(row.end * RATE)
        labels[first:last] = [row.action] * (last - first)
    return labels


def theirs(script: dict[str, Any], pairs: list[tuple[list[str], list[str]]]) -> list[float]:
    """The script's own functions, summed over the meals as its `main` sums them."""
    right = sum(a == b for seen, true in pairs for a, b in zip(seen, true, strict=True))
    scores = [100 * right / sum(len(true) for _, true in pairs), np.mean([script["edit_score"](*p) for p in pairs])]
    for overlap in (0.1, 0.25, 0.5):
        hit, false, missed = np.sum([script["f_score"](*pair, overlap) for pair in pairs], axis=0)
        scores.append(200 * hit / (2 * hit + false + missed))
    return scores


def ours(seen: list[LoggedMeal], truth: list[LoggedMeal], actions: list[str]) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as name:
        log, labels, recipe, metrics = (f"{name}/{file}" for file in ("a.csv", "b.csv", "r.yaml", "m.json"))
        Path(recipe).write_text(json.dumps({"name": "salad", "steps": actions}))
        for path, meals in ((log, seen), (labels, truth)):
            with Path(path).open("w") as file:
                write_log(meals, file)
        assert execute(["replay", log, "--labels", labels, "--recipe", recipe, "--metrics", metrics]) == 0
        return json.loads(Path(metrics).read_text())["runs"][0]


def our_seconds(seen: list[LoggedMeal], truth: list[LoggedMeal]) -> float:
    began = time.perf_counter()
    for pair in zip(truth, seen, strict=True):
        end = max(row.end for row in pair[0].actions)
        sides = [segments.segments(((r.start, r.end, r.action) for r in meal.actions), 0, end) for meal in pair]
        segments.confusion(*sides), segments.edit_score(*sides), [segments.hits(*sides, k) for k in (0.1, 0.25, 0.5)]
    return time.perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds 50salads/")
    parser.add_argument("script", type=Path)
    options = parser.parse_args()
    script: dict[str, Any] = {}
    # Its `main` is Python 2, and NumPy has dropped `np.float`.
    exec(options.script.read_text().partition("def main")[0].replace("np.float", "float"), script)
    meals = read_log(options.data / "50salads" / "actions.csv")
    truth = [replace(m, actions=tuple(on_frames(row, m.actions[0].start) for row in m.actions)) for m in meals]
    actions = sorted({row.action for meal in truth for row in meal.actions})
    for share in (0.1, 0.3, 0.6):
        chance = random.Random(0)
        seen = [with_errors(meal, actions, share, chance) for meal in truth]
        pairs = [(frames(one), frames(other)) for one, other in zip(seen, truth, strict=True)]
        run, began = ours(seen, truth, actions), time.perf_counter()
        overall = theirs(script, pairs)
        ratio = (time.perf_counter() - began) / our_seconds(seen, truth)
        found = [[run["overall"][name]["value"] for name in NAMES]]
        found += [[meal["metrics"][name] for name in NAMES] for meal in run["meals"]]
        gap = np.abs(np.array(found) - [overall, *(theirs(script, [pair]) for pair in pairs)]).max()
        print(f"=> errors in {share:.0%}: replay {found[0]}, MS-TCN {np.round(overall, 3).tolist()}")
        print(f"=> largest gap in any of {len(pairs)} meals {gap:.4f}; scored {ratio:.0f} times as fast")


if __name__ == "__main__":
    main()
