"""Run the assistant on recordings, faster than real time, and score it.

SOURCE is a rosbag2, a bare .mcap or .db3, a ROS 1 bag, a video, an action log, or a folder of these. The same source
gives the same result each time, and changes no cook or kitchen.
"""

import logging
import math
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from kitchen_core.errors import KitchenError
from kitchen_tools.options import Settings, add_options, add_topic_options, chosen_topics, params_file_named
from kitchen_tools.replay.metrics.catalogue import METRICS

if TYPE_CHECKING:
    from kitchen_tools.replay.evaluation import Run

_log = logging.getLogger(__name__)
_THRESHOLD_MISSED = 3
_SUFFIXES = {"report": (".html", ".htm"), "metrics": (".json", ".csv"), "actions": (".csv",)}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("source", metavar="SOURCE", type=Path)
    add_options(parser, "recipe", "cook", "kitchen", "params-file", "device")
    add_topic_options(parser)
    parser.add_argument("--no-perception", action="store_true", help="play the recorded actions, not the pictures")
    parser.add_argument("--jobs", metavar="N", type=_whole, default=0, help="cooks at a time (default: one a core)")
    parser.add_argument("--no-cache", action="store_true", help="neither use nor keep the pictures' embeddings")
    scoring = parser.add_argument_group("scoring")
    scoring.add_argument("--labels", metavar="LOG", type=Path, help="what really happened, as an action log")
    scoring.add_argument("--compare", metavar="F.yaml", type=params_file_named, help="replay with these too")
    scoring.add_argument("--stall", metavar="S", type=_whole, default=60, help="a pause this long needs help (60 s)")
    scoring.add_argument("--seed", metavar="N", type=_whole, default=0, help="for the intervals' resampling")
    for bound in ("least", "most"):
        about = f"exit with {_THRESHOLD_MISSED} unless the overall metric is at {bound} this"
        scoring.add_argument(f"--at-{bound}", metavar="METRIC=X", type=_threshold, action="append", help=about)
    results = parser.add_argument_group("results")
    results.add_argument("--json", action="store_true", help="print a line of JSON for each meal")
    results.add_argument("--report", metavar="F.html", type=Path, help="write a report that works offline")
    results.add_argument("--metrics", metavar="F", type=Path, action="append", help="write them to .json or .csv")
    results.add_argument("--actions", metavar="F.csv", type=Path, help="write the actions as a new action log")


def run(options: Namespace) -> int:
    from tempfile import TemporaryDirectory

    from kitchen_core.models import model_cache

    if not options.no_cache:
        return _run(options, model_cache())
    with TemporaryDirectory(prefix="kitchen_assistant") as folder:  # The two sides of a comparison still share one.
        return _run(options, Path(folder))


def _run(options: Namespace, cache: Path) -> int:
    from kitchen_tools.replay.evaluation import Run
    from kitchen_tools.replay.runner import Result, Setup, replay
    from kitchen_tools.replay.study import read_study

    written = _checked_outputs(options)
    study = read_study(options.source, recipe=options.recipe, cook=options.cook, labels=options.labels, ignore=written)
    files = [options.params_file, *filter(None, [options.compare])]
    setups = [
        Setup(
            settings=Settings.read(file, device=options.device),
            kitchen=options.kitchen,
            topics=chosen_topics(options),
            perception=not options.no_perception,
            stall=options.stall,
            cache=cache,
            thumbnails=bool(options.report),
        )
        for file in files
    ]
    outcomes = [replay(study.cases, setup, jobs=options.jobs) for setup in setups]
    failures = dict.fromkeys([*study.failures, *(str(o) for run in outcomes for o in run if not isinstance(o, Result))])
    # A meal that fails under either set of parameters is left out of both.
    whole = [[o for o in meal if isinstance(o, Result)] for meal in zip(*outcomes, strict=True)]
    whole = [meal for meal in whole if len(meal) == len(setups)]
    if not whole:
        raise KitchenError(next(iter(failures), f"{options.source}: nothing to replay"))
    runs = [
        Run(str(file or "defaults"), setup, options.seed, [meal[side] for meal in whole])
        for side, (file, setup) in enumerate(zip(files, setups, strict=True))
    ]
    _write(runs, options)
    missed = _missed_thresholds(runs[-1], options)
    for line in (*(f"Not replayed: {failure}" for failure in failures), *missed):
        _log.error("%s", line)
    return 1 if failures else _THRESHOLD_MISSED if missed else 0


def _checked_outputs(options: Namespace) -> list[Path]:
    """Refuses a bad name before the work, not after it."""
    inputs = [path.resolve() for path in (options.source, options.labels) if path]
    outputs = [("report", options.report), ("actions", options.actions)]
    outputs += [("metrics", path) for path in options.metrics or ()]
    for option, path in outputs:
        if path and path.suffix.lower() not in _SUFFIXES[option]:
            raise KitchenError(f"--{option} {path}: the name must end in {' or '.join(_SUFFIXES[option])}")
        if path and (path.resolve() in inputs or not path.parent.is_dir()):
            cause = "that file is an input" if path.parent.is_dir() else "no such folder"
            raise KitchenError(f"--{option} {path}: {cause}")
    if options.actions and options.actions.exists():  # It may since have been corrected into labels.
        raise KitchenError(f"--actions {options.actions}: that file exists already")
    return [path for _, path in outputs if path]


def _write(runs: list["Run"], options: Namespace) -> None:
    from kitchen_tools.replay import output

    for path in options.metrics or ():
        with path.open("w", encoding="utf-8") as file:
            (output.write_metrics_csv if path.suffix.lower() == ".csv" else output.write_metrics_json)(runs, file)
    if options.actions:
        with options.actions.open("w", encoding="utf-8") as file:
            output.write_actions(runs[-1], file)
    if options.report:
        from kitchen_tools.replay.report.page import render

        options.report.write_text(render(runs, options.source), encoding="utf-8")
        _log.info("Wrote %s", options.report)
    if options.json:
        print(*(line for run in runs for line in output.meal_lines(run, latency=bool(options.labels))), sep="\n")
        return
    scored = any(result.verdict for result in runs[0].results)
    if not scored or (len(runs), len(runs[0].results)) == (1, 1):
        for result in runs[-1].results:
            print(*output.story(result), "", sep="\n")
    print(*output.summary(runs), sep="\n")


def _missed_thresholds(run: "Run", options: Namespace) -> list[str]:
    missed = []
    for bound, sign, thresholds in (("least", 1, options.at_least), ("most", -1, options.at_most)):
        for name, limit in thresholds or ():
            if name not in run.overall:
                missed.append(f"{name} could not be measured on these meals; does it need --labels?")
            elif sign * run.overall[name].value < sign * limit:
                missed.append(f"{name} is {run.overall[name].value:g}, and must be at {bound} {limit:g}")
    return missed


def _threshold(text: str) -> tuple[str, float]:
    name, _, limit = text.partition("=")
    names = [metric.name for metric in METRICS]
    try:
        if name in names and math.isfinite(float(limit)):
            return name, float(limit)
    except ValueError:
        pass
    raise ArgumentTypeError(f"expected METRIC=NUMBER, with one of {', '.join(names)}")


def _whole(text: str) -> int:
    if not text.isdecimal():
        raise ArgumentTypeError(f"{text!r} is not a whole number")
    return int(text)
