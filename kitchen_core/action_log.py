"""Action logs and frame lists: the one CSV format for labels, a cook's meals and evaluation."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

from kitchen_core.durations import parse_duration
from kitchen_core.errors import KitchenError
from kitchen_core.recipe import key
from kitchen_core.text_file import read_text

LIMIT_MB = 200
_COLUMNS = ("meal", "cook", "goal", "start", "end", "action")
_HEADER_WITHIN = 20
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1b]")
# A spreadsheet runs a cell that starts like this, unless an apostrophe comes first.
_FORMULA = re.compile(r"'*[=+\-@]")


@dataclass(frozen=True, kw_only=True)
class LoggedAction:
    """One row. `file` is set in a frame list, where missing times are 0."""

    start: float = 0.0
    end: float = 0.0
    action: str
    file: Path | None = None


@dataclass(frozen=True, kw_only=True)
class LoggedMeal:
    """The rows of one meal, in the order that they start. An empty `cook` is unlike any other."""

    id: str = "1"
    cook: str = ""
    goal: str = ""
    actions: tuple[LoggedAction, ...]


def read_log(path: Path) -> list[LoggedMeal]:
    """The meals of an action log or frame list, in the order that they first appear."""
    meals: dict[tuple[str, str], list[LoggedAction]] = {}
    goals: dict[tuple[str, str], str] = {}
    spellings: dict[tuple[str, str], str] = {}
    for line, row in _rows(path):
        for column in ("meal", "cook", "goal", "action"):
            cell = row.get(column, "")
            row[column] = spellings.setdefault((column, key(cell).rstrip("." if column == "action" else "")), cell)
        meal = (row["meal"], row["cook"])
        try:
            meals.setdefault(meal, []).append(_action(row, path.parent))
        except KitchenError as error:
            raise KitchenError(f"{path}:{line}: {error}") from None
        goals[meal] = goals.get(meal) or row["goal"]
    if not meals:
        raise KitchenError(f"{path}: no actions below the header")
    return [
        LoggedMeal(
            id=name or "1", cook=cook, goal=goals[name, cook], actions=tuple(sorted(rows, key=lambda a: a.start))
        )
        for (name, cook), rows in meals.items()
    ]


def write_log(meals: Iterable[LoggedMeal], file: TextIO) -> None:
    rows = (
        (meal.id, meal.cook, meal.goal, round(row.start, 3), round(row.end, 3), row.action)
        for meal in meals
        for row in meal.actions
    )
    write_table(_COLUMNS, rows, file)


def write_table(header: Sequence[str], rows: Iterable[Sequence[object]], file: TextIO) -> None:
    """Writes CSV in which text stays text in a spreadsheet. `read_log` undoes the guard."""
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(header)
    for row in rows:
        writer.writerow(f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in row)


def _rows(path: Path) -> Iterator[tuple[int, dict[str, str]]]:
    text = read_text(path, limit_mb=LIMIT_MB)
    if hidden := _CONTROL.search(text):  # It would make a name that looks right and matches no step.
        line = text.count("\n", 0, hidden.start()) + 1
        raise KitchenError(f"{path}:{line}: remove the control character {hidden[0]!r}")
    try:
        skip, delimiter, header = _header(path, text)
        reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
        for cells in reader:
            cells = [_unguarded(" ".join(cell.split())) for cell in cells]
            if reader.line_num <= skip or not any(cells) or [key(cell) for cell in cells] == header:
                continue
            if any(cells[len(header) :]):
                raise KitchenError(f"{path}:{reader.line_num}: more cells than columns; quote text with {delimiter!r}")
            row = dict.fromkeys(header, "") | dict(zip(header, cells, strict=False))
            for column in ("start", "end") if delimiter == ";" else ():  # These spreadsheets write 1,5 for 1.5.
                row[column] = row.get(column, "").replace(",", ".")
            yield reader.line_num, row
    except csv.Error as error:
        raise KitchenError(f"{path}: not CSV: {error}") from None


def _header(path: Path, text: str) -> tuple[int, str, list[str]]:
    """The header's line number, its delimiter and its column names."""
    for number, line in enumerate(text.split("\n", _HEADER_WITHIN)[:_HEADER_WITHIN], start=1):
        for delimiter in ",;\t|":
            names = [key(name) for name in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])]
            if "action" in names and ("file" in names or {"start", "end"} <= set(names)):
                if twice := [name for name in (*_COLUMNS, "file") if names.count(name) > 1]:
                    raise KitchenError(f"{path}:{number}: the column `{twice[0]}` appears twice")
                return number, delimiter, names
    raise KitchenError(f"{path}: no header with the columns start, end and action (or file and action)")


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def _action(row: dict[str, str], folder: Path) -> LoggedAction:
    for column in ("action", "file") if "file" in row else ("action", "start", "end"):
        if not row[column]:
            raise KitchenError(f"`{column}` is empty")
    if row.get("end") and not row.get("start"):
        raise KitchenError("`start` is empty, but `end` is not")
    start = parse_duration(row.get("start") or "0")
    end = parse_duration(row["end"]) if row.get("end") else start
    if end < start:
        raise KitchenError(f"it ends ({row['end']}) before it starts ({row['start']})")
    file = folder / row["file"].replace("\\", "/") if "file" in row else None
    return LoggedAction(start=start, end=end, action=row["action"], file=file)
