"""The action-segmentation metrics of Lea et al., as MS-TCN's script computes them, with one frame a millisecond."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

BACKGROUND = ""


class Segment(NamedTuple):
    start: int
    end: int
    action: str


def segments(actions: Iterable[tuple[float, float, str]], start: float, end: float) -> list[Segment]:
    """One label for each moment from `start` to `end`. Where actions overlap, the one that started last has it."""
    first, last = _frame(start), _frame(end)
    waiting = sorted((Segment(_frame(a), _frame(b), name) for a, b, name in actions), key=lambda s: s.start)[::-1]
    cuts = {first, last} | {time for item in waiting for time in (item.start, item.end) if first < time < last}
    under_way: list[Segment] = []
    found: list[Segment] = []
    for left, right in pairwise(sorted(cuts)):
        while waiting and waiting[-1].start <= left:
            under_way.append(waiting.pop())
        while under_way and under_way[-1].end <= left:
            under_way.pop()
        action = under_way[-1].action if under_way else BACKGROUND
        found.append(Segment(found.pop().start if found and found[-1].action == action else left, right, action))
    return found


def confusion(truth: Sequence[Segment], seen: Sequence[Segment]) -> Counter[tuple[str, str]]:
    """The milliseconds for which each true action was taken for each recognised one."""
    shared: Counter[tuple[str, str]] = Counter()
    t = s = 0
    while t < len(truth) and s < len(seen):
        end = min(truth[t].end, seen[s].end)
        shared[truth[t].action, seen[s].action] += end - max(truth[t].start, seen[s].start)
        t, s = t + (truth[t].end == end), s + (seen[s].end == end)
    return shared


def edit_score(truth: Sequence[Segment], seen: Sequence[Segment]) -> float:
    """From 0 to 1: how alike the two orders of actions are, whatever their times."""
    numbers: dict[str, int] = {}
    orders = ([numbers.setdefault(s.action, len(numbers)) for s in foreground(side)] for side in (truth, seen))
    return Levenshtein.normalized_similarity(*orders)


def hits(truth: Sequence[Segment], seen: Sequence[Segment], overlap: float) -> int:
    """The true segments that are some recognised one's best match, with at least this intersection over union."""
    by_action: dict[str, list[Segment]] = {}
    for segment in foreground(truth):
        by_action.setdefault(segment.action, []).append(segment)
    matched = set()
    for guess in foreground(seen):
        best = max(by_action.get(guess.action, ()), key=lambda true: _iou(true, guess), default=None)
        if best and _iou(best, guess) >= overlap:
            matched.add(best)
    return len(matched)


def foreground(found: Iterable[Segment]) -> list[Segment]:
    return [segment for segment in found if segment.action != BACKGROUND]


def _iou(one: Segment, other: Segment) -> float:
    both = min(one.end, other.end) - max(one.start, other.start)
    return both / (max(one.end, other.end) - min(one.start, other.start))


def _frame(seconds: float) -> int:
    return round(seconds * 1000)
