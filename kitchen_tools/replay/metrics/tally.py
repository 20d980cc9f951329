"""The counts behind the metrics. Those of several meals add up, so any group of meals is scored the same way."""

from collections import Counter
from dataclasses import dataclass

from kitchen_tools.replay.metrics.catalogue import OVERLAPS
from kitchen_tools.replay.metrics.segments import confusion, edit_score, foreground, hits
from kitchen_tools.replay.metrics.verdict import Verdict
from kitchen_tools.replay.trace import Trace


@dataclass(frozen=True)
class Tally:
    sums: dict[str, float]
    samples: dict[str, Counter[float]]


def tally(trace: Trace, verdict: Verdict | None) -> Tally:
    sums: dict[str, float] = {}
    samples = dict(trace.latency)
    if not verdict:
        return Tally(sums, samples)
    waits = [max(cue.stamp - mistake.start, 0.0) for mistake, cue in verdict.mistakes.items() if cue]
    samples["time_to_help"] = Counter(round(wait, 2) for wait in waits)
    sums |= {
        "hours": (trace.end - trace.start) / 3600,
        "steps": len(verdict.steps),
        "top_1": sum(step.predicted_within(1) for step in verdict.steps),
        "top_3": sum(step.predicted_within(3) for step in verdict.steps),
        "needless": sum(cue in verdict.needless for cue in trace.cues),
        "unasked": sum(cue.kind not in ("status", "answer") for cue in trace.cues),
        "mistakes": len(verdict.mistakes),
        "caught": len(waits),
    }
    if verdict.recognised:
        truth, seen = verdict.true_segments, verdict.seen_segments
        frames = confusion(truth, seen)
        samples["delay"] = Counter(round(step.delay, 2) for step in verdict.steps if step.delay is not None)
        sums |= {
            "meals_recognised": 1,
            "hours_recognised": sums["hours"],
            "frames": frames.total(),
            "frames_right": sum(count for (true, taken_for), count in frames.items() if true == taken_for),
            "edit": edit_score(truth, seen),
            # F1 is 2 TP / (2 TP + FP + FN), which is the hits over the mean of the two counts of segments.
            "mean_segments": (len(foreground(truth)) + len(foreground(seen))) / 2,
            **{f"hits_{k}": hits(truth, seen, k / 100) for k in OVERLAPS},
            "false_actions": len(verdict.false_actions),
        }
    return Tally(sums, samples)
