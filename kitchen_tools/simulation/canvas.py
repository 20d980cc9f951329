"""Smooth shapes on an RGB picture."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

Point = tuple[float, float]
Colour = tuple[int, int, int]


def _whole(point: Point) -> tuple[int, int]:
    return round(point[0]), round(point[1])


class Canvas:
    def __init__(self, background: NDArray[np.uint8]) -> None:
        self.picture = background.copy()

    def oval(self, centre: Point, radii: Point | float, colour: Colour, angle: float = 0) -> None:
        axes = radii if isinstance(radii, tuple) else (radii, radii)
        cv2.ellipse(self.picture, _whole(centre), _whole(axes), angle, 0, 360, colour, -1, cv2.LINE_AA)

    def stroke(self, start: Point, end: Point, width: int, colour: Colour) -> None:
        cv2.line(self.picture, _whole(start), _whole(end), colour, width, cv2.LINE_AA)

    def shape(self, corners: Sequence[Point], colour: Colour) -> None:
        cv2.fillPoly(self.picture, [np.array([_whole(corner) for corner in corners])], colour, cv2.LINE_AA)

    def box(self, corner: Point, opposite: Point, colour: Colour, radius: int = 16) -> None:
        corners = [corner, (opposite[0], corner[1]), opposite, (corner[0], opposite[1])]
        self.shape(corners, colour)
        for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
            self.stroke(start, end, 2 * radius, colour)
