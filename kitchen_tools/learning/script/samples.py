"""Looks through a recording, about once a second."""

import logging
from dataclasses import dataclass

import cv2
import numpy as np
from tqdm import tqdm

from kitchen_core.errors import KitchenError
from kitchen_tools.sources.recording import Recording
from perception_node.encoder.encoder import Encoder
from perception_node.frames import Picture
from perception_node.glimpse import Glimpse
from perception_node.vectors import Floats

_log = logging.getLogger(__name__)
_PERIOD = 1.0
_MOST_SAMPLES = 1200
_KEPT_SIDE = 512


@dataclass(frozen=True, eq=False)
class Sample:
    """A frame's place in the image-text model's space, and a small JPEG of it. That is only ever kept in memory."""

    time: float
    meaning: Floats
    jpeg: bytes

    @classmethod
    def of(cls, time: float, meaning: Floats, picture: Picture) -> "Sample":
        scale = min(_KEPT_SIDE / max(picture.shape[:2]), 1)
        small = cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        return cls(time, meaning, cv2.imencode(".jpg", cv2.cvtColor(small, cv2.COLOR_RGB2BGR))[1].tobytes())

    def picture(self) -> Picture:
        return np.asarray(cv2.imdecode(np.frombuffer(self.jpeg, np.uint8), cv2.IMREAD_COLOR_RGB))


def period_of(recording: Recording) -> float:
    """The seconds between samples."""
    return max(_PERIOD, recording.duration / _MOST_SAMPLES)


def sample(recording: Recording, encoder: Encoder) -> dict[str, list[Sample]]:
    """Each camera's samples. Frames that are dark, covered or corrupt are passed over."""
    period = period_of(recording)
    samples: dict[str, list[Sample]] = {camera: [] for camera in recording.cameras}
    due = dict.fromkeys(recording.cameras, 0.0)
    embedded: dict[str, Glimpse] = {}
    with tqdm(desc=f"Watching {recording.path.name}", total=round(recording.duration), unit=" s", disable=None) as bar:
        for time, frame in recording.frames():
            if time < due[frame.camera]:
                continue
            due[frame.camera] = (time // period + 1) * period
            bar.update(int(time) - bar.n)
            try:
                picture = frame.read()
            except KitchenError as error:
                _log.warning("Passing over the frame at %.1f s: %s", time, error)
                continue
            if (glimpse := Glimpse(picture)).state != "ok":
                continue
            earlier = samples[frame.camera]
            if earlier and glimpse.shows_the_same_as(embedded[frame.camera]):
                earlier.append(Sample(time, earlier[-1].meaning, earlier[-1].jpeg))
            else:
                embedded[frame.camera] = glimpse
                earlier.append(Sample.of(time, encoder.embed([picture])[0].meaning, picture))
    return samples
