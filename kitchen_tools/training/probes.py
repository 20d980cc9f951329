"""Fits the linear probes that read a dish's order off the language model's hidden states."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from planner_node.fusion.reader import both_ways, probed
from planner_node.fusion.reading import Reading
from planner_node.fusion.traces import Floats

States = tuple[Floats, Floats | None]

_FOLDS = 5
_RIDGE = 4.0


@dataclass(frozen=True)
class Written:
    """A procedure, with its steps in order."""

    goal: str
    steps: list[str]
    seen: Floats
    """The share of showings in which each step is seen."""
    again: Floats
    """Whether each step is often done again."""


Studied = tuple[Written, States]


def written_procedures() -> list[Written]:
    found = []
    for line in Path(__file__).with_name("procedures.txt").read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            goal, _, listed = line.partition(": ")
            steps, seen, again = zip(*re.findall(r"(.+?) \((\d)(\*?)\)(?:; |$)", listed), strict=True)
            found.append(Written(goal, list(steps), np.array(seen, dtype=float) / 10, np.array(again) == "*"))
    return found


def fit_probes(procedures: Sequence[Studied]) -> dict[str, Floats]:
    """The factors put each probe on a scale of log-odds."""
    written, singles = [each for each, _ in procedures], [single for _, (single, _) in procedures]
    centred, mean = [single - single.mean(0) for single in singles], np.concatenate(singles).mean(0)
    paired = [pairs for _, (_, pairs) in procedures if pairs is not None]
    gaps = [_distinct(np.arange(len(pairs)) - np.arange(len(pairs))[:, None]) for pairs in paired]
    return {
        "stage_probe": 5 * _ridge(centred, [np.linspace(-0.5, 0.5, len(each.steps)) for each in written]),
        "usual_probe": 3 * _ridge(centred, [each.seen - each.seen.mean() for each in written]),
        "again_probe": 3 * _ridge([single - mean for single in singles], [each.again for each in written]),
        "mean_state": mean,
        "order_probe": 1.2 * _ridge([_distinct(pairs) for pairs in paired], [np.sign(gap) for gap in gaps]),
        "link_probe": 6 * _ridge([_distinct(both_ways(pairs)) for pairs in paired], [gap == 1 for gap in gaps]),
    }


def unseen_readings(procedures: Sequence[Studied]) -> list[Reading]:
    """Each procedure as read by probes that never saw it, so that the fusion learns how far to trust them."""
    probes = [
        fit_probes([studied for index, studied in enumerate(procedures) if index % _FOLDS != fold])
        for fold in range(_FOLDS)
    ]
    return [probed(probes[index % _FOLDS], *states) for index, (_, states) in enumerate(procedures)]


def _distinct(pairs: Floats) -> Floats:
    return pairs[~np.eye(len(pairs), dtype=bool)]


def _ridge(states: Sequence[Floats], targets: Sequence[Floats]) -> Floats:
    table = np.concatenate(states)
    scale = table.std(0) * np.sqrt(table.shape[1]) + 1e-6
    table = table / scale
    return np.linalg.solve(table.T @ table + _RIDGE * np.eye(len(scale)), table.T @ np.concatenate(targets)) / scale
