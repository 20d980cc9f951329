"""Plays cues one at a time, in a thread of its own."""

import math
import threading
import time
from collections.abc import Callable, Iterator

from feedback_node.floor import URGENT
from feedback_node.sound.devices import Device, Samples
from kitchen_core.errors import one_line
from kitchen_core.logic import Health
from kitchen_core.messages import Cue

_BLOCK_SECONDS = 0.05
_STALE_AFTER = 10.0
_ROOM_ECHO = 0.25
_NEVER_DROPPED = ("safety", "timer")


class Speaker:
    """An urgent cue or an answer cuts in. Any other waits, and is dropped once it is out of date."""

    def __init__(
        self,
        device: Device,
        speak: Callable[[str, int], Iterator[Samples]],
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.health = Health("speaker", message=device.name)
        self._device = device
        self._speak = speak
        self._clock = clock
        self._waiting: list[tuple[Cue, float]] = []
        self._playing: Cue | None = None
        self._cut = self._closed = False
        self._silent_from = -math.inf
        self._changed = threading.Condition()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def audible(self) -> bool:
        """Whether a microphone could be hearing this speaker."""
        return self._clock() < self._silent_from

    def say(self, cue: Cue) -> None:
        with self._changed:
            self.drop(lambda older: older.kind not in _NEVER_DROPPED or older.text == cue.text)
            if cue.kind in (*URGENT, "answer"):
                self._cut = self._playing is not None and (self._playing.kind != "safety" or cue.kind == "answer")
                self._waiting.insert(0, (cue, self._clock()))
            else:
                self._waiting.append((cue, self._clock()))
            self._changed.notify()

    def drop(self, out_of_date: Callable[[Cue], bool]) -> None:
        """Drops cues that are still waiting."""
        with self._changed:
            self._waiting = [(cue, since) for cue, since in self._waiting if not out_of_date(cue)]

    def close(self) -> None:
        with self._changed:
            self._cut = self._closed = True
            self._changed.notify()
        self._thread.join(1.0)

    def _run(self) -> None:
        while cue := self._next():
            try:
                self._play(cue)
                self.health = Health("speaker", message=self._device.name)
            except Exception as error:  # An unplugged loudspeaker is tried again with the next cue.
                self.health = Health("speaker", "error", f"a cue could not be spoken: {one_line(error)}")
            self._silent_from = self._clock() + _ROOM_ECHO

    def _next(self) -> Cue | None:
        with self._changed:
            self._playing = None
            while self._changed.wait_for(lambda: self._waiting or self._closed) and not self._closed:
                cue, since = self._waiting.pop(0)
                if cue.kind in _NEVER_DROPPED or self._clock() - since < _STALE_AFTER:
                    self._playing, self._cut = cue, False
                    return cue
            return None

    def _play(self, cue: Cue) -> None:
        block = int(self._device.rate * _BLOCK_SECONDS)
        with self._device.playing() as play:
            for samples in self._speak(cue.text, self._device.rate):
                self._silent_from = math.inf
                for start in range(0, len(samples), block):
                    if self._cut:
                        return
                    play(samples[start : start + block])
