"""Arithmetic on embeddings."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import ThreadpoolController

Floats = NDArray[np.float32]

on_one_thread = ThreadpoolController().wrap(limits=1, user_api="blas")
"""A decorator for small products. BLAS's threads would gain nothing, and then spin on the model's cores."""


def unit(vectors: NDArray[Any]) -> Floats:
    return (vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)).astype(np.float32, copy=False)


def log_softmax(scores: NDArray[Any], axis: int = -1) -> Floats:
    shifted = scores - scores.max(axis, keepdims=True)
    return (shifted - np.log(np.exp(shifted).sum(axis, keepdims=True))).astype(np.float32, copy=False)
