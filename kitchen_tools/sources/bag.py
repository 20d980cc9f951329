"""A rosbag2, a bare storage file or a ROS 1 bag."""

import tempfile
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import yaml
from rosbags.serde import SerdeError

from kitchen_core.errors import KitchenError
from kitchen_core.meal import Meal
from kitchen_core.messages import ActionEvent, Heard, View
from kitchen_core.records import from_message
from kitchen_tools.sources.cameras import find_cameras
from kitchen_tools.sources.corrections import Corrections
from kitchen_tools.sources.kinds import METADATA, bag_files
from kitchen_tools.sources.message_types import PACKAGE, recorded_types, standard_types
from kitchen_tools.sources.recording import Recording
from kitchen_tools.sources.salvage import Topic, zstd
from kitchen_tools.sources.storage import Storage
from perception_node.frames import Frame

_PLAYED: dict[tuple[str, str], type] = {
    ("heard", "std_msgs/msg/String"): Heard,
    ("actions", f"{PACKAGE}/msg/ActionEvent"): ActionEvent,
    ("view", f"{PACKAGE}/msg/View"): View,
    ("meal", f"{PACKAGE}/msg/Meal"): Meal,
}
_ZSTD = b"\x28\xb5\x2f\xfd"
_OTHER_CLOCK = 3600.0
"""An action stamped this many seconds away from when it was recorded was stamped on another clock."""


class Bag(Recording):
    def __init__(self, path: Path, topics: Mapping[str, str]) -> None:
        super().__init__(path)
        self._start = 0
        try:
            self._open(topics)
        except BaseException:
            self._opened.close()
            raise

    def __iter__(self) -> Iterator[tuple[float, object]]:
        for time, role, message in self.messages():
            yield time, Frame.of(role, message) if role else message

    def messages(self) -> Iterator[tuple[float, str, Any]]:
        cameras = {topic: camera for camera, topic in self.cameras.items()}
        time, corrections = 0.0, Corrections()
        for storage in self._storages:
            parsers = {t.name: _parser(t) for t in storage.topics if t.name in cameras | self._played}
            for topic, recorded, data in storage.records(parsers):
                time = max(time, (recorded - self._start) / 1e9)
                try:
                    message = parsers[topic](zstd.decompress(data) if data[:4] == _ZSTD else data)
                    if topic not in cameras:
                        message = self._plain(self._played[topic], message, time)
                except (SerdeError, zstd.ZstdError, KitchenError, ValueError, IndexError):
                    self._broke(f"{self.path} has messages on {topic} that cannot be read")
                else:
                    yield from ((time, cameras.get(topic, ""), one) for one in corrections.played(message, time))

    def _open(self, chosen: Mapping[str, str]) -> None:
        files = bag_files(self.path)
        early: list[str] = []  # Held back, so that a bag with nothing in it gets one line.
        self._report: Callable[[str], None] = early.append
        for name in _listed_files(self.path):
            if not any(file.name.startswith(Path(name).name) for file in files):
                self._report(f"{self.path / Path(name).name} is missing")
        storages = [Storage(self._unpacked(file), self._opened, partial(self._storage_broke, file)) for file in files]
        self._storages = sorted((storage for storage in storages if storage.topics), key=lambda storage: storage.start)
        if not self._storages:
            raise KitchenError(early[0] if early else f"{self.path}: the bag holds no messages")
        self._start = self._storages[0].start
        self.origin = self._start / 1e9
        self.duration = (max(storage.end for storage in self._storages) - self._start) / 1e9
        self._find_topics(chosen)
        self._report = self._broke
        for fault in early:
            self._broke(fault)

    def _find_topics(self, chosen: Mapping[str, str]) -> None:
        topics: dict[str, Topic] = {}
        for topic in (topic for storage in self._storages for topic in storage.topics):
            topics[topic.name] = replace(topic, count=topic.count + getattr(topics.get(topic.name), "count", 0))
        try:
            self.cameras = find_cameras(list(topics.values()), chosen)
        except KitchenError as error:
            raise KitchenError(f"{self.path}: {error}") from None
        roles = {topic.name: _PLAYED.get((topic.name.rpartition("/")[2], topic.type)) for topic in topics.values()}
        self._played = {name: kind for name, kind in roles.items() if kind}
        if not self.cameras and not {Heard, ActionEvent, Meal} & set(self._played.values()):
            raise KitchenError(f"{self.path}: no camera topic, `actions` or `heard` among {', '.join(topics)[:300]}")

    def _storage_broke(self, file: Path, cause: str, last: int | None) -> None:
        where = "" if last is None else f" after {(last - self._start) / 1e9:.1f} s"
        self._report(f"{file} is damaged{where}: {cause}")

    def _unpacked(self, file: Path) -> Path:
        """A file that was compressed whole has to be unpacked before it can be read."""
        if file.suffix != ".zstd":
            return file
        unpacked = Path(self._opened.enter_context(tempfile.TemporaryDirectory(prefix=PACKAGE))) / file.stem
        with zstd.open(file) as source, unpacked.open("wb") as target:
            try:
                while block := source.read1(1 << 20):
                    target.write(block)
            except (EOFError, zstd.ZstdError):
                self._report(f"{file} cannot be unpacked past byte {target.tell()}")
        return unpacked

    def _plain(self, kind: type, message: Any, time: float) -> object:
        value: object = from_message(kind, message)
        if isinstance(value, ActionEvent | View):
            now = self.origin + time
            # An action that names its meal is perception's, and may be history from long before the recording.
            named = isinstance(value, ActionEvent) and value.meal
            stamped = value.stamp and (abs(value.stamp - now) < _OTHER_CLOCK or named)
            return replace(value, stamp=value.stamp if stamped else now)
        return value


def _parser(topic: Topic) -> Callable[[bytes], Any]:
    own = topic.type.startswith(PACKAGE)
    types = recorded_types(topic.type, topic.definition) if own else standard_types(ros1=topic.ros1)
    return partial(types.deserialize_ros1 if topic.ros1 else types.deserialize_cdr, typename=topic.type)


def _listed_files(path: Path) -> list[str]:
    """The files that the metadata names. Nothing else in it is needed, so a bag without it reads as well."""
    try:
        metadata = yaml.safe_load((path / METADATA).read_bytes())
        return [str(name) for name in metadata["rosbag2_bagfile_information"]["relative_file_paths"]]
    except (OSError, yaml.YAMLError, KeyError, TypeError):
        return []
