"""What a bag and a video have in common."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from kitchen_core.errors import KitchenError

if TYPE_CHECKING:
    from perception_node.frames import Frame


class Recording(ABC):
    """It can be read any number of times. Times are seconds from its start, and never go back."""

    origin = 0.0
    """What the recording's own clock read at its start."""
    duration = 0.0
    cameras: dict[str, str]
    """Each camera that was recorded, and the topic or file that it comes from."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.damage: list[str] = []
        """Where it broke, if it did. Some damage only shows once the recording has been read."""
        self._opened = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._opened.close()

    @abstractmethod
    def __iter__(self) -> Iterator[tuple[float, object]]:
        """Each `Frame`, `Heard`, `ActionEvent`, `View` and `Correct`, with its time. Stamps are on its own clock."""

    @abstractmethod
    def messages(self) -> Iterator[tuple[float, str, Any]]:
        """Like iterating, but a frame is its camera's name and its ROS message. Other messages name no camera."""

    def frames(self) -> Iterator[tuple[float, "Frame"]]:
        """The frames alone. None is decoded until it is read."""
        from perception_node.frames import Frame

        if not self.cameras:
            raise KitchenError(f"{self.path}: no camera topic (sensor_msgs/Image or CompressedImage)")
        return ((time, message) for time, message in self if isinstance(message, Frame))

    def _broke(self, where: str) -> None:
        if where not in self.damage:
            self.damage.append(where)
            logging.getLogger(__name__).warning("%s; going on with what can be read", where)
