"""Plan queries as JSON, one object a line."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any

from kitchen_core.errors import KitchenError
from kitchen_core.text_file import read_text
from planner_node.query import LONGEST_PLAN, Query

LIMIT_MB = 1000


@dataclass(frozen=True)
class QueryLine:
    query: Query
    start_image: Path | None = None
    goal_image: Path | None = None


def _is_text(value: Any) -> bool:
    return isinstance(value, str) and bool(value.strip()) and not any("\ud800" <= mark <= "\udfff" for mark in value)


def _are_texts(value: Any) -> bool:
    try:
        return isinstance(value, list) and all(map(_is_text, set(value)))
    except TypeError:
        return False


def _are_meals(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(meal, list) for meal in value) and _are_texts([*chain(*value)])


_FIELDS: dict[str, tuple[Callable[[Any], bool], str]] = {
    **dict.fromkeys(("goal", "last", "start_image", "goal_image"), (_is_text, "a text that is not empty")),
    **dict.fromkeys(("actions", "done", "example_cooks"), (_are_texts, "a list of texts, none of them empty")),
    **dict.fromkeys(("examples", "own"), (_are_meals, "a list of meals, each a list of actions")),
    "horizon": (
        lambda value: type(value) in (int, float) and value in range(1, LONGEST_PLAN + 1),
        f"a whole number from 1 to {LONGEST_PLAN}",
    ),
}


def read_queries(path: Path) -> Iterator[tuple[str, QueryLine | KitchenError]]:
    """Each line's place, and its query or its fault. Pictures are named relative to the file."""
    lines = [(n, line) for n, line in enumerate(read_text(path, limit_mb=LIMIT_MB).split("\n"), 1) if line.strip()]
    if not lines:
        raise KitchenError(f"{path}: no queries")
    for number, line in lines:
        try:
            yield f"{path}:{number}", _parse(line, path.parent)
        except KitchenError as error:
            yield f"{path}:{number}", error


def _parse(line: str, folder: Path) -> QueryLine:
    try:
        given = json.loads(line, object_pairs_hook=_unique)
    except (ValueError, RecursionError) as error:
        raise KitchenError(f"not one JSON object on one line: {getattr(error, 'msg', 'too large')}") from None
    if not isinstance(given, dict):
        raise KitchenError("expected a JSON object with a `goal`")
    for name, value in given.items():
        if name not in _FIELDS:
            raise KitchenError(f"unknown field {name!r}; the fields are {', '.join(_FIELDS)}")
        if value is not None and not _FIELDS[name][0](value):
            raise KitchenError(f"`{name}` must be {_FIELDS[name][1]}")
    fields: dict[str, Any] = {name: _frozen(value) for name, value in given.items() if value is not None}
    if "goal" not in fields:
        raise KitchenError("`goal` is missing")
    if "example_cooks" in fields and len(fields["example_cooks"]) != len(fields.get("examples", ())):
        raise KitchenError("`example_cooks` must name one cook for each of `examples`")
    if "last" in fields and "goal_image" in fields:
        raise KitchenError("give `last` or `goal_image`, not both")
    images = [folder / fields.pop(name) if name in fields else None for name in ("start_image", "goal_image")]
    return QueryLine(Query(**fields), *images)


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for name, value in pairs:
        if name in found:
            raise KitchenError(f"the field {name!r} appears twice")
        found[name] = value
    return found


def _frozen(value: Any) -> Any:
    if not isinstance(value, list):
        return int(value) if isinstance(value, float) else value
    return tuple(map(tuple, value)) if value and isinstance(value[0], list) else tuple(value)
