"""Whether the hands under the overhead camera are someone else's, such as a carer's at the washing up."""

import math

import numpy as np

_ALIKE = 0.6
"""Two views of the same work are mostly more alike than this, and views of different work less."""
_TELLING = 16.0
"""From likeness to log-odds."""
_SUREST_APART, _SUREST_TOGETHER = -8.0, 4.0
_HEAD_START, _FOR_A_STEP, _MOST_CLAIM = 10.0, 2.0, 40.0
"""In log weight. The overhead camera makes up the head start by showing a sure step for about three seconds."""
_FADING, _CLAIM_FADING = 0.995, 0.998


class Bystander:
    """The cook wears the head camera. So while the two cameras show different work, the overhead one has little say.

    That changes if it has lately shown more of the recipe's steps, since those are done whoever does them.
    """

    def __init__(self) -> None:
        self._together = 0.0
        """The log-odds that both cameras show the same work."""
        self._claim = 0.0

    def see(self, *, hands: float, alike: float, overhead_step: float, head_step: float) -> None:
        """Takes how surely both views show hands, how alike their work is, and the chance of each one's best step."""
        together = _FADING * self._together + _TELLING * hands * (alike - _ALIKE)
        claim = _CLAIM_FADING * self._claim + _FOR_A_STEP * hands * (overhead_step**2 - head_step**2)
        self._together = np.clip(together, _SUREST_APART, _SUREST_TOGETHER)
        self._claim = np.clip(claim, -_MOST_CLAIM, _MOST_CLAIM)

    @property
    def overhead_say(self) -> float:
        """What the overhead view's weight is multiplied by."""
        apart = max(math.tanh(-self._together / 2), 0)
        return math.exp(apart * (self._claim - _HEAD_START))
