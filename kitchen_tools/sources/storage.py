"""One storage file of a bag: read by its index when that is whole, and salvaged when it is not."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any

from rosbags import rosbag1, rosbag2
from rosbags.interfaces import MessageDefinitionFormat

from kitchen_tools.sources.salvage import Break, Record, Topic, salvage


class Storage:
    """`start` and `end` are in nanoseconds. `broke` is told each fault, and the time of the last record before it."""

    def __init__(self, path: Path, opened: ExitStack, broke: Callable[[str, int | None], None]) -> None:
        self.topics: list[Topic] = []
        self.start, self.end = 0, 0
        self._path = path
        self._broke = broke
        self._reader: Any = None
        try:
            self._read_index(opened)
        except PermissionError:
            raise
        except Exception:  # Whatever a parser makes of damaged bytes.
            self._survey()

    def records(self, topics: Collection[str]) -> Iterator[Record]:
        reached = None
        if self._reader:
            wanted = [connection for connection in self._reader.connections if connection.topic in topics]
            try:
                for connection, reached, data in self._reader.messages(wanted) if wanted else ():
                    yield Record(connection.topic, reached, data)
                return
            except Exception:  # The index is whole, but not what it points to.
                pass
        last = reached
        for item in salvage(self._path):
            if isinstance(item, Break):
                self._broke(item.cause, last)
            elif isinstance(item, Record) and (reached is None or item.time > reached):
                last = item.time
                if item.topic in topics:
                    yield item

    def _read_index(self, opened: ExitStack) -> None:
        if Path(f"{self._path}-wal").exists():
            raise ValueError("rosbags would pass over the messages that are still in SQLite's write-ahead log")
        ros1 = ".bag" in (suffix.lower() for suffix in self._path.suffixes[-2:])
        reader: Any = opened.enter_context((rosbag1.Reader if ros1 else rosbag2.Reader)(self._path))
        for connection in (connection for connection in reader.connections if connection.msgcount):
            definition = connection.msgdef.data if connection.msgdef.format == MessageDefinitionFormat.MSG else ""
            self.topics.append(Topic(connection.topic, connection.msgtype, definition, connection.msgcount, ros1))
        self.start, self.end, self._reader = reader.start_time, reader.end_time - 1, reader

    def _survey(self) -> None:
        topics: dict[str, Topic] = {}
        counts: Counter[str] = Counter()
        for item in salvage(self._path):
            if isinstance(item, Topic):
                topics[item.name] = item
            elif isinstance(item, Record):
                self.start, self.end = min(self.start, item.time) if counts else item.time, max(self.end, item.time)
                counts[item.topic] += 1
            elif not counts:
                self._broke(item.cause, None)
        self.topics = [replace(topics[name], count=count) for name, count in counts.items()]
