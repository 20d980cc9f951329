"""Perception's logic: runs of frames become actions."""

from dataclasses import replace

from kitchen_core.logic import Health
from kitchen_core.meal import Meal
from kitchen_core.messages import ActionEvent
from perception_node.frames import Frame
from perception_node.parameters import PerceptionParameters
from perception_node.recognizer import Recognizer

_RUN = 3


class Perception:
    def __init__(self, parameters: PerceptionParameters, recognizer: Recognizer | None = None) -> None:
        self.recognizer = recognizer or Recognizer(parameters)
        self.meal: Meal | None = None
        self._period = parameters.sample_period
        self._slots: dict[str, int] = {}
        self._run: list[tuple[float, str]] = []
        self._current: ActionEvent | None = None

    def wants(self, frame: Frame, now: float) -> bool:
        """Samples frames by their stamps. Only a wanted frame goes to `handle`, which may run in another thread."""
        slot = int((frame.stamp or now) // self._period)
        wanted, self._slots[frame.camera] = slot != self._slots.get(frame.camera), slot
        return wanted

    def handle(self, message: object, now: float) -> list[object]:
        if isinstance(message, Meal):
            if not self.meal or self.meal.id != message.id:
                self._run, self._current = [], None
            self.meal = message
        if not isinstance(message, Frame) or not self.meal or not self.meal.cooking:
            return []
        seen = replace(self.recognizer.rank(message.read(), self.meal.recipe.actions), stamp=now)
        best = seen.ranking[0]
        action = best.action if best.probability > seen.none else ""
        self._run = [*self._run[1 - _RUN :], (now, action)]
        out: list[object] = [seen]
        if [name for _, name in self._run] == [action] * _RUN and action != (
            self._current.action if self._current else ""
        ):
            start = self._run[0][0]
            if self._current:
                out.append(replace(self._current, stamp=start, phase="finished"))
            self._current = None
            if action:
                name = f"{self.meal.id}/{start:.3f}"
                self._current = ActionEvent(
                    stamp=start, action=action, confidence=best.probability, id=name, meal=self.meal.id
                )
                out.append(self._current)
        return out

    def tick(self, now: float) -> list[object]:
        return []

    def health(self, now: float) -> list[Health]:
        return []
