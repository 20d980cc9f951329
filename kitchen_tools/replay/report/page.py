"""Fills the report's template."""

import json
from base64 import b64encode
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from kitchen_tools.replay.evaluation import Run, change
from kitchen_tools.replay.metrics.catalogue import METRICS
from kitchen_tools.replay.output import clock, events, shown
from kitchen_tools.replay.report import confusion, timeline
from kitchen_tools.replay.report.errors import KINDS, Error, find_errors
from kitchen_tools.replay.runner import Result

_MOST_ERRORS = 200
_MOST_PANELS = 60
_THUMBNAILS = 8
_NEAR = 3.0


@dataclass(frozen=True)
class Panel:
    start: float
    end: float
    svg: Markup
    thumbnails: list[tuple[float, str]]


@dataclass(frozen=True)
class Findings:
    """What the report shows of one run. Meals are known by their place in it."""

    run: Run
    counts: list[tuple[str, int]]
    errors: list[tuple[int, Error, str]]
    timelines: dict[int, list[Panel]]
    recognition: confusion.Matrix | None
    prediction: confusion.Matrix | None


def render(runs: Sequence[Run], source: Path) -> str:
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(clock=clock, shown=shown, json=partial(json.dumps, indent=2, ensure_ascii=False))
    environment.globals.update(events=events, zip=zip)
    return environment.get_template("report.html").render(
        source=source.absolute().name,
        runs=runs,
        change=change(runs),
        findings=[_findings(run) for run in runs],
        metrics=[metric for metric in METRICS if any(metric.name in run.overall for run in runs)],
        timeline=timeline,
    )


def _findings(run: Run) -> Findings:
    errors = [
        (number, error)
        for number, result in enumerate(run.results)
        if result.verdict
        for error in find_errors(result.trace, result.verdict, result.case.recipe)
    ]
    errors.sort(key=lambda found: found[1].rank)
    counts = Counter(error.kind for _, error in errors)
    timelines: dict[int, list[Panel]] = {}
    for number in dict.fromkeys([*(number for number, _ in errors), *range(len(run.results))]):
        if sum(map(len, timelines.values())) < _MOST_PANELS:  # A large study shows its worst meals.
            timelines[number] = _panels(run.results[number])
    return Findings(
        run=run,
        counts=[(kind, counts[kind]) for kind in KINDS if counts[kind]],
        errors=[(n, error, _thumbnail(run.results[n], error.time)) for n, error in errors[:_MOST_ERRORS]],
        timelines=dict(sorted(timelines.items())),
        recognition=confusion.of_recognition(run.results),
        prediction=confusion.of_prediction(run.results),
    )


def _panels(result: Result) -> list[Panel]:
    trace, panels = result.trace, []
    for start, end in timeline.stretches(trace.start, max([trace.end, *(cue.stamp for cue in trace.cues)])):
        times = [start + (end - start) * (part + 0.5) / _THUMBNAILS for part in range(_THUMBNAILS)]
        thumbnails = [(time, _thumbnail(result, time)) for time in times] if trace.thumbnails else []
        # Matplotlib has escaped the text in it.
        panels.append(Panel(start, end, Markup(timeline.draw(result, start, end)), thumbnails))
    return panels


def _thumbnail(result: Result, time: float) -> str:
    """The nearest one as a `data:` address, or nothing."""
    pictures = result.trace.thumbnails
    nearest = min(pictures, key=lambda taken: abs(taken - time), default=None)
    if nearest is None or abs(nearest - time) > _NEAR:
        return ""
    return f"data:image/jpeg;base64,{b64encode(pictures[nearest]).decode()}"
