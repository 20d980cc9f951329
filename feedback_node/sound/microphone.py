"""Listens in one thread and transcribes in another, so that no sound is lost while Whisper works."""

import threading
from collections import deque
from collections.abc import Callable

import soxr

from feedback_node.sound.devices import Device, Samples
from feedback_node.sound.utterances import RATE, Utterances
from kitchen_core.errors import one_line
from kitchen_core.logic import Health

_RETRY_AFTER = 3.0
_BACKLOG = 2


class Microphone:
    """Calls `heard` with each utterance's text. It is deaf while `speaking`, and so never hears its own voice."""

    def __init__(
        self,
        device: Device,
        transcribe: Callable[[Samples], str],
        heard: Callable[[str], None],
        speaking: Callable[[], bool],
    ) -> None:
        self.health = self._well = Health("microphone", message=device.name)
        self._device = device
        self._transcribe = transcribe
        self._heard = heard
        self._speaking = speaking
        self._backlog: deque[Samples] = deque(maxlen=_BACKLOG)
        self._changed = threading.Condition()
        self._closed = threading.Event()
        self._threads = [threading.Thread(target=work, daemon=True) for work in (self._listen, self._report)]
        for thread in self._threads:
            thread.start()

    def close(self) -> None:
        self._closed.set()
        with self._changed:
            self._changed.notify()
        for thread in self._threads:
            thread.join(0.5)

    def _listen(self) -> None:
        utterances = Utterances()
        while not self._closed.is_set():
            try:
                self._record(utterances)
            except Exception as error:  # An unplugged microphone may come back.
                self.health = Health("microphone", "error", f"cannot listen: {one_line(error)}")
                self._closed.wait(_RETRY_AFTER)

    def _record(self, utterances: Utterances) -> None:
        resampler = soxr.ResampleStream(self._device.rate, RATE, 1)
        utterances.reset()
        with self._device.recording() as read:
            self.health = self._well
            while not self._closed.is_set():
                samples = resampler.resample_chunk(read())
                if self._speaking():
                    utterances.reset()
                elif ended := utterances.feed(samples):
                    with self._changed:
                        self._backlog.extend(ended)
                        self._changed.notify()

    def _report(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._backlog or self._closed.is_set())
                if self._closed.is_set():
                    return
                samples = self._backlog.popleft()
            try:
                if (text := self._transcribe(samples)) and not self._closed.is_set():
                    self._heard(text)
                self.health = self._well
            except Exception as error:
                self.health = Health("microphone", "error", f"speech was not transcribed: {one_line(error)}")
