"""The small network that weighs the features, and the file that holds all learned weights."""

from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from kitchen_core.errors import KitchenError
from planner_node.fusion.traces import Floats

VERSION = 3
WEIGHTS = Path(__file__).with_name("weights.npz")


@cache
def load_weights(path: Path = WEIGHTS) -> dict[str, Floats]:
    """What `kitchen-assistant train` wrote."""
    with np.load(path) as stored:
        if stored["version"] != VERSION:
            raise KitchenError(f"{path} has format {stored['version']}; this release reads {VERSION}")
        return {name: array.astype(np.float32) if array.dtype.kind == "f" else array for name, array in stored.items()}


def softmax(scores: Floats, axis: int) -> Floats:
    raised = np.exp(scores - scores.max(axis, keepdims=True))
    return raised / raised.sum(axis, keepdims=True)


def _relu(values: Floats) -> Floats:
    return np.maximum(values, 0)


def logits(
    weights: Mapping[str, Any],
    features: Any,
    relu: Callable[[Any], Any] = _relu,
    normalise: Callable[[Any, int], Any] = softmax,
) -> Any:
    """A score for each candidate, on NumPy arrays or, for training, on tensors.

    Each candidate is first scored alone, and then again beside a summary of its strongest rivals.
    """
    alone = relu(features @ weights["alone"] + weights["alone_bias"])
    first = alone @ weights["first"]
    rivals = normalise(first, 1).swapaxes(1, 2) @ alone
    beside = relu(alone @ weights["beside"] + (rivals @ weights["rivals"] + weights["beside_bias"]))
    beside = beside + relu(beside @ weights["deep"] + weights["deep_bias"])
    return (first + beside @ weights["second"])[..., 0]
