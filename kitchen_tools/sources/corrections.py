"""A bag holds no service calls, so corrections, such as the live page's buttons, are read off the recorded meal."""

import math

from kitchen_core.meal import Meal
from kitchen_core.messages import Correct, Heard

_REPLY_WITHIN = 2.0


class Corrections:
    def __init__(self) -> None:
        self._meal: Meal | None = None
        self._heard = -math.inf

    def played(self, message: object, time: float) -> list[object]:
        """A `Meal` becomes the corrections that led to it. Those made by voice are left to the replayed `heard`."""
        if isinstance(message, Heard):
            self._heard = time
        if not isinstance(message, Meal):
            return [message]
        before, self._meal = self._meal, message
        if not before or before.id != message.id or time - self._heard < _REPLY_WITHIN:
            return []
        statuses = {entry.id: entry.status for entry in before.entries}
        changed = {e.step: e.status for e in message.entries if e.step and e.status != statuses.get(e.id, "seen")}
        back = [step for step in before.left_out if step not in (*message.left_out, *message.progress.done)]
        marks = {step: Correct(action=step, mark="not_done") for step in back}
        marks |= {s: Correct(action=s, mark="done" if to == "confirmed" else "not_done") for s, to in changed.items()}
        marks |= {
            step: Correct(action=step, mark="left_out") for step in message.left_out if step not in before.left_out
        }
        return list(marks.values())
