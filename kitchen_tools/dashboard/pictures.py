"""The cameras' latest frames. They are subscribed to only while somebody is looking."""

import math
import time
from functools import partial
from typing import Any

from rclpy.clock import Clock
from rclpy.serialization import deserialize_message

from kitchen_core.errors import KitchenError
from kitchen_core.messages import CAMERAS
from kitchen_tools.live.camera_feed import CameraFeed
from kitchen_tools.previews import preview
from perception_node.frames import decode

_STALE_AFTER = 3.0
_SIDE = 640


class Pictures:
    def __init__(self, node: Any) -> None:
        self._latest: dict[str, tuple[float, Any, bytes]] = {}
        self._wanted = -math.inf
        self._feeds = [CameraFeed(node, camera, partial(self._take, camera), depth=1) for camera in CAMERAS]
        node.create_timer(0.25, self._follow, clock=Clock())

    def jpeg(self, camera: str) -> bytes | None:
        """None if the camera sends nothing, or nothing that can be shown."""
        self._wanted = time.monotonic()
        taken, kind, data = self._latest.get(camera, (-math.inf, None, b""))
        if self._wanted - taken > _STALE_AFTER:
            return None
        try:
            return preview(decode(deserialize_message(data, kind)), _SIDE)
        except KitchenError:
            return None

    def _take(self, camera: str, _: str, kind: Any, data: bytes) -> None:
        self._latest[camera] = (time.monotonic(), kind, data)

    def _follow(self) -> None:
        for feed in self._feeds:
            if time.monotonic() - self._wanted < _STALE_AFTER:
                feed.follow()
            else:
                feed.pause()
