"""Orders of steps as matrices. An order has 1 at [a, b] if step b waits for step a, directly or not."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[Any]


def closed(rules: Matrix) -> Matrix:
    """The rules with all that follows from them."""
    for _ in range(len(rules).bit_length()):
        rules = np.minimum(rules + rules @ rules, 1)
    return rules


def direct(order: Matrix) -> Matrix:
    """The rules that follow from no others."""
    return order * (order @ order == 0)
