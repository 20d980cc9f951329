"""Results as JSON, as CSV and for the terminal."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any, TextIO

from kitchen_core.action_log import LoggedAction, LoggedMeal, write_log, write_table
from kitchen_core.messages import Cue
from kitchen_tools.replay.evaluation import Run, change
from kitchen_tools.replay.metrics.catalogue import METRICS
from kitchen_tools.replay.metrics.figures import Estimate
from kitchen_tools.replay.runner import Result
from kitchen_tools.replay.trace import Action

FORMAT = 1
_LATENCIES = {metric.name for metric in METRICS if metric.group == "Latency"}


def meal_lines(run: Run, *, latency: bool) -> Iterator[str]:
    """Without `latency`, a line is the same on every run."""
    for result, metrics in zip(run.results, run.meals, strict=True):
        case, trace = result.case, result.trace
        line = {
            "meal": case.name,
            "cook": case.cook,
            "recipe": case.recipe.name,
            "source": str(case.source),
            "actions": [
                {"start": a.start, "end": a.end, "action": a.action, "confidence": round(a.confidence, 3)}
                for a in _kept(result)
            ],
            "cues": list(map(_cue, trace.cues)),
            "alerts": list(map(_cue, trace.alerts)),
            "metrics": {name: value for name, value in metrics.items() if latency or name not in _LATENCIES},
            "damage": trace.damage,
            "run": run.name,
            **run.provenance,
        }
        yield json.dumps(line, ensure_ascii=False)


def write_metrics_json(runs: Sequence[Run], file: TextIO) -> None:
    def estimates(found: dict[str, Estimate]) -> dict[str, Any]:
        return {name: asdict(estimate) for name, estimate in found.items()}

    described = [
        {
            "run": run.name,
            **run.provenance,
            "resampled": run.bootstrap.unit,
            "overall": estimates(run.overall),
            "cooks": [{"cook": cook, "metrics": metrics} for cook, metrics in run.cooks.items()],
            "meals": [
                {"meal": result.case.name, "cook": result.case.cook, "metrics": metrics}
                for result, metrics in zip(run.results, run.meals, strict=True)
            ],
        }
        for run in runs
    ]
    json.dump(
        {"format": FORMAT, "runs": described, "change": estimates(change(runs))}, file, ensure_ascii=False, indent=1
    )


def write_metrics_csv(runs: Sequence[Run], file: TextIO) -> None:
    """A column for each metric. An interval's two ends follow their value, as rows of their own."""
    rows = []
    for run in runs:
        scopes = [("meal", r.case.name, r.case.cook, m) for r, m in zip(run.results, run.meals, strict=True)]
        scopes += [("cook", "", cook, metrics) for cook, metrics in run.cooks.items()]
        scopes += _with_interval("overall", run.overall)
        scopes += _with_interval("change", change(runs)) if run is not runs[0] else []
        about = [json.dumps(v, ensure_ascii=False) if isinstance(v, dict) else v for v in run.provenance.values()]
        rows += [[run.name, *scope, *(found.get(m.name, "") for m in METRICS), *about] for *scope, found in scopes]
    write_table(["run", "scope", "meal", "cook", *(m.name for m in METRICS), *runs[0].provenance], rows, file)


def write_actions(run: Run, file: TextIO) -> None:
    """The actions as an action log, to correct into labels or to import for a cook."""
    meals = (
        LoggedMeal(
            id=result.case.name,
            cook=result.case.cook,
            goal=result.case.recipe.name,
            actions=tuple(LoggedAction(start=a.start, end=a.end, action=a.action) for a in _kept(result)),
        )
        for result in run.results
    )
    write_log(meals, file)


def events(result: Result, *, fully: bool = False) -> list[tuple[float, str, str]]:
    """What was seen, heard and said, in order. `fully` adds what was labelled and what was expected."""
    trace = result.trace
    found = [(row.start, "labelled", row.action) for row in result.verdict.labels] if fully and result.verdict else []
    found += [(action.start, "saw" if action.seen else "told", action.action) for action in _kept(result)]
    found += [(p.stamp, "expected", p.next[0].action) for p in trace.predictions if fully and p.next]
    found += [(time, "heard", text) for time, text in trace.heard]
    found += [(cue.stamp, "said", f"{cue.text} [{cue.kind}]") for cue in trace.cues]
    found += [(cue.stamp, "alert", cue.text) for cue in trace.alerts]
    return sorted(found, key=lambda event: event[0])


def story(result: Result) -> Iterator[str]:
    """One meal as it went, for the terminal."""
    yield f"Meal {result.case.name}: {result.case.recipe.name}"
    for time, verb, text in events(result):
        yield f"{clock(time):>9}  {verb:<5}  {''.join(filter(str.isprintable, text))}"


def summary(runs: Sequence[Run]) -> Iterator[str]:
    """The overall metrics side by side, for the terminal."""
    columns = [(run.name, run.overall) for run in runs] + ([("change", change(runs))] if runs[1:] else [])
    rows = [[f"{len(runs[0].results)} meals" if runs[0].results[1:] else "1 meal", "", *(name for name, _ in columns)]]
    for metric in METRICS:
        if any(metric.name in found for _, found in columns):
            rows.append([metric.name, metric.unit, *(shown(found.get(metric.name)) for _, found in columns)])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
    if runs[0].bootstrap.units > 1:
        yield f"In brackets: 95% intervals, from resampling {runs[0].bootstrap.units} {runs[0].bootstrap.unit}s."


def shown(figure: Estimate | float | None) -> str:
    if isinstance(figure, Estimate):
        interval = f" ({shown(figure.interval[0])} to {shown(figure.interval[1])})" if figure.interval else ""
        return shown(figure.value) + interval
    if figure is None:
        return "–"
    return f"{figure + 0:.0f}" if figure == int(figure) else f"{figure:.1f}" if abs(figure) >= 10 else f"{figure:.2f}"


def clock(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes >= 60 else f"{minutes}:{rest:02}"


def _with_interval(scope: str, found: dict[str, Estimate]) -> list[tuple[str, str, str, dict[str, float]]]:
    rows = [(scope, "", "", {name: estimate.value for name, estimate in found.items()})]
    for side, end in enumerate(("low", "high")):
        if ends := {name: estimate.interval[side] for name, estimate in found.items() if estimate.interval}:
            rows.append((f"{scope}_{end}", "", "", ends))
    return rows


def _kept(result: Result) -> list[Action]:
    return [action for action in result.trace.actions if action.status != "rejected"]


def _cue(cue: Cue) -> dict[str, Any]:
    fields = asdict(cue)
    return {"time": fields.pop("stamp"), **fields}
