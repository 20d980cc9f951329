"""Whether the hands under the overhead camera are someone else's, such as a carer's at the washing up."""

import math
from typing import NamedTuple

import numpy as np

_ALIKE = 0.6
"""Two views of the same work are mostly more alike than this, and views of different work less."""
_TELLING = 16.0
"""From likeness to log-odds."""
_SUREST_APART, _SUREST_TOGETHER = -30.0, 10.0
_BENEFIT_OF_DOUBT = 2.0
_HEAD_START, _FOR_A_STEP, _MOST_CLAIM = 20.0, 2.0, 60.0
"""In log weight. The overhead camera makes up the head start by showing a sure step for about six seconds."""
_FADING, _CLAIM_FADING = 0.995, 0.998


class Showing(NamedTuple):
    """One view: how surely it shows hands, how like work it looks as a log weight, and its likeliest step's chance."""

    hands: float
    work: float
    step: float
    clarity: float


class Bystander:
    """The cook wears the head camera. So while the two cameras show different work, the overhead one has little say.

    That changes if it has lately shown more of the recipe's steps, since those are done whoever does them, or
    if the head camera cannot see as clearly.
    """

    def __init__(self) -> None:
        self._together = 0.0
        """The log-odds that both cameras show the same work."""
        self._claim = 0.0

    def overhead_say(self, overhead: Showing, head: Showing, alike: float) -> float:
        """What the overhead view's weight is multiplied by, once this moment is on record."""
        hands, work = min(overhead.hands, head.hands), min(overhead.work, head.work)
        telling = 1 if alike > _ALIKE else (1 + math.tanh(work)) / 2  # A spoilt view is unlike any other.
        together = _FADING * self._together + _TELLING * telling * hands * (alike - _ALIKE)
        claim = _CLAIM_FADING * self._claim + _FOR_A_STEP * hands * (overhead.step**2 - head.step**2)
        self._together = np.clip(together, _SUREST_APART, _SUREST_TOGETHER)
        self._claim = np.clip(claim, -_MOST_CLAIM, _MOST_CLAIM)
        apart = max(-math.tanh((self._together + _BENEFIT_OF_DOUBT) / 2), 0)
        return math.exp(apart * min(head.clarity / overhead.clarity, 1) ** 4 * (self._claim - _HEAD_START))
