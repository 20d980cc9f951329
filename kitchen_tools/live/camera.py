"""Publishes a video file or a camera device on a camera topic."""

import logging
import threading
import time
from pathlib import Path

import cv2
import numpy as np

from kitchen_core.errors import KitchenError
from kitchen_tools.live.client import Client

_log = logging.getLogger(__name__)
_PERIOD = 0.1
_REOPEN_AFTER = 2.0


class Camera:
    """A file plays once, in real time. A device, such as `0` or `/dev/video0`, is opened again if it is unplugged."""

    def __init__(self, name: str, source: str) -> None:
        self._name = name
        self._source: int | str = int(source) if source.isdecimal() else source
        self.is_file = isinstance(self._source, str) and Path(source).is_file()
        self.ended = False
        cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
        self._capture = cv2.VideoCapture(self._source)
        if not self._capture.grab():
            raise KitchenError(f"--{name} {source}: neither a video file nor a camera that gives pictures")
        self._stop = threading.Event()

    def start(self, client: Client) -> None:
        self._thread = threading.Thread(target=self._publish, args=(client,), daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stop.set()
        self._thread.join(_REOPEN_AFTER)

    def _publish(self, client: Client) -> None:
        began, sent = time.monotonic(), -1
        try:
            while not self._stop.is_set():
                elapsed = time.monotonic() - began
                at = self._capture.get(cv2.CAP_PROP_POS_MSEC) / 1000 if self.is_file else elapsed
                if int(at / _PERIOD + 1e-6) != sent and not self._stop.wait(at - elapsed):
                    sent = int(at / _PERIOD + 1e-6)
                    if (picture := self._capture.retrieve()[1]) is not None:
                        client.show(self._name, np.asarray(cv2.cvtColor(picture, cv2.COLOR_BGR2RGB)))
                if not self._capture.grab():
                    if self.is_file:
                        return
                    self._reopen()
        finally:
            self._capture.release()
            self.ended = True

    def _reopen(self) -> None:
        _log.warning("The %s camera (%s) has stopped. Waiting for it to come back.", self._name, self._source)
        while not self._stop.wait(_REOPEN_AFTER):
            if self._capture.open(self._source) and self._capture.grab():
                return
