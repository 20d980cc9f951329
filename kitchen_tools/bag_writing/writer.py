"""Writes timed frames, and their labels, as a rosbag2."""

import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from rosbags.rosbag2 import StoragePlugin, Writer

from kitchen_core.action_log import LoggedAction, LoggedMeal, write_log
from kitchen_core.errors import KitchenError
from kitchen_tools.sources.kinds import LABELS
from kitchen_tools.sources.message_types import standard_types
from perception_node.frames import Frame, Picture

ORIGIN = 1_700_000_000
"""The bag's first stamp, in seconds. Zero would read as "no stamp"."""

_JPEG_QUALITY = 90


def write_bag(
    path: Path,
    frames: Iterable[tuple[float, Frame]],
    *,
    labels: Sequence[LoggedAction] = (),
    raw: bool = False,
    size: tuple[int, int] | None = None,
    storage: str = "mcap",
) -> int:
    """Returns the number of frames. The bag appears whole or not at all, and replaces nothing."""
    if path.exists():
        raise KitchenError(f"{path} already exists")
    types, count = standard_types(), 0
    kind, suffix = ("sensor_msgs/msg/Image", "") if raw else ("sensor_msgs/msg/CompressedImage", "/compressed")
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".") as folder:
        unfinished = Path(folder) / path.name
        with Writer(unfinished, version=8, storage_plugin=StoragePlugin[storage.upper()]) as writer:
            topics = {}
            for time, frame in frames:
                if frame.camera not in topics:
                    topic = f"/{frame.camera}/image_raw{suffix}"
                    topics[frame.camera] = writer.add_connection(topic, kind, typestore=types)
                stamp = ORIGIN * 10**9 + round(time * 1e9)
                message = _message(kind, frame.camera, stamp, resized(frame.read(), size))
                writer.write(topics[frame.camera], stamp, types.serialize_cdr(message, kind))
                count += 1
        if labels:
            with (unfinished / LABELS).open("w", encoding="utf-8", newline="") as file:
                write_log([LoggedMeal(actions=tuple(labels))], file)
        unfinished.rename(path)
    return count


def resized(picture: Picture, size: tuple[int, int] | None) -> Picture:
    if size is None or size == (picture.shape[1], picture.shape[0]):
        return picture
    method = cv2.INTER_AREA if size[0] < picture.shape[1] else cv2.INTER_CUBIC
    return np.asarray(cv2.resize(picture, size, interpolation=method))


def _message(kind: str, camera: str, stamp: int, picture: Picture) -> Any:
    types: dict[str, Any] = standard_types().types
    header = types["std_msgs/msg/Header"](types["builtin_interfaces/msg/Time"](*divmod(stamp, 10**9)), camera)
    if kind.endswith("CompressedImage"):
        bgr = cv2.cvtColor(picture, cv2.COLOR_RGB2BGR)
        return types[kind](header, "jpeg", cv2.imencode(".jpg", bgr, [cv2.IMWRITE_JPEG_QUALITY, _JPEG_QUALITY])[1])
    height, width, _ = picture.shape
    return types[kind](header, height, width, "rgb8", 0, 3 * width, picture.ravel())
