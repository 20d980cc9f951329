"""One camera: its latest samples, and how well it sees."""

import math
from collections import deque
from dataclasses import dataclass

from kitchen_core.messages import CameraState
from perception_node.encoder.embedding import Embedding
from perception_node.frames import Picture
from perception_node.glimpse import Glimpse
from perception_node.stamps import CameraClock

_FROZEN_AFTER = 3.0
_LATE_AFTER = 2.0
_ABSENT_AFTER = 5.0
_SETTLE = 1.0
"""A hand that passes over the lens is not reported."""
_STILL_AFTER = 3.0
_LOOK_AGAIN_AFTER = 5.0
HOLD = 1.5
"""How long a sample stands in for a camera that is slower than the other, or a little behind it."""


@dataclass(eq=False)
class Look:
    """A picture for the model. Samples in which nothing changed share one. The picture is let go once embedded."""

    moment: int
    glimpse: Glimpse
    picture: Picture | None
    embedding: Embedding | None = None


@dataclass(frozen=True)
class Sample:
    """`look` is None when the camera could not see. `still` says that nothing has moved for a while."""

    moment: int
    look: Look | None
    still: bool = False


class Camera:
    def __init__(self, period: float) -> None:
        self._period = period
        self._clock = CameraClock(period)
        self._samples: deque[Sample] = deque(maxlen=2 + math.ceil(2 * HOLD / period))
        self._glimpse: Glimpse | None = None
        self._look: Look | None = None
        self._heard = self._moved = self._changed = self._seen_since = -math.inf
        self._seen: CameraState = "absent"
        self._settled: CameraState = "absent"

    def take(self, picture: Picture, stamp: float, now: float) -> Sample:
        glimpse, moment = Glimpse(picture), self._clock.moment(stamp, now)
        if self._glimpse is None or glimpse.checksum != self._glimpse.checksum:
            self._changed = now
            if self._glimpse is None or glimpse.moved_since(self._glimpse):
                self._moved = now
        frozen = glimpse.state == "ok" and now - self._changed >= _FROZEN_AFTER
        self._note("frozen" if frozen else glimpse.state, now)
        self._glimpse, self._heard = glimpse, now
        if self._seen != "ok":
            self._look = None
        elif not self._look or not self._still_stands(self._look, glimpse, moment):
            self._look = Look(moment, glimpse, picture)
        self._samples.append(Sample(moment, self._look, still=now - self._moved >= _STILL_AFTER))
        return self._samples[-1]

    def sample_at(self, moment: int) -> Sample | None:
        found = (sample for sample in reversed(self._samples) if 0 <= (moment - sample.moment) * self._period <= HOLD)
        return next(found, None)

    def is_awaited(self, moment: int) -> bool:
        """Whether its frame for this moment is likely to be on its way."""
        return bool(self._samples) and self._samples[-1].moment == moment - 1

    def state(self, now: float) -> CameraState:
        silent = now - self._heard
        if silent > max(_ABSENT_AFTER, 4 * self._period):
            return "absent"
        return "late" if self._clock.late or silent > max(_LATE_AFTER, 2 * self._period) else self._settled

    def can_see(self, now: float) -> bool:
        """A late camera's frames are still used when there are no others."""
        return self._settled == "ok" and self.state(now) != "absent"

    def moving(self, now: float) -> bool:
        return self._settled == "ok" and now - self._moved < max(_STILL_AFTER, 2 * self._period)

    def _note(self, seen: CameraState, now: float) -> None:
        if (seen == "ok") != (self._seen == "ok"):
            self._seen_since = now
        self._seen = seen
        if seen in ("ok", "frozen") or now - self._seen_since >= _SETTLE:
            self._settled = seen

    def _still_stands(self, look: Look, glimpse: Glimpse, moment: int) -> bool:
        return 0 <= (moment - look.moment) * self._period < _LOOK_AGAIN_AFTER and glimpse.shows_the_same_as(
            look.glimpse
        )
