"""The cooks' meals, in SQLite. Only the planner and the `cooks` command write to it."""

import json
import os
import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import cached_property
from pathlib import Path

from kitchen_core.cookbook import cookbook_name
from kitchen_core.errors import KitchenError, one_line
from kitchen_core.folders import home
from kitchen_core.meal import Meal
from kitchen_core.recipe import key
from kitchen_core.records import from_mapping, to_mapping

VERSION = 1

# `station` is the ROS namespace that cooked the meal, so assistants that share a store each resume their own.
_SCHEMA = f"""
PRAGMA journal_mode = WAL;
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS meals (
    id TEXT PRIMARY KEY, station TEXT NOT NULL, cook TEXT NOT NULL, dish TEXT NOT NULL, state TEXT NOT NULL,
    body TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS meals_by_cook ON meals (cook);
CREATE INDEX IF NOT EXISTS meals_by_cook_and_dish ON meals (cook, dish);
CREATE INDEX IF NOT EXISTS meals_by_dish_and_cook ON meals (dish, cook);
PRAGMA user_version = {VERSION};
COMMIT;
"""
_UPDATE = "UPDATE meals SET state = ?, body = ? WHERE id = ?"
_SAVE = """
INSERT INTO meals VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET state = excluded.state, body = excluded.body
"""


class StoreFault(KitchenError):
    """The store is locked, damaged, or on a full disk. Its file is left as it is."""


def store_path() -> Path:
    return home() / "meals.sqlite3"


def _sync(log: str) -> None:
    with suppress(OSError), Path(log).open("rb") as file:  # A failing disk is reported by the next write.
        os.fsync(file)


def _body(meal: Meal) -> str:
    return json.dumps(meal, default=to_mapping)


class Store:
    def __init__(self, path: Path | None = None, *, patience: float = 5.0, lazily: bool = False) -> None:
        """Opens or creates the store at `path`, or an empty one in memory. It waits `patience` seconds for a lock.

        One that is opened `lazily` tries at each use until it succeeds, so a fault at the start need not last.
        """
        self._path, self._patience = path, patience
        if not lazily:
            with self._faults():
                _ = self._db

    @cached_property
    def _db(self) -> sqlite3.Connection:
        if self._path and not self._path.exists():
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._path.touch(mode=0o600)
        database = sqlite3.connect(self._path or ":memory:", timeout=self._patience, check_same_thread=False)
        try:
            (version,) = database.execute("PRAGMA user_version").fetchone()
            if version > VERSION:
                raise KitchenError(f"{self._path} has format {version}, from a newer release; this one reads {VERSION}")
            if version == 0:
                database.executescript(_SCHEMA)
            # A commit outlives the process at once, and a power cut after `flush`. So no action waits for the disk.
            database.executescript("PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON;")
        except BaseException:
            database.close()
            raise
        return database

    @classmethod
    def reading(cls, path: Path) -> "Store":
        """The store at `path` if there is one, and else an empty one that leaves no file."""
        return cls(path if path.exists() else None)

    @classmethod
    def copy_of(cls, path: Path) -> "Store":
        """A store in memory that starts with the meals at `path`, if there are any, and never changes them."""
        copy = cls()
        with closing(cls.reading(path)) as original, original._faults():
            if (damage := original._db.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
                raise sqlite3.DatabaseError(f"it is damaged: {damage}")
            original._db.backup(copy._db)
        return copy

    def save(self, *meals: Meal, station: str = "") -> None:
        """Saves all of the meals, or none."""
        rows = [(m.id, station, key(m.cook), cookbook_name(m.recipe.name), m.state, _body(m)) for m in meals]
        with self._faults(), self._db:
            self._db.executemany(_SAVE, rows)

    def update(self, meal: Meal) -> None:
        """Saves a meal again, unless its cook has been forgotten since."""
        with self._faults(), self._db:
            self._db.execute(_UPDATE, (meal.state, _body(meal), meal.id))

    def flush(self) -> None:
        """Sends the commits so far to the disk, in the background, since a busy disk can take a long time."""
        if self._path:
            threading.Thread(target=_sync, args=[f"{self._path}-wal"], daemon=True).start()

    def has(self, meal_id: str) -> bool:
        return bool(self._select("id = ?", [meal_id]))

    def cooked_at(self, station: str, limit: int) -> list[Meal]:
        """The station's latest meals, oldest first."""
        return self._select("station = ?", [station], limit)

    def meals_of(self, cook: str, limit: int = -1) -> list[Meal]:
        """The cook's latest meals, oldest first."""
        return self._select("cook = ?", [key(cook)], limit)

    def finished(self, cook: str, dish: str, *, same_cook: bool, same_dish: bool, limit: int) -> list[Meal]:
        """The latest finished meals, oldest first, by this cook or by others, of this dish or of others."""
        cooks, dishes = ("=" if same else "<>" for same in (same_cook, same_dish))
        # `!=` would read through every meal that does not match. The ranges on either side of it use an index.
        ranges = [f"cook {one} ?1 AND dish {other} ?2" for one in cooks for other in dishes]
        rows = " UNION ALL ".join(f"SELECT rowid FROM meals WHERE {part}" for part in ranges)
        condition = f"rowid IN ({rows})" if ranges[1:] else ranges[0]
        return self._select(f"state = 'finished' AND {condition}", [key(cook), cookbook_name(dish)], limit)

    def cooks(self) -> dict[str, dict[str, int]]:
        """For each cook, as last spelled, the number of finished meals of each dish."""
        query = "SELECT cook, dish, sum(state = 'finished') FROM meals GROUP BY cook, dish ORDER BY cook, dish"
        found: dict[str, dict[str, int]] = {}
        with self._faults():
            for cook, dish, count in self._db.execute(query).fetchall():
                found.setdefault(cook, {})[dish] = count
        return {self.meals_of(cook, 1)[0].cook: dishes for cook, dishes in found.items()}

    def forget(self, cook: str) -> int:
        """Removes the cook's meals, and every copy of them in the files. Returns how many there were."""
        with self._faults():
            with self._db:
                count = self._db.execute("DELETE FROM meals WHERE cook = ?", [key(cook)]).rowcount
            self._db.execute("VACUUM")
            if self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
                raise sqlite3.OperationalError("another program is reading it, so old copies remain; forget again")
        return count

    def close(self) -> None:
        if "_db" in vars(self):
            self._db.close()

    def _select(self, condition: str, values: Sequence[str], limit: int = -1) -> list[Meal]:
        query = f"SELECT body FROM meals WHERE {condition} ORDER BY rowid DESC LIMIT {limit:d}"
        with self._faults():
            rows = self._db.execute(query, values).fetchall()
            try:
                return [from_mapping(Meal, json.loads(body)) for (body,) in reversed(rows)]
            except (ValueError, TypeError, KitchenError) as error:
                raise sqlite3.DatabaseError(f"a meal in it is damaged: {one_line(error)}") from None

    @contextmanager
    def _faults(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            raise StoreFault(f"cannot use the store {self._path}: {' '.join(str(error).split())}") from None
