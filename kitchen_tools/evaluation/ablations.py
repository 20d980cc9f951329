"""What several variants of a method wrote for the same cases, and the table that compares them."""

import json
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from kitchen_core.errors import KitchenError

if TYPE_CHECKING:
    from kitchen_tools.evaluation.text_metrics import TextMetrics


def add_case_options(parser: ArgumentParser) -> None:
    about = "score only these cases, as a Python slice such as 40: or 1::5; may be repeated"
    parser.add_argument("--cases", metavar="SLICE", type=_slice, action="append", help=about)
    parser.add_argument("--texts", action="store_true", help="first print what was written, as a line of JSON a case")


def chosen[T](cases: Sequence[T], slices: Sequence[slice] | None) -> list[T]:
    places = sorted({place for part in slices or [slice(None)] for place in range(len(cases))[part]})
    if not places:
        raise KitchenError(f"no case to score, of {len(cases)} that were read")
    return [cases[place] for place in places]


def _slice(text: str) -> slice:
    parts = text.split(":")
    if len(parts) not in (2, 3) or not all(part.isdecimal() for part in parts if part) or parts[2:] == ["0"]:
        raise ArgumentTypeError(f"{text!r} is not a slice such as 40: or 1::5")
    return slice(*(int(part) if part else None for part in parts))


@dataclass(kw_only=True)
class Ablations:
    """`published` has the paper's sentence similarity for some variants. `gains` are the pairs to compare."""

    published: Mapping[str, float]
    gains: Sequence[tuple[str, str]]
    cases: list[tuple[str, str, Mapping[str, str]]] = field(default_factory=list)

    def add(self, goal: str, true: str, written: Mapping[str, str]) -> None:
        self.cases.append((goal, true, written))

    def show(self, metrics: "TextMetrics", *, texts: bool) -> None:
        for goal, true, written in self.cases if texts else ():
            print(json.dumps({"goal": goal, "true": true, **written}), flush=True)
        print(*self._table(metrics), sep="\n")

    def _table(self, metrics: "TextMetrics") -> Iterator[str]:
        from kitchen_tools.evaluation.text_metrics import SIMILARITY

        _, true, written = zip(*self.cases, strict=True)
        scores = {name: metrics.score([texts[name] for texts in written], true) for name in written[0]}
        width = max(map(len, scores))
        yield " " * width + "".join(f"{column:>10}" for column in (*next(iter(scores.values())), "paper"))
        for name, row in scores.items():
            cells = "".join(f"{values.mean():10.1f}" for values in row.values())
            yield f"{name:{width}}{cells}" + (f"{self.published[name]:10.1f}" if name in self.published else "")
        yield ""
        for better, other in self.gains:
            gain = _with_interval((scores[better][SIMILARITY] - scores[other][SIMILARITY]).tolist())
            yield f"{SIMILARITY}, '{better}' less '{other}': {gain}"
        yield f"{len(true)} cases; intervals are 95%, paired."
        yield f"'paper' is MultiScript's {SIMILARITY}. Its data and its fine-tuned models differ, so do not compare."
        yield from metrics.notes


def _with_interval(gains: Sequence[float]) -> str:
    from statistics import fmean, stdev

    spread = 1.96 * stdev(gains) / len(gains) ** 0.5 if gains[1:] else float("nan")
    return f"{fmean(gains):+.1f} ± {spread:.1f}"
