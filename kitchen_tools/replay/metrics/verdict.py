"""Sets each action, prediction and cue of a meal against the labels."""

from bisect import bisect_right
from dataclasses import dataclass, replace

from kitchen_core.action_log import LoggedAction, LoggedMeal
from kitchen_core.messages import Cue, Ranked
from kitchen_core.recipe import Recipe, key
from kitchen_tools.replay.metrics.mistakes import Mistake, find_mistakes, why_needless
from kitchen_tools.replay.metrics.segments import Segment, segments
from kitchen_tools.replay.trace import Action, Trace


@dataclass(frozen=True)
class TrueStep:
    """A labelled action of the recipe, the first recognition of it, and what was `expected` just before it."""

    label: LoggedAction
    seen: Action | None
    expected: tuple[Ranked, ...]

    def predicted_within(self, ranks: int) -> bool:
        return key(self.label.action) in (key(item.action) for item in self.expected[:ranks])

    @property
    def delay(self) -> float | None:
        return max(self.seen.announced - self.label.start, 0.0) if self.seen else None


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """Where the labels are the source itself, nothing was `recognised`, and recognition is not scored."""

    recognised: bool
    labels: list[LoggedAction]
    steps: list[TrueStep]
    false_actions: list[Action]
    true_segments: list[Segment]
    seen_segments: list[Segment]
    mistakes: dict[Mistake, Cue | None]
    """Each mistake, and the first cue that helped."""
    needless: dict[Cue, str]
    """Each needless cue, and why it was."""


def judge(trace: Trace, truth: LoggedMeal, recipe: Recipe, *, stall: float, recognised: bool = True) -> Verdict:
    """Labels that start after the source's end, as those of a truncated bag do, are left out."""
    spelled = {row.action: steps[0].action for row in truth.actions if (steps := recipe.steps_named(row.action))}
    labels = [replace(r, action=spelled.get(r.action, r.action)) for r in truth.actions if r.start <= trace.end + 1e-3]
    in_recipe = [row for row in labels if recipe.steps_named(row.action)]
    seen = [action for action in trace.actions if action.seen and recipe.steps_named(action.action)]
    overlapping = [[action for action in seen if _overlap(row, action)] for row in in_recipe]
    true_actions = {id(action) for actions in overlapping for action in actions}
    start = min([trace.start, *(row.start for row in labels[:1])])
    mistakes = find_mistakes(labels, recipe, start, trace.finished, stall)
    return Verdict(
        recognised=recognised,
        labels=labels,
        steps=_steps(in_recipe, overlapping, trace),
        false_actions=[action for action in seen if id(action) not in true_actions],
        true_segments=segments(((r.start, r.end, key(r.action)) for r in in_recipe), start, trace.end),
        seen_segments=segments(((a.start, a.end, key(a.action)) for a in seen), start, trace.end),
        mistakes={mistake: next(filter(mistake.helped_by, trace.cues), None) for mistake in mistakes},
        needless={cue: why for cue in trace.cues if (why := why_needless(cue, mistakes, labels, recipe))},
    )


def _overlap(row: LoggedAction, action: Action) -> bool:
    """Two stretches of one action that only touch do not overlap, unless one of them is an instant."""
    if action.start > row.end + 1e-3 or key(row.action) != key(action.action):
        return False
    shared = round(min(row.end, action.end) - max(row.start, action.start), 3)
    return shared > 0 or (shared == 0 and (row.start == row.end or action.start == action.end))


def _steps(labels: list[LoggedAction], overlapping: list[list[Action]], trace: Trace) -> list[TrueStep]:
    steps = []
    claimed: set[int] = set()
    for row, actions in zip(labels, overlapping, strict=True):
        fresh = next((action for action in actions if id(action) not in claimed), None)
        claimed.add(id(fresh))
        if fresh and fresh.announced <= row.start + 1e-3:  # By the label's start, the prediction had moved on.
            expected = fresh.expected
        else:
            made = bisect_right(trace.predictions, row.start, key=lambda prediction: prediction.stamp)
            expected = trace.predictions[made - 1].next if made else ()
        steps.append(TrueStep(row, actions[0] if actions else None, expected))
    return steps
