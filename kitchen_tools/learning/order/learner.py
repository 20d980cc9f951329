"""Searches for the order that best explains the meals and the words."""

from collections.abc import Mapping, Sequence

import numpy as np

from kitchen_tools.learning.order.fitted import Fitted, shipped
from kitchen_tools.learning.order.graphs import Clues, Matrix, closed, direct, variants
from kitchen_tools.learning.order.implied import Implied, needs
from kitchen_tools.learning.order.seen import Meals, Seen
from kitchen_tools.learning.wording import Wording

#: The search costs the fourth power of the steps, so a longer recipe is learned in overlapping stretches.
_STRETCH = 28
_OVERLAP = 8


class Evidence:
    """The clues to the order of the steps at `indices`, which are in their usual order."""

    def __init__(self, steps: Sequence[Wording], indices: Sequence[int], meals: Meals, fitted: Fitted) -> None:
        self._seen, self._implied = Seen(indices, meals, fitted), Implied([steps[index] for index in indices])
        kept, broken = self._seen.before, self._seen.before.T
        self.allowed = np.triu((kept > self._implied.backwards) & (broken <= 1 + fitted.most_slips * kept))
        self.never_broken = closed((self.allowed & (broken == 0)).astype(np.float32))

    def clues(self, orders: Matrix) -> Clues:
        rules = direct(orders)
        followers = rules.sum(axis=2)
        shape = {"loose ends": (followers == 0).sum(axis=1), "forks": (followers > 1).sum(axis=1)}
        return shape | self._seen.clues(orders) | self._implied.clues(orders, rules)

    def likeliest(self, weights: Mapping[str, float]) -> Matrix:
        """Starts from every order that was never broken, and changes one step's rules at a time while that gains."""
        order, step, settled = self.never_broken, 0, 0
        while settled < len(order):
            orders = variants(order, step := (step - 1) % len(order), self.allowed)
            clues = self.clues(orders)
            odds = np.array(list(weights.values())) @ np.array([clues[name] for name in weights])
            gains = odds.max() > odds[0] + 1e-3
            order, settled = (orders[odds.argmax()], 0) if gains else (order, settled + 1)
        return order


def learn_order(steps: Sequence[Wording], meals: Meals) -> dict[int, list[int]]:
    """Each step's direct prerequisites, with the steps in their usual order."""
    fitted = shipped()
    usual, after = usual_order(steps, meals, fitted), dict[int, list[int]]()
    while len(after) < len(usual):
        followed = {earlier for rules in after.values() for earlier in rules}
        loose_ends = [step for step in after if step not in followed][-_OVERLAP:]
        stretch = [*loose_ends, *usual[len(after) :]][:_STRETCH]
        rules = direct(Evidence(steps, stretch, meals, fitted).likeliest(fitted.weights))
        for place in range(len(loose_ends), len(stretch) - _OVERLAP * (stretch[-1] != usual[-1])):
            after[stretch[place]] = [stretch[earlier] for earlier in np.flatnonzero(rules[:, place])]
    return after


def usual_order(steps: Sequence[Wording], meals: Meals, fitted: Fitted) -> list[int]:
    """Takes, again and again, the step that the least outvotes. Where meals disagree, the words get a vote too."""
    votes = Seen(range(len(steps)), meals, fitted).before.astype(float)
    for earlier, later in np.argwhere((votes > 0) & (votes.T > 0)):
        votes[earlier, later] += 1.5 * needs(steps[later], steps[earlier])
    outvoted = np.maximum(votes - votes.T, 0)
    against = outvoted.sum(axis=0)
    usual = []
    for _ in steps:
        usual.append(int(against.round(4).argmin()))
        against -= outvoted[usual[-1]]
        against[usual[-1]] = np.inf
    return usual
