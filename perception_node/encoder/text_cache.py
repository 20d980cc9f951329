"""Text embeddings on disk, so that a known recipe needs neither the tokenizer nor the text tower."""

import hashlib
import logging
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path

import numpy as np

from perception_node.vectors import Floats

_log = logging.getLogger(__name__)


class TextCache:
    """Keeps hashes of the texts, never the texts. A cache that is damaged or cannot be written only costs time."""

    def __init__(self, path: Path, embed: Callable[[list[str]], Floats]) -> None:
        self._path: Path | None = path
        self._embed = embed

    def __call__(self, texts: Sequence[str]) -> Floats:
        names = {text: hashlib.sha256(text.encode(errors="replace")).digest() for text in texts}
        known = dict(self._run("SELECT name, vector FROM texts WHERE name = ?", [(name,) for name in names.values()]))
        if new := [text for text, name in names.items() if name not in known]:
            rows = [(names[text], vector.tobytes()) for text, vector in zip(new, self._embed(new), strict=True)]
            self._run("INSERT OR IGNORE INTO texts VALUES (?, ?)", rows)
            known.update(rows)
        return np.stack([np.frombuffer(known[names[text]], np.float32) for text in texts])

    def _run(self, statement: str, rows: Sequence[tuple[bytes, ...]]) -> list[tuple[bytes, bytes]]:
        if not self._path:
            return []
        try:
            with closing(sqlite3.connect(self._path)) as database, database:
                database.execute("CREATE TABLE IF NOT EXISTS texts (name BLOB PRIMARY KEY, vector BLOB NOT NULL)")
                return [found for row in rows for found in database.execute(statement, row)]
        except sqlite3.Error as error:
            _log.warning("Going on without the cache %s, which may be deleted: %s", self._path, error)
            self._path = None
            return []
