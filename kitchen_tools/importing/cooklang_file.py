"""Cooklang files, through the format's own parser."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import cooklang

from kitchen_core.errors import KitchenError
from kitchen_core.text_file import read_text
from kitchen_tools.importing.written import Written

LIMIT_MB = 1


def read_cooklang(path: Path) -> Written:
    text = read_text(path, limit_mb=LIMIT_MB)
    try:
        with _quiet():
            recipe = cooklang.parse(text)
    except cooklang.ParseError as error:
        line = text.encode()[: error.span[0] if error.span else 0].count(b"\n") + 1
        raise KitchenError(f"{path}:{line}: not Cooklang: {error.message}") from None
    return Written(
        title=recipe.title or "", instructions=tuple("".join(map(_words, step.items)) for step in recipe.steps)
    )


def _words(item: cooklang.Item) -> str:
    """The item as a cook would read it out, with its amount."""
    if isinstance(item, cooklang.TextItem):
        return item.value
    if isinstance(item, cooklang.TimerRef):
        return item.timer.quantity.text if item.timer.quantity else item.timer.name or ""
    thing = item.ingredient if isinstance(item, cooklang.IngredientRef) else item.cookware
    amount = f"{thing.quantity.text} " if thing.quantity and thing.quantity.text else ""
    notes = [getattr(thing, "note", None), "optional" if thing.name.startswith("?") else None]
    return amount + thing.name.lstrip("?&+-@") + "".join(f" ({note})" for note in notes if note)


@contextmanager
def _quiet() -> Iterator[None]:
    """The parser's Rust code prints a backtrace to standard error before it raises."""
    kept, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
        os.close(nowhere)
