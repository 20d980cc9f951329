"""What the perception benchmarks share: EGTEA Gaze+ stills (Li, Liu and Rehg) in six folds by cook, and intervals."""

import dbm.dumb
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike
from tqdm import trange

from kitchen_core.action_log import LoggedAction, read_log
from kitchen_core.models import model_cache
from perception_node.encoder.embedding import Embedding
from perception_node.encoder.encoder import BATCH
from perception_node.frames import read_picture
from perception_node.lessons import Example, Lesson
from perception_node.parameters import PerceptionParameters
from perception_node.recognizer import Recognizer

FOLDS = 6
STEPS = (
    *(f"cut {food}" for food in ("tomato", "cucumber", "carrot", "onion", "bell pepper", "olive")),
    *("pour water", "pour oil", "pour seasoning", "mix pasta", "mix mixture", "operate stove", "wash hand"),
    *("read recipe", "open fridge", "move around bacon", "spread condiment", "operate microwave"),
)


@dataclass(frozen=True)
class Still:
    row: LoggedAction
    meal: str
    cook: str
    dish: str
    fold: int

    @property
    def file(self) -> Path:
        assert self.row.file
        return self.row.file


def options_parser(about: str | None) -> ArgumentParser:
    parser = ArgumentParser(description=about)
    parser.add_argument("data", type=Path, help="the folder with egtea/, clips/ and youcook2/")
    parser.add_argument("--cache", type=Path, default=model_cache() / "benchmark", help="where embeddings are kept")
    return parser


def cached_recognizer(options: Namespace) -> Recognizer:
    return Recognizer(PerceptionParameters(), dbm.dumb.open(options.cache))


def read_stills(data: Path) -> list[Still]:
    meals = read_log(data / "egtea" / "frames.csv")
    cooks = sorted({meal.cook for meal in meals})
    return [
        Still(row, meal.id, meal.cook, meal.goal, cooks.index(meal.cook) % FOLDS)
        for meal in meals
        for row in meal.actions
    ]


def embed(recognizer: Recognizer, files: Sequence[Path]) -> list[Embedding]:
    batches = (files[first : first + BATCH] for first in trange(0, len(files), BATCH, disable=None, leave=False))
    return [one for batch in batches for one in recognizer.encoder.embed(list(map(read_picture, batch)))]


def lesson_of(stills: Sequence[Still], embeddings: Sequence[Embedding], chosen: ArrayLike) -> Lesson:
    """What `teach` stores for the chosen rows of the frame list."""
    indices = np.flatnonzero(chosen)
    durations: dict[str, list[float]] = {}
    for row in (stills[index].row for index in indices):
        durations.setdefault(row.action, []).append(row.end - row.start)
    examples = tuple(Example(embeddings[index], stills[index].row.action) for index in indices)
    return Lesson(source="EGTEA", actions=tuple(durations), examples=examples, durations=durations)


def ratio(above: ArrayLike, below: ArrayLike, groups: ArrayLike) -> tuple[float, float, float]:
    """The ratio of two sums, and its 95% interval from resampling whole groups, such as cooks."""
    group = np.unique(groups, return_inverse=True)[1]
    tops, bottoms = np.bincount(group, np.asarray(above, float)), np.bincount(group, np.asarray(below, float))
    draws = np.random.default_rng(0).integers(len(tops), size=(2000, len(tops)))
    low, high = np.percentile(tops[draws].sum(1) / bottoms[draws].sum(1).clip(1e-9), [2.5, 97.5])
    return tops.sum() / bottoms.sum(), low, high


def percent(right: ArrayLike, groups: ArrayLike) -> str:
    mean, low, high = ratio(right, np.ones(np.size(right)), groups)
    return f"{100 * mean:.1f} ({100 * low:.1f} to {100 * high:.1f}, n={np.size(right)})"
