"""Where the cook needed help, going by the labels and the recipe alone, and which cues gave it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from kitchen_core.action_log import LoggedAction
from kitchen_core.messages import Cue
from kitchen_core.progress import Progress
from kitchen_core.recipe import Recipe, key

_SLACK = 2.0
"""Labels and recognition may differ by this many seconds on when an action starts."""
_HELPING = {
    "missed_step": ("missed_step", "safety"),
    "repeated_step": ("repeated_step",),
    "stall": ("next_step", "missed_step", "safety", "timer"),
}


@dataclass(frozen=True)
class Mistake:
    """From `start` to `end`, a cue of the right kind about one of `actions` helps."""

    kind: Literal["missed_step", "repeated_step", "stall"]
    start: float
    end: float
    actions: tuple[str, ...]
    reason: str

    def helped_by(self, cue: Cue) -> bool:
        in_time = self.start - _SLACK <= cue.stamp <= self.end + _SLACK
        return in_time and cue.kind in _HELPING[self.kind] and key(cue.action) in map(key, self.actions)


def find_mistakes(
    labels: Sequence[LoggedAction], recipe: Recipe, start: float, end: float, stall: float
) -> list[Mistake]:
    """The steps missed, the `once` steps repeated, and the pauses of `stall` seconds that no timer explains."""
    mistakes: list[Mistake] = []
    progress, busy_until = Progress(recipe), start
    timers: dict[str, float] = {}
    skipped: dict[str, tuple[float, str]] = {}

    def pause_until(time: float) -> None:
        began = max([busy_until, *timers.values()])
        if progress.left and time - began >= stall:
            actions = tuple(step.action for step in (*progress.ready, *(recipe.by_id[name] for name in timers)))
            mistakes.append(Mistake("stall", began, time, actions, f"the cook did nothing for {time - began:.0f} s"))

    def missed(name: str, until: float) -> None:
        since, reason = skipped.pop(name, (end, "the meal ended without it"))
        if until - since > _SLACK:  # Two steps that start together are in no order.
            mistakes.append(Mistake("missed_step", since, until, (recipe.by_id[name].action,), reason))

    for row in labels:
        pause_until(row.start)
        busy_until = max(busy_until, row.end)
        if not (step := progress.step_for(row.action)):
            continue
        if step.once and step.id in progress.done:
            mistakes.append(Mistake("repeated_step", row.start, row.end, (step.action,), "it was done already"))
        if step.id in skipped:
            missed(step.id, row.start)
        timers = {name: due for name, due in timers.items() if name not in recipe.ancestors[step.id]}
        if step.timer:
            timers.setdefault(step.id, row.start + step.timer)
        progress = progress.then(row.action)
        for earlier in progress.skipped:
            skipped.setdefault(earlier.id, (row.start, f"“{step.action}” started without it"))
    pause_until(end)
    for step in progress.left:
        missed(step.id, math.inf)
    return sorted(mistakes, key=lambda mistake: mistake.start)


def why_needless(cue: Cue, mistakes: Sequence[Mistake], labels: Sequence[LoggedAction], recipe: Recipe) -> str:
    """What the labels hold against a cue, or nothing if the cook had a use for it."""
    if cue.kind in ("status", "answer") or any(mistake.helped_by(cue) for mistake in mistakes):
        return ""
    times = [row.start for row in labels if key(row.action) == key(cue.action) and row.start <= cue.stamp]
    done = bool(times) and len(times) >= len(recipe.steps_named(cue.action))
    if cue.kind == "timer":
        return "" if times or not cue.action else "its step had not started"
    if cue.kind == "repeated_step":
        return "the step was not being repeated"
    if done:
        return f"the step was done {cue.stamp - times[-1]:.0f} s earlier"
    if cue.kind == "safety":
        return ""
    if busy := [row.action for row in labels if row.start <= cue.stamp < row.end]:
        return f"the cook was busy with “{busy[-1]}”, and had skipped nothing that this cue names"
    if any(mistake.kind == "stall" and mistake.start <= cue.stamp <= mistake.end for mistake in mistakes):
        return "the cook had stalled, but this step was not ready"
    return "the cook had only paused" if cue.kind == "next_step" else "the step had not been skipped"
