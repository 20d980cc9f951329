"""A few pictures that stand for a file."""

from pathlib import Path

from kitchen_core.errors import KitchenError
from kitchen_tools.sources import open_recording
from perception_node.frames import PICTURE_SUFFIXES, Picture, read_picture

_OF_A_CLIP = 8
_LEAST_APART = 0.25


def pictures_of(path: Path) -> list[Picture]:
    """The picture in a file, or up to eight that are spread evenly over a clip."""
    if path.suffix.lower() in ("", *PICTURE_SUFFIXES) and not path.is_dir():
        return [read_picture(path)]
    with open_recording(path) as clip:
        apart = max(clip.duration / _OF_A_CLIP, _LEAST_APART)
        pictures: list[Picture] = []
        frame = None
        for time, frame in clip.frames():
            if len(pictures) < _OF_A_CLIP and time >= (len(pictures) + 0.5) * apart:
                pictures.append(frame.read())
        if not frame:
            raise KitchenError(f"{path}: it holds no frame")
        return pictures or [frame.read()]
