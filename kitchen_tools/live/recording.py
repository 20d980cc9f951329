"""Writes what a node hears to an MCAP bag, with each type's definition, so that any MCAP viewer can read it."""

import logging
from functools import partial
from pathlib import Path
from typing import Any, Self

from diagnostic_msgs.msg import DiagnosticArray
from rclpy.clock import Clock
from rosbags.rosbag2 import CompressionFormat, CompressionMode, StoragePlugin, Writer

from kitchen_core.errors import KitchenError
from kitchen_core.messages import CAMERAS, ActionEvent
from kitchen_core.ros.graph import LIVE, TOPICS, camera_topic
from kitchen_tools.live.camera_feed import CameraFeed
from kitchen_tools.sources.message_types import own_types

_log = logging.getLogger(__name__)
_FLUSH_EVERY = 2.0
_LOOK_EVERY = 0.05


class Recorder:
    """A recorder that is killed loses only its last two seconds: `replay` reads the rest."""

    def __init__(self, node: Any, path: Path, *, pictures: bool) -> None:
        if path.exists():
            raise KitchenError(f"{path} already exists: record into a new folder")
        self._node = node
        self._writer = Writer(path, version=8, storage_plugin=StoragePlugin.MCAP)
        if not pictures:  # Raw frames would come faster than they can be compressed.
            self._writer.set_compression(CompressionMode.STORAGE, CompressionFormat.ZSTD)
        self._connections: dict[str, Any] = {}
        self._early: dict[str, tuple[Any, bytes]] = {}
        self._last = 0
        own_types()
        for kind, topic in TOPICS.items():
            # The history that `actions` keeps is of meals from before this recording.
            self._subscribe(topic.type, node.resolve_topic_name(topic.name), LIVE if kind is ActionEvent else topic.qos)
        self._subscribe(DiagnosticArray, "/diagnostics", LIVE)
        for camera in CAMERAS if pictures else ():
            # However a camera's topic is remapped, it is recorded under the name that `replay` looks for.
            name = f"{node.get_namespace().rstrip('/')}/{camera_topic(camera)}"
            feed = CameraFeed(node, camera, partial(self._write_frame, name), depth=30)
            node.create_timer(_LOOK_EVERY, feed.follow, clock=Clock())
        node.create_timer(_FLUSH_EVERY, self._flush, clock=Clock())

    def __enter__(self) -> Self:
        self._writer.open()
        _log.info("Recording into %s", self._writer.path)
        return self

    def __exit__(self, *_: object) -> None:
        self._writer.close()

    def _subscribe(self, kind: Any, topic: str, qos: Any) -> None:
        self._node.create_subscription(kind, topic, partial(self._write, topic, kind), qos, raw=True)

    def _write_frame(self, topic: str, suffix: str, kind: Any, data: bytes) -> None:
        self._write(topic + suffix, kind, data)

    def _write(self, topic: str, kind: Any, data: bytes) -> None:
        if not (now := self._node.get_clock().now().nanoseconds):  # A simulated clock has not been heard yet.
            self._early[topic] = (kind, data)
            return
        self._last = max(self._last, now)  # A bag is read in the order of its times, even if the clock jumps back.
        early, self._early = self._early, {}
        for name, (its_kind, its_data) in (*early.items(), (topic, (kind, data))):
            if name not in self._connections:
                type_name = f"{its_kind.__module__.partition('.')[0]}/msg/{its_kind.__name__}"
                self._connections[name] = self._writer.add_connection(name, type_name, typestore=own_types())
            self._writer.write(self._connections[name], self._last, its_data)

    def _flush(self) -> None:
        """`rosbags` keeps a chunk in memory until it has a megabyte, which without pictures is most of a meal."""
        storage: Any = self._writer.storage
        if storage.chunk.msgs:
            storage.close_chunk()
        storage.bio.flush()
