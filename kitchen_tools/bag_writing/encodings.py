"""A picture as each kind of camera would send it."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from kitchen_core.errors import KitchenError
from kitchen_tools.sources.message_types import standard_types
from perception_node.frames import Picture

_JPEG_QUALITY = 90
_CONVERSIONS = {
    "bgr8": cv2.COLOR_RGB2BGR,
    "rgba8": cv2.COLOR_RGB2RGBA,
    "bgra8": cv2.COLOR_RGB2BGRA,
    "mono8": cv2.COLOR_RGB2GRAY,
    "yuyv": cv2.COLOR_RGB2YUV_YUY2,
    "uyvy": cv2.COLOR_RGB2YUV_UYVY,
}


def image_message(picture: Picture, encoding: str, *, stamp: int = 0, camera: str = "") -> Any:
    """A `CompressedImage` for jpeg and png, and otherwise an `Image`. `stamp` is in nanoseconds."""
    types: dict[str, Any] = standard_types().types
    header = types["std_msgs/msg/Header"](types["builtin_interfaces/msg/Time"](*divmod(stamp, 10**9)), camera)
    if encoding in ("jpeg", "png"):
        quality = [cv2.IMWRITE_JPEG_QUALITY, _JPEG_QUALITY] if encoding == "jpeg" else []
        _, data = cv2.imencode(f".{encoding}", _pixels(picture, "bgr8"), quality)
        return types["sensor_msgs/msg/CompressedImage"](header, encoding, data)
    height, width, _ = picture.shape
    if encoding in ("yuyv", "uyvy", "nv12", "nv21") and (height % 2 or width % 2):
        raise KitchenError(f"{encoding} needs an even width and height, not {width}x{height}")
    rows = np.ascontiguousarray(_pixels(picture, encoding))
    return types["sensor_msgs/msg/Image"](
        header, height, width, encoding, 0, rows[0].nbytes, rows.ravel().view(np.uint8)
    )


def _pixels(picture: Picture, encoding: str) -> NDArray[Any]:
    height, width, _ = picture.shape
    if encoding == "rgb8":
        return picture
    if encoding == "mono16":
        return _pixels(picture, "mono8").astype("<u2") * 257
    if encoding in ("nv12", "nv21"):
        planes = cv2.cvtColor(picture, cv2.COLOR_RGB2YUV_I420 if encoding == "nv12" else cv2.COLOR_RGB2YUV_YV12)
        return np.vstack([planes[:height], planes[height:].reshape(2, -1).T.reshape(-1, width)])
    if encoding.startswith("bayer_"):
        mosaic = np.empty((height, width), np.uint8)
        for place, colour in enumerate(encoding.removeprefix("bayer_")[:4]):
            row, column = divmod(place, 2)
            mosaic[row::2, column::2] = picture[row::2, column::2, "rgb".index(colour)]
        return mosaic
    return cv2.cvtColor(picture, _CONVERSIONS[encoding])
