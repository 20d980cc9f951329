"""What a thumbnail tells without the model: whether the camera can see, and whether anything changed."""

import zlib

import cv2
import numpy as np

from kitchen_core.messages import CameraState
from perception_node.encoder.window import reduced
from perception_node.frames import Picture

_SIZE = (96, 72)
_TAPER = cv2.createHanningWindow(_SIZE, cv2.CV_32F)
_NEIGHBOURS = np.ones((3, 3), np.uint8)

_SMOOTHING = 0.9
"""Evens out noise, and the flicker of fine lines as they sway across the thumbnail's pixels."""
_DARK = 24
"""The grey level that a dark picture's brightest parts stay under."""
_FEATURELESS = 2.0
_CLEAR = 0.1
"""The strength of a clear picture's edges, as a part of its brightness."""
_MOST_SWAY = 6.0
_STIRRED = 0.25
"""In the thumbnail's pixels."""
_DIFFERENT_LEVELS = 10
_CHANGED_PART = 0.002


class Glimpse:
    def __init__(self, picture: Picture) -> None:
        small = cv2.resize(reduced(picture, max(_SIZE)), _SIZE, interpolation=cv2.INTER_AREA)
        self._colours = cv2.GaussianBlur(small, (0, 0), _SMOOTHING)
        self._grey = cv2.cvtColor(self._colours.astype(np.float32), cv2.COLOR_RGB2GRAY)
        self.checksum = zlib.crc32(picture[::8].tobytes())
        """Equal for the frames of a frozen camera. A live one's noise changes it."""
        bright = float(np.percentile(self._grey, 99))
        edges = float(np.percentile(np.abs(self._grey - cv2.blur(self._grey, (5, 5)))[2:-2, 2:-2], 99))
        self.state: CameraState = "dark" if bright < _DARK else "covered" if edges < _FEATURELESS else "ok"
        self.clarity = min(edges / max(bright, 1.0) / _CLEAR, 1.0)
        """From 0 to 1. Blur, steam and a smeared lens lower it."""

    def shows_the_same_as(self, earlier: "Glimpse") -> bool:
        """Whether they differ only by noise and by the camera's sway."""
        x, y = self._shift_from(earlier)
        if max(abs(x), abs(y)) > _MOST_SWAY:
            return False
        aligned = cv2.warpAffine(earlier._colours, np.array([[1, 0, x], [0, 1, y]]), _SIZE)
        edge = int(max(abs(x), abs(y))) + 2
        inside = np.s_[edge:-edge, edge:-edge]
        # A pixel has changed if it is unlike all of the other picture's pixels around it.
        outside = [
            cv2.max(cv2.subtract(one, cv2.dilate(other, _NEIGHBOURS)), cv2.subtract(cv2.erode(other, _NEIGHBOURS), one))
            for one, other in ((self._colours, aligned), (aligned, self._colours))
        ]
        return bool((np.maximum(*outside)[inside].max(2) > _DIFFERENT_LEVELS).mean() < _CHANGED_PART)

    def moved_since(self, earlier: "Glimpse") -> bool:
        """Whether anything moved, be it the camera on the cook's head."""
        if (cv2.absdiff(self._colours, earlier._colours).max(2) > _DIFFERENT_LEVELS).mean() >= _CHANGED_PART:
            return True
        return max(map(abs, self._shift_from(earlier))) > _STIRRED

    def _shift_from(self, earlier: "Glimpse") -> tuple[float, float]:
        (x, y), _ = cv2.phaseCorrelate(earlier._grey * _TAPER, self._grey * _TAPER)
        return x, y
