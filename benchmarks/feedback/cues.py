"""Cues on CaptainCook4D's action logs, beside the plain rule.

    python benchmarks/feedback/cues.py DATA [--recipes reported|tuned|all]

Each cook's meals are replayed in turn, so the planner and feedback learn as they would at home.
"""

import argparse
import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from intervals import ratio, share
from plain_rule import PlainRule

from feedback_node.feedback import Feedback
from feedback_node.parameters import FeedbackParameters
from kitchen_core.action_log import LoggedAction
from kitchen_core.logic import Health, Logic
from kitchen_core.messages import Cue, Heard, StartMeal
from kitchen_core.progress import Progress
from kitchen_core.store import Store
from kitchen_tools.evaluation.captaincook4d import Recording, read_captaincook4d
from kitchen_tools.replay.playback import play_log
from planner_node.parameters import PlannerParameters
from planner_node.planner import Planner

STALL, HELP_WITHIN = 240.0, 75.0
LOST, FALSE = 0.2, 0.1
ANSWER_AFTER = 7.0


@dataclass
class AnsweringCook:
    """A simulated cook who truthfully answers each yes-or-no question, and does just what the log says."""

    truth: Sequence[LoggedAction]
    question: Cue | None = None

    def handle(self, message: object, now: float) -> list[object]:
        if isinstance(message, Cue) and message.question:
            self.question = message
        return []

    def tick(self, now: float) -> list[object]:
        if not (question := self.question) or now < question.stamp + ANSWER_AFTER:
            return []
        self.question = None
        done = times_done(self.truth, question.action, now) > question.text.endswith(" again?")
        return [Heard("Yes." if done else "No.")]

    def health(self, now: float) -> list[Health]:
        return []


def times_done(truth: Sequence[LoggedAction], action: str, now: float) -> int:
    return sum(row.action == action and row.start <= now for row in truth)


def hours(recording: Recording) -> float:
    rows = recording.meal.actions
    return (max(row.end for row in rows) - rows[0].start) / 3600


def cues_of(
    recordings: Sequence[Recording],
    seen: Sequence[Sequence[LoggedAction]],
    feedback: Callable[[], Logic],
    *,
    answering: bool = False,
) -> list[list[Cue]]:
    """Each meal's cues but for `status`, when `seen` is what perception reports."""
    store, found = Store(), []
    for recording, actions in zip(recordings, seen, strict=True):
        meal = recording.meal
        nodes = [Planner(PlannerParameters(), store, station=meal.id), feedback()]
        nodes += [AnsweringCook(meal.actions)] * answering
        start = StartMeal(recipe=recording.recipe, cook=meal.cook, id=meal.id)
        trace = play_log(replace(meal, actions=tuple(actions)), nodes, start)
        found.append([cue for cue in trace.cues if cue.kind != "status" or cue.question])
    return found


def true_logs(recordings: list[Recording], feedback: Callable[[], Logic]) -> None:
    cues = cues_of(recordings, [recording.meal.actions for recording in recordings], feedback)
    meals = list(zip(recordings, cues, strict=True))
    clean = [(r, [cue for cue in said if cue.kind != "status"]) for r, said in meals if r.error_free]
    kinds = Counter(cue.kind for _, said in clean for cue in said)
    counts, times = [len(said) for _, said in clean], [hours(r) for r, _ in clean]
    print(f"  needless cues an hour: {ratio(counts, times)}; {len(clean)} meals, {sum(times):.1f} h, {dict(kinds)}")
    caught = [any(cue.kind == "missed_step" for cue in said) for r, said in meals if r.missed_or_misordered]
    print(f"  meals with a missed or misordered step that get a cue: {share(caught)}")


