"""Makes the default planner's weights file."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from tqdm import tqdm

from kitchen_tools.training.fitting import Choices, fit_fusion
from kitchen_tools.training.lessons import Lesson, lessons
from kitchen_tools.training.probes import States, fit_probes, unseen_readings, written_procedures
from planner_node.fusion.features import Features
from planner_node.fusion.network import VERSION
from planner_node.fusion.reader import states
from planner_node.language.local import LocalModel


def read_procedures(model: LocalModel) -> list[States]:
    return [states(model, each.goal, each.steps) for each in tqdm(written_procedures(), "Reading", disable=None)]


def train(path: Path, model_name: str, read: Sequence[States], *, dishes: int, epochs: int, seed: int) -> None:
    """Fits the probes to what the language model has `read`, then the fusion to generated meals, and saves both."""
    studied = list(zip(written_procedures(), read, strict=True))
    procedures = list(zip((each.steps for each, _ in studied), unseen_readings(studied), strict=True))
    generated = tqdm(lessons(np.random.default_rng(seed), dishes, procedures), "Cooking", disable=None)
    weights = fit_probes(studied) | fit_fusion(map(_choices, generated), epochs, seed)
    arrays: dict[str, Any] = {name: array.astype(np.float32) for name, array in weights.items()}
    with path.open("wb") as file:
        np.savez_compressed(file, version=VERSION, language_model=model_name, **arrays)


def _choices(lesson: Lesson) -> Choices:
    histories, chances = zip(*lesson.cases, strict=True)
    return Features(lesson.evidence).of(histories), np.array(chances, dtype=np.float32)
