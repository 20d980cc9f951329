"""Stills as a camera would film them: each held for a while, with a little sway."""

import math
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import groupby
from pathlib import Path

import cv2
import numpy as np

from kitchen_core.action_log import LoggedAction, LoggedMeal
from kitchen_core.messages import CAMERAS
from kitchen_tools.bag_writing.writer import resized
from perception_node.frames import Frame, Picture, read_picture

_SWAY_PERIODS = np.array([3.1, 4.7])
_NOISE_FIELDS = 7


@dataclass(frozen=True)
class Showing:
    """`stills` say when each file is shown, in order. One stays in view until the next begins."""

    stills: list[LoggedAction]
    labels: list[LoggedAction]

    @property
    def duration(self) -> float:
        return max(still.end for still in self.stills)


def one_by_one(rows: Sequence[LoggedAction], seconds: float) -> Showing:
    stills = [replace(row, start=index * seconds, end=(index + 1) * seconds) for index, row in enumerate(rows)]
    return Showing(stills, [replace(still, file=None) for still in stills if still.action])


def at_true_times(meals: Sequence[LoggedMeal]) -> Showing:
    """Several stills of one action share its time. Each meal follows the one before."""
    stills: list[LoggedAction] = []
    labels: list[LoggedAction] = []
    for meal in meals:
        offset = max((label.end for label in labels), default=0.0)
        for (start, end, action), group in groupby(meal.actions, lambda row: (row.start, row.end, row.action)):
            rows = list(group)
            labels.append(LoggedAction(start=offset + start, end=offset + end, action=action))
            edges = np.linspace(offset + start, offset + end, len(rows) + 1).tolist()
            stills += [replace(row, start=edges[index], end=edges[index + 1]) for index, row in enumerate(rows)]
    return Showing(sorted(stills, key=lambda still: still.start), labels)


class StillCamera:
    """`sway` is in pixels, and `noise` in grey levels. The same arguments always give the same frames."""

    def __init__(
        self,
        camera: str,
        *,
        rate: float = 5.0,
        sway: float = 3.0,
        noise: float = 0.0,
        size: tuple[int, int] | None = None,
        mirrored: bool = False,
    ) -> None:
        self._camera, self._rate, self._sway, self._noise = camera, rate, sway, noise
        self._size, self._mirrored = size, mirrored
        self._still = lru_cache(maxsize=2)(self._load)
        self._grain = lru_cache(maxsize=_NOISE_FIELDS)(self._new_grain)

    def film(self, showing: Showing) -> Iterator[tuple[float, Frame]]:
        """Before the first still begins, the picture is black."""
        starts = [still.start for still in showing.stills]
        for number in range(math.ceil(showing.duration * self._rate - 1e-6)):
            time = number / self._rate
            begun = bisect_right(starts, time + 1e-6)
            file = showing.stills[max(begun - 1, 0)].file
            assert file
            yield time, Frame(self._camera, time, partial(self._picture, file, number, lit=begun > 0))

    def _picture(self, file: Path, number: int, *, lit: bool) -> Picture:
        still = self._still(file)
        if not lit:
            return np.zeros_like(still)
        phase = 2 * np.pi * number / self._rate / _SWAY_PERIODS + CAMERAS.index(self._camera)
        x, y = self._sway * np.sin(phase)
        shift, size = np.array([[1, 0, x], [0, 1, y]]), (still.shape[1], still.shape[0])
        picture = cv2.warpAffine(still, shift, size, borderMode=cv2.BORDER_REPLICATE)
        if self._noise:
            picture = cv2.add(picture, self._grain(still.shape, number % _NOISE_FIELDS), dtype=cv2.CV_8U)
        return np.asarray(picture)

    def _load(self, file: Path) -> Picture:
        picture = read_picture(file)
        return np.ascontiguousarray(resized(picture[:, ::-1] if self._mirrored else picture, self._size))

    def _new_grain(self, shape: tuple[int, ...], seed: int) -> np.ndarray:
        return np.random.default_rng(seed).normal(0, self._noise, shape).round().astype(np.int16)
