"""What `view` has said about the cameras, about movement and about work."""

import math
from collections import deque

from kitchen_core.messages import View


class Spells(deque[tuple[float, float]]):
    """The starts and ends of the latest stretches in which something held. One that goes on ends at infinity."""

    def __init__(self) -> None:
        super().__init__(maxlen=500)

    def follow(self, now: float, *, holds: bool) -> None:
        if holds and self.since is None:
            self.append((now, math.inf))
        elif not holds and self.since is not None:
            self[-1] = (self.since, now)

    @property
    def since(self) -> float | None:
        """When the spell that goes on began."""
        return self[-1][0] if self.until == math.inf else None

    @property
    def until(self) -> float:
        """When it last held."""
        return self[-1][1] if self else -math.inf


class Sight:
    """With no `view` at all, the cook counts as present and the cameras as working."""

    def __init__(self) -> None:
        self.reported = False
        self.blind_since: float | None = None
        self.last_blind = -math.inf
        """When the last blind spell ended."""
        self.last_still = (-math.inf, -math.inf)
        """The latest spell without movement that has ended, among those long enough to be an absence."""
        self.still, self.busy = Spells(), Spells()

    def follow(self, view: View, now: float, *, away_after: float, blink: float) -> None:
        """Blindness that is over within `blink` seconds hides nothing."""
        self.reported = True
        if not view.can_see and self.blind_since is None:
            self.blind_since = now
        elif view.can_see and self.blind_since is not None:
            self.last_blind = now if now - self.blind_since > blink else self.last_blind
            self.blind_since = None
        if view.moving and self.still.since is not None and now - self.still.since >= away_after:
            self.last_still = (self.still.since, now)
        self.still.follow(now, holds=view.can_see and not view.moving)
        self.busy.follow(now, holds=view.busy)

    def idle_time(self, start: float, end: float) -> float:
        """The seconds between two times in which the cook was not seen at work."""
        return end - start - sum(max(min(until, end) - max(since, start), 0.0) for since, until in self.busy)

    @property
    def blind(self) -> bool:
        return self.blind_since is not None
