"""One or two videos as cameras."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from kitchen_core.errors import KitchenError
from kitchen_core.messages import CAMERAS
from kitchen_tools.sources.cameras import camera_named_in
from kitchen_tools.sources.video import Video
from perception_node.frames import Frame


def cameras_of(videos: Sequence[Path], asked: str | None) -> list[str]:
    """Overhead, then egocentric, unless the option or the files' names say otherwise."""
    if len(videos) > len(CAMERAS):
        raise KitchenError(f"{len(videos)} videos are too many: a bag takes one for each of the two cameras")
    named = [camera_named_in(video.stem) for video in videos]
    if len(videos) == 2:
        swapped = named[0] != named[1] and (named[0] == CAMERAS[1] or named[1] == CAMERAS[0])
        return list(reversed(CAMERAS) if swapped else CAMERAS)
    if asked == "both":
        raise KitchenError("two cameras need two videos")
    return [asked or named[0] or CAMERAS[0]]


def film(path: Path, camera: str, rate: float | None) -> Iterator[tuple[float, Frame]]:
    """Every frame, or at most `rate` a second."""
    last = -1
    with Video(path) as video:
        for time, frame in video.frames():
            if (slot := int(time * rate + 1e-6) if rate else last + 1) != last:
                last = slot
                yield time, replace(frame, camera=camera)
