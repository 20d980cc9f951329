"""What `eval planning` and `eval next-action` share: their options, the run and the output."""

import json
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterable
from dataclasses import asdict
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from kitchen_core import __version__
from kitchen_core.errors import KitchenError
from kitchen_tools.evaluation.planner.published import Published
from kitchen_tools.options import Settings, add_options, positive
from planner_node.parameters import METHODS

if TYPE_CHECKING:
    from kitchen_tools.evaluation.planner.protocols import Case
    from kitchen_tools.evaluation.planner.scores import Metrics

_NAMES = (*METHODS, "immediate", "bigram", "llm-baseline", "llm-agent", "lstm", "moe")


def _method(name: str) -> str:
    if name not in _NAMES and not name.startswith("vidassist:"):
        raise ArgumentTypeError(f"{name!r} is not one of {', '.join(_NAMES)}")
    return name


def add_run_options(parser: ArgumentParser) -> None:
    parser.add_argument("data", metavar="DATA", type=Path, help="an action log, or the folder of a data set")
    parser.add_argument(
        "--methods",
        metavar="M",
        nargs="+",
        type=_method,
        default=["default", "immediate", "bigram"],
        help=f"of {', '.join(_NAMES)}; vidassist:mapping+task_graph uses only those value functions",
    )
    parser.add_argument("--seeds", metavar="N", type=positive, default=3, help="runs with other draws (%(default)s)")
    parser.add_argument("--cases", metavar="N", type=positive, help="at most this many cases for each seed")
    parser.add_argument("--minutes", type=float, default=20.0, help="the time for each method (%(default)s)")
    parser.add_argument("--resume", metavar="F.jsonl", type=Path, help="keeps each answer, and reuses those in it")
    parser.add_argument("--epochs", type=positive, default=5000, help="for lstm and moe (the paper's %(default)s)")
    parser.add_argument("--top", type=int, choices=(1, 2, 3), default=3, help="choices that Tecson's methods ask for")
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each row and method")
    add_options(parser, "language-model", "server", "params-file", "device")


def compare(
    options: Namespace, cases_of: Callable[[int], Iterable["Case"]], metrics: "Metrics", published: Published, note: str
) -> None:
    from kitchen_tools.evaluation.planner.contestants import Contestants
    from kitchen_tools.evaluation.planner.runs import Journal
    from kitchen_tools.evaluation.planner.scores import results
    from kitchen_tools.evaluation.planner.table import table

    cases = [case for seed in range(options.seeds) for case in islice(cases_of(seed), options.cases)]
    if not cases:
        raise KitchenError(f"{options.data}: no meal is long enough for this protocol")
    parameters = Settings.of(options).planner
    contestants = Contestants(parameters, epochs=options.epochs, top=options.top)
    methods = {name: contestants.named(name) for name in options.methods}
    journal = Journal(options.resume, repr((__version__, parameters, options.epochs, options.top)))
    outcomes, planned = {}, len(cases)
    for name, method in methods.items():
        outcomes[name] = journal.run(name, method, cases, options.minutes)
        cases = cases[: len(outcomes[name])]
    found = list(results(cases, outcomes, metrics))
    notes = [note] * any(published.get(result.row) for result in found)
    if len(cases) < planned:
        notes.append(f"Time ran out after {len(cases)} of {planned} cases. With --resume, another run carries on.")
    if options.json:
        for result in found:
            print(json.dumps(asdict(result) | {"published": published.get(result.row, {}), "notes": notes}))
    else:
        about = f"Percentages, with 95% intervals over meals. Language model: {parameters.language_model}."
        print(*table(found, published), "", about, *notes, sep="\n")
