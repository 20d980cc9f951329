"""Each thing that the assistant got wrong, with its reason, the most harmful first."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kitchen_core.action_log import LoggedAction
from kitchen_core.messages import Ranked
from kitchen_core.recipe import Recipe, key
from kitchen_tools.replay.metrics.verdict import Verdict
from kitchen_tools.replay.trace import Trace

KINDS = (
    "Safety step not caught",
    "False step",
    "Mistake not caught",
    "False action",
    "Needless cue",
    "Missed action",
    "Late action",
    "Wrong prediction",
)
"""In the order of their harm. A false step is a false action that ticked off a step which was still to do."""

_LATE = 5.0


@dataclass(frozen=True)
class Error:
    """Among errors of one kind, the one with the greater `size` is worse."""

    kind: str
    time: float
    what: str
    reason: str
    size: float = 0.0

    @property
    def rank(self) -> tuple[int, float]:
        return KINDS.index(self.kind), -self.size


def find_errors(trace: Trace, verdict: Verdict, recipe: Recipe) -> list[Error]:
    errors = [*_of_cues(trace, verdict, recipe), *_of_predictions(verdict)]
    if verdict.recognised:
        errors += _of_recognition(trace, verdict)
    return sorted(errors, key=lambda error: error.rank)


def _of_recognition(trace: Trace, verdict: Verdict) -> Iterator[Error]:
    for action in verdict.false_actions:
        done = any(key(row.action) == key(action.action) and row.start <= action.start for row in verdict.labels)
        labelled = _names(row.action for row in verdict.labels if row.start < action.end and action.start < row.end)
        reason = f"It was {action.confidence:.0%} sure, but the labels show {labelled or 'no action'}."
        reason += "" if done else " The step had not been done."
        length = action.end - action.start
        what = f"Saw “{action.action}” for {length:.0f} s"
        yield Error("False action" if done else "False step", action.start + length / 2, what, reason, length)
    for step in verdict.steps:
        row = step.label
        if step.delay is None:
            what, middle = f"Did not see “{row.action}”", (row.start + row.end) / 2
            yield Error("Missed action", middle, what, _why_unseen(row, trace), row.end - row.start)
        elif step.delay > _LATE:
            before = LoggedAction(start=row.start, end=row.start + step.delay - 1, action=row.action)
            what = f"Saw “{row.action}” {step.delay:.0f} s late"
            yield Error("Late action", row.start, what, _why_unseen(before, trace), step.delay)


def _why_unseen(row: LoggedAction, trace: Trace) -> str:
    views = [view for view in trace.views if view.stamp <= (row.start + row.end) / 2]
    if views and not views[-1].can_see:
        return f"The cameras could not see: {', '.join(f'{c.camera} {c.state}' for c in views[-1].cameras)}."
    first = bisect_left(trace.recognitions, row.start, key=lambda seen: seen.stamp)
    frames = trace.recognitions[first : bisect_right(trace.recognitions, row.end, key=lambda seen: seen.stamp)]
    if not frames:
        instead = _names(a.action for a in trace.actions if a.start < row.end and row.start < a.end)
        return f"It saw {instead} instead." if instead else "No frame was scored, and no action came, in that time."
    winners = Counter(f.ranking[0].action if f.ranking[0].probability > f.none else "" for f in frames)
    (winner, count), *_ = winners.most_common()
    share = f"{count} of {len(frames)} scored frames"
    if key(winner) == key(row.action):
        best = max(item.probability for frame in frames for item in frame.ranking if item.action == winner)
        return f"It came first in {share}, at up to {best:.0%}, which was too brief or too faint for the tracker."
    return f"In {share}, {f'“{winner}”' if winner else 'none of the steps'} was the likeliest."


def _of_predictions(verdict: Verdict) -> Iterator[Error]:
    for step in verdict.steps:
        if not step.predicted_within(1):
            what = f"“{step.label.action}” was not {'first' if step.predicted_within(3) else 'in the top 3'}"
            sureness = step.expected[0].probability if step.expected else 0.0
            size = sureness + (not step.predicted_within(3))
            yield Error("Wrong prediction", step.label.start, what, f"It expected {_ranking(step.expected)}.", size)


def _of_cues(trace: Trace, verdict: Verdict, recipe: Recipe) -> Iterator[Error]:
    for cue, why in verdict.needless.items():
        reason = f"By the labels, {why}." + (f" The assistant’s reason: {cue.reason}." if cue.reason else "")
        yield Error("Needless cue", cue.stamp, f"Said “{cue.text}”", reason, cue.level + (not cue.question))
    for mistake, helped in verdict.mistakes.items():
        if helped:
            continue
        length, step = min(mistake.end, trace.end) - mistake.start, mistake.actions[0]
        reason = f"By the labels, {mistake.reason}."
        if mistake.kind == "stall":
            busy = _names(a.action for a in trace.actions if a.start < mistake.end and mistake.start < a.end)
            reason += f" The assistant saw {busy} meanwhile." if busy else " No cue named a step that was ready."
            yield Error("Mistake not caught", mistake.start, "No help in a stall", reason, length)
            continue
        believed = any(key(a.action) == key(step) and a.announced <= mistake.start for a in trace.actions)
        missed = mistake.kind == "missed_step"
        if believed == missed:
            reason += f" The assistant took it for {'done' if believed else 'not yet done'}."
        safety = missed and any(named.safety for named in recipe.steps_named(step))
        what = f"No cue when “{step}” was {'missed' if missed else 'repeated'}"
        yield Error("Safety step not caught" if safety else "Mistake not caught", mistake.start, what, reason, length)


def _ranking(ranked: Sequence[Ranked]) -> str:
    return ", ".join(f"“{item.action}” ({item.probability:.0%})" for item in ranked) or "no further step"


def _names(actions: Iterator[str]) -> str:
    return ", ".join(f"“{action}”" for action in list(dict.fromkeys(actions))[:3])
