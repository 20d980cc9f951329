"""Reads a damaged storage file from its front. `rosbags` needs the index, which a cut-off file has lost.

It also reads the MCAP files that `rosbags` refuses, such as those converted from ROS 1.
"""

import bz2
import io
import sqlite3
import struct
import sys
from binascii import crc32
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any, NamedTuple

from lz4.frame import LZ4FrameDecompressor

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

__all__ = ["Break", "Record", "Topic", "salvage", "zstd"]


@dataclass(frozen=True)
class Topic:
    """`definition` is the type's `.msg` text, if the bag has it. `ros1` says how it is serialised."""

    name: str
    type: str
    definition: str = ""
    count: int = 0
    ros1: bool = False


class Record(NamedTuple):
    """A serialised message, and when it was recorded, in nanoseconds."""

    topic: str
    time: int
    data: bytes


@dataclass(frozen=True)
class Break:
    cause: str


Item = Topic | Record | Break

_MCAP, _ROS1, _SQLITE = b"\x89MCAP0\r\n", b"#ROSBAG V2.0\n", b"SQLite format 3\0"
_DECOMPRESSORS: dict[str, Callable[[], Any]] = {
    "zstd": zstd.ZstdDecompressor,
    "lz4": LZ4FrameDecompressor,
    "bz2": bz2.BZ2Decompressor,
}
_LARGEST_RECORD = 2**30


def salvage(path: Path) -> Iterator[Item]:
    """All that can be read, in the order of the file. Each topic comes before its records."""
    with path.open("rb") as file:
        front = file.read(len(_SQLITE))
        try:
            if front.startswith(_MCAP):
                file.seek(len(_MCAP))
                yield from _mcap(file, {}, {})
                yield Break(f"it is cut off at byte {file.tell()}")
            elif front.startswith(_ROS1):
                file.seek(len(_ROS1))
                yield from _ros1(file, {})
                yield Break(f"it ends at byte {file.tell()} with no index")
            elif front == _SQLITE:
                yield from _sqlite(path)
            else:
                yield Break("it is not an MCAP, sqlite3 or ROS 1 file" if front else "it is empty")
        except _Ended:
            return
        except sqlite3.Error as error:
            yield Break(str(error))
        except (struct.error, ValueError, KeyError, EOFError):
            yield Break(f"it cannot be read past byte {file.tell()}")


class _Ended(Exception):
    """The file's data came to its proper end."""


def _sized(file: IO[bytes], length: str = "<I") -> tuple[bytes, bool]:
    """The bytes that follow their own length, and whether they were all there."""
    (size,) = struct.unpack(length, file.read(struct.calcsize(length)))
    if size > _LARGEST_RECORD:
        raise ValueError(size)
    data = file.read(size)
    return data, len(data) == size


def _text(file: IO[bytes]) -> str:
    return _sized(file)[0].decode()


def _type_name(name: str) -> str:
    """ROS 1's `sensor_msgs/Image` as ROS 2 spells it."""
    return name.replace("/", "/msg/") if name.count("/") == 1 else name


def _inflated(data: bytes, compression: str) -> bytes:
    """As much of a chunk as its bytes give."""
    if compression in ("", "none"):
        return data
    try:
        return bytes(_DECOMPRESSORS[compression]().decompress(data))
    except (zstd.ZstdError, RuntimeError, OSError):
        return b""


def _mcap(file: IO[bytes], schemas: dict[int, tuple[str, str]], channels: dict[int, str]) -> Iterator[Item]:
    """The records are those of https://mcap.dev/spec."""
    while len(head := file.read(9)) == 9:
        file.seek(-8, io.SEEK_CUR)
        data, whole = _sized(file, "<Q")
        body = io.BytesIO(data)
        if head[0] == 0x06:
            _, _, size, checksum = struct.unpack("<QQQI", body.read(28))
            compression = _text(body)
            records = _inflated(data[body.tell() + 8 :], compression)
            if whole and (len(records) != size or checksum not in (0, crc32(records))):
                yield Break(f"the chunk that ends at byte {file.tell()} is corrupt")
            else:
                yield from _mcap(io.BytesIO(records), schemas, channels)
        elif not whole:
            return
        elif head[0] == 0x03:
            (number,) = struct.unpack("<H", body.read(2))
            name, encoding, definition = _text(body), _text(body), _sized(body)[0]
            schemas[number] = (_type_name(name), definition.decode() if encoding == "ros2msg" else "")
        elif head[0] == 0x04:
            number, schema = struct.unpack("<HH", body.read(4))
            channels[number] = _text(body)
            yield Topic(channels[number], *schemas.get(schema, ("", "")), ros1=_text(body) == "ros1")
        elif head[0] == 0x05:
            number, _, time, _ = struct.unpack_from("<HIQQ", data)
            if number in channels:
                yield Record(channels[number], time, data[22:])
        elif head[0] == 0x0F:
            raise _Ended


def _ros1(file: IO[bytes], channels: dict[bytes, str]) -> Iterator[Item]:
    """The records are those of http://wiki.ros.org/Bags/Format/2.0."""
    while len(file.read(4)) == 4:
        file.seek(-4, io.SEEK_CUR)
        header = _fields(_sized(file)[0])
        data, whole = _sized(file)
        if header["op"] == b"\x05":
            # The size of the chunk that was being written is still zero.
            records = _inflated(data or file.read(_LARGEST_RECORD), header["compression"].decode())
            yield from _ros1(io.BytesIO(records), channels)
        elif not whole:
            return
        elif header["op"] == b"\x07":
            channels[header["conn"]] = header["topic"].decode()
            yield Topic(channels[header["conn"]], _type_name(_fields(data)["type"].decode()), ros1=True)
        elif header["op"] == b"\x02":
            seconds, nanoseconds = struct.unpack("<II", header["time"])
            yield Record(channels[header["conn"]], seconds * 10**9 + nanoseconds, data)


def _fields(data: bytes) -> dict[str, bytes]:
    fields, source = {}, io.BytesIO(data)
    while source.tell() < len(data):
        name, _, value = _sized(source)[0].partition(b"=")
        fields[name.decode()] = value
    return fields


def _sqlite(path: Path) -> Iterator[Item]:
    mode = "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1"
    with closing(sqlite3.connect(f"{path.absolute().as_uri()}?{mode}", uri=True)) as database:
        database.execute("PRAGMA writable_schema = ON")  # Otherwise a file shorter than its header says is refused.
        names = {}
        for number, name, kind in database.execute("SELECT id, name, type FROM topics").fetchall():
            names[number] = name
            yield Topic(name, kind)
        for number, time, data in database.execute("SELECT topic_id, timestamp, data FROM messages ORDER BY id"):
            yield Record(names[number], time, data)
