"""Camera frames, decoded only when they are used."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from rosbags.image.image import convert_color, message_to_cvimage, to_cvtype

from kitchen_core.errors import KitchenError, one_line
from kitchen_core.records import seconds

Picture = NDArray[np.uint8]
"""Height x width x RGB."""


@dataclass(frozen=True)
class Frame:
    """`stamp` is on the camera's own clock. `read` raises `KitchenError` for a corrupt frame."""

    camera: str
    stamp: float
    read: Callable[[], Picture]

    @classmethod
    def of(cls, camera: str, message: Any) -> "Frame":
        return cls(camera, seconds(message.header.stamp), lambda: decode(message))


def decode(message: Any) -> Picture:
    """The picture in an `Image` or `CompressedImage`, from rclpy or from `rosbags`."""
    try:
        if hasattr(message, "format"):
            return np.asarray(message_to_cvimage(message, "rgb8"))
        _, _, dtype, channels = to_cvtype(message.encoding)
        rows = np.frombuffer(message.data, np.uint8).reshape(message.height, message.step)
        pixels = np.ascontiguousarray(rows[:, : message.width * channels * np.dtype(dtype).itemsize]).view(dtype)
        pixels = pixels.reshape(message.height, message.width, channels)
        return np.asarray(convert_color(pixels, message.encoding, "rgb8"))
    except (Exception, cv2.error) as error:
        raise KitchenError(f"corrupt frame: {one_line(error)}") from None
