"""Make a rosbag2 from one or two videos, or from stills.

Stills are picture files, or a frame list, and get a little sway. A frame list's stills are shown at their true times
unless --seconds is given, and its labels are written to labels.csv in the bag's folder.
"""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from kitchen_core.errors import KitchenError
from kitchen_core.messages import CAMERAS
from kitchen_tools.bag_writing import ENCODINGS

if TYPE_CHECKING:
    from kitchen_tools.bag_writing.stills import Showing

_SECONDS = 8.0
_RATE = 5.0


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("sources", metavar="SOURCE", nargs="+", type=Path, help="videos (overhead first), pictures, or a frame list")
    add("-o", "--output", metavar="BAG", type=Path, required=True, help="the new bag's folder")
    add("--camera", choices=(*CAMERAS, "both"), help="which camera films; `both` simulates a second, mirrored view")
    add("--seconds", type=_number(0.01, 3600), help=f"how long each still is shown (default {_SECONDS:g})")
    add("--rate", type=_number(0.01, 240), help=f"frames a second (default {_RATE:g}, or a video's own)")
    add("--sway", type=_number(0, 100), default=3.0, help="how far stills move, in pixels (default 3)")
    add("--noise", type=_number(0, 100), default=0.0, help="noise added to stills, in grey levels")
    add("--size", metavar="WxH", type=_size, help="resize the frames")
    add("--meal", metavar="M", help="only this meal of a frame list")
    add("--encoding", metavar="E", choices=ENCODINGS, default="jpeg", help=f"{', '.join(ENCODINGS)} (default jpeg)")
    add("--storage", choices=("mcap", "sqlite3"), default="mcap", help="the bag's format (default mcap)")


def run(options: Namespace) -> None:
    from heapq import merge

    from tqdm import tqdm

    from kitchen_tools.bag_writing import videos
    from kitchen_tools.bag_writing.stills import StillCamera
    from kitchen_tools.bag_writing.writer import write_bag

    if showing := _showing(options):
        cameras = list(CAMERAS) if options.camera == "both" else [options.camera or CAMERAS[0]]
        look = {"rate": options.rate or _RATE, "sway": options.sway, "noise": options.noise, "size": options.size}
        films = [StillCamera(camera, mirrored=camera != cameras[-1], **look).film(showing) for camera in cameras]
    else:
        cameras = videos.cameras_of(options.sources, options.camera)
        films = [videos.film(*pair, options.rate) for pair in zip(options.sources, cameras, strict=True)]
    frames = tqdm(merge(*films, key=lambda timed: timed[0]), "Writing", unit=" frames", disable=None)
    labels = showing.labels if showing else []
    count = write_bag(
        options.output, frames, labels=labels, encoding=options.encoding, size=options.size, storage=options.storage
    )
    print(f"{options.output}: {count} frames from {' and '.join(cameras)}")


def _showing(options: Namespace) -> "Showing | None":
    """When each still is shown. None for videos."""
    from kitchen_core.action_log import LoggedAction, read_log
    from kitchen_tools.bag_writing.stills import at_true_times, one_by_one
    from kitchen_tools.sources.kinds import kind_of
    from perception_node.frames import PICTURE_SUFFIXES

    kinds = ["still" if path.suffix.lower() in PICTURE_SUFFIXES else kind_of(path) for path in options.sources]
    if set(kinds) == {"video"}:
        return None
    if set(kinds) == {"still"}:
        return one_by_one([LoggedAction(action="", file=path) for path in options.sources], options.seconds or _SECONDS)
    if kinds != ["log"]:
        raise KitchenError("give videos, pictures or one frame list: no mixture, folder or bag")
    meals = [meal for meal in read_log(options.sources[0]) if options.meal in (None, meal.id)]
    rows = [row for meal in meals for row in meal.actions]
    if not rows or not rows[0].file:
        raise KitchenError(f"{options.sources[0]}: no {'column `file`' if rows else f'meal {options.meal!r}'}")
    timed = not options.seconds and all(row.end > row.start for row in rows)
    return at_true_times(meals) if timed else one_by_one(rows, options.seconds or _SECONDS)


def _number(least: float, most: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not least <= float(text) <= most:
            raise ArgumentTypeError(f"{text} is not from {least:g} to {most:g}")
        return float(text)

    return number


def _size(text: str) -> tuple[int, int]:
    if not (found := re.fullmatch(r"([1-9]\d{1,3})[xX]([1-9]\d{1,3})", text)):
        raise ArgumentTypeError(f"{text!r} is not a size such as 1280x720")
    return int(found[1]), int(found[2])
