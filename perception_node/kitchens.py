"""Taught kitchens on disk: one SQLite file of lessons, which hold embeddings and never pictures."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from kitchen_core.errors import KitchenError
from kitchen_core.folders import home
from kitchen_core.recipe import key
from perception_node.encoder.embedding import Embedding
from perception_node.lessons import Example, Lesson

VERSION = 1
DEFAULT = "default"
"""The kitchen of a meal that names none."""
MOST_FROM_MEALS = 400
"""Of the lessons that meals have taught a kitchen, only the newest are kept. Those of `teach` all are."""

_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS lessons (
    id INTEGER PRIMARY KEY AUTOINCREMENT, kitchen TEXT NOT NULL, kitchen_key TEXT NOT NULL,
    taught TEXT NOT NULL DEFAULT CURRENT_TIMESTAMP, source TEXT NOT NULL, entry TEXT NOT NULL,
    model TEXT NOT NULL, space TEXT NOT NULL, actions TEXT NOT NULL, durations TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS examples (
    lesson INTEGER NOT NULL REFERENCES lessons ON DELETE CASCADE, action TEXT NOT NULL, embedding BLOB NOT NULL
);
CREATE INDEX IF NOT EXISTS examples_of_lesson ON examples (lesson);
PRAGMA user_version = {VERSION};
COMMIT;
"""


@dataclass(frozen=True)
class Listed:
    """A stored lesson, without its examples. `taught` is in UTC, and `space` is the encoder's."""

    id: int
    kitchen: str
    taught: str
    source: str
    model: str
    space: str
    examples: int
    actions: tuple[str, ...]


class Kitchens:
    """Reading creates nothing. A file that is damaged, or from a newer version, is refused and left as it is."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or home() / "kitchens.sqlite"

    def listed(self, kitchen: str = "") -> list[Listed]:
        """One kitchen's lessons, or every kitchen's, oldest first."""
        with self._open() as database:
            rows = database.execute(
                "SELECT id, kitchen, taught, source, model, space, (SELECT count(*) FROM examples WHERE lesson = id),"
                " actions FROM lessons WHERE ? IN ('', kitchen_key) ORDER BY id",
                (key(kitchen),),
            )
            return [Listed(*row[:-1], actions=tuple(json.loads(row[-1]))) for row in rows]  # type: ignore[misc]

    def lessons(self, kitchen: str, space: str) -> list[Lesson]:
        """The kitchen's lessons that this encoder can use, oldest first."""
        with self._open() as database:
            rows = database.execute(
                "SELECT id, source, entry, actions, durations FROM lessons WHERE kitchen_key = ? AND space = ?"
                " ORDER BY id",
                (key(kitchen), space),
            )
            return [
                Lesson(
                    source=source,
                    entry=entry,
                    actions=tuple(json.loads(actions)),
                    durations=json.loads(durations),
                    examples=_examples(database, number),
                )
                for number, source, entry, actions, durations in rows
            ]

    def unusable(self, kitchen: str, space: str) -> str:
        """Says which of the kitchen's lessons belong to another model, if any do."""
        if not (others := [lesson for lesson in self.listed(kitchen) if lesson.space != space]):
            return ""
        models = ", ".join(sorted({f"{lesson.model} ({lesson.space})" for lesson in others}))
        return (
            f"kitchen {kitchen!r} has {len(others)} lesson(s) from another model, {models}; they are kept but not"
            " used: go back to that model, or teach again"
        )

    def add(self, kitchen: str, lesson: Lesson, *, model: str, space: str) -> int:
        """Returns the lesson's number."""
        if not key(kitchen):
            raise KitchenError("a kitchen needs a name")
        with self._open(create=True) as database:
            database.execute("DELETE FROM lessons WHERE entry = ? AND entry != ''", (lesson.entry,))
            names = (kitchen.strip(), key(kitchen), lesson.source, lesson.entry, model, space)
            (number,) = database.execute(
                "INSERT INTO lessons (kitchen, kitchen_key, source, entry, model, space, actions, durations)"
                " VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
                (*names, json.dumps(lesson.actions), json.dumps(lesson.durations)),
            ).fetchone()
            examples = ((number, example.action, example.embedding.to_bytes()) for example in lesson.examples)
            database.executemany("INSERT INTO examples VALUES (?, ?, ?)", examples)
            database.execute(
                "DELETE FROM lessons WHERE id IN (SELECT id FROM lessons WHERE kitchen_key = ? AND space = ?"
                " AND entry != '' ORDER BY id DESC LIMIT -1 OFFSET ?)",
                (key(kitchen), space, MOST_FROM_MEALS),
            )
        return int(number)

    def remove(self, numbers: list[int]) -> None:
        with self._open() as database:
            database.executemany("DELETE FROM lessons WHERE id = ?", [(number,) for number in numbers])

    @contextmanager
    def _open(self, *, create: bool = False) -> Iterator[sqlite3.Connection]:
        try:
            if create:
                self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                self.path.touch(mode=0o600)
            with closing(sqlite3.connect(self.path if self.path.exists() else ":memory:")) as database:
                (version,) = database.execute("PRAGMA user_version").fetchone()
                if version > VERSION:
                    raise KitchenError(f"{self.path} is from a newer kitchen_assistant (format {version}): update it")
                if not version:
                    database.executescript(_SCHEMA)
                database.executescript("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")
                with database:
                    yield database
        except (sqlite3.Error, OSError, ValueError) as error:
            raise KitchenError(f"{self.path}: the taught kitchens cannot be used: {error}") from None


def _examples(database: sqlite3.Connection, lesson: int) -> tuple[Example, ...]:
    rows = database.execute("SELECT embedding, action FROM examples WHERE lesson = ? ORDER BY rowid", (lesson,))
    return tuple(Example(Embedding.from_bytes(data), action) for data, action in rows)
