"""Feedback's logic: when to speak, and what to say."""

from feedback_node.parameters import FeedbackParameters
from kitchen_core.logic import Health
from kitchen_core.meal import Meal
from kitchen_core.messages import Cue, CueKind, Heard, Prediction


class Feedback:
    def __init__(self, parameters: FeedbackParameters) -> None:
        self._parameters = parameters
        self._meal: Meal | None = None
        self._prediction = Prediction()
        self._said: set[tuple[str, str, str]] = set()

    def handle(self, message: object, now: float) -> list[object]:
        match message:
            case Prediction():
                self._prediction = message
            case Meal():
                self._meal = message
                missed = message.progress.skipped if message.cooking else message.progress.left
                return [cue for step in missed for cue in self._once("missed_step", step.action, now)]
            case Heard() if self._prediction.next and "next" in message.data.lower():
                action = self._prediction.next[0].action
                return [Cue(stamp=now, kind="answer", level=2, action=action, text=f"Next, {action}.")]
        return []

    def tick(self, now: float) -> list[object]:
        meal = self._meal
        if not meal or not meal.cooking or not self._prediction.next or any(e.under_way for e in meal.entries):
            return []
        if now - max([meal.start, *(entry.end for entry in meal.entries)]) < self._parameters.stall_after:
            return []
        return self._once("next_step", self._prediction.next[0].action, now)

    def health(self, now: float) -> list[Health]:
        return []

    def _once(self, kind: CueKind, action: str, now: float) -> list[object]:
        if not self._meal or (said := (self._meal.id, kind, action)) in self._said:
            return []
        self._said.add(said)
        return [Cue(stamp=now, kind=kind, level=2, action=action, text=f"It is time to {action}.")]
