"""Camera frames, decoded only when they are used."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from rosbags.image.image import ImageError, convert_color, to_cvtype

from kitchen_core.errors import KitchenError, one_line
from kitchen_core.records import seconds

Picture = NDArray[np.uint8]
"""Height x width x RGB."""

PICTURE_SUFFIXES = (".jpg", ".jpeg", ".png", ".bmp", ".webp", ".tif", ".tiff")
PICTURE_LIMIT_MB = 100

_OPENCV_NAMES = {"8UC1": "mono8", "8UC3": "bgr8", "8UC4": "bgra8"}
_TWO_PLANES = ("nv12", "nv21")
_LEAST_SIDE = 8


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
    data = np.frombuffer(message.data, np.uint8)
    try:
        return _checked(_decompressed(data, message.format) if hasattr(message, "format") else _raw(data, message))
    except (ImageError, KitchenError, cv2.error) as error:
        raise KitchenError(f"corrupt frame: {one_line(error)}") from None


def read_picture(path: Path) -> Picture:
    """The picture in a file, turned as its EXIF data say."""
    try:
        if path.stat().st_size > PICTURE_LIMIT_MB * 1_000_000:
            raise KitchenError(f"larger than the limit of {PICTURE_LIMIT_MB} MB")
        return _checked(_decompressed(np.fromfile(path, np.uint8)))
    except (OSError, KitchenError, cv2.error) as error:
        raise KitchenError(f"{path}: {getattr(error, 'strerror', '') or one_line(error)}") from None


def _decompressed(data: NDArray[np.uint8], form: str = "") -> Picture:
    """`form` is `jpeg`, or as image_transport writes it: `<source encoding>; jpeg compressed <stored encoding>`."""
    picture = cv2.imdecode(data, cv2.IMREAD_COLOR) if data.size else None
    if picture is None:
        raise KitchenError("not a JPEG or PNG picture that can be read")
    source, _, stored = (part.strip() for part in form.partition(";"))
    if source.startswith("bayer_"):  # The mosaic is compressed as if it were grey.
        return _rgb(np.ascontiguousarray(picture[..., 0]), source.replace("16", "8"))
    return np.asarray(picture) if stored.endswith("rgb8") else _rgb(picture, "bgr8")


def _raw(data: NDArray[np.uint8], message: Any) -> Picture:
    encoding = _OPENCV_NAMES.get(message.encoding, message.encoding.lower())
    try:
        _, _, kind, channels = to_cvtype(encoding)
    except ImageError:
        raise KitchenError(f"its encoding {message.encoding!r} is no colour or grey one that is supported") from None
    height, width, step = message.height, message.width, message.step
    number = np.dtype(kind).newbyteorder(">" if message.is_bigendian else "<")
    used = width * channels * number.itemsize
    if encoding in _TWO_PLANES and height:
        # Drivers disagree on whether `height`, `step` or neither counts the colour plane below the grey one.
        if data.size >= step * height * 3 // 2:
            height = height * 3 // 2
        elif 2 * step >= 3 * width:
            height, step = height * 3 // 2, step * 2 // 3
    if not used or step < used or data.size < step * height or not height:
        shape = f"{width}x{message.height} {message.encoding}"
        raise KitchenError(f"{data.size} bytes in rows of {message.step} are no {shape} picture")
    rows = np.ascontiguousarray(data[: step * height].reshape(height, step)[:, :used])
    pixels = rows.view(number).reshape(height, width, channels)
    if number.itemsize == 2:
        pixels, encoding = _eight_bits(pixels), encoding.replace("16", "8")
    return _rgb(pixels, encoding)


def _eight_bits(pixels: NDArray[np.uint16]) -> NDArray[np.uint8]:
    """Many sensors fill only the low 10 or 12 of the 16 bits, which would otherwise be black."""
    top = int(pixels.max())
    return (pixels >> (2 if top < 2**10 else 4 if top < 2**12 else 8)).astype(np.uint8)


def _rgb(pixels: Any, encoding: str) -> Picture:
    return np.asarray(convert_color(pixels, encoding, "rgb8"))


def _checked(picture: Picture) -> Picture:
    if min(picture.shape[:2]) < _LEAST_SIDE:
        raise KitchenError(f"{picture.shape[1]}x{picture.shape[0]} pixels are too few to show anything")
    return picture
