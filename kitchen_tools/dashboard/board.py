"""What the page shows, and what its buttons mean. Like a node's logic, it is handed the time."""

from collections import deque
from dataclasses import asdict
from typing import Any

from feedback_node import choice, timers
from feedback_node.parameters import FeedbackParameters
from feedback_node.situation import Situation
from kitchen_core.errors import KitchenError
from kitchen_core.meal import Meal
from kitchen_core.messages import Alert, Correct, Cue, Heard, Prediction, Recognition, View
from kitchen_core.recipe import Step

_KEPT_LINES = 40
_RANKS = 6
_CUE_SHOWN_FOR = 60.0
_ABOUT_BEING_DONE = ("missed_step", "repeated_step", "safety")


class Board:
    """The step and the timers come from feedback's own rules, so the page and the voice never disagree."""

    def __init__(self) -> None:
        self._situation = Situation(FeedbackParameters())
        self._recognition: Recognition | None = None
        self._view: View | None = None
        self._talk: deque[dict[str, Any]] = deque(maxlen=_KEPT_LINES)
        self._cue: tuple[Cue, float] | None = None
        self._pressed: Cue | None = None

    def take(self, message: object, now: float) -> None:
        self._situation.advance(now)
        match message:
            case Meal():
                if message.id != self._situation.meal.id:
                    self._cue = self._recognition = None
                self._situation.follow(message)
            case Prediction():
                self._situation.prediction = message
            case Recognition():
                self._recognition = message
            case View():
                self._view = message
            case Heard():
                self._talk.appendleft({"at": self._elapsed(now), "kind": "heard", "text": message.data})
            case Alert():
                self._talk.appendleft({**asdict(message), "at": self._elapsed(now), "kind": "alert"})
            case Cue():
                self._talk.appendleft({**asdict(message), "at": self._elapsed(now)})
                self._cue = (message, now)
                if message.kind == "safety":
                    self._pressed = message

    def state(self, now: float) -> dict[str, Any]:
        situation = self._situation
        situation.advance(now)
        meal, prediction, cue = situation.meal, situation.prediction, self._recent_cue()
        label, step = self._current()
        predicted = meal.cooking and prediction.meal == meal.id
        seen = self._recognition if meal.cooking else None
        return {
            "meal": {"id": meal.id, "recipe": meal.recipe.name, "cook": meal.cook, "state": meal.state},
            "steps": [{"id": s.id, "action": s.action, "status": self._status(s)} for s in meal.recipe.steps],
            "left": len(choice.believed(situation).left),
            "label": label,
            "step": step and {"id": step.id, "action": step.action, "say": step.say, "safety": step.safety},
            "timers": [
                {"name": timer.step.action if timer.step else "Timer", "left": max(round(timer.end - now), 0)}
                for timer in timers.running(situation)
            ],
            "said": cue.text if cue else "",
            "yes_or_no": bool(cue and cue.question and not self._asked()),
            "talk": list(self._talk),
            "next": [asdict(item) for item in prediction.next[:_RANKS]] if predicted else [],
            "plan": list(prediction.plan) if predicted else [],
            "seen": [asdict(item) for item in seen.ranking[:_RANKS]] if seen else [],
            "none": seen and seen.none,
            "view": self._view and asdict(self._view),
        }

    def press(self, button: str, step_id: str, now: float) -> list[object]:
        """The messages for a button. `step_id` is the step that the page was showing, which may since have changed."""
        situation = self._situation
        situation.advance(now)
        if button == "repeat":
            return [Heard("Say that again.")]
        asked, step = self._asked(), situation.meal.recipe.by_id.get(step_id)
        answers = asked is not None and asked.id == step_id
        if button not in ("done", "not_yet") or not (step or answers):
            raise KitchenError("that step is no longer on the page")
        messages: list[object] = []
        if answers:
            self._cue = None
            messages.append(Heard("Yes." if button == "done" else "No."))
        if button == "done":
            self._pressed = None if answers else self._pressed
            return [*messages, Correct(action=step.id)] if step else messages
        if step and step.id in situation.progress.done:
            return [*messages, Correct(action=step.id, mark="not_done")]
        return messages or [Heard("Wait a moment.")]

    def _recent_cue(self) -> Cue | None:
        return self._cue[0] if self._cue and 0 <= self._situation.now - self._cue[1] < _CUE_SHOWN_FOR else None

    def _asked(self) -> Step | None:
        """The step that the assistant is waiting to hear about."""
        cue = self._recent_cue()
        if cue and cue.action and cue.kind in _ABOUT_BEING_DONE and (cue.question or cue.kind == "safety"):
            step = self._step_of(cue)
            return step if cue.kind == "repeated_step" or not self._situation.confirmed(step) else None
        return None

    def _step_of(self, cue: Cue) -> Step:
        """A safety step may be left over from an earlier meal, and so not be in this recipe."""
        situation = self._situation
        steps = situation.meal.recipe.steps_named(cue.action)
        unseen_first = sorted(steps, key=lambda s: (situation.confirmed(s), s.id in situation.progress.done))
        return unseen_first[0] if steps else Step(action=cue.action, safety=cue.kind == "safety")

    def _current(self) -> tuple[str, Step | None]:
        situation = self._situation
        meal = situation.meal
        if asked := self._asked():
            return "Is this done?", asked
        pressed = self._pressed and self._step_of(self._pressed)
        if pressed and pressed.id in meal.recipe.by_id and not situation.confirmed(pressed):
            return "Is this done?", pressed
        if not meal.cooking:
            return ("Your meal is finished" if meal.state == "finished" else "What would you like to make?"), None
        if under_way := [entry for entry in meal.done if entry.under_way and entry.status == "seen"]:
            return "Now", meal.recipe.by_id[under_way[-1].step]
        if step := choice.next_step(situation):
            return "Next, if you like" if step.optional else "Next", step
        return ("Wait for the timer" if choice.believed(situation).left else "All the steps are done"), None

    def _status(self, step: Step) -> str:
        situation = self._situation
        if entries := situation.entries(step):
            best = max(entry.confidence for entry in entries)
            seen = "under way" if entries[-1].under_way else "seen"
            return "confirmed" if situation.confirmed(step) else f"{seen} ({best:.0%})"
        progress = situation.progress
        if step.id in progress.left_out:
            return "left out"
        return "skipped" if step in progress.skipped else "ready" if step in progress.ready else "waiting"

    def _elapsed(self, now: float) -> int:
        meal = self._situation.meal
        return max(round(now - meal.start), 0) if meal.id else 0