def stalls(recordings: list[Recording], feedback: Callable[[], Logic], seeds: int) -> None:
    """One stall in each error-free meal, at a random moment when no action is under way."""
    clean, helped = [recording for recording in recordings if recording.error_free], []
    for seed in range(seeds):
        chance, starts, logs = random.Random(seed), [], []
        for recording in clean:
            rows = recording.meal.actions
            ends = [max(row.end for row in rows[:index]) for index in range(1, len(rows))]
            starts.append(
                at := chance.choice([end for end, row in zip(ends, rows[1:], strict=True) if end <= row.start])
            )
            logs.append([replace(r, start=r.start + STALL, end=r.end + STALL) if r.start >= at else r for r in rows])
        for recording, at, rows, cues in zip(clean, starts, logs, cues_of(clean, logs, feedback), strict=True):
            progress = Progress(recording.recipe)
            for row in (row for row in rows if row.start < at):
                progress = progress.then(row.action)
            ready = {step.action for step in progress.ready}
            helped.append(
                any(c.kind == "next_step" and c.action in ready and 0 <= c.stamp - at <= HELP_WITHIN for c in cues)
            )
    print(f"  stalls that get a ready step within {HELP_WITHIN:g} s: {share(helped)}")


def misrecognised(recording: Recording, chance: random.Random) -> list[LoggedAction]:
    """False actions are as confident as true ones, so confidence gives nothing away."""
    rows = recording.meal.actions
    seen = [row for row in rows if chance.random() >= LOST]
    for _ in (row for row in rows if chance.random() < FALSE):
        start = chance.uniform(rows[0].start, rows[-1].end)
        seen.append(LoggedAction(start=start, end=start + 5, action=chance.choice(recording.recipe.actions)))
    # Rows outside the recipe keep the meal's start and end where they truly are.
    ends = (rows[0].start, max(row.end for row in rows))
    return sorted(seen + [LoggedAction(start=at, end=at, action="-") for at in ends], key=lambda row: row.start)


def is_false(cue: Cue, recording: Recording) -> bool:
    """Any cue but a question that hints or tells the cook to do a step says that it is undone, however it hedges."""
    if cue.question or not cue.action or (cue.kind == "answer" and "; " not in cue.text):
        return False
    return times_done(recording.meal.actions, cue.action, cue.stamp) >= len(recording.recipe.steps_named(cue.action))


def with_errors(recordings: list[Recording], systems: dict[str, Callable[[], Logic]], seeds: int) -> None:
    false, spoken, questions, named = ({name: [] for name in systems} for _ in range(4))
    for seed in range(seeds):
        chance = random.Random(seed)
        seen = [misrecognised(recording, chance) for recording in recordings]
        for name, feedback in systems.items():
            for recording, cues in zip(recordings, cues_of(recordings, seen, feedback, answering=True), strict=True):
                false[name].append(sum(is_false(cue, recording) for cue in cues))
                spoken[name].append(len(cues))
                questions[name].append(sum(cue.question for cue in cues))
                omitted = set(recording.recipe.actions) - {row.action for row in recording.meal.actions}
                named[name] += [any(c.kind == "missed_step" and c.action == action for c in cues) for action in omitted]
    total = seeds * sum(map(hours, recordings))
    print(f"simulated recognition errors and a simulated cook who answers; {len(recordings)} meals, {seeds} seeds")
    for name in systems:
        rates = (np.sum(counts[name]) / total for counts in (false, questions, spoken))
        print("  {}: {:.2f} false statements, {:.1f} questions, {:.1f} cues in all, an hour".format(name, *rates))
        print(f"    steps truly left out that a missed_step cue names: {share(named[name])}")
    print(f"  false statements, ours to the plain rule's: {ratio(false['ours'], false['plain rule'], digits=3)}")
    print(f"  our questions to the plain rule's cues: {ratio(questions['ours'], spoken['plain rule'])}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds captaincook4d/")
    parser.add_argument("--recipes", choices=("reported", "tuned", "all"), default="reported")
    parser.add_argument("--seeds", type=int, default=3)
    options = parser.parse_args()
    recordings = read_captaincook4d(options.data / "captaincook4d")
    names = sorted({recording.recipe.name for recording in recordings})
    chosen = {"tuned": names[::2], "reported": names[1::2], "all": names}[options.recipes]
    recordings = [recording for recording in recordings if recording.recipe.name in chosen]
    systems: dict[str, Callable[[], Logic]] = {"ours": lambda: Feedback(FeedbackParameters()), "plain rule": PlainRule}
    for name, feedback in systems.items():
        print(name)
        true_logs(recordings, feedback)
        stalls(recordings, feedback, options.seeds)
    with_errors(recordings, systems, options.seeds)


if __name__ == "__main__":
    main()
