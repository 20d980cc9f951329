"""The baseline: say so whenever a prerequisite is undone, and give the next step after 60 idle seconds."""

from kitchen_core.logic import Health
from kitchen_core.meal import Meal
from kitchen_core.messages import Cue, CueKind, Prediction

STALL = 60.0


class PlainRule:
    def __init__(self) -> None:
        self._meal: Meal | None = None
        self._next = ""
        self._said: set[object] = set()

    def handle(self, message: object, now: float) -> list[object]:
        if isinstance(message, Prediction):
            self._next = message.next[0].action if message.next else ""
        if not isinstance(message, Meal):
            return []
        self._meal = message
        missed = message.progress.skipped if message.cooking else message.progress.left
        return [cue for step in missed for cue in self._once(step.id, "missed_step", step.action, now)]

    def tick(self, now: float) -> list[object]:
        meal = self._meal
        if not meal or not meal.cooking or not self._next or any(entry.under_way for entry in meal.entries):
            return []
        since = max([meal.start, *(entry.end for entry in meal.entries)])
        return self._once(since, "next_step", self._next, now) if now - since >= STALL else []

    def health(self, now: float) -> list[Health]:
        return []

    def _once(self, occasion: object, kind: CueKind, action: str, now: float) -> list[object]:
        if occasion in self._said:
            return []
        self._said.add(occasion)
        return [Cue(stamp=now, kind=kind, level=2, action=action, text=action)]
