"""Recipes as YAML. Every scalar is read as text, so `no`, `on` and `1:30` stay what was typed."""

from collections.abc import Callable
from dataclasses import fields, replace
from difflib import get_close_matches
from graphlib import CycleError
from pathlib import Path
from typing import Any

import yaml

from kitchen_core.durations import format_duration, parse_duration
from kitchen_core.errors import KitchenError
from kitchen_core.recipe import Recipe, Step, key
from kitchen_core.text_file import read_text

VERSION = 1
LIMIT_MB = 1
MOST_STEPS = 1000
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class RecipeError(KitchenError):
    """A faulty recipe. `faults` has a `file:line: cause` for each fault; the message has the first."""

    def __init__(self, faults: list[str]) -> None:
        more = f" (and {len(faults) - 1} more: see `kitchen-assistant recipes check`)" if faults[1:] else ""
        super().__init__(faults[0] + more)
        self.faults = faults


def read_recipe(path: Path) -> Recipe:
    return parse_recipe(read_text(path, limit_mb=LIMIT_MB), source=str(path))


def parse_recipe(text: str, *, source: str = "recipe") -> Recipe:
    """The recipe in `text`. One with no name is named after `source`."""
    try:
        # Text that is pasted from a web page has no-break spaces, which YAML takes for letters.
        root = yaml.compose(text.replace("\xa0", " "), Loader=yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise RecipeError([f"{source}:{line}: not YAML: {error.problem}"]) from None
    except (yaml.YAMLError, RecursionError) as error:
        raise RecipeError([f"{source}:1: not YAML: {str(error).splitlines()[0]}"]) from None
    if not isinstance(root, yaml.MappingNode):
        raise RecipeError([f"{source}:1: a recipe is a map with `name` and `steps`"])
    return _Reader(source).recipe(root)


def format_recipe(recipe: Recipe) -> str:
    """YAML that `parse_recipe` reads back as the same recipe."""
    document = {"version": VERSION, "name": recipe.name, "steps": [_written(step) for step in recipe.steps]}
    return yaml.safe_dump(document, sort_keys=False, allow_unicode=True, width=120)


def _written(step: Step) -> str | dict[str, Any]:
    plain = Step(action=step.action)
    written: dict[str, Any] = {"action": step.action}
    for field in fields(step):
        if (value := getattr(step, field.name)) != getattr(plain, field.name):
            written[field.name] = format_duration(value) if field.type is float else value
    return written if len(written) > 1 else step.action


def _text(node: yaml.Node) -> str:
    if not isinstance(node, yaml.ScalarNode):
        raise KitchenError("expected text; put quotes around text that has a colon or a bracket")
    return " ".join(node.value.split())


def _names(node: yaml.Node) -> tuple[str, ...]:
    return tuple(filter(None, map(_text, node.value if isinstance(node, yaml.SequenceNode) else [node])))


def _flag(node: yaml.Node) -> bool:
    if (word := key(_text(node))) not in _FLAGS:
        raise KitchenError(f"expected true or false, not {word!r}")
    return _FLAGS[word]


def _duration(node: yaml.Node) -> float:
    if (text := _text(node)).replace(".", "").isdigit() and text.strip("0."):
        raise KitchenError(f"give the unit: '{text} min' or '{text} s'")
    return parse_duration(text)


def _step_nodes(node: yaml.Node) -> list[yaml.Node]:
    if not isinstance(node, yaml.SequenceNode) or not 0 < len(node.value) <= MOST_STEPS:
        raise KitchenError(f"expected a list of 1 to {MOST_STEPS} steps")
    return node.value


_Readers = dict[str, Callable[[yaml.Node], Any]]
_BY_TYPE: dict[Any, Callable[[yaml.Node], Any]] = {str: _text, bool: _flag, float: _duration, tuple[str, ...]: _names}
_STEP_FIELDS: _Readers = {field.name: _BY_TYPE[field.type] for field in fields(Step)}
_RECIPE_FIELDS: _Readers = {"version": _text, "name": _text, "steps": _step_nodes}


class _Reader:
    """Turns YAML nodes into a recipe, and gathers every fault with its line."""

    def __init__(self, source: str) -> None:
        self._source = source
        self._faults: list[str] = []

    def recipe(self, root: yaml.MappingNode) -> Recipe:
        top = self._fields(root, _RECIPE_FIELDS)
        if (version := top.get("version", str(VERSION))) != str(VERSION):
            raise RecipeError([f"{self._source}:1: recipe format {version} is unknown; this release reads {VERSION}"])
        if "steps" not in top and not self._faults:
            self._fault(root, "the recipe has no `steps`")
        found: dict[str, tuple[Step, yaml.Node]] = {}
        for node in top.get("steps", ()):
            if (step := self._step(node)) and found.setdefault(key(step.id), (step, node))[0] is not step:
                self._fault(node, f"{step.id!r} appears twice; give each its own `id`")
        steps = tuple(self._linked(step, node, found) for step, node in found.values())
        recipe = Recipe(name=top.get("name") or Path(self._source).stem, steps=steps)
        try:
            _ = recipe.ancestors
        except CycleError as error:
            cycle = error.args[1]
            self._fault(found[key(cycle[0])][1], f"`after` has a cycle: {' -> '.join(cycle)}")
        if self._faults:
            raise RecipeError(self._faults)
        return recipe

    def _step(self, node: yaml.Node) -> Step | None:
        values = self._fields(node, _STEP_FIELDS) if isinstance(node, yaml.MappingNode) else {}
        if isinstance(node, yaml.ScalarNode):
            values["action"] = _text(node)
        if values.get("action"):
            return Step(**values)
        self._fault(node, "a step is some text, or a map with an `action`")
        return None

    def _linked(self, step: Step, node: yaml.Node, found: dict[str, tuple[Step, yaml.Node]]) -> Step:
        """The step with each name in `after` replaced by the id that it means."""
        after = []
        for name in step.after:
            if key(name) in found:
                meant = [found[key(name)][0].id]
            else:
                meant = [other.id for other, _ in found.values() if key(other.action) == key(name)]
            if len(meant) == 1:
                after += meant
            else:
                cause = f"which could be {' or '.join(meant)}" if meant else "which is no step"
                self._fault(node, f"`after` names {name!r}, {cause}")
        return replace(step, after=tuple(dict.fromkeys(after)))

    def _fields(self, node: yaml.MappingNode, readers: _Readers) -> dict[str, Any]:
        values = {}
        for name_node, value_node in node.value:
            name = key(name_node.value) if isinstance(name_node, yaml.ScalarNode) else "?"
            if name not in readers:
                close = get_close_matches(name, readers, n=1)
                hint = f"did you mean `{close[0]}`?" if close else f"the fields are {', '.join(readers)}"
                self._fault(name_node, f"unknown field {name!r}; {hint}")
            elif name in values:
                self._fault(name_node, f"`{name}` is given twice")
            else:
                try:
                    values[name] = readers[name](value_node)
                except KitchenError as error:
                    self._fault(value_node, f"`{name}`: {error}")
        return values

    def _fault(self, node: yaml.Node, cause: str) -> None:
        self._faults.append(f"{self._source}:{node.start_mark.line + 1}: {cause}")
