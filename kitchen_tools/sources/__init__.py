"""Bags and videos, read as timed frames and messages.

with open_recording(path) as recording:
    for time, frame in recording.frames():
        picture = frame.read()
"""

from collections.abc import Mapping
from pathlib import Path

from kitchen_core.errors import KitchenError
from kitchen_tools.sources.kinds import kind_of
from kitchen_tools.sources.recording import Recording


def open_recording(path: Path, topics: Mapping[str, str] | None = None) -> Recording:
    """Opens a bag or a video. `topics` gives a camera's topic, where a bag's own names leave it unclear."""
    match kind_of(path):
        case "bag":
            from kitchen_tools.sources.bag import Bag

            return Bag(path, topics or {})
        case "video":
            from kitchen_tools.sources.video import Video

            return Video(path)
        case kind:
            raise KitchenError(f"{path} is a {kind}, not a bag or a video")
