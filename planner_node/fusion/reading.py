"""The language model's opinion of a dish's order, as features. `reader` obtains it."""

from dataclasses import dataclass

import numpy as np

from planner_node.fusion.traces import Column, Floats, Standpoints, shares


@dataclass(frozen=True)
class Reading:
    """It does not depend on the meal so far, so one reading serves every step of every search."""

    odds: Floats
    """The log-odds that each step comes before each other."""
    links: Floats | None = None
    """How much each step sounds like the one straight after each other. Only short dishes have them."""

    @classmethod
    def of_stages(cls, stages: Floats) -> "Reading":
        """From how late each step comes, on a scale where one unit is one of log-odds."""
        return cls(stages - stages[:, None])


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
