"""False actions at equal recall, delay, and steps out of order, through the whole of perception's logic.

Each meal's stills, those outside the recipe too, are filmed as `bag` films them, for as long as their actions really
took and with the gaps between actions cut out. The plain method embeds every sampled frame, takes the most likely of
the same actions and none, and merges runs; a threshold on its probability brings its recall down to ours.
"""

import os
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import groupby, pairwise
from tempfile import TemporaryDirectory

import numpy as np
from egtea import STEPS, cached_recognizer, embed, lesson_of, options_parser, percent, ratio, read_stills
from numpy.typing import NDArray
from tqdm import tqdm

from kitchen_core.action_log import LoggedAction, LoggedMeal
from kitchen_core.meal import Meal
from kitchen_core.messages import ActionEvent, Prediction, Ranked
from kitchen_core.recipe import Recipe, Step
from kitchen_tools.bag_writing.stills import Showing, StillCamera, at_true_times
from perception_node.frames import Frame
from perception_node.kitchens import Kitchens
from perception_node.parameters import PerceptionParameters
from perception_node.perception import Perception
from perception_node.recognizer import Recognizer

PARAMETERS = PerceptionParameters()
RECIPE = Recipe(name="EGTEA", steps=tuple(Step(action=action) for action in STEPS))
THRESHOLDS = np.arange(0, 1, 0.01)
COLUMNS = ("steps", "found", "false", "doubled")


@dataclass(frozen=True)
class Said:
    action: str
    start: float
    end: float
    at: float = 0.0


def without_gaps(rows: Sequence[LoggedAction]) -> Showing:
    actions = [list(group) for _, group in groupby(rows, lambda row: (row.start, row.end, row.action))]
    moved = ([replace(row, start=0.0, end=row.end - row.start) for row in group] for group in actions)
    return at_true_times([LoggedMeal(actions=tuple(group)) for group in moved])


def tracked(
    recognizer: Recognizer,
    frames: list[tuple[float, Frame]],
    kitchen: str,
    truth: list[LoggedAction],
    shift: int | None,
) -> list[Said]:
    """With a `shift`, a planner is 95% sure of the step that is this far down the recipe from the true next one."""
    perception, meal = Perception(PARAMETERS, recognizer), Meal(id="meal", recipe=RECIPE, kitchen=kitchen)
    perception.handle(meal, 0.0)
    events = []
    for time, frame in frames:
        if shift is not None and (coming := [row.action for row in truth if row.end > time]):
            expected = Ranked(STEPS[(STEPS.index(coming[0]) + shift) % len(STEPS)], 0.95)
            perception.handle(Prediction(meal=meal.id, next=(expected,)), time)
        events += [(time, event) for event in perception.handle(frame, time) if isinstance(event, ActionEvent)]
    end = frames[-1][0] + PARAMETERS.sample_period
    events += [(end, e) for e in perception.handle(replace(meal, state="finished"), end) if isinstance(e, ActionEvent)]
    return [Said(a.action, a.stamp, b.stamp, at) for (at, a), (_, b) in zip(events[::2], events[1::2], strict=True)]


def merged_runs(chances: NDArray[np.float32], threshold: float) -> list[Said]:
    best = np.where(chances.max(1) >= threshold, chances.argmax(1), len(STEPS))
    edges = [0, *(np.flatnonzero(np.diff(best)) + 1), len(best)]
    period = PARAMETERS.sample_period
    return [Said(STEPS[best[a]], a * period, b * period) for a, b in pairwise(edges) if best[a] < len(STEPS)]


def counts(said: list[Said], truth: list[LoggedAction]) -> tuple[list[int], list[float]]:
    """`COLUMNS`, and the delays. An action is false if it meets no true one of its name, doubled if that was found."""
    delays: dict[LoggedAction, float] = {}
    false = doubled = 0
    for one in said:
        met = [row for row in truth if row.action == one.action and row.start < one.end and one.start < row.end]
        false += not met
        doubled += bool(met) and all(row in delays for row in met)
        delays = {row: max(one.at - row.start, 0.0) for row in met} | delays
    return [len(truth), len(delays), false, doubled], list(delays.values())


