"""What the meals say about an order."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from kitchen_tools.learning.order.graphs import Matrix, closed, direct

Meals = Sequence[tuple[str, Sequence[int]]]
"""Each meal's cook, and the indices of its steps, each at most once, in the order that they started."""

#: One cook's n meals count as n to this power, since they repeat a habit.
_SAME_COOK = 0.75
#: A rule may be broken this often for each time that it is kept.
_SLIPS = 0.1
#: More meals than this make an order no surer.
_PLENTY = 20


class Seen:
    """The meals, as if they had only these `steps`, which are numbered by their place in that list."""

    def __init__(self, steps: Sequence[int], meals: Meals) -> None:
        number, meals_of = {step: place for place, step in enumerate(steps)}, Counter(cook for cook, _ in meals)
        self._cooks = len(meals_of)
        self._weights = np.array([meals_of[cook] ** (_SAME_COOK - 1) for cook, _ in meals], np.float32)
        self._turns = np.full((len(meals), len(steps)), np.nan, np.float32)
        #: At [a, b], the weighted number of meals in which a started before b.
        self.before: Matrix = np.zeros((len(steps), len(steps)), np.float32)
        for turns, weight, (_, order) in zip(self._turns, self._weights, meals, strict=True):
            taken = [number[step] for step in order if step in number]
            turns[taken] = range(len(taken))
            self.before += weight * (turns[:, None] < turns)

    def allowed(self) -> Matrix:
        """The orders that were seen, and broken no more often than slips explain."""
        return np.triu((self.before > 0) & (1 + _SLIPS * self.before >= self.before.T)).astype(np.float32)

    def pair_clues(self) -> list[Matrix]:
        """At [a, b], clues to whether b waits for a. The steps must be in their usual order."""
        kept, broken = self.before, self.before.T
        firm = closed(np.triu((kept > 0) & (broken <= _SLIPS * kept)).astype(np.float32))
        gaps = self._turns[:, None] - self._turns[:, :, None]
        earlier = (gaps > 0).astype(np.float32)
        # If b was held up by nothing else when a was taken, then the cook could have shown that a is no rule.
        untaken_chance = earlier * ((earlier * (1 - firm)) @ firm == 0)
        last_awaited = earlier * (earlier @ firm == 0)

        def count(meals: Matrix) -> Matrix:
            return np.tensordot(self._weights, meals, 1)

        def share(meals: Matrix) -> Matrix:
            return count(meals) / np.maximum(kept + broken, 0.1)

        return [
            *(firm, direct(firm), direct(closed(self.allowed())), broken == 0, np.minimum(broken, 2)),
            *(share(earlier), share(gaps == 1), share(gaps == -1), share(earlier / np.fmax(gaps, 1))),
            *((gaps == 1).any(axis=0), share(last_awaited), share(untaken_chance)),
            *(_scaled(kept), _scaled(count(untaken_chance)), _scaled(count(earlier * (gaps > 1)))),
        ]

    def step_clues(self) -> list[Matrix]:
        """How far each step moves about, and how much the meals can tell at all."""
        taken, alike = self._turns >= 0, np.ones(len(self.before), np.float32)
        swapped = (self.before > 0) & (self.before.T > 0)
        orders = len({turns.tobytes() for turns in self._turns})
        return [
            *(_scaled(swapped.sum(axis=0)), (self._turns == 0).any(axis=0), taken.mean(axis=0)),
            *(_scaled(alike * self._cooks), _scaled(alike * orders), _scaled(alike * len(taken))),
            _scaled(alike * swapped.sum(axis=0).mean()),
        ]


def _scaled(counts: Matrix) -> Matrix:
    return (np.log1p(np.minimum(counts, _PLENTY)) / 2).astype(np.float32)
