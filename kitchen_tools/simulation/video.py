"""A simulated meal as a video file."""

from collections.abc import Sequence
from pathlib import Path

import cv2

from kitchen_core.action_log import LoggedAction, LoggedMeal
from kitchen_tools.simulation.scenes import ACTIONS, HEIGHT, RECIPE, WIDTH, draw


def write_video(path: Path, script: Sequence[tuple[str, float]], *, rate: int = 5) -> LoggedMeal:
    """Films each action for its seconds into an MP4, and returns the labels. `draw` says what can be filmed."""
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"mp4v"), rate, (WIDTH, HEIGHT))
    labels, start = [], 0.0
    for action, seconds in script:
        for frame in range(round(start * rate), round((start + seconds) * rate)):
            writer.write(cv2.cvtColor(draw(action, frame / rate), cv2.COLOR_RGB2BGR))
        if action in ACTIONS:
            labels.append(LoggedAction(start=start, end=start + seconds, action=action))
        start += seconds
    writer.release()
    return LoggedMeal(goal=RECIPE, actions=tuple(labels))
