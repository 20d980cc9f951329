"""Fits the linear probes that read a dish's order off the language model's hidden states."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from planner_node.fusion.reader import probed
from planner_node.fusion.reading import Reading
from planner_node.fusion.traces import Floats

States = tuple[Floats, Floats | None]

_FOLDS = 5
_RIDGE = 4.0


def written_procedures() -> list[tuple[str, list[str]]]:
    """Each goal, and its steps in order."""
    lines = Path(__file__).with_name("procedures.txt").read_text(encoding="utf-8").splitlines()
    parts = (line.partition(": ") for line in lines if not line.startswith("#"))
    return [(goal, steps.split("; ")) for goal, _, steps in parts]


def fit_probes(procedures: Sequence[States]) -> dict[str, Floats]:
    """From the states of procedures whose steps are in order. The factors put each probe on a scale of log-odds."""
    stages = np.concatenate([np.linspace(-0.5, 0.5, len(single)) for single, _ in procedures])
    paired = [(pairs, *np.nonzero(~np.eye(len(pairs), dtype=bool))) for _, pairs in procedures if pairs is not None]
    gaps = np.concatenate([second - first for _, first, second in paired])
    order, link = _ridge(
        np.concatenate([pairs[first, second] for pairs, first, second in paired]), np.c_[np.sign(gaps), gaps == 1]
    ).T
    stage = _ridge(np.concatenate([single for single, _ in procedures]), stages[:, None])[:, 0]
    return {"stage_probe": 5 * stage, "order_probe": 1.2 * order, "link_probe": 6 * link}


def unseen_readings(procedures: Sequence[States]) -> list[Reading]:
    """Each procedure as read by probes that never saw it, so that the fusion learns how far to trust them."""
    probes = [
        fit_probes([states for index, states in enumerate(procedures) if index % _FOLDS != fold])
        for fold in range(_FOLDS)
    ]
    return [probed(probes[index % _FOLDS], *states) for index, states in enumerate(procedures)]


def _ridge(states: Floats, targets: Floats) -> Floats:
    scale = states.std(0) * np.sqrt(states.shape[1]) + 1e-6
    scaled = states / scale
    return np.linalg.solve(scaled.T @ scaled + _RIDGE * np.eye(len(scale)), scaled.T @ targets) / scale[:, None]
