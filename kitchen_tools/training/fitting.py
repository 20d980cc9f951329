"""Fits a network that chooses one of several candidates, by cross-entropy, so its outputs are probabilities."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import numpy as np
import torch
from tqdm import tqdm

from planner_node.fusion.network import logits
from planner_node.fusion.traces import Floats

Choices = tuple[Floats, Floats]
"""Features by case and candidate; and for each case, the candidate that was chosen or the chance of each."""
Shapes = Callable[[int], dict[str, tuple[int, ...]]]
"""The shape of each weight, given the number of features."""
Optimiser = Callable[[dict[str, Any], int], Callable[[], None]]
"""Given the weights and the number of steps, what takes one step with their gradients and clears them."""

_WIDE, _NARROW = 128, 64
_ROWS, _SIZES_A_STEP = 1200, 4


def fit_fusion(choices: Iterable[Choices], epochs: int, seed: int) -> dict[str, Floats]:
    def shapes(features: int) -> dict[str, tuple[int, ...]]:
        return {
            **{"alone": (features, _WIDE), "alone_bias": (_WIDE,), "first": (_WIDE, 1)},
            **{"beside": (_WIDE, _NARROW), "rivals": (_WIDE, _NARROW), "beside_bias": (_NARROW,)},
            **{"deep": (_NARROW, _NARROW), "deep_bias": (_NARROW,), "second": (_NARROW, 1)},
        }

    return fit(choices, shapes, partial(logits, relu=torch.relu, normalise=torch.softmax), _muon, epochs, seed)


def _muon(weights: dict[str, Any], steps: int) -> Callable[[], None]:
    """Muon for the matrices, which it fits better than Adam in the same time, and Adam for the rest."""
    tables = {name: weight for name, weight in weights.items() if weight.dim() == 2 and weight.shape[1] > 1}
    optimisers = (
        torch.optim.Muon(tables.values(), 7e-3, weight_decay=0.1),
        torch.optim.Adam([weight for name, weight in weights.items() if name not in tables], 3e-3, fused=True),
    )
    schedules = [torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, steps) for optimiser in optimisers]

    def improve() -> None:
        for optimiser, schedule in zip(optimisers, schedules, strict=True):
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()

    return improve


def fit(
    choices: Iterable[Choices],
    shapes: Shapes,
    score: Callable[[Any, Any], Any],
    optimiser: Optimiser,
    epochs: int,
    seed: int,
) -> dict[str, Floats]:
    """A batch holds cases with one number of candidates, so nothing is padded. Each step mixes several batches."""
    torch.manual_seed(seed)
    sets = _by_size(choices)
    weights = {
        name: (torch.randn(shape) * (len(shape) - 1) / (2 * shape[0]) ** 0.5).requires_grad_()
        for name, shape in shapes(sets[0][0].shape[2]).items()
    }
    steps = [step for _ in range(epochs) for step in _epoch(sets)]
    improve = optimiser(weights, len(steps))
    for step in tqdm(steps, "Training", disable=None):
        for table, chosen, rows in step:
            with torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported()):
                scores = score(weights, table[rows].float())
            (torch.nn.functional.cross_entropy(scores.float(), chosen[rows], reduction="sum") / 400).backward()
        improve()
    return {name: weight.detach().numpy() for name, weight in weights.items()}


def _by_size(choices: Iterable[Choices]) -> list[tuple[Any, Any]]:
    found: dict[int, list[tuple[Any, Any]]] = defaultdict(list)
    for table, chosen in choices:
        found[table.shape[1]].append((torch.from_numpy(np.ascontiguousarray(table)).half(), torch.from_numpy(chosen)))
    parts = (zip(*found.pop(size), strict=True) for size in sorted(found))
    return [(torch.cat(tables), torch.cat(chosen)) for tables, chosen in parts]


def _epoch(sets: list[tuple[Any, Any]]) -> list[list[tuple[Any, Any, Any]]]:
    batches = [
        (table, chosen, rows)
        for table, chosen in sets
        for rows in torch.randperm(len(chosen)).split(max(8, min(128, _ROWS // table.shape[1])))
    ]
    return [[batches[index] for index in step] for step in torch.randperm(len(batches)).split(_SIZES_A_STEP)]
