"""Safety steps, which are pressed until a person confirms them. Nothing that a camera sees ends that."""

import math
from collections.abc import Iterator
from functools import partial

from feedback_node import doubt, timers
from feedback_node.prompt import Prompt
from feedback_node.situation import Situation
from feedback_node.wording import sentences
from feedback_node.wording.phrase import phrase
from kitchen_core.meal import Meal
from kitchen_core.recipe import Step

ALERT_AFTER = 3

_UNATTENDED = 300.0
_OWED_FOR = 12 * 3600.0
_CARRIED = "earlier meal/"


class Safety:
    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self._pressed: dict[str, float] = {}  # Only the first few cues become notes, or a meal would grow all night.

    def unconfirmed(self) -> list[Step]:
        """An earlier meal's steps, then this meal's."""
        situation = self._situation
        carried = {note.step: note for note in situation.notes.all("carried")}
        earlier = [Step(action=note.text, id=name, safety=True) for name, note in carried.items() if note.value]
        return earlier + [s for s in situation.meal.recipe.steps if s.safety and not situation.confirmed(s)]

    def confirm(self, step: Step) -> None:
        self._pressed.pop(step.id, None)
        if step.id in self._situation.meal.recipe.by_id:
            self._situation.correct(step, "done")
        else:
            self._situation.note("carried", step.id, text=step.action)
            self._record_debts()

    def pressing(self, step: Step) -> bool:
        return bool(self._presses(step)) and step in self.unconfirmed()

    def comes_first(self) -> bool:
        """Whether a step is being pressed that no one has seen done. Until it is, there is no other next step."""
        return any(self.pressing(step) and step.id not in self._situation.progress.done for step in self.unconfirmed())

    def unanswered(self) -> list[Step]:
        return [step for step in self.unconfirmed() if len(self._presses(step)) >= ALERT_AFTER]

    def follow(self, before: Meal, unconfirmed: list[Step]) -> None:
        """Takes a change of the meal, with the meal and the unconfirmed steps from before it."""
        situation, meal = self._situation, self._situation.meal
        if meal.id != before.id:
            self._pressed.clear()
            owed = [
                n.step for n in meal.profile if n.kind == "owed" and n.value and 0 <= meal.start - n.time < _OWED_FOR
            ]
            for action in dict.fromkeys([step.action for step in unconfirmed] + owed):
                if not situation.notes.all("carried", _CARRIED + action):
                    situation.note("carried", _CARRIED + action, value=1, text=action)
        for step in meal.recipe.steps:
            if step.safety:
                self._check_confirmation(step)
        self._record_debts(again=before.id == meal.id and before.cooking and not meal.cooking)

    def prompts(self) -> Iterator[Prompt]:
        situation = self._situation
        for step in self.unconfirmed():
            presses = self._presses(step)
            if presses:
                last = situation.past(self._pressed.get(step.id, presses[-1]))
                at, reason = last + situation.parameters.press_every, "it is still unconfirmed"
            else:
                at, reason = self._overdue(step)
            # A step that was seen, or that may not have been needed, starts with a quiet question.
            gentle = step not in situation.progress.ready or not situation.meal.cooking
            seen = step.id in situation.progress.done
            level = min(len(presses) + (1 if seen or gentle else 2), 3)
            if at < math.inf:
                yield Prompt(
                    kind="safety",
                    text=sentences.press(step, level),
                    reason=reason,
                    at=at,
                    step=step,
                    level=level,
                    asks="safe",
                    alert=sentences.alert(step, situation.meal.cook) if len(presses) >= ALERT_AFTER else "",
                    said=partial(self._said, step),
                )

    def _said(self, step: Step) -> None:
        self._pressed[step.id] = self._situation.now
        if len(self._presses(step)) < ALERT_AFTER:
            self._situation.note("pressed", step.id)

    def _presses(self, step: Step) -> list[float]:
        """When it was pressed, since it was last confirmed."""
        vouched = self._situation.notes.last("vouched", step.id)
        return [note.time for note in self._situation.notes.all("pressed", step.id)][
            int(vouched.value) if vouched else 0 :
        ]

    def _overdue(self, step: Step) -> tuple[float, str]:
        situation, grace = self._situation, self._situation.parameters.overdue_after
        meal, progress = situation.meal, situation.progress
        if not meal.cooking or step.id not in meal.recipe.by_id:
            return -math.inf, "its meal has ended"
        before = meal.recipe.ancestors[step.id]
        running = timers.running(situation)
        found = [(math.inf, "")]
        if later := doubt.overtaken_by(situation, step):
            found.append(
                (situation.past(later.start) + min(grace, 5.0), f"{later.action!r} started, and comes after it")
            )
        needed = [entry for entry in meal.done if entry.step in step.after]
        if needed and not progress.waits_for(step):
            ends = [situation.end_of(e) for e in {entry.step: entry for entry in reversed(needed)}.values()]
            ends += [timer.end for timer in running if timer.step and timer.step.id in before]
            ends += [situation.past(note.time) for note in situation.notes.all("rung") if note.step in before]
            found.append((max(ends) + grace, f"it has been due for {grace:g} s"))
        idle = max(situation.active_until(), timers.last_end(situation))
        if meal.done and all(other.safety for other in progress.left):
            found.append((idle + grace, "every other step is done"))
        elif meal.done or any(note.text == "requested" for note in situation.notes.all("cued")):
            found.append((idle + max(grace, _UNATTENDED), "the meal has been left"))
        at, reason = min(found)
        told = situation.notes.last("told", step.id)  # A confirmation that has lapsed starts the grace anew.
        return max(at, situation.past(told.time) + grace) if told else at, reason

    def _check_confirmation(self, step: Step) -> None:
        """A confirmation lapses if the hazard starts after it, as when the stove is turned on again."""
        situation, notes = self._situation, self._situation.notes
        entry = next((entry for entry in situation.entries(step) if entry.status == "confirmed"), None)
        if not entry or not situation.confirmed(step):
            return
        if not (vouched := notes.last("vouched", step.id)) or vouched.text != entry.id:
            situation.note("vouched", step.id, value=len(notes.all("pressed", step.id)), text=entry.id)
            return
        before, topic, seen = situation.meal.recipe.ancestors[step.id], phrase(step.action).topic, set()
        for other in situation.meal.done:
            hazard = other.step not in seen or (topic and phrase(other.action).topic == topic)
            # An answer to "did you...?" is stamped when it is given, but tells of an earlier time.
            recalled = other.told and notes.all("asked", other.step)
            if other.step in before and other.start > vouched.time and hazard and not recalled:
                situation.correct(step, "not_done")
                return
            seen.add(other.step)

    def _record_debts(self, *, again: bool = False) -> None:
        """Lasting notes hand an unconfirmed step to the next meal, should that start while this node is down."""
        situation = self._situation
        owed = {step.action for step in self.unconfirmed()}
        known = [step.action for step in situation.meal.recipe.steps if step.safety]
        for action in dict.fromkeys(known + [note.text for note in situation.notes.all("carried")]):
            last = situation.notes.last("owed", action)
            if not last or last.value != (action in owed) or (again and last.value):
                situation.learn("owed", action, value=float(action in owed))
