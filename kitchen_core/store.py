"""The cooks' meals, in SQLite. Only the planner and the `cooks` command write to it."""

import json
import sqlite3
from dataclasses import asdict
from pathlib import Path

from kitchen_core.errors import KitchenError
from kitchen_core.folders import home
from kitchen_core.meal import Meal
from kitchen_core.recipe import key
from kitchen_core.records import from_mapping

VERSION = 1

# `station` is the ROS namespace that cooked the meal, so assistants that share a store each resume their own.
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS meals (id TEXT PRIMARY KEY, station TEXT NOT NULL, cook TEXT NOT NULL, body TEXT NOT NULL);
CREATE INDEX IF NOT EXISTS meals_by_cook ON meals (cook);
PRAGMA user_version = {VERSION};
COMMIT;
"""


def store_path() -> Path:
    return home() / "meals.sqlite3"


class Store:
    def __init__(self, path: Path | None = None) -> None:
        """Opens or creates the store at `path`, or an empty one in memory."""
        if path:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            path.touch(mode=0o600)
        self._db = sqlite3.connect(path or ":memory:", check_same_thread=False)
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise KitchenError(f"{path} has format {version}, from a newer release; this one reads {VERSION}")
        if version == 0:
            self._db.executescript(_SCHEMA)

    @classmethod
    def copy_of(cls, path: Path) -> "Store":
        """A store in memory that starts with the meals at `path`, if there are any, and never changes them."""
        copy = cls()
        if path.exists():
            original = cls(path)
            original._db.backup(copy._db)
            original.close()
        return copy

    def save(self, meal: Meal, *, station: str = "") -> None:
        with self._db:
            self._db.execute(
                "INSERT INTO meals VALUES (?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET body = excluded.body",
                (meal.id, station, key(meal.cook), json.dumps(asdict(meal))),
            )

    def has(self, meal_id: str) -> bool:
        return bool(self._select("WHERE id = ?", meal_id))

    def last(self, station: str) -> Meal | None:
        return next(iter(self._select("WHERE station = ? ORDER BY rowid DESC LIMIT 1", station)), None)

    def meals_of(self, cook: str) -> list[Meal]:
        """Oldest first."""
        return self._select("WHERE cook = ? ORDER BY rowid", key(cook))

    def close(self) -> None:
        self._db.close()

    def _select(self, clause: str, *values: str) -> list[Meal]:
        rows = self._db.execute(f"SELECT body FROM meals {clause}", values)
        return [from_mapping(Meal, json.loads(body)) for (body,) in rows]
