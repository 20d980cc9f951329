"""The language model's opinion of a dish's order, as features. `reader` obtains it."""

from dataclasses import dataclass

import numpy as np

from planner_node.fusion.traces import Column, Floats, Standpoints, shares


@dataclass(frozen=True)
class Reading:
    """It does not depend on the meal so far, so one reading serves every step of every search."""

    odds: Floats
    """The log-odds that each step comes before each other."""
    traits: Floats
    """For each step, how its log-odds differ from the usual: of being done at all, and of being done again."""
    links: Floats | None = None
    """How much each step sounds like the one straight after each other. Only short dishes have them."""

    @property
    def before(self) -> Floats:
        """The chance that each step comes before each other, with a last place for the end of the meal."""
        return np.pad(0.5 + 0.5 * np.tanh(self.odds / 2), (0, 1))

    @property
    def used(self) -> Floats:
        """The chance that each step is done at all, and a nought for the end."""
        return np.pad(1 / (1 + np.exp(-0.8 - 1.5 * self.traits[:, 0])), (0, 1))

    @classmethod
    def of_stages(cls, stages: Floats) -> "Reading":
        """From how late each step comes, on a scale where one unit is one of log-odds."""
        return cls(stages - stages[:, None], np.zeros((len(stages), 2)))


class Links:
    WIDTH = 5

    def __init__(self, links: Floats) -> None:
        self._links = np.pad(links, (0, 1)).astype(np.float32)
        np.fill_diagonal(self._links, 0)
        self._pull = np.pad(np.exp(links) * (1 - np.eye(len(links))), (0, 1)).astype(np.float32)

    def columns(self, at: Standpoints) -> list[Column]:
        return [
            *(self._links[at.last], self._links[at.previous[:, 1]], self._links.T[at.last]),
            shares(self._pull[at.last], 1e-3),
            self._pull[at.last] / ((1 - at.done) @ self._pull + self._pull[at.last] + 1e-3),
        ]


class Traits:
    """Whether a step sounds essential and sounds repeated, and the same of the last step and of those left."""

    WIDTH = 7

    def __init__(self, traits: Floats) -> None:
        self._usual, self._again = 2 * np.pad(traits, ((0, 1), (0, 0))).T

    def columns(self, at: Standpoints) -> list[Column]:
        return [
            *(self._usual, self._again, self._usual[at.last, None], self._again[at.last, None]),
            *((1 - at.done) @ self._usual[:, None], at.done * self._again, self._again[:-1].mean()),
        ]
