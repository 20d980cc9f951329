"""What the overhead camera sees during each action."""

import math
from collections.abc import Callable
from functools import cache, partial

import numpy as np
from numpy.typing import NDArray

from kitchen_tools.simulation.canvas import Canvas, Point

WIDTH, HEIGHT = 640, 480
WAITING = "wait"
"""The cook is at the counter, and does no step."""
_SKIN, _NAIL, _SLEEVE = (228, 176, 142), (243, 205, 180), (70, 104, 150)


def draw(action: str, time: float) -> NDArray[np.uint8]:
    """The RGB picture `time` seconds into the meal. An empty `action` shows the bare counter."""
    canvas = Canvas(_counter())
    if action:
        (_wait if action == WAITING else _SCENES[action])(canvas, math.sin(4.4 * time))
    grain = np.roll(_grain(), round(time * 1000) * 7919 % (WIDTH * HEIGHT))  # No real camera repeats a frame.
    return np.clip(canvas.picture + grain, 0, 255).astype(np.uint8)


@cache
def _grain() -> NDArray[np.int16]:
    return np.random.default_rng(0).integers(-2, 3, (HEIGHT, WIDTH, 1), dtype=np.int16)


@cache
def _counter() -> NDArray[np.uint8]:
    canvas = Canvas(np.full((HEIGHT, WIDTH, 3), (214, 212, 205), np.uint8))
    canvas.box((0, 0), (WIDTH, 40), (168, 196, 200), radius=1)
    for x in range(0, WIDTH, 64):
        canvas.stroke((x, 0), (x, 40), 3, (240, 242, 240))
    canvas.stroke((0, 42), (WIDTH, 42), 5, (140, 138, 132))
    canvas.box((0, 452), (WIDTH, HEIGHT), (104, 76, 54), radius=1)
    for x in (110, 320, 530):
        canvas.stroke((x - 30, 468), (x + 30, 468), 6, (205, 205, 208))
    return canvas.picture


def _hand(canvas: Canvas, at: Point, shoulder: Point) -> None:
    angle = math.atan2(at[1] - shoulder[1], at[0] - shoulder[0])

    def along(length: float, turn: float = 0, start: Point = at) -> Point:
        return start[0] + length * math.cos(angle + turn), start[1] + length * math.sin(angle + turn)

    canvas.stroke(shoulder, at, 50, _SKIN)
    canvas.stroke(shoulder, along(-110), 68, _SLEEVE)
    canvas.oval(at, (42, 36), _SKIN, math.degrees(angle))
    for turn, length in ((-1.25, 56), (-0.5, 68), (-0.15, 74), (0.2, 71), (0.55, 60)):
        canvas.stroke(along(22, turn), along(length, turn), 18, (196, 142, 110))
        canvas.stroke(along(12, turn), along(length, turn), 15, _SKIN)
        canvas.oval(along(length, turn), 5, _NAIL)


def _ring(centre: Point, radius: float, count: int, turn: float = 0) -> list[Point]:
    angles = (turn + math.tau * index / count for index in range(count))
    return [(centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)) for angle in angles]


def _tomato_slice(canvas: Canvas, at: Point, size: float) -> None:
    canvas.oval(at, size, (205, 30, 24))
    canvas.oval(at, size * 0.87, (240, 84, 60))
    for chamber in _ring(at, size * 0.5, 5):
        canvas.oval(chamber, size * 0.24, (190, 36, 22))
        for seed in _ring(chamber, size * 0.1, 3):
            canvas.oval(seed, size * 0.05, (250, 205, 96))


def _cucumber_slice(canvas: Canvas, at: Point, size: float) -> None:
    canvas.oval(at, size, (34, 100, 40))
    canvas.oval(at, size * 0.87, (212, 234, 172))
    canvas.oval(at, size * 0.55, (184, 216, 140))
    for seed in _ring(at, size * 0.34, 8):
        canvas.oval(seed, size * 0.08, (244, 248, 220))


def _carrot_slice(canvas: Canvas, at: Point, size: float) -> None:
    canvas.oval(at, size * 0.7, (226, 104, 14))
    canvas.oval(at, size * 0.6, (246, 134, 30))
    canvas.oval(at, size * 0.28, (252, 172, 70))


def _tomato(canvas: Canvas) -> None:
    canvas.oval((235, 215), (86, 78), (176, 20, 18))
    canvas.oval((231, 210), (80, 72), (222, 40, 30))
    canvas.oval((198, 188), (20, 10), (250, 150, 134), -45)
    for tip in _ring((238, 168), 34, 5, 0.3):
        canvas.stroke((238, 168), (tip[0], 168 + (tip[1] - 168) * 0.6), 8, (52, 122, 42))