def report(
    name: str, results: dict[object, list[list[int]]], delays: list[float], cooks: list[str], hours: float
) -> None:
    table = {method: dict(zip(COLUMNS, np.array(rows).T, strict=True)) for method, rows in results.items()}

    def line(label: str, method: object) -> None:
        steps, found, false, doubled = table[method].values()
        recall, low, high = (100 * value for value in ratio(found, steps, cooks))
        rates = f"{false.sum() / hours:.0f} false ({false.sum()}) and {doubled.sum() / hours:.0f} doubled an hour"
        print(f"  {label}: recall {recall:.1f} ({low:.1f} to {high:.1f}, n={steps.sum()}), {rates}")

    equal = max(t for t in THRESHOLDS if table[t]["found"].sum() >= table[None]["found"].sum())
    print(f"{name}, {len(set(cooks))} cooks, {hours * 60:.0f} minutes")
    for label, method in (("ours", None), (f"plain at {equal:.2f}", equal), ("plain", 0.0)):
        line(label, method)
    for label, kinds in (("false", ["false"]), ("false or doubled", ["false", "doubled"])):
        ours, plain = (sum(table[method][kind] for kind in kinds) for method in (None, equal))
        print(
            "  {}, ours over plain at equal recall: {:.2f} ({:.2f} to {:.2f})".format(label, *ratio(ours, plain, cooks))
        )
    print(f"  delay: median {np.median(delays):.2f} s; within 2 s {percent(np.array(delays) <= 2, range(len(delays)))}")
    line("in the expected order", "expected")
    line("against the expected order", "unexpected")
    lost = ratio(table["expected"]["found"] - table["unexpected"]["found"], table[None]["steps"], cooks)
    print("  lost by being out of order: {:.1f} points ({:.1f} to {:.1f})".format(*(100 * value for value in lost)))


def main() -> None:
    parser = options_parser(__doc__)
    parser.add_argument("--folds", type=int, nargs="+", default=[0, 2, 4], help="whose meals are filmed")
    options = parser.parse_args()
    recognizer, stills = cached_recognizer(options), read_stills(options.data)
    encoder, kitchens = recognizer.encoder, Kitchens()
    embeddings = embed(recognizer, [still.file for still in stills])
    for fold in options.folds:
        lesson = lesson_of(stills, embeddings, [still.fold != fold for still in stills])
        kitchens.add(f"fold {fold}", lesson, model=encoder.name, space=encoder.space)

    results: dict[str, dict[object, list[list[int]]]] = defaultdict(lambda: defaultdict(list))
    delays: dict[str, list[float]] = defaultdict(list)
    cooks, seconds = [], 0.0
    meals = [list(meal) for _, meal in groupby((s for s in stills if s.fold in options.folds), lambda s: s.meal)]
    for meal in tqdm(meals, disable=None):
        showing = without_gaps([still.row for still in meal])
        truth = [label for label in showing.labels if label.action in STEPS]
        film = StillCamera("egocentric", rate=1 / PARAMETERS.sample_period, noise=2).film(showing)
        frames = [(time, replace(frame, read=cache(frame.read))) for time, frame in film]
        every = encoder.embed([frame.read() for _, frame in frames])
        cooks.append(meal[0].cook)
        seconds += showing.duration
        for name, kitchen in (("Untaught", ""), ("Taught", f"fold {meal[0].fold}")):
            for method, shift in ((None, None), ("expected", 0), ("unexpected", 1)):
                found, late = counts(tracked(recognizer, frames, kitchen, truth, shift), truth)
                results[name][method].append(found)
                delays[name] += late if method is None else []
            chances = np.exp(recognizer.scorer(STEPS, kitchens.lessons(kitchen, encoder.space)).log_chances(every))
            for threshold in THRESHOLDS:
                results[name][threshold].append(counts(merged_runs(chances, threshold), truth)[0])
    for name in results:
        report(name, results[name], delays[name], cooks, seconds / 3600)


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        os.environ["KITCHEN_ASSISTANT_HOME"] = home
        main()
