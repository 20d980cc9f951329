"""Results as a Markdown table, with the published figures beside them."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from kitchen_tools.evaluation.planner.published import Published
from kitchen_tools.evaluation.planner.scores import Figure, Result


def table(results: Sequence[Result], published: Published) -> Iterator[str]:
    metrics = list(results[0].figures)
    header = ["", "Method", "Cases", *metrics, f"{metrics[0]} over seeds", f"Behind {results[0].method}", "ECE", "ms"]
    lines = [header]
    for row, group in groupby(results, lambda result: result.row):
        for result in group:
            cells = [
                *(_shown(result.figures[name]) for name in metrics),
                f"{min(result.seeds)} to {max(result.seeds)}" if result.seeds[1:] else "",
                " / ".join(_shown(result.behind[name]) for name in metrics[:2] if result.behind),
                "" if result.calibration_error is None else str(result.calibration_error),
            ]
            lines.append([row, result.method, str(result.cases), *cells, str(result.ms)])
        for method, figures in published.get(row, {}).items():
            lines.append(
                [row, f"published: {method}", "", *(str(figures.get(name, "")) for name in metrics), *[""] * 4]
            )
    widths = [max(3, *map(len, column)) for column in zip(*lines, strict=True)]
    for line in (header, ["-" * width for width in widths], *lines[1:]):
        yield "| " + " | ".join(cell.ljust(width) for cell, width in zip(line, widths, strict=True)) + " |"


def _shown(figure: Figure) -> str:
    return f"{figure.value} [{figure.low}, {figure.high}]"