def _cucumber(canvas: Canvas) -> None:
    canvas.stroke((135, 225), (305, 200), 74, (30, 92, 38))
    for offset in (-20, 0, 20):
        canvas.stroke((130, 225 + offset), (310, 200 + offset), 5, (84, 146, 66))
    canvas.oval((326, 197), (17, 35), (212, 234, 172), -8)


def _carrot(canvas: Canvas) -> None:
    for tip in ((84, 140), (72, 175), (74, 215), (92, 250)):
        canvas.stroke((140, 200), tip, 13, (62, 146, 50))
    canvas.oval((160, 202), (26, 37), (240, 120, 20))
    canvas.shape([(160, 165), (345, 200), (345, 226), (160, 239)], (240, 120, 20))
    for x in range(180, 330, 28):
        canvas.stroke((x, 192), (x - 3, 216), 3, (200, 88, 10))


def _cut(whole: Callable[[Canvas], None], piece: Callable[..., None], canvas: Canvas, swing: float) -> None:
    canvas.box((88, 104), (572, 396), (150, 104, 58))
    canvas.box((84, 98), (566, 388), (218, 176, 120))
    whole(canvas)
    for at in ((420, 150), (462, 178), (506, 152), (440, 222), (508, 228)):
        piece(canvas, at, 42)
    _hand(canvas, (190, 350), (90, 540))
    x, y = 352 + 4 * swing, 18 * swing
    canvas.shape([(x - 22, 105 + y), (x + 14, 165 + y), (x + 24, 285 + y), (x - 16, 285 + y)], (204, 210, 218))
    canvas.stroke((x - 22, 105 + y), (x - 16, 285 + y), 3, (250, 250, 252))
    canvas.stroke((x + 12, 292 + y), (x + 20, 380 + y), 24, (36, 32, 32))
    _hand(canvas, (x + 62, 385 + y), (560, 560))


def _pour_oil(canvas: Canvas, swing: float) -> None:
    canvas.oval((215, 362), (128, 72), (226, 228, 232))
    canvas.oval((215, 340), (134, 56), (252, 252, 250))
    canvas.oval((215, 346), (92, 34), (226, 188, 36))
    y = 10 * swing
    canvas.stroke((236, 205 + y), (216, 342), 9, (232, 196, 30))
    canvas.stroke((244, 200 + y), (330, 166 + y), 32, (96, 110, 30))
    canvas.stroke((364, 152 + y), (520, 92 + y), 100, (96, 110, 30))
    canvas.stroke((364, 154 + y), (520, 94 + y), 82, (204, 178, 36))
    canvas.shape([(385, 92 + y), (462, 62 + y), (497, 152 + y), (420, 182 + y)], (248, 242, 216))
    canvas.oval((432, 128 + y), (13, 17), (96, 122, 38), 30)
    canvas.oval((456, 120 + y), (13, 17), (52, 52, 44), -20)
    canvas.oval((440, 98 + y), (20, 6), (64, 104, 44), -30)
    _hand(canvas, (555, 175 + y), (640, 520))


def _mix(canvas: Canvas, swing: float) -> None:
    centre = (320, 240)
    canvas.oval((325, 247), 182, (160, 158, 152))
    canvas.oval(centre, 180, (252, 252, 250))
    canvas.oval(centre, 160, (70, 130, 48))
    scatter = np.random.default_rng(1)
    for radius, count in ((122, 18), (76, 12), (28, 5)):
        for leaf in _ring(centre, radius, count, 0.2 * swing):
            shade = int(scatter.integers(0, 60))
            canvas.oval(leaf, (36, 21), (96 + shade, 166 + shade, 54 + shade), float(scatter.uniform(0, 180)))
    pieces = (_tomato_slice, _cucumber_slice, _carrot_slice)
    for index, at in enumerate(_ring(centre, 112, 9, 0.2 * swing) + _ring(centre, 48, 3, 1 - 0.3 * swing)):
        pieces[index % 3](canvas, at, 22)
    for side in (-1, 1):
        tip = (320 + side * (44 + 22 * swing), 250 + 20 * side * swing)
        grip = (320 + side * 190, 400)
        canvas.stroke(tip, grip, 14, (168, 116, 62))
        canvas.oval(tip, (36, 24), (190, 138, 80), side * 45)
        _hand(canvas, grip, (320 + side * 300, 560))


def _wait(canvas: Canvas, swing: float) -> None:
    _hand(canvas, (220 + 10 * swing, 375), (150, 560))
    _hand(canvas, (430, 370 + 14 * swing), (500, 560))


_SCENES: dict[str, Callable[[Canvas, float], None]] = {
    "cut tomato": partial(_cut, _tomato, _tomato_slice),
    "cut cucumber": partial(_cut, _cucumber, _cucumber_slice),
    "cut carrot": partial(_cut, _carrot, _carrot_slice),
    "pour oil": _pour_oil,
    "mix salad": _mix,
}
ACTIONS = tuple(_SCENES)
RECIPE = "garden salad"
"""The cookbook recipe that has these actions."""
