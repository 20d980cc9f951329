"""Small copies of camera pictures, for the report and the live page."""

import cv2

from perception_node.frames import Picture

_QUALITY = 72


def preview(picture: Picture, side: int) -> bytes:
    """A JPEG whose longer side is at most `side` pixels."""
    scale = min(side / max(picture.shape[:2]), 1.0)
    size = (max(round(picture.shape[1] * scale), 1), max(round(picture.shape[0] * scale), 1))
    small = cv2.cvtColor(cv2.resize(picture, size, interpolation=cv2.INTER_AREA), cv2.COLOR_RGB2BGR)
    return cv2.imencode(".jpg", small, [cv2.IMWRITE_JPEG_QUALITY, _QUALITY])[1].tobytes()
