"""Made-up kitchen work at large: long runs of many actions, which stay with one thing for a while.

As in a real bank of thousands, most actions are very rare.
"""

import numpy as np
from numpy.random import Generator

from kitchen_tools.training.dishes import Meals, draw, unpadded, word
from planner_node.fusion.network import softmax
from planner_node.fusion.traces import Floats, Ints

_VERBS = 12
_SHORTEST, _LONGEST = 20, 120


class KitchenWork:
    def __init__(self, random: Generator) -> None:
        self._things = things = int(random.integers(20, 44))
        possible = random.random((things, _VERBS)) < np.linspace(1, 0.2, _VERBS) ** 2
        possible[:, :3] = True
        self._thing, verb = np.nonzero(possible)
        self.bank = [f"{word(does)} {word(100 + int(thing))}" for thing, does in zip(self._thing, verb, strict=True)]
        size, thing = len(self.bank), self._thing
        self._same = thing[:, None] == thing
        self._moves = (
            0.9 * np.log(random.dirichlet(np.full(things, 0.4))[thing] + 1e-5)
            + random.normal(0, 1.0, size)
            - 3 * (random.random(size) < 0.4)
            + random.normal(-0.15 * np.arange(_VERBS), 1.0, (_VERBS, _VERBS))[np.ix_(verb, verb)]
            + random.normal(0, 0.7, (things, things))[np.ix_(thing, thing)]
            + random.normal(0, 0.7, (size, size))
            + self._same * random.uniform(0.7, 2.2)
            - np.eye(size) * random.uniform(0.5, 3)
        )
        self._individuality = random.uniform(0.4, 1.2)

    def meals_of_a_cook(self, random: Generator, count: int) -> Meals:
        size, rows = len(self.bank), np.arange(count)
        ways = random.normal(0, 0.8, (size, size)) + random.normal(0, 0.7, size)
        moves = self._moves + self._individuality * (ways + random.normal(0, 0.7, self._things)[self._thing])
        at_hand = random.normal(0, 1, (count, self._things))[:, self._thing]
        last, lately, moved = random.integers(size, size=count), np.zeros((count, size)), np.zeros((count, size, size))
        over, turns, chances = np.zeros((count, 1), dtype=bool), list[Ints](), list[Floats]()
        for clock in range(_LONGEST):
            logits = moves[last] + at_hand + 1.6 * np.minimum(lately, 1) + 1.3 * moved[rows, last]
            ending = (clock >= _SHORTEST) / (_LONGEST + 1 - clock)
            step, over = draw(random, logits), over | (random.random((count, 1)) < ending)
            lately, moved[rows, last, step], last = 0.85 * lately + self._same[last], 1, step
            turns.append(np.where(over[:, 0], size, step))
            chances.append(np.c_[(1 - ending) * softmax(logits, 1), np.full(count, ending)])
        return unpadded(turns, chances)
