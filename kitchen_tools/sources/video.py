"""A video file as one camera."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import av
import numpy as np

from kitchen_core.errors import KitchenError
from kitchen_core.messages import CAMERAS
from kitchen_tools.bag_writing.encodings import image_message
from kitchen_tools.sources.cameras import camera_named_in
from kitchen_tools.sources.recording import Recording
from perception_node.frames import Frame, Picture

_MISSING_END = 1.0
"""A video that stops this many seconds before its stated length was cut short."""


class Video(Recording):
    """It is the overhead camera, unless its name says otherwise. Frames keep their own times, at any rate."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.cameras = {camera_named_in(path.stem) or CAMERAS[0]: path.name}
        with self._open() as container:
            stream = container.streams.video[0]
            self._period = 1 / float(stream.average_rate or stream.guessed_rate or 30)
            self._stated = float(stream.duration * stream.time_base) if stream.duration else 0.0
            self.duration = self._stated or (container.duration or 0) / av.time_base

    def __iter__(self) -> Iterator[tuple[float, object]]:
        (camera,), first, time = self.cameras, None, -self._period
        for picture in self._decoded():
            first = picture.time if first is None else first
            time = time + self._period if picture.time is None else max(time, picture.time - first)
            yield time, Frame(camera, time, partial(_upright, picture))
        if time < 0:
            raise KitchenError(f"{self.path}: no frame of this video can be decoded")
        self.duration = time + self._period
        if self.duration < self._stated - _MISSING_END:
            self._broke(f"{self.path} breaks off at {self.duration:.1f} s of {self._stated:.1f} s")

    def messages(self) -> Iterator[tuple[float, str, Any]]:
        for time, frame in self.frames():
            yield time, frame.camera, image_message(frame.read(), "rgb8", stamp=round(time * 1e9), camera=frame.camera)

    def _open(self) -> Any:
        try:
            # A playlist under a video's name could otherwise send FFmpeg to the network.
            container = av.open(f"file:{self.path}", options={"protocol_whitelist": "file"})
        except av.FFmpegError as error:
            raise KitchenError(f"{self.path}: not a video that can be read: {error.strerror}") from None
        if not container.streams.video:
            container.close()
            raise KitchenError(f"{self.path}: it holds no video")
        return container

    def _decoded(self) -> Iterator[Any]:
        with self._open() as container:
            stream = container.streams.video[0]
            stream.cctx.thread_type = "AUTO"
            try:
                for packet in container.demux(stream):
                    try:
                        yield from packet.decode()
                    except av.InvalidDataError:
                        self._broke(f"{self.path} has frames that cannot be decoded")
            except av.FFmpegError as error:
                self._broke(f"{self.path} cannot be read to its end: {error.strerror}")


def _upright(picture: Any) -> Picture:
    """A phone stores a portrait video on its side, with the turn that a player should make."""
    return np.ascontiguousarray(np.rot90(picture.to_ndarray(format="rgb24"), round(picture.rotation / 90)))
