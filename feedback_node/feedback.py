"""Feedback's logic: it follows the meal, and gives the most pressing prompt whenever the floor is free."""

import math
from collections.abc import Iterator
from dataclasses import replace

from feedback_node import closing, habits, timers
from feedback_node.conversation import Conversation
from feedback_node.cues import blindness, missed_steps, repeats, rings, stalls
from feedback_node.cues.safety import Safety
from feedback_node.floor import PRIORITY, Floor
from feedback_node.listening.echo import Echoes
from feedback_node.listening.understanding import Context, load_understanding
from feedback_node.parameters import FeedbackParameters
from feedback_node.prompt import Prompt
from feedback_node.situation import Situation
from kitchen_core.cookbook import recipe_files
from kitchen_core.logic import Health
from kitchen_core.meal import Meal, Note
from kitchen_core.messages import Alert, ClockJump, Cue, Heard, Prediction, View


class Feedback:
    def __init__(self, parameters: FeedbackParameters) -> None:
        self._parameters = parameters
        self._start()

    def _start(self) -> None:
        self._view: View | None = None
        self._situation = Situation(self._parameters)
        self._safety = Safety(self._situation)
        self._conversation = Conversation(self._situation, self._safety)
        self._floor = Floor(self._parameters.rate)
        self._echoes = Echoes()
        self._next_due = math.inf

    def handle(self, message: object, now: float) -> list[object]:
        if isinstance(message, ClockJump):  # Carries on as after a restart, with the meal on the new clock.
            latched = (self._situation.meal.shifted(message.by), self._situation.prediction, self._view)
            self._start()
            return [out for known in latched for out in self.handle(known, now)]
        if not isinstance(message, Meal | Prediction | View | Heard):
            return []
        self._advance(now)
        situation, cues = self._situation, []
        match message:
            case Meal():
                self._follow(message)
            case Prediction():
                situation.prediction = message
            case View():
                self._view = message
                situation.sight.follow(message, now, away_after=self._parameters.away_after, blink=blindness.BLINK)
            case Heard():
                cues = self._hear(message.data)
        # Only a reply is given at once. The rest waits for the tick, by when a burst of messages has all arrived.
        self._next_due = -math.inf
        return cues + self._requests()

    def tick(self, now: float) -> list[object]:
        self._advance(now)
        if now < self._next_due:
            return []
        if (closes := closing.due(self._situation)) <= now:
            closing.close(self._situation)
            return self._requests()
        timed = [(max(prompt.at, self._floor.free_at(prompt)), prompt) for prompt in self._prompts()]
        self._next_due = min([closes, *(at for at, _ in timed)])
        if not (due := [prompt for at, prompt in timed if at <= now]):
            return []
        return self._give(min(due, key=lambda prompt: (PRIORITY.index(prompt.kind), prompt.at))) + self._requests()

    def health(self, now: float) -> list[Health]:
        values = {"quiet": str(self._situation.quiet).lower(), "timers": str(len(timers.running(self._situation)))}
        if unanswered := self._safety.unanswered():
            return [Health("cues", "error", f"safety step not confirmed: {unanswered[0].action}", values)]
        return [Health("cues", values=values)]

    def _advance(self, now: float) -> None:
        if self._situation.advance(now):
            self._floor, self._echoes, self._next_due = Floor(self._parameters.rate), Echoes(), -math.inf

    def _prompts(self) -> Iterator[Prompt]:
        yield from self._safety.prompts()
        for source in (repeats, rings, missed_steps, blindness):
            yield from source.prompts(self._situation)
        if not self._safety.comes_first():
            yield from stalls.prompts(self._situation)

    def _follow(self, meal: Meal) -> None:
        situation, before = self._situation, self._situation.meal
        unconfirmed = self._safety.unconfirmed()
        if meal.id != before.id:
            spoken = [timer for timer in timers.running(situation) if not timer.step]
            situation.follow(meal)
            for timer in spoken:
                situation.notes.write(Note(kind="timer", time=timer.end - timer.length, value=timer.length))
            self._conversation.forget_step()
            self._floor.answered()
        else:
            known = {entry.id for entry in before.entries}
            new = next((entry for entry in meal.done if entry.id not in known and entry.status == "seen"), None)
            pause = habits.current_pause(situation) if new and meal.cooking else None
            situation.follow(meal)
            if new and pause:
                habits.learn_from_action(situation, pause, new)
            if before.cooking and meal.state == "finished":
                habits.learn_from_meal(situation)
        self._safety.follow(before, unconfirmed)

    def _hear(self, text: str) -> list[object]:
        situation = self._situation
        if self._echoes.has(text, situation.now):
            return []
        context = Context(situation.progress, recipe_files(), self._conversation.focus)
        request = load_understanding(self._parameters.intent_files()).request(text, context)
        if not (reply := self._conversation.reply(request, self._floor.question(situation.now))):
            return []
        situation.spoken_to = situation.now
        return self._give(reply)

    def _give(self, prompt: Prompt) -> list[object]:
        now = self._situation.now
        prompt.said()
        self._floor.take(prompt, now)
        self._conversation.follow(prompt)
        self._echoes.add(prompt.text, self._floor.ends)
        cue = Cue(
            stamp=now,
            kind=prompt.kind,
            level=prompt.level,
            action=prompt.step.action if prompt.step else "",
            text=prompt.text,
            question=prompt.asks not in ("", "dish", "length") and prompt.text.endswith("?"),
            reason=prompt.reason,
        )
        return [cue, Alert(**vars(replace(cue, text=prompt.alert, question=False)))] if prompt.alert else [cue]

    def _requests(self) -> list[object]:
        """Corrections go before their notes."""
        requests, self._situation.requests = self._situation.requests, []
        return [*requests, *self._situation.notes.requests()]
