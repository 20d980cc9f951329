"""The vision model's embeddings on disk, so that a second replay of the same pictures does not run it."""

import logging
import sqlite3
from collections.abc import Sequence
from pathlib import Path

_log = logging.getLogger(__name__)

MOST_PICTURES = 100_000
"""About a gigabyte. The oldest go first."""
_VERSION = 1


class PictureCache:
    """It holds no picture, and names no cook or source. One that is damaged or cannot be written only costs time."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / f"replayed-pictures-{_VERSION}.sqlite"
        self._database: sqlite3.Connection | None = None
        try:
            self._path.touch(mode=0o600)
            self._database = sqlite3.connect(self._path, timeout=60, isolation_level=None)
        except (OSError, sqlite3.Error) as error:
            self._give_up(error)
        self._run("PRAGMA synchronous = OFF")
        self._run("CREATE TABLE IF NOT EXISTS pictures (name BLOB UNIQUE NOT NULL, embedding BLOB NOT NULL)")
        self._run("DELETE FROM pictures WHERE rowid <= (SELECT max(rowid) FROM pictures) - ?", [MOST_PICTURES])

    def get(self, name: bytes) -> bytes | None:
        found = self._run("SELECT embedding FROM pictures WHERE name = ?", [name])
        return found[0][0] if found else None

    def __setitem__(self, name: bytes, embedding: bytes) -> None:
        self._run("INSERT OR IGNORE INTO pictures VALUES (?, ?)", [name, embedding])

    def _run(self, statement: str, values: Sequence[object] = ()) -> list[tuple[bytes]]:
        try:
            return self._database.execute(statement, values).fetchall() if self._database else []
        except sqlite3.Error as error:
            self._give_up(error)
            return []

    def _give_up(self, error: Exception) -> None:
        _log.warning("Going on without the cache %s, which may be deleted: %s", self._path, error)
        self._database = None
