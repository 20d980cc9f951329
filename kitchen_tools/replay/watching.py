"""Plays a bag or a video, with perception watching its cameras."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from tqdm import tqdm

from kitchen_core.errors import KitchenError
from kitchen_core.logic import Logic
from kitchen_core.messages import StartMeal
from kitchen_tools.previews import preview
from kitchen_tools.replay.playback import Playback, check_length, played
from kitchen_tools.replay.trace import Trace
from kitchen_tools.sources.recording import Recording
from perception_node.frames import Frame
from perception_node.perception import Perception

_THUMBNAIL_PERIOD = 2.0
_THUMBNAIL_SIDE = 176


def play_recording(
    recording: Recording, perception: Perception | None, nodes: Sequence[Logic], start: StartMeal, *, thumbnails: bool
) -> Trace:
    """The meal starts with the recording and is finished at its end."""
    check_length(recording.path, recording.duration)
    origin = recording.origin
    playback = Playback([perception, *nodes] if perception else nodes, start, now=origin, origin=origin)
    pictures: dict[float, bytes] = {}
    due = 0.0
    with tqdm(total=round(recording.duration), desc=recording.path.name, unit="s", disable=None, leave=False) as bar:
        for time, recorded in recording:
            if not (message := played(recorded, watching=perception is not None)):
                continue
            playback.assistant.advance(origin + time)
            bar.update(int(time) - bar.n)
            if isinstance(message, Frame):
                message = replace(message, read=cache(message.read))
                if perception and not perception.wants(message, origin + time):
                    continue
                if thumbnails and time >= due and (picture := _thumbnail(message)):
                    pictures[time], due = picture, time + _THUMBNAIL_PERIOD
            playback.assistant.send(message)
    return replace(playback.finish(origin + recording.duration), thumbnails=pictures, damage=recording.damage)


def _thumbnail(frame: Frame) -> bytes:
    try:
        return preview(frame.read(), _THUMBNAIL_SIDE)
    except KitchenError:
        return b""
