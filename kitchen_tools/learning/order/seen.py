"""What the meals say about an order.

A cook takes one of the steps that are ready, most often one that has just become so. An order with too few rules
leaves many ready that nobody took, and one with too many is broken.
"""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from kitchen_tools.learning.order.fitted import Fitted
from kitchen_tools.learning.order.graphs import Clues, Matrix, total

Meals = Sequence[tuple[str, Sequence[int]]]
"""Each meal's cook, and the indices of its steps, each at most once, in the order that they started."""


class Seen:
    """The meals, as if they had only these `steps`, which are numbered by their place in that list."""

    def __init__(self, steps: Sequence[int], meals: Meals, fitted: Fitted) -> None:
        self._carry_on = fitted.carry_on
        number, meals_of = {step: place for place, step in enumerate(steps)}, Counter(cook for cook, _ in meals)
        self._weights = np.array([meals_of[cook] ** (fitted.same_cook - 1) for cook, _ in meals], np.float32)
        self._turns = np.full((len(meals), len(steps)), -1)
        #: At [a, b], the weighted number of meals in which a started before b.
        self.before: Matrix = np.zeros((len(steps), len(steps)), np.float32)
        for turns, weight, (_, order) in zip(self._turns, self._weights, meals, strict=True):
            taken = [number[step] for step in order if step in number]
            turns[taken] = range(len(taken))
            self.before += weight * ((turns[:, None] >= 0) & (turns[:, None] < turns))

    def clues(self, orders: Matrix) -> Clues:
        return {"likelihood": self._log_likelihood(orders) @ self._weights, "broken": total(orders, self.before.T)}

    def _log_likelihood(self, orders: Matrix) -> Matrix:
        """Of each meal under each order. A step that was taken too early counts as ready just then."""
        turns, count = self._turns, self._turns.shape[1]
        # The highest bit of a sum of powers gives the latest turn among a step's prerequisites.
        latest = np.frexp((4.0**turns * (turns >= 0)).astype(np.float32) @ orders)[1]
        ready_at = np.minimum((latest + 1) // 2, turns)
        rows = np.arange(len(orders) * len(turns)).reshape(len(orders), -1, 1) * (count + 1)
        fresh = np.bincount((rows + ready_at + 1).ravel(), minlength=rows.size * (count + 1))
        fresh = fresh.reshape(len(orders), -1, count + 1)[..., 1:].astype(np.float32)
        ready = fresh.cumsum(axis=2) - np.arange(count, dtype=np.float32)
        carried_on = ((ready_at == turns) & (turns >= 0)).sum(axis=2, dtype=np.float32)
        choices = np.maximum(ready + (self._carry_on - 1) * fresh, 1)
        return carried_on * np.log(self._carry_on) - np.log(choices).sum(axis=2)
