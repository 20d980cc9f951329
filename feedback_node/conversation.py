"""Acts on what the cook says, and replies. Talk that is not for the assistant gets no reply."""

import math
from dataclasses import replace
from functools import partial
from uuid import NAMESPACE_OID, uuid5

from feedback_node import choice, habits, timers
from feedback_node.cues.safety import Safety
from feedback_node.listening.request import Request
from feedback_node.prompt import Asks, Prompt
from feedback_node.situation import Situation
from feedback_node.step_talk import StepTalk, answer
from feedback_node.wording import sentences
from kitchen_core.cookbook import cookbook_name, find_recipe, recipe_files
from kitchen_core.errors import KitchenError
from kitchen_core.messages import FinishMeal, StartMeal
from kitchen_core.recipe import Step

_REMEMBERED_FOR = 300.0
_USUAL_HOLD = 120.0
_LONGEST_TIMER = 24 * 3600.0
_CHECKS = {
    "next": sentences.OFFER_HELP,
    "left": sentences.MEANT_LEFT,
    "quiet": sentences.MEANT_QUIET,
    "finish": sentences.MEANT_FINISH,
    "cancel_timer": sentences.MEANT_CANCEL,
}


class Conversation:
    def __init__(self, situation: Situation, safety: Safety) -> None:
        self._situation = situation
        self._steps = StepTalk(situation, safety)
        self._last: tuple[Prompt, float] | None = None
        self._focus: tuple[Step, float] | None = None

    def follow(self, prompt: Prompt) -> None:
        """Takes each cue as it is given."""
        self._last = (prompt, self._situation.now)
        if step := prompt.instructs or prompt.step:
            self._focus = (step, self._situation.now)

    def forget_step(self) -> None:
        self._focus = None

    @property
    def focus(self) -> Step | None:
        """The step that "it" means."""
        return self._focus[0] if self._focus and self._situation.now - self._focus[1] < _REMEMBERED_FOR else None

    def reply(self, request: Request, question: Prompt | None) -> Prompt | None:
        if request.first:
            if (reply := self.reply(request.first, question)) and (reply.asks or reply.instructs):
                return reply
            request, question = replace(request, first=None), None
        if question and (reply := self._to_question(request, question)):
            return reply
        situation, intent = self._situation, request.intent
        if intent in ("did_i", "done", "not_done", "about_to", "leave_out"):
            return self._steps.reply(request, self.focus)
        if intent in ("start", "set_timer"):
            return self._start(request) if intent == "start" else self._set_timer(request)
        if intent == "repeat":
            return self._repeat(request)
        if intent in ("time_left", "cancel_timer") and not timers.running(situation):
            return answer(sentences.NO_TIMER, request) if request.sure and situation.meal.cooking else None
        if intent not in ("time_left", "cancel_timer") and not situation.meal.cooking:
            asked = intent in ("next", "left") and request.sure
            return answer(sentences.NOT_COOKING, request, asks="dish") if asked else None
        if not request.sure and intent in _CHECKS:
            return self._check(_CHECKS[intent], request)
        return self._act(request, question)

    def _act(self, request: Request, question: Prompt | None) -> Prompt | None:
        situation = self._situation
        match request.intent:
            case "next":
                return self._next(request)
            case "left":
                left = choice.steps_left(situation)
                text = sentences.steps_left(left) if left else sentences.NOTHING_LEFT
                self.forget_step()  # After a list, "done" could mean any of them.
                return answer(text, request, step=left[0] if len(left) == 1 else None)
            case "more" if request.sure or self.focus:
                return self._steps.more(request, self.focus) or self._next(request)
            case "time_left":
                waiting = [(timer.end - situation.now, timer.step) for timer in timers.running(situation)]
                return answer(sentences.time_left(waiting), request, step=waiting[0][1], proposes=request)
            case "cancel_timer":
                # A spoken timer goes before a step's, and the newest first.
                timers.stop(situation, max(timers.running(situation), key=lambda t: (not t.step, t.end - t.length)))
                return answer(sentences.TIMER_STOPPED, request)
            case "wait" if request.sure or self._recent():
                habits.learn_from_wait(situation)
                situation.note("hold", value=min(max(request.seconds, _USUAL_HOLD), _LONGEST_TIMER))
                if question and question.asks in ("done", "repeated"):  # The answer can still follow.
                    return replace(question, kind="answer", text=sentences.TAKE_YOUR_TIME, said=lambda: None)
                return answer(sentences.TAKE_YOUR_TIME, request)
            case "quiet" | "resume" if request.sure:
                situation.note("quiet", value=float(request.intent == "quiet"))
                return answer(sentences.QUIET if situation.quiet else sentences.SPEAKING_AGAIN, request)
            case "finish":
                left = [step for step in choice.believed(situation).left if not step.safety]
                if len(left) > 1 or any(timer.step for timer in timers.running(situation)):
                    return self._check(sentences.REALLY_FINISHED, request)  # "I'm done" may be about one step.
                return self._finish(request)
        return None

    def _to_question(self, request: Request, question: Prompt) -> Prompt | None:
        """The reply, if the request answers the open question."""
        intent, proposed = request.intent, question.proposes
        if question.asks == "dish" and request.dish and intent == "none":
            return self._start(replace(request, intent="start", sure=False))
        if question.asks == "length" and request.seconds and intent in ("none", "wait", "set_timer", "time_left"):
            return self._set_timer(replace(request, intent="set_timer", sure=True))
        if question.asks == "consent" and proposed:
            agreed = intent in ("yes", "okay") or (intent == proposed.intent and not (request.dish or request.seconds))
            if agreed and request.sure and not request.steps:
                return self._go_ahead(replace(proposed, sure=True))
            declined = intent in ("no", "not_done", "unsure") and not request.steps and not request.unknown
            return answer(sentences.ALL_RIGHT, request) if declined else None
        return self._steps.to_question(request, question, self._last[1]) if self._last else None

    def _go_ahead(self, request: Request) -> Prompt | None:
        if request.intent == "start":
            return self._begin(request)
        return self._finish(request) if request.intent == "finish" else self.reply(request, None)

    def _check(self, question: str, request: Request, asks: Asks = "consent") -> Prompt:
        return answer(question, request, asks=asks, proposes=request)

    def _next(self, request: Request) -> Prompt:
        situation = self._situation
        if step := choice.next_step(situation):
            return self._steps.instruct(step, f"heard {request.intent}")
        if waiting := [timer for timer in timers.running(situation) if timer.step]:
            text = sentences.wait_for_timer(waiting[0].end - situation.now)
            return answer(text, request, proposes=replace(request, intent="next"))
        return self._check(sentences.ALL_DONE, Request("finish"))

    def _recent(self) -> Prompt | None:
        return self._last[0] if self._last and self._situation.now - self._last[1] < _REMEMBERED_FOR else None

    def _repeat(self, request: Request) -> Prompt | None:
        situation, last = self._situation, self._recent()
        if not last:
            return self._next(request) if request.sure and situation.meal.cooking else None
        if last.proposes and not last.asks:  # What a timer has left has changed since.
            return self.reply(last.proposes, None)
        if last.instructs and last.instructs.id in situation.progress.done and situation.meal.cooking:
            under_way = any(entry.under_way for entry in situation.entries(last.instructs))
            return self._steps.more(request, last.instructs) if under_way else self._next(request)
        kind = last.kind if last.asks and last.kind != "safety" else "answer"
        return replace(last, kind=kind, at=-math.inf, reason="heard repeat", alert="", said=lambda: None)

    def _set_timer(self, request: Request) -> Prompt | None:
        if not 0 < request.seconds <= _LONGEST_TIMER:
            return self._check(sentences.HOW_LONG, request, "length") if request.sure else None
        if not request.sure:
            return self._check(sentences.meant_timer(request.seconds), request)
        said = partial(self._situation.note, "timer", value=request.seconds)
        return replace(answer(sentences.timer_set(request.seconds), request), said=said)

    def _start(self, request: Request) -> Prompt | None:
        meal = self._situation.meal
        if not request.dish:
            if meal.cooking or not request.sure:
                return None
            words = sentences.unknown_dish if request.unknown else sentences.some_dishes
            return answer(words(list(recipe_files())[::-1]), request, asks="dish")  # The user's own come first.
        if meal.cooking and cookbook_name(meal.recipe.name) == request.dish:
            return self._next(request) if request.sure else None
        if meal.cooking or not request.sure:
            return self._check(sentences.meant_start(request.dish, meal.recipe if meal.cooking else None), request)
        return self._begin(request)

    def _begin(self, request: Request) -> Prompt:
        situation = self._situation
        try:
            recipe = find_recipe(request.dish)
        except KitchenError as error:
            return replace(answer(sentences.unreadable_recipe(request.dish), request), reason=str(error))
        name = uuid5(NAMESPACE_OID, f"{situation.meal.id}/{request.dish}/{situation.now}").hex  # Sent twice, one meal.
        situation.requests.append(StartMeal(recipe=request.dish, id=name))
        return answer(sentences.starting(recipe), request)

    def _finish(self, request: Request) -> Prompt:
        self._situation.requests.append(FinishMeal())
        return answer(sentences.FINISHED, request)
