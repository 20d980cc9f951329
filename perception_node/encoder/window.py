"""The part of a picture that the model is shown."""

import cv2
import numpy as np

from perception_node.frames import Picture

_SIDE_MARGIN = 0.14
_TOP_MARGIN = 0.12


def work_area(picture: Picture) -> Picture:
    """Where the hands usually are, to a camera that is worn or aimed at the counter: in the middle, and low."""
    height, width = picture.shape[:2]
    if height > width:
        return picture[round(2 * _TOP_MARGIN * height) :]
    side = round(_SIDE_MARGIN * width)
    return picture[round(_TOP_MARGIN * height) :, side : width - side]


def reduced(picture: Picture, side: int) -> Picture:
    """Halved for as long as both sides stay at least this long. Halving is several times faster than other ratios."""
    while min(picture.shape[:2]) >= 2 * side:
        height, width = (length // 2 for length in picture.shape[:2])
        picture = np.asarray(
            cv2.resize(picture[: 2 * height, : 2 * width], (width, height), interpolation=cv2.INTER_AREA)
        )
    return picture


def squared(picture: Picture, side: int) -> Picture:
    return np.asarray(cv2.resize(reduced(picture, side), (side, side), interpolation=cv2.INTER_AREA))
