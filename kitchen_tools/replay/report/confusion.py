"""Confusion matrices over all the meals of a run."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from kitchen_core.recipe import key
from kitchen_tools.replay.metrics.segments import BACKGROUND, confusion
from kitchen_tools.replay.runner import Result

_MOST_ACTIONS = 30
_OTHERS = "\0"


@dataclass(frozen=True)
class Matrix:
    """Each row has a true action's total, and the percentage of it that went to each column."""

    names: list[str]
    rows: list[tuple[str, float, list[int]]]


def of_recognition(results: Sequence[Result]) -> Matrix | None:
    """In seconds."""
    pairs: Counter[tuple[str, str]] = Counter()
    for verdict in (result.verdict for result in results if result.verdict and result.verdict.recognised):
        pairs.update(confusion(verdict.true_segments, verdict.seen_segments))
    return _matrix(pairs, results, 1e-3)


def of_prediction(results: Sequence[Result]) -> Matrix | None:
    """In steps."""
    steps = (step for result in results if result.verdict for step in result.verdict.steps)
    pairs = Counter((key(s.label.action), key(s.expected[0].action) if s.expected else BACKGROUND) for s in steps)
    return _matrix(pairs, results, 1)


def _matrix(pairs: Counter[tuple[str, str]], results: Sequence[Result], scale: float) -> Matrix | None:
    """The actions are in the recipes' order. Past `_MOST_ACTIONS`, the least confused share a row and a column."""
    names = {key(action): action for result in results for action in result.case.recipe.actions}
    names |= {_OTHERS: "(other steps)", BACKGROUND: "(none)"}
    confused: Counter[str] = Counter()
    for pair, count in pairs.items():
        for action in set(pair) & names.keys():
            confused[action] += count * (pair[0] != pair[1])
    kept = {BACKGROUND, *dict(confused.most_common(_MOST_ACTIONS))}
    cells: Counter[tuple[str, ...]] = Counter()
    for pair, count in pairs.items():
        cells[tuple(action if action in kept else _OTHERS for action in pair)] += count
    used = {action for pair in cells for action in pair}
    order = [action for action in names if action in used]
    rows = [
        (names[true], total * scale, [round(100 * cells[true, other] / total) for other in order])
        for true in order
        if (total := sum(cells[true, other] for other in order))
    ]
    return Matrix([names[action] for action in order], rows) if rows else None
