"""Keeps meals in the store. If the store fails, the meal goes on, and is saved once the store works again."""

from collections.abc import Callable

from kitchen_core.logic import Health
from kitchen_core.meal import Meal
from kitchen_core.store import Store, StoreFault


class Keeper:
    def __init__(self, store: Store, station: str) -> None:
        self._store, self._station = store, station
        self._unsaved: dict[str, Meal] = {}
        self._stored_id = ""
        self._unflushed = False
        self._write_fault = self._read_fault = ""

    def last_two(self) -> tuple[Meal | None, Meal | None]:
        """The meal before the last, and the last."""
        *_, previous, meal = None, None, *self.read(lambda store: store.cooked_at(self._station, 2), list[Meal]())
        self._stored_id = meal.id if meal else ""
        return previous, meal

    def save(self, meal: Meal) -> None:
        self._unsaved[meal.id] = meal
        if not self._write_fault:  # Otherwise each action would wait for the lock again.
            self._write()

    def catch_up(self) -> None:
        """Tries failed writes again, and makes the others last through a power cut."""
        if self._unsaved or self._unflushed:
            self._write(flush=True)

    def read[T](self, ask: Callable[[Store], T], otherwise: T) -> T:
        try:
            return ask(self._store)
        except StoreFault as fault:
            self._read_fault = f"{fault}; earlier meals are not used"
            return otherwise

    def is_new(self, meal_id: str) -> bool:
        """Whether no meal has this id. A new meal reads the store afresh, so an earlier fault no longer counts."""
        self._read_fault = ""
        return meal_id not in self._unsaved and not self.read(lambda store: store.has(meal_id), False)

    def health(self) -> Health:
        fault = self._write_fault or self._read_fault
        return Health("store", "error", fault) if fault else Health("store")

    def _write(self, *, flush: bool = False) -> None:
        try:
            for meal in list(self._unsaved.values()):
                if meal.id == self._stored_id:
                    self._store.update(meal)
                else:
                    self._store.save(meal, station=self._station)
                self._stored_id = self._unsaved.pop(meal.id).id
            if flush:
                self._store.flush()
            self._unflushed, self._write_fault = not flush, ""
        except StoreFault as fault:
            self._write_fault = f"{fault}; the meal goes on, and is saved when that is mended"
