"""Picks the labelled pictures of a frame list, a bag or a video."""

import logging
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from tqdm import tqdm

from kitchen_core.action_log import LoggedAction, read_log
from kitchen_core.errors import KitchenError
from kitchen_core.recipe import key
from kitchen_tools.sources.recording import Recording
from perception_node.frames import Picture, read_picture
from perception_node.glimpse import Glimpse

_log = logging.getLogger(__name__)

_SPACING = 1.0
_MOST_OF_A_STRETCH = 8
_MARGIN = 1.0
"""Labels are rarely exact, so a frame this near to an action is not taken to show nothing."""


def from_frame_list(rows: Sequence[LoggedAction]) -> Iterator[tuple[Picture, str]]:
    files = [(row.file, row.action) for row in rows if row.file]
    if missing := [file for file, _ in files if not file.is_file()]:
        raise KitchenError(f"{missing[0]}: no such file ({len(missing)} of the list's {len(files)} are missing)")
    for file, action in tqdm(files, "Teaching", unit=" pictures", disable=None):
        yield read_picture(file), action


def from_recording(recording: Recording, rows: Sequence[LoggedAction]) -> Iterator[tuple[Picture, str]]:
    """Frames from each camera, spread over each action and over the gaps between them, whose action is empty."""
    due = {camera: _moments(rows) for camera in recording.cameras}
    unseen = {row.action for row in rows}
    with tqdm(desc="Teaching", total=round(recording.duration), unit=" s", disable=None) as progress:
        for time, frame in recording.frames():
            progress.update(int(time) - progress.n)
            moments, reached = due[frame.camera], []
            while moments and moments[-1][0] <= time:
                reached.append(moments.pop())
            if not (actions := sorted({action for _, end, action in reached if time <= end})):
                continue
            try:
                picture = frame.read()
            except KitchenError as error:
                _log.warning("Passing over the frame at %.1f s: %s", time, error)
                continue
            if Glimpse(picture).state == "ok":
                unseen.difference_update(actions)
                yield from ((picture, action) for action in actions)
    if unseen and unseen != {row.action for row in rows}:
        _log.warning("No usable frame shows: %s", ", ".join(sorted(unseen)))


def _moments(rows: Sequence[LoggedAction]) -> list[tuple[float, float, str]]:
    """When to take a frame, the end of its stretch, and its action. The earliest comes last."""
    stretches = [(row.start, max(row.end, row.start + _SPACING / 2), row.action) for row in rows]
    busy_until = 0.0
    for before, after in pairwise(sorted(rows, key=lambda row: row.start)):
        busy_until = max(busy_until, before.end)
        if after.start - busy_until > 2 * _MARGIN:
            stretches.append((busy_until + _MARGIN, after.start - _MARGIN, ""))
    moments = []
    for start, end, action in stretches:
        count = min(max(round((end - start) / _SPACING), 1), _MOST_OF_A_STRETCH)
        moments += [(start + (end - start) * (index + 0.5) / count, end, action) for index in range(count)]
    return sorted(moments, reverse=True)


def labels_of(path: Path, meal: str | None, name: str) -> list[LoggedAction]:
    """One recording's rows of an action log: those of `meal`, of its only meal, or of the meal with its name."""
    meals = read_log(path)
    chosen = meals if len(meals) == 1 and not meal else [one for one in meals if key(one.id) == key(meal or name)]
    if len(chosen) != 1:
        raise KitchenError(f"{path}: {len(chosen)} of its {len(meals)} meals are called {meal or name!r}; use --meal")
    return list(chosen[0].actions)
