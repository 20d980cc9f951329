"""The network that weighs the clues. It uses only what NumPy and PyTorch share, so training runs this same code."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from kitchen_tools.learning.order.graphs import Matrix

FILE = Path(__file__).with_name("weights.npz")
ROUNDS = 4

Weights = dict[str, Matrix]


@cache
def shipped() -> list[Weights]:
    """The networks that `benchmarks/learning/fit_order.py` trained. Their odds are averaged."""
    with np.load(FILE) as stored:
        return [dict(zip(stored, parts, strict=True)) for parts in zip(*stored.values(), strict=True)]


def log_odds(weights: Mapping[str, Any], steps: Any, pairs: Any, upper: Any) -> Any:
    """At [recipe, 0, a, b], that b waits for a directly. At [recipe, 1, a, b], that it waits for it at all.

    The clues are [recipe, clue, step] and [recipe, clue, a, b], and `upper` is 1 where a is not after b. In each round
    a pair hears of every third step that lies between the two, follows both or comes before both. So salt and pepper
    can agree on the step that they wait for.
    """
    flat, square = (len(steps), -1, steps.shape[-1] ** 2), (len(steps), -1, *pairs.shape[-2:])
    ends = (weights["earlier"] @ steps)[..., None] + (weights["later"] @ steps)[..., None, :]
    state = weights["pair"] @ pairs.reshape(flat) + ends.reshape(flat)
    for turn in range(ROUNDS):
        told = (weights["tell"][turn] @ state + weights["tell bias"][turn]).clip(min=0).reshape(square) * upper
        a, b, c, d, e, f = told.reshape(len(steps), 6, *square[1:]).swapaxes(0, 1)
        hidden = weights["own"][turn] @ state + weights["bias"][turn]
        for kind, heard in enumerate((a @ b, c @ d.mT, e.mT @ f)):
            hidden += weights["hear"][turn][kind] @ (heard / (1 + heard)).reshape(flat)
        state = state + weights["change"][turn] @ hidden.clip(min=0)
    return (weights["odds"] @ state).reshape(square)
