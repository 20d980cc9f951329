"""Fits a network that chooses one of several candidates, by cross-entropy, so its outputs are probabilities."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
import torch
from tqdm import tqdm

from planner_node.fusion.network import logits
from planner_node.fusion.traces import Floats, Ints

Choices = tuple[Floats, Ints]
"""Features by case and candidate, and the candidate that was chosen in each case."""
Shapes = Callable[[int], dict[str, tuple[int, ...]]]
"""The shape of each weight, given the number of features."""

_WIDE, _NARROW = 96, 48
_ROWS, _SIZES_A_STEP = 1200, 4


def fit_fusion(choices: Iterable[Choices], epochs: int, seed: int) -> dict[str, Floats]:
    def shapes(features: int) -> dict[str, tuple[int, ...]]:
        return {
            **{"alone": (features, _WIDE), "alone_bias": (_WIDE,), "first": (_WIDE, 1)},
            **{"beside": (_WIDE, _NARROW), "rivals": (_WIDE, _NARROW), "beside_bias": (_NARROW,)},
            **{"deep": (_NARROW, _NARROW), "deep_bias": (_NARROW,), "second": (_NARROW, 1)},
        }

    return fit(choices, shapes, lambda weights, table: logits(weights, table, torch.relu, torch.softmax), epochs, seed)


def fit(
    choices: Iterable[Choices], shapes: Shapes, score: Callable[[Any, Any], Any], epochs: int, seed: int
) -> dict[str, Floats]:
    """A batch holds cases with one number of candidates, so nothing is padded. Each step mixes several batches."""
    torch.manual_seed(seed)
    sets = _by_size(choices)
    weights = {
        name: (torch.randn(shape) * (len(shape) - 1) / (2 * shape[0]) ** 0.5).requires_grad_()
        for name, shape in shapes(sets[0][0].shape[2]).items()
    }
    steps = [step for _ in range(epochs) for step in _epoch(sets)]
    optimiser = torch.optim.AdamW(weights.values(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=len(steps) + 1, pct_start=0.1)
    for step in tqdm(steps, "Training", disable=None):
        optimiser.zero_grad()
        for table, chosen, rows in step:
            with torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported()):
                scores = score(weights, table[rows].float())
            (torch.nn.functional.cross_entropy(scores.float(), chosen[rows], reduction="sum") / 400).backward()
        torch.nn.utils.clip_grad_norm_(weights.values(), 2.0)
        optimiser.step()
        schedule.step()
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
