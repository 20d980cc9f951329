"""What `view` has said about the cameras, about movement and about work."""

import math
from collections import deque

from kitchen_core.messages import View


class Sight:
    """With no `view` at all, the cook counts as present and the cameras as working."""

    def __init__(self) -> None:
        self.reported = False
        self.blind_since: float | None = None
        self.still_since: float | None = None
        self.last_blind = -math.inf
        """When the last blind spell ended."""
        self.last_still = (-math.inf, -math.inf)
        """The latest spell without movement that has ended, among those long enough to be an absence."""
        self.still_spells: deque[tuple[float, float]] = deque(maxlen=500)
        self._busy_spells: deque[tuple[float, float]] = deque(maxlen=500)

    def follow(self, view: View, now: float, *, away_after: float, blink: float) -> None:
        """Blindness that is over within `blink` seconds hides nothing."""
        self.reported = True
        if not view.can_see and self.blind_since is None:
            self.blind_since = now
        elif view.can_see and self.blind_since is not None:
            self.last_blind = now if now - self.blind_since > blink else self.last_blind
            self.blind_since = None
        if view.can_see and not view.moving:
            self.still_since = now if self.still_since is None else self.still_since
        elif self.still_since is not None:
            self.still_spells.append((self.still_since, now))
            if view.moving and now - self.still_since >= away_after:
                self.last_still = (self.still_since, now)
            self.still_since = None
        if view.busy and self.busy_until < math.inf:
            self._busy_spells.append((now, math.inf))
        elif not view.busy and self.busy_until == math.inf:
            self._busy_spells[-1] = (self._busy_spells[-1][0], now)

    def idle_time(self, start: float, end: float) -> float:
        """The seconds between two times in which the cook was not seen at work."""
        return end - start - sum(max(min(until, end) - max(since, start), 0.0) for since, until in self._busy_spells)

    @property
    def busy_until(self) -> float:
        """When the cook's hands were last at work. It is infinite while they still are."""
        return self._busy_spells[-1][1] if self._busy_spells else -math.inf

    @property
    def blind(self) -> bool:
        return self.blind_since is not None
