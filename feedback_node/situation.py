"""All that feedback knows at one moment."""

import math
from dataclasses import replace
from typing import Literal

from feedback_node.notebook import Kind, Notebook
from feedback_node.parameters import FeedbackParameters
from feedback_node.sight import Sight
from kitchen_core.meal import Entry, Meal, Note
from kitchen_core.messages import Correct, Prediction
from kitchen_core.progress import Progress
from kitchen_core.recipe import Recipe, Step

Mark = Literal["done", "not_done", "left_out"]

_NO_MEAL = Meal(id="", recipe=Recipe(name="", steps=()), state="abandoned")
_LONGEST_ACTION = 900.0
_STAMP_SLACK = 2.0


class Situation:
    def __init__(self, parameters: FeedbackParameters) -> None:
        self.parameters = parameters
        self.now = -math.inf
        self.meal = _NO_MEAL
        self.prediction = Prediction()
        self.notes = Notebook()
        self.sight = Sight()
        self.spoken_to = -math.inf
        """When the cook last said something to the assistant."""
        self.requests: list[object] = []
        """What is still to be sent to the planner, apart from notes."""
        self._woke = math.inf
        self._jump = 0.0
        self._progress: Progress | None = None

    def advance(self, now: float) -> bool:
        """Takes the time, and says whether the clock has jumped back."""
        jumped = now < self.now - _STAMP_SLACK
        if jumped:
            self._jump = self.now - now
        if jumped or self._woke == math.inf:
            self._woke = now
        self.now = now
        return jumped

    def past(self, time: float) -> float:
        """A time that has been. One from before the clock jumped back would otherwise put a cue off for ever."""
        return time if time <= self.now + _STAMP_SLACK else min(time - self._jump, self._woke)

    def follow(self, meal: Meal) -> None:
        self.meal, self._progress = meal, None
        self.notes.follow(meal)

    def note(self, kind: Kind, step: str = "", *, value: float = 0.0, text: str = "") -> None:
        self.notes.write(Note(kind=kind, step=step, time=self.now, value=value, text=text))

    def learn(self, kind: Kind, step: str = "", *, value: float) -> None:
        self.notes.write(Note(kind=kind, step=step, time=self.now, value=value, lasting=True))

    def correct(self, step: Step, mark: Mark) -> None:
        """Takes the cook's word on a step. It counts here at once, even while the planner is down."""
        self.requests.append(Correct(action=step.id, mark=mark))
        self.note("told", step.id, text=mark)
        self._progress = None

    @property
    def progress(self) -> Progress:
        if self._progress is None:
            progress = self.meal.progress
            for name, mark in self._in_flight().items():
                done = progress.done | {name} if mark == "done" else progress.done - {name}
                left_out = progress.left_out | {name} if mark == "left_out" else progress.left_out - {name}
                progress = replace(progress, done=done, left_out=left_out)
            self._progress = progress
        return self._progress

    @property
    def quiet(self) -> bool:
        return bool((note := self.notes.last("quiet")) and note.value)

    @property
    def hold_until(self) -> float:
        return self.past(note.time) + note.value if (note := self.notes.last("hold")) else -math.inf

    def entries(self, step: Step) -> list[Entry]:
        return [entry for entry in self.meal.done if entry.step == step.id] if step.id in self.progress.done else []

    def confirmed(self, step: Step) -> bool:
        """Whether a person has said that the step is done."""
        if mark := self._in_flight().get(step.id):
            return mark == "done"
        return any(entry.status == "confirmed" for entry in self.entries(step))

    def end_of(self, entry: Entry) -> float:
        """When an action stops keeping the cook busy. One whose finish was lost must not do so for ever."""
        if not entry.under_way:
            return self.past(entry.end)
        step = self.meal.recipe.by_id.get(entry.step)
        end = self.past(entry.start) + max(_LONGEST_ACTION, 2 * step.duration if step else 0)
        return end if self.sight.blind_since is None else min(end, max(self.sight.blind_since, self.past(entry.start)))

    def active_until(self) -> float:
        """When the cook last did a step, or said that they had. It lies ahead while an action is under way."""
        told = (self.past(note.time) for note in self.notes.all("told") if note.text != "not_done")
        return max([self.past(self.meal.start), *map(self.end_of, self.meal.entries), *told])

    def _in_flight(self) -> dict[str, str]:
        """A correction is sent before its note, so it has been applied by the time that the note is back."""
        steps = self.meal.recipe.by_id
        return {note.step: note.text for note in self.notes.pending if note.kind == "told" and note.step in steps}
