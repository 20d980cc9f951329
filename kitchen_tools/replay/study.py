"""Turns a source or a folder of them into meals to replay, each with its cook, recipe and labels."""

import logging
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from kitchen_core.action_log import LoggedMeal, read_log
from kitchen_core.cookbook import find_recipe
from kitchen_core.errors import KitchenError
from kitchen_core.recipe import Recipe, key
from kitchen_tools.sources.kinds import LABELS, find_sources, kind_of, source_name

_log = logging.getLogger(__name__)


@dataclass(frozen=True, kw_only=True)
class Case:
    """One meal to replay: `log` if its source is an action log, and else the whole source.

    An empty `cook` is unlike any other.
    """

    name: str
    source: Path
    recipe: Recipe
    cook: str = ""
    log: LoggedMeal | None = None
    labels: LoggedMeal | None = None


@dataclass
class Study:
    """`failures` has a line for each source of a folder that cannot be replayed."""

    cases: list[Case] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)


def read_study(
    path: Path, *, recipe: str = "", cook: str = "", labels: Path | None = None, ignore: Collection[Path] = ()
) -> Study:
    """In a folder, a recording's labels are the log of the same name, or the `labels.csv` in a bag's own folder."""
    recipe_named = cache(find_recipe)
    if recipe:
        recipe_named(recipe)
    in_folder = kind_of(path) == "folder"
    ignored = {file.resolve() for file in (*ignore, *filter(None, [labels]))} if in_folder else set()
    sources = [source for source in find_sources(path) if source.resolve() not in ignored]
    recordings = {_stem(source) for source in sources if kind_of(source) != "log"}
    beside = {_stem(source): source for source in sources if kind_of(source) == "log" and _stem(source) in recordings}
    beside |= {_stem(bag): bag / LABELS for bag in sources if in_folder and (bag / LABELS).is_file()}
    known = read_log(labels) if labels else []
    study = Study()
    for source in (source for source in sources if source not in beside.values()):
        try:
            logs: list[LoggedMeal | None] = [*read_log(source)] if kind_of(source) == "log" else [None]
            own = read_log(beside[_stem(source)]) if _stem(source) in beside and not labels else known
            alone = len(logs) == 1 and (not in_folder or own is not known)
            for log in logs:
                truth = _labels_of(source, log, own, alone=alone)
                described = [meal for meal in (log, truth) if meal]
                dish = recipe or next((meal.goal for meal in described if meal.goal), "")
                if not dish:
                    raise KitchenError(f"{source}: no recipe: give --recipe, or a `goal` column in the log or labels")
                name = _name(source, path, log) if in_folder else described[0].id if described else "1"
                whose = cook or next((meal.cook for meal in described if meal.cook), "")
                study.cases.append(
                    Case(name=name, source=source, recipe=recipe_named(dish), cook=whose, log=log, labels=truth)
                )
        except KitchenError as error:
            if not in_folder:
                raise
            study.failures.append(str(error))
    if labels and study.cases:
        _check_labelled(study.cases, labels, known)
    _mention_strangers(study.cases)
    return study


def _stem(source: Path) -> Path:
    return source.parent / source_name(source)


def _name(source: Path, folder: Path, log: LoggedMeal | None) -> str:
    name = str(_stem(source).relative_to(folder))
    return f"{name}/{log.id}" if log else name


def _labels_of(source: Path, log: LoggedMeal | None, labels: list[LoggedMeal], *, alone: bool) -> LoggedMeal | None:
    """The labels whose `meal` is the log's meal or the source's name. One meal and one set of labels always match."""
    if alone and len(labels) == 1:
        return labels[0]
    names = {key(source_name(source)), key(source.name)}
    found = [meal for meal in labels if log and key(meal.id) == key(log.id)]
    found = found or [meal for meal in labels if key(meal.id) in names]
    if len(found) > 1 and log:
        found = [meal for meal in found if key(meal.cook) == key(log.cook)]
    if len(found) > 1:
        raise KitchenError(f"{source}: the labels have a meal {found[0].id!r} by more than one cook")
    return found[0] if found else None


def _check_labelled(cases: list[Case], path: Path, labels: list[LoggedMeal]) -> None:
    bare = [case.log.id if case.log else source_name(case.source) for case in cases if not case.labels]
    if len(bare) == len(cases):
        has = ", ".join(meal.id for meal in labels[:3]) + (", ..." if labels[3:] else "")
        raise KitchenError(f"{path}: no labels for {bare[0]!r}; its `meal` column has {has}")
    if bare:
        _log.warning("%s has no labels for %s", path, ", ".join(bare))


def _mention_strangers(cases: list[Case]) -> None:
    """A label may be for something outside the recipe, or it may be a step that is misspelt."""
    rows = ((case.recipe, row.action) for case in cases if case.labels for row in case.labels.actions)
    if strangers := Counter(action for recipe, action in rows if not recipe.steps_named(action)):
        commonest = ", ".join(repr(action) for action, _ in strangers.most_common(5))
        _log.warning("%d labels name no step, and count as background, such as %s", strangers.total(), commonest)
