"""Writes timed frames, and their labels, as a rosbag2."""

import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path

import cv2
import numpy as np
from rosbags.rosbag2 import StoragePlugin, Writer

from kitchen_core.action_log import LoggedAction, LoggedMeal, write_log
from kitchen_core.errors import KitchenError
from kitchen_tools.bag_writing.encodings import image_message
from kitchen_tools.sources.kinds import LABELS
from kitchen_tools.sources.message_types import standard_types
from perception_node.frames import Frame, Picture

ORIGIN = 1_700_000_000
"""The bag's first stamp, in seconds. Zero would read as "no stamp"."""


def write_bag(
    path: Path,
    frames: Iterable[tuple[float, Frame]],
    *,
    labels: Sequence[LoggedAction] = (),
    encoding: str = "jpeg",
    size: tuple[int, int] | None = None,
    storage: str = "mcap",
) -> int:
    """Returns the number of frames. The bag appears whole or not at all, and replaces nothing."""
    if path.exists():
        raise KitchenError(f"{path} already exists")
    types, count = standard_types(), 0
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".") as folder:
        unfinished = Path(folder) / path.name
        with Writer(unfinished, version=8, storage_plugin=StoragePlugin[storage.upper()]) as writer:
            topics = {}
            for time, frame in frames:
                stamp = ORIGIN * 10**9 + round(time * 1e9)
                message = image_message(resized(frame.read(), size), encoding, stamp=stamp, camera=frame.camera)
                kind = message.__msgtype__
                if frame.camera not in topics:
                    topic = f"/{frame.camera}/image_raw{'/compressed' if 'Compressed' in kind else ''}"
                    topics[frame.camera] = writer.add_connection(topic, kind, typestore=types)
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
