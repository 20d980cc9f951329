"""Makes the default planner's weights file."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from tqdm import tqdm

from kitchen_tools.training.fitting import fit_fusion
from kitchen_tools.training.lessons import lessons
from kitchen_tools.training.probes import States, fit_probes, unseen_readings, written_procedures
from planner_node.fusion.features import Features
from planner_node.fusion.network import VERSION
from planner_node.fusion.reader import states
from planner_node.language.local import LocalModel


def read_procedures(model: LocalModel) -> list[States]:
    return [states(model, goal, steps) for goal, steps in tqdm(written_procedures(), "Reading", disable=None)]


def train(path: Path, model_name: str, read: Sequence[States], *, dishes: int, epochs: int, seed: int) -> None:
    """Fits the probes to what the language model has `read`, then the fusion to generated meals, and saves both."""
    procedures = list(zip((steps for _, steps in written_procedures()), unseen_readings(read), strict=True))
    generated = tqdm(lessons(np.random.default_rng(seed), dishes, procedures), "Cooking", disable=None)
    choices = (
        (Features(lesson.evidence).of([done for done, _ in lesson.cases]), np.array([step for _, step in lesson.cases]))
        for lesson in generated
    )
    weights = fit_probes(read) | fit_fusion(choices, epochs, seed)
    arrays: dict[str, Any] = {name: array.astype(np.float32) for name, array in weights.items()}
    with path.open("wb") as file:
        np.savez_compressed(file, version=VERSION, language_model=model_name, **arrays)
