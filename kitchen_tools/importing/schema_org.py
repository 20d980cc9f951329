"""schema.org recipes: saved web pages and JSON-LD files."""

import json
import re
from collections.abc import Iterator
from html import unescape
from pathlib import Path
from typing import Any

from recipe_scrapers import scrape_html
from recipe_scrapers._exceptions import NoSchemaFoundInWildMode

from kitchen_core.errors import KitchenError, one_line
from kitchen_core.text_file import read_text
from kitchen_tools.importing.plain_text import numbered_items
from kitchen_tools.importing.written import Written

LIMIT_MB = 20
_BREAK = re.compile(r"<(?:br|/li|/p)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
_NEW_LINE = re.compile(r"(?<=[.!])[ \r]*\n|\n(?= *(?:[A-Z]|\d+[.)] ))")


def read_page(path: Path) -> Written:
    return _scrape(read_text(path, limit_mb=LIMIT_MB), path)


def read_json_ld(path: Path) -> Written:
    try:
        document = json.loads(read_text(path, limit_mb=LIMIT_MB), strict=False)
    except json.JSONDecodeError as error:
        raise KitchenError(f"{path}:{error.lineno}: not JSON: {error.msg}") from None
    except RecursionError:
        raise KitchenError(f"{path}: the JSON is nested too deeply") from None
    # The library reads pages only, and wants the context as plain text.
    items = document if isinstance(document, list) else [document]
    items = [item | {"@context": "https://schema.org"} for item in items if isinstance(item, dict)]
    script = json.dumps(items).replace("<", "\\u003c")
    return _scrape(f'<html><script type="application/ld+json">{script}</script></html>', path)


def _scrape(html: str, path: Path) -> Written:
    try:
        # The address only picks the library's reader for plain schema.org. Given the page, it fetches nothing.
        recipe = scrape_html(html, org_url="https://recipe.invalid/", supported_only=False).schema.data
    except NoSchemaFoundInWildMode:
        raise KitchenError(f"{path}: no schema.org Recipe in it; save its steps as numbered text instead") from None
    except Exception as error:  # The library trusts the data to have the right shape.
        raise KitchenError(f"{path}: its schema.org Recipe is malformed: {one_line(error)}") from None
    # The library's own list of instructions has the sections' names in it, and lacks steps of an unexpected type.
    return Written(
        title=next(_lines(recipe.get("name")), ""),
        ingredients=tuple(_lines(recipe.get("recipeIngredient") or recipe.get("ingredients"))),
        instructions=tuple(item for line in _lines(recipe.get("recipeInstructions")) for item in numbered_items(line)),
    )


def _lines(value: Any) -> Iterator[str]:
    """The plain text of a string, a HowToStep, a HowToSection, a PropertyValue, or a list of these."""
    if isinstance(value, list):
        for item in value:
            yield from _lines(item)
    elif isinstance(value, dict) and "value" in value:
        yield " ".join(str(value[name]) for name in ("value", "unitText", "name") if value.get(name))
    elif isinstance(value, dict):
        yield from _lines(next(filter(None, map(value.get, ("text", "itemListElement", "item", "name"))), None))
    elif isinstance(value, str):
        text = _TAG.sub("", _BREAK.sub("\n", unescape(unescape(value))))  # Many sites escape twice.
        yield from filter(None, (" ".join(line.split()) for line in _NEW_LINE.split(text)))
