"""What the cook's word on a step teaches the kitchen."""

from collections import deque
from dataclasses import dataclass

import numpy as np

from kitchen_core.meal import Entry, Meal
from perception_node.encoder.embedding import Embedding
from perception_node.lessons import Example, Lesson
from perception_node.vectors import Floats

_REMEMBERED = 7200
"""Half an hour of two cameras that never rest, in 65 MB."""
_OF_A_STEP = 8
_LOOK_BACK = 300.0
_PLAUSIBLE = 0.15
_NEARBY = 5.0


@dataclass(frozen=True)
class _Sight:
    time: float
    embedding: Embedding
    chances: Floats


class MealLessons:
    """Remembers one meal's recent embeddings, so that a step which is confirmed or rejected later can be learned."""

    def __init__(self, meal: Meal) -> None:
        self._sights: deque[_Sight] = deque(maxlen=_REMEMBERED)
        self._statuses = {entry.id: entry.status for entry in meal.entries}

    def remember(self, time: float, embedding: Embedding, chances: Floats) -> None:
        if not any(self._sights[-back].embedding is embedding for back in range(1, min(len(self._sights), 2) + 1)):
            self._sights.append(_Sight(time, embedding, chances))

    def forget(self) -> None:
        self._sights.clear()

    def follow(self, meal: Meal, now: float) -> list[Lesson]:
        """The lessons in what the cook has said since the last call."""
        changed = [entry for entry in meal.entries if entry.status != self._statuses.get(entry.id, "seen")]
        self._statuses.update((entry.id, entry.status) for entry in changed)
        lessons = []
        for entry in changed:
            if entry.action in meal.recipe.actions and entry.status != "seen":
                lessons.append(self._lesson(meal, entry, now))
        return lessons

    def _lesson(self, meal: Meal, entry: Entry, now: float) -> Lesson:
        """It may have no examples. It then only takes back an earlier word on the same entry."""
        confirmed, index = entry.status == "confirmed", meal.recipe.actions.index(entry.action)
        if entry.id.startswith(f"{meal.id}/"):
            end = entry.end if entry.end > entry.start else now
            sights = [sight for sight in self._sights if entry.start <= sight.time < end]
        else:
            sights = self._missed(meal, entry, index) if confirmed else []
        # Of two views, one may have been looking elsewhere.
        sights = [sight for sight in sights if sight.chances[index] >= _PLAUSIBLE]
        chosen = [sights[at] for at in np.linspace(0, len(sights) - 1, min(len(sights), _OF_A_STEP), dtype=int)]
        return Lesson(
            source=f"{meal.recipe.name}: {entry.action} was {entry.status}",
            actions=(entry.action,),
            examples=tuple(Example(sight.embedding, entry.action if confirmed else "") for sight in chosen),
            durations={entry.action: [entry.end - entry.start]} if confirmed and entry.end > entry.start else {},
            entry=f"{meal.id} {entry.id}",
        )

    def _missed(self, meal: Meal, entry: Entry, index: int) -> list[_Sight]:
        """The cook did a step that was not announced. Finds the time that looked most like it and was no other step."""
        free = [
            sight
            for sight in self._sights
            if 0 <= entry.start - sight.time < _LOOK_BACK
            and not any(other.start <= sight.time < other.end for other in meal.done)
        ]
        best = max(free, key=lambda sight: float(sight.chances[index]), default=None)
        return [sight for sight in free if best and abs(sight.time - best.time) <= _NEARBY]
