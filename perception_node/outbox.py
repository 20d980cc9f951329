"""Actions that the planner has not taken yet. DDS forgets them when perception dies, so they are kept on disk too."""

import json
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from kitchen_core.meal import Meal
from kitchen_core.messages import ActionEvent
from kitchen_core.records import from_mapping


class Outbox:
    """The file exists only while an action waits. It is a second copy, so a disk that fails stops nothing."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._waiting: list[ActionEvent] = []
        with suppress(OSError, ValueError):
            self._waiting = [from_mapping(ActionEvent, event) for event in json.loads(path.read_bytes())]
        self._inherited = list(self._waiting)

    def add(self, event: ActionEvent) -> None:
        self._keep([*self._waiting, event])

    def follow(self, meal: Meal) -> list[ActionEvent]:
        """Drops what the meal has or cannot take, and returns what a dead process left that it still lacks."""
        under_way = {entry.id: entry.under_way for entry in meal.entries}

        def lacks(event: ActionEvent) -> bool:
            return event.id not in under_way or (event.phase == "finished" and under_way[event.id])

        self._keep([event for event in self._waiting if meal.cooking and event.meal == meal.id and lacks(event)])
        self._inherited = [event for event in self._inherited if event in self._waiting]
        return self._inherited

    def _keep(self, waiting: list[ActionEvent]) -> None:
        if waiting == self._waiting:
            return
        self._waiting = waiting
        with suppress(OSError):
            if not waiting:
                self._path.unlink()
                return
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            (draft := self._path.with_name(f"{self._path.name}.new")).touch(mode=0o600)
            draft.write_text(json.dumps([asdict(event) for event in waiting]), encoding="utf-8")
            draft.replace(self._path)
