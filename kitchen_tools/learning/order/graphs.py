"""Orders of steps as matrices, many at once. An order has 1 at [a, b] if step b waits for step a, directly or not."""

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.float32]
Clues = dict[str, NDArray[np.number]]
"""Each clue's value for each of several orders."""


def closed(rules: Matrix) -> Matrix:
    """The rules with all that follows from them."""
    for _ in range(rules.shape[-1].bit_length()):
        rules = np.minimum(rules + rules @ rules, 1)
    return rules


def direct(orders: Matrix) -> Matrix:
    """The rules that follow from no others."""
    return orders * (orders @ orders == 0)


def total(graphs: Matrix, pairs: Matrix) -> Matrix:
    """For each graph, the sum of `pairs` over its rules."""
    return graphs.reshape(len(graphs), -1) @ pairs.ravel()


def variants(order: Matrix, step: int, allowed: NDArray[np.bool_]) -> Matrix:
    """The order itself, then those in which `step` has lost one or all of its rules, gained one, or both.

    Only those are given whose direct rules are all `allowed`.
    """
    rules, itself = direct(order), np.eye(len(order), dtype=np.float32)
    leaving, arriving = np.zeros((2, *order.shape), np.float32)
    leaving[step] = arriving[:, step] = 1
    looser = [order, order * (1 - leaving), order * (1 - arriving), order * (1 - leaving) * (1 - arriving)]
    for earlier, later in np.argwhere(rules * (leaving + arriving)):
        rule = np.outer(itself[earlier], itself[later])
        looser += [order - rule, closed(rules - rule)]  # With and without what followed from it.
    bases = np.array(list({base.tobytes(): base for base in looser}.values()))
    base, earlier, later = np.nonzero(allowed & (leaving + arriving > 0) & (bases == 0))
    gained = (bases + itself)[base, :, earlier][:, :, None] * (bases + itself)[base, later][:, None]
    found = np.concatenate([bases, np.maximum(bases[base], gained)])
    return found[~(direct(found) * ~allowed).any(axis=(1, 2))]
