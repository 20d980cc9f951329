"""Frees the shared memory of ROS processes that were killed, which Fast DDS leaves in RAM until the next boot."""

import fcntl
from contextlib import suppress
from pathlib import Path

_SEGMENTS = ("fastdds_" + "[0-9a-f]" * 16, "fastrtps_" + "[0-9a-f]" * 16)  # Kilted's and Jazzy's.


def free_dead_segments(folder: Path = Path("/dev/shm")) -> None:
    """A process locks a file beside its segment before it makes the segment, and for as long as it lives."""
    for segment in (path for pattern in _SEGMENTS for path in folder.glob(pattern)):
        lock = segment.with_name(f"{segment.name}_el")
        with suppress(OSError), lock.open("rb") as file:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            segment.unlink()
            lock.unlink()
