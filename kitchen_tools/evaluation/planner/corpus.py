"""Data sets as meals: COIN (Tang et al.), CrossTask (Zhukov et al.), CaptainCook4D, and any action log."""

import csv
import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from kitchen_core.action_log import LoggedMeal, read_log
from kitchen_core.errors import KitchenError, one_line
from kitchen_core.text_file import read_text
from kitchen_tools.evaluation.captaincook4d import read_captaincook4d

LIMIT_MB = 50


@dataclass(frozen=True)
class Cooked:
    """One meal, or one video of a task."""

    id: str
    cook: str
    dish: str
    steps: tuple[str, ...]


@dataclass(frozen=True)
class Corpus:
    """`scored` are the meals to predict, and `known` those that examples come from. In a log they are the same."""

    name: str
    scored: Sequence[Cooked]
    known: Sequence[Cooked]

    @cached_property
    def by_dish(self) -> dict[str, list[Cooked]]:
        found: dict[str, list[Cooked]] = {meal.dish: [] for meal in self.scored}
        for meal in self.known:
            found.setdefault(meal.dish, []).append(meal)
        return found

    @cached_property
    def banks(self) -> dict[str, list[str]]:
        """Each dish's own steps."""
        found: dict[str, set[str]] = {}
        for meal in (*self.known, *self.scored):
            found.setdefault(meal.dish, set()).update(meal.steps)
        return {dish: sorted(steps) for dish, steps in found.items()}


def read_corpus(path: Path, split: str = "test") -> Corpus:
    """COIN and CrossTask are divided as VLaMP divides them, by the lists in `splits/vlamp`."""
    try:
        if (path / "COIN.json").is_file():
            return _divided("COIN", _coin(path), path, split)
        if (path / "tasks_primary.txt").is_file():
            return _divided("CrossTask", _crosstask(path), path, split)
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        raise KitchenError(f"{path}: not in the data set's published form: {one_line(error)}") from None
    if (path / "task_graphs").is_dir():
        return _logged("CaptainCook4D", [recording.meal for recording in read_captaincook4d(path)])
    return _logged(path.name, read_log(path / "actions.csv" if path.is_dir() else path))


def _logged(name: str, logged: Sequence[LoggedMeal]) -> Corpus:
    meals = [
        Cooked(f"{m.cook}/{m.id}", m.cook or f"/{m.id}", m.goal or "a meal", tuple(row.action for row in m.actions))
        for m in logged
    ]
    return Corpus(name, meals, meals)


def _divided(name: str, videos: Iterable[Cooked], folder: Path, split: str) -> Corpus:
    def part(which: str) -> list[Cooked]:
        listed = set(read_text(folder / "splits" / "vlamp" / f"{which}.txt", limit_mb=LIMIT_MB).split())
        return [video for video in everything if video.id in listed and video.steps]

    everything = list(videos)
    return Corpus(name, part(split), part("train"))


def _coin(folder: Path) -> Iterable[Cooked]:
    for name, video in json.loads(read_text(folder / "COIN.json", limit_mb=LIMIT_MB))["database"].items():
        task = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", " ", video["class"]).lower()
        steps = sorted(video["annotation"], key=lambda step: step["segment"][0])
        yield Cooked(name, name, task, tuple(step["label"] for step in steps))


def _crosstask(folder: Path) -> Iterable[Cooked]:
    for block in read_text(folder / "tasks_primary.txt", limit_mb=LIMIT_MB).strip().split("\n\n"):
        number, task, _, _, listed = block.split("\n")
        steps = listed.split(",")
        for file in sorted((folder / "annotations").glob(f"{number}_*.csv")):
            rows = sorted(csv.reader(read_text(file, limit_mb=LIMIT_MB).split()), key=lambda row: float(row[1]))
            name = file.stem.removeprefix(f"{number}_")
            yield Cooked(name, name, task.lower(), tuple(steps[int(row[0]) - 1] for row in rows))
