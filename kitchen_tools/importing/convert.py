"""Turns a written recipe into steps that the assistant can follow."""

import re
from collections.abc import Sequence
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from kitchen_core.errors import KitchenError
from kitchen_core.recipe import Recipe, Step
from kitchen_tools.importing.instructions import add_instruction
from kitchen_tools.importing.written import Written
from kitchen_tools.learning.assembly import assemble
from kitchen_tools.learning.vocabulary import Kind
from kitchen_tools.learning.wording import read_wording

#: The module and function that read each kind of file. The web libraries are slow to load, so each loads on use.
_READERS = {
    (".html", ".htm", ".xhtml"): ("schema_org", "read_page"),
    (".json", ".jsonld"): ("schema_org", "read_json_ld"),
    (".cook",): ("cooklang_file", "read_cooklang"),
    (".txt", ".text", ".md", ".markdown", ""): ("plain_text", "read_plain_text"),
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")


def import_recipe(path: Path, name: str = "") -> Recipe:
    reader = next((reader for suffixes, reader in _READERS.items() if path.suffix.lower() in suffixes), None)
    if reader is None:
        raise KitchenError(f"{path}: cannot import {path.suffix} files, only .html, .json, .cook, .txt and .md")
    written: Written = getattr(import_module(f"{__package__}.{reader[0]}"), reader[1])(path)
    steps: list[Step] = []
    for instruction in written.instructions:
        add_instruction(steps, _CONTROL.sub("", instruction))
    if not steps:
        raise KitchenError(f"{path}: the recipe has no instructions")
    if written.ingredients:
        _add_ingredients(steps, written.ingredients)
    name = " ".join(_CONTROL.sub("", name or written.title or path.stem).split())
    try:
        return assemble(name, steps, [("", range(len(steps)))])
    except KitchenError as error:
        raise KitchenError(f"{path}: {error}") from None


def _add_ingredients(steps: list[Step], ingredients: Sequence[str]) -> None:
    """Puts each line of the ingredient list into the `say` of the first step that uses it."""
    told = [read_wording(step.say) for step in steps]
    doing = [read_wording(step.action) for step in steps]
    gathering = (index for index, step in enumerate(told) if "ingredi" in step.words)
    mixing = (index for index, step in enumerate(doing) if step.kind in (Kind.ADD, Kind.MIX))
    otherwise = next(gathering, next(mixing, 0))
    needed: dict[int, list[str]] = {}
    for line in ingredients:
        named = read_wording(line.partition(", ")[0])
        foods = named.foods or frozenset(word for word in named.words if len(word) > 3)
        shared = [len(foods & step.words - {step.verb}) for step in told]
        index = shared.index(max(shared)) if any(shared) else otherwise
        if line.casefold() not in steps[index].say.casefold():
            needed.setdefault(index, []).append(re.sub(r"\((\(.*\))\)", r"\1", line).rstrip("."))
    for index, lines in needed.items():
        steps[index] = replace(steps[index], say=f"{steps[index].say} You need {'; '.join(lines)}.")
