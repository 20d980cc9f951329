"""A camera's stamps: which frames to use, and when they were taken on the node's clock."""

import math

_DISORDER = 1.0
"""A stamp that is further back than this is a clock that jumped, and not a frame out of order."""
_SAME_CLOCK = 1.0
_LATE = 1.5
_JUMP = 10.0
_LATE_FOR = 5.0
_ROUNDING = 1e-4


def slot_of(time: float, period: float) -> int:
    return math.floor((time + _ROUNDING) / period)


class Sampler:
    """Takes the first frame of each period by its stamp, so the choice does not depend on the computer's speed."""

    def __init__(self, period: float) -> None:
        self._period = period
        self._slot: int | None = None
        self._stamp = 0.0
        self._stamp_since = 0.0

    def wants(self, stamp: float, now: float) -> bool:
        if stamp != self._stamp:
            self._stamp, self._stamp_since = stamp, now
        stuck = not stamp or abs(now - self._stamp_since) > _DISORDER
        slot = slot_of(now if stuck else stamp, self._period)
        if self._slot is not None and 0 <= (self._slot - slot) * self._period <= _DISORDER:
            return False
        self._slot = slot
        return True


class CameraClock:
    """Counts time in moments, which are whole sample periods on the node's clock.

    A camera on another computer may be any time ahead or behind, so its offset is taken from its first frame, and
    again when either clock jumps. A delay that comes later makes it `late`, until that has lasted a while.
    """

    def __init__(self, period: float) -> None:
        self._period = period
        self._offset: int | None = None
        self._stamp = 0.0
        self._late_since: float | None = None

    @property
    def late(self) -> bool:
        return self._late_since is not None

    def moment(self, stamp: float, now: float) -> int:
        previous, self._stamp = self._stamp, stamp
        if stamp in (0.0, previous):
            self._late_since = None
            return slot_of(now, self._period)
        delay = now - stamp - (self._offset or 0) * self._period
        jumped = stamp < previous - _DISORDER or not -_SAME_CLOCK < delay < _JUMP
        if self._offset is None or jumped or (self._late_since is not None and now - self._late_since > _LATE_FOR):
            self._offset = 0 if abs(now - stamp) < _SAME_CLOCK else round((now - stamp) / self._period)
            self._late_since = None
        elif delay < _LATE:
            self._late_since = None
        elif self._late_since is None:
            self._late_since = now
        return slot_of(stamp, self._period) + self._offset
