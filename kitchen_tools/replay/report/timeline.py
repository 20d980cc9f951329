"""Draws a stretch of a meal: a row for each action, with its truth, recognition, prediction and cues."""

import io
import math
import warnings
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import matplotlib
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MultipleLocator

from kitchen_core.recipe import key
from kitchen_tools.replay.output import clock
from kitchen_tools.replay.runner import Result

COLOURS = {
    "truth": "#c5ccd3",
    "right": "#17559c",
    "wrong": "#c8281c",
    "expected": "#e08a00",
    "cue": "#14603c",
    "blind": "#efe6f5",
}
LEFT, RIGHT = 0.19, 0.985
"""Where the time axis starts and ends, as parts of the width. The thumbnails line up with it."""

_WIDTH, _ROW, _AXIS = 12.0, 0.29, 0.3
_LONGEST_PANEL = 600.0
_TICKS = (1, 2, 5, 10, 15, 30, 60)
_NO_STEP = "(no step)"
_STYLE: Any = {"svg.fonttype": "none", "svg.hashsalt": "", "text.parse_math": False, "font.size": 9.5}

Bar = tuple[float, float, str]


def stretches(start: float, end: float) -> list[tuple[float, float]]:
    """Equal parts of a meal, each short enough to read."""
    length = max(end - start, 1.0)
    count = math.ceil(length / _LONGEST_PANEL)
    return list(pairwise(start + length * part / count for part in range(count + 1)))


def draw(result: Result, start: float, end: float) -> str:
    """An `<svg>` element. Cues are numbered from the meal's first."""
    trace, verdict, recipe = result.trace, result.verdict, result.case.recipe
    names = {key(action): action for action in recipe.actions}

    def row_of(action: str) -> str:
        return names.get(key(action), _NO_STEP)

    def within(bars: Sequence[Bar]) -> list[Bar]:
        return [(a, b, row_of(action)) for a, b, action in bars if a <= end and start <= b]

    false = verdict.false_actions if verdict else []
    ends = [*(prediction.stamp for prediction in trace.predictions[1:]), trace.end]
    expected = [(p.stamp, until, p.next[0].action) for p, until in zip(trace.predictions, ends, strict=False) if p.next]
    layers = {
        "truth": (within([(row.start, row.end, row.action) for row in verdict.labels] if verdict else []), -0.4, 0.26),
        "right": (
            within([(a.start, a.end, a.action) for a in trace.actions if a.seen and a not in false]),
            -0.22,
            0.08,
        ),
        "wrong": (within([(action.start, action.end, action.action) for action in false]), -0.22, 0.08),
        "expected": (within(expected), 0.28, 0.42),
    }
    cues = [(number, cue) for number, cue in enumerate(trace.cues, start=1) if start <= cue.stamp <= end]
    uncaught = [m for m, cue in verdict.mistakes.items() if not cue and start <= m.start <= end] if verdict else []
    used = {row for bars, _, _ in layers.values() for _, _, row in bars}
    used |= {row_of(cue.action) for _, cue in cues} | {row_of(mistake.actions[0]) for mistake in uncaught}
    rows = {name: y for y, name in enumerate(n for n in (*recipe.actions, _NO_STEP) if n in (used or {_NO_STEP}))}

    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # The browser draws the text, in fonts of its own.
        figure, axes = _frame(list(rows), start, end)
        blind = [(v.stamp, until.stamp) for v, until in pairwise(trace.views) if not v.can_see]
        blind += [(view.stamp, trace.end) for view in trace.views[-1:] if not view.can_see]
        _boxes(axes, [(a, b, -0.5, len(rows)) for a, b in blind], "blind")
        least = (end - start) / 500
        for colour, (bars, top, bottom) in layers.items():
            _boxes(axes, [(a, max(b, a + least), rows[r] + top, rows[r] + bottom) for a, b, r in bars], colour)
        for number, cue in cues:
            needless = verdict and cue in verdict.needless
            badge = {"boxstyle": "square" if needless else "circle", "fc": COLOURS["wrong" if needless else "cue"]}
            look = {"bbox": {**badge, "pad": 0.22, "ec": "white"}, "color": "white", "size": 8, "weight": "bold"}
            axes.text(cue.stamp, rows[row_of(cue.action)], str(number), look, ha="center", va="center")
        places = [(mistake.start, rows[row_of(mistake.actions[0])]) for mistake in uncaught]
        axes.plot(*zip(*places, strict=True), color=COLOURS["wrong"], marker="X", ms=9, ls="", clip_on=False)
        drawn = io.StringIO()
        figure.savefig(drawn, format="svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")))
    return drawn.getvalue()[drawn.getvalue().index("<svg") :]


def _frame(rows: list[str], start: float, end: float) -> tuple[Figure, Axes]:
    height = _ROW * len(rows) + _AXIS
    figure = Figure((_WIDTH, height))
    axes = figure.add_axes((LEFT, _AXIS / height, RIGHT - LEFT, 1 - _AXIS / height))
    axes.set(xlim=(start, end), ylim=(len(rows) - 0.5, -0.5), yticks=[])
    axes.xaxis.set_major_locator(MultipleLocator(next((s for s in _TICKS if (end - start) / s <= 12), _TICKS[-1])))
    axes.xaxis.set_major_formatter(FuncFormatter(lambda time, _: clock(time)))
    axes.spines[["top", "left", "right"]].set_visible(False)
    axes.hlines([y + 0.5 for y in range(len(rows))], start, end, colors="#e6e6e6", linewidths=0.6)
    for y, name in enumerate(rows):
        label = name if len(name) <= 32 else f"{name[:31]}…"
        axes.text(-0.012, y, label, transform=axes.get_yaxis_transform(), ha="right", va="center")
    return figure, axes


def _boxes(axes: Axes, boxes: Sequence[tuple[float, float, float, float]], colour: str) -> None:
    corners = [[(left, top), (right, top), (right, bottom), (left, bottom)] for left, right, top, bottom in boxes]
    axes.add_collection(PolyCollection(corners, facecolors=COLOURS[colour], linewidths=0), autolim=False)
