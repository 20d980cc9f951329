"""Notices when the computer's clock is set, as when a robot with no battery clock first reaches a time server."""

import json
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from kitchen_core.logic import Health
from kitchen_core.messages import ClockJump

_LEAST = 2.0
_SHOWN_FOR = 60.0
_BOOT = Path("/proc/sys/kernel/random/boot_id")


def _since_boot() -> float:
    """Unlike the monotonic clock, this one counts a suspend, during which the pasta goes on boiling."""
    return time.clock_gettime(time.CLOCK_BOOTTIME)


class ClockWatch:
    """With a `file`, the first `jump` is the one since an earlier process last watched, if that was in this boot."""

    def __init__(
        self,
        wall: Callable[[], float] = time.time,
        steady: Callable[[], float] = _since_boot,
        *,
        file: Path | None = None,
    ) -> None:
        self._wall, self._steady, self._file = wall, steady, file
        self._offset = wall() - steady()
        self._last: tuple[float, float] | None = None
        if file:
            with suppress(OSError, ValueError, KeyError):
                self._offset = json.loads(file.read_bytes())[_BOOT.read_text().strip()]
        self._remember()

    def jump(self) -> ClockJump | None:
        """The jump since the last call, if there was one."""
        before, wall, after = self._steady(), self._wall(), self._steady()
        by = wall - after - self._offset
        if abs(by) < _LEAST or after - before > _LEAST / 2:  # A process that was paused in between has seen no jump.
            return None
        self._offset, self._last = wall - after, (by, after)
        self._remember()
        return ClockJump(by)

    def health(self) -> list[Health]:
        if not self._last or self._steady() - self._last[1] > _SHOWN_FOR:
            return []
        return [Health("clock", "warn", f"the clock jumped by {self._last[0]:+.0f} s; the meal's times moved with it")]

    def _remember(self) -> None:
        if self._file:
            with suppress(OSError):  # The store reports a disk that fails.
                self._file.write_text(json.dumps({_BOOT.read_text().strip(): self._offset}))
