"""The part of the conversation that is about one step: whether it is done, and how to do it."""

from dataclasses import replace
from functools import partial

from feedback_node import choice, doubt
from feedback_node.cues import missed_steps
from feedback_node.cues.safety import Safety
from feedback_node.listening.request import Request
from feedback_node.prompt import Asks, Prompt
from feedback_node.situation import Situation
from feedback_node.wording import sentences
from kitchen_core.recipe import Step, key

_CLEARLY_SEEN = 0.9
_AFTERWARDS = 3600.0


def answer(
    text: str, request: Request, *, step: Step | None = None, asks: Asks = "", proposes: Request | None = None
) -> Prompt:
    reason = f"heard {request.intent}{'' if request.sure else ', but not surely'}"
    return Prompt(kind="answer", text=text, reason=reason, step=step, level=2, asks=asks, proposes=proposes)


class StepTalk:
    def __init__(self, situation: Situation, safety: Safety) -> None:
        self._situation = situation
        self._safety = safety

    def instruct(self, step: Step, reason: str, *, level: int = 2, thanks: bool = False) -> Prompt:
        """Gives a step that the cook is waiting for."""
        situation = self._situation
        unsure = doubt.may_be_done(situation, step, situation.now)
        if level > 2:
            text = sentences.detail(step, situation.meal.recipe, doubt=unsure)
        else:
            text = (sentences.thanks_and if thanks else sentences.instruction)(step, doubt=unsure)
        said = partial(situation.note, "cued", step.id, value=level, text="requested")
        return Prompt(kind="answer", text=text, reason=reason, step=step, level=level, instructs=step, said=said)

    def more(self, request: Request, focus: Step | None) -> Prompt | None:
        situation, step = self._situation, next(iter(request.steps), focus)
        if request.unknown and not step:
            return answer(sentences.UNKNOWN_STEP, request)
        under_way = step and any(entry.under_way for entry in situation.entries(step))
        if step and step not in situation.progress.ready and (request.steps or under_way):
            return replace(answer(sentences.recipe_says(step), request, step=step), level=3)
        step = step if step in situation.progress.ready else choice.next_step(situation)
        return self.instruct(step, "heard more", level=3) if step else None

    def reply(self, request: Request, focus: Step | None) -> Prompt | None:
        """To what the cook says about a step, unasked."""
        situation, meal = self._situation, self._situation.meal
        if not meal.cooking and situation.now - meal.end > _AFTERWARDS and not self._safety.unconfirmed():
            return None
        if request.unknown:
            asked = request.sure and request.intent in ("did_i", "leave_out") and meal.cooking
            return answer(sentences.UNKNOWN_STEP, request) if asked else None
        if request.steps:
            step = request.steps[0]
        elif focus and not (request.intent == "done" and self._moved_past(focus)):
            step = focus
        elif request.intent in ("done", "leave_out") and request.sure and (guess := self._guess()):
            step, request = guess, replace(request, sure=False)
        else:
            return None
        match request.intent:
            case "did_i":
                return self._did_i(request, step)
            case "about_to":
                return self._about_to(request, step)
            case "leave_out":
                return self._leave_out(request, request.steps or (step,))
        if not request.sure:
            text = sentences.did_you(step, again=choice.is_repeat(situation, step))
            return answer(text, request, step=step, asks="safe" if step.safety else "done")
        if request.intent == "done":
            return self._done(request, request.steps or (step,))
        if step.safety:
            return self._not_safe(request, step)
        situation.correct(step, "not_done")
        return answer(sentences.still_to_do(step), request, step=step)

    def to_question(self, request: Request, question: Prompt, asked_at: float) -> Prompt | None:
        """The reply, if the request says whether the step in question is done."""
        step, intent = question.step, request.intent
        if not step or request.unknown or any(key(named.action) != key(step.action) for named in request.steps):
            return None
        yes, no = intent in ("yes", "done"), intent in ("no", "not_done")
        if question.asks == "safe":
            if yes and request.sure:
                self._safety.confirm(step)
                return self._thanks(request, step, leads_on=self._situation.sight.blind)
            if no or intent == "about_to":
                return self._not_safe(request, step)
            return answer(sentences.PLEASE_LOOK, request, step=step) if yes or intent == "unsure" else None
        if intent == "unsure":
            seen = sentences.SAFER_NOT if question.asks == "repeated" else sentences.NEVER_MIND
            return answer(seen if self._situation.entries(step) else sentences.CANNOT_TELL, request, step=step)
        if not (yes or no) or (intent == "done" and not request.sure and question.kind != "answer"):
            return None
        entries = self._situation.entries(step)
        if no and entries and entries[0].start > asked_at:  # They have taken the hint, and are doing it now.
            return answer(sentences.CARRY_ON, request, step=step)
        if question.asks == "repeated":
            self._situation.correct(step, "done" if yes else "not_done")
            return answer(sentences.NOT_AGAIN if yes else sentences.CARRY_ON, request, step=step)
        return self._answered(request, question, step, done=yes)

    def _answered(self, request: Request, question: Prompt, step: Step, *, done: bool) -> Prompt:
        situation = self._situation
        seen, unasked = step.id in situation.progress.done, question.kind != "answer"
        if not seen and not situation.sight.blind and question.kind == "missed_step":
            doubt.learn_from_answer(situation, done=done)
        situation.correct(step, "done" if done else "not_done")
        if not situation.meal.cooking:
            return answer(sentences.THANKS if done or seen else sentences.STILL_OPEN, request, step=step)
        if further := next((p for p in missed_steps.prompts(situation) if p.at <= situation.now), None):
            return further
        progress = choice.believed(situation)
        owed = [s for s in progress.skipped if s in progress.ready and doubt.denied(situation, s)]
        owed = [s for s in owed if not doubt.may_be_done(situation, s, situation.now)]
        if not done and not seen and step in progress.ready and unasked:
            owed.insert(0, step)
        if owed and unasked:
            # The cook has just said that it is not done, so there is no doubt left.
            given = self.instruct(owed[0], "the cook says that it is not done")
            return replace(given, kind=question.kind, text=sentences.instruction(owed[0]))
        return self._thanks(request, step, leads_on=question.kind == "next_step" or situation.sight.blind)

    def _done(self, request: Request, steps: tuple[Step, ...]) -> Prompt:
        situation = self._situation
        for step in steps:
            if step.safety:
                self._safety.confirm(step)
            else:
                situation.correct(step, "done")
        if situation.sight.blind or not request.steps:
            return self._thanks(request, steps[-1], leads_on=True)
        text = sentences.noted_several(len(steps)) if steps[1:] else sentences.noted(steps[0])
        return answer(text, request, step=steps[-1])

    def _thanks(self, request: Request, step: Step, *, leads_on: bool) -> Prompt:
        situation = self._situation
        if leads_on and situation.meal.cooking:
            if step.timer and step.id in situation.progress.done:
                return answer(sentences.timer_started(step.timer), request, step=step)
            following = choice.next_step(situation)
            # A cook who has done one step unseen may be at the next already.
            if following and (situation.sight.blind or not doubt.may_be_done(situation, following, situation.now)):
                return self.instruct(following, f"heard {request.intent}", thanks=True)
            if not choice.believed(situation).left:
                return answer(sentences.ALL_DONE, request, asks="consent", proposes=Request("finish"))
        return answer(sentences.THANKS, request, step=step)

    def _not_safe(self, request: Request, step: Step) -> Prompt:
        if step.id in self._situation.progress.done and request.intent != "about_to":
            self._situation.correct(step, "not_done")
        pressing = self._safety.pressing(step)
        return answer(sentences.press_now(step) if pressing else sentences.still_to_do(step), request, step=step)

    def _did_i(self, request: Request, step: Step) -> Prompt:
        situation = self._situation
        if situation.confirmed(step):
            text = sentences.was_confirmed(step)
        elif step.safety:  # Only a person can know, so the cameras offer no comfort.
            return answer(sentences.please_check(step), request, step=step, asks="safe")
        elif entries := situation.entries(step):
            sure = entries[-1].confidence >= _CLEARLY_SEEN and not doubt.cameras_miss_steps(situation)
            text = sentences.was_seen(step, situation.now - situation.past(entries[-1].start), sure=sure)
        elif step.id in situation.progress.left_out:
            text = sentences.was_left_out(step)
        else:
            text = sentences.was_not_seen(step)
        return answer(text, request, step=step)

    def _about_to(self, request: Request, step: Step) -> Prompt | None:
        situation = self._situation
        if not step.once or not request.steps or all(entry.under_way for entry in situation.entries(step)):
            return None
        if situation.confirmed(step):
            return replace(answer(sentences.already_done(step), request, step=step), kind="repeated_step")
        return replace(answer(sentences.repeating(step), request, step=step, asks="repeated"), kind="repeated_step")

    def _leave_out(self, request: Request, steps: tuple[Step, ...]) -> Prompt:
        situation, step = self._situation, steps[0]
        if guarded := next((step for step in steps if step.safety), None):
            return answer(sentences.cannot_leave_out(guarded), request, step=guarded)
        if situation.confirmed(step):
            return answer(sentences.was_confirmed(step, agreeing=False), request, step=step)
        if not request.sure:
            proposes = replace(request, steps=(step,))
            return answer(sentences.meant_leave_out(step), request, step=step, asks="consent", proposes=proposes)
        for named in steps:
            situation.correct(named, "left_out")
        return answer(sentences.left_out(step) if len(steps) == 1 else sentences.LEFT_THOSE_OUT, request, step=step)

    def _moved_past(self, focus: Step) -> bool:
        """Whether a bare "done" can no longer be about the step that was last spoken of."""
        situation = self._situation
        if focus.safety:  # It takes a question, or the step's name, unless the cook has just been sent to do it.
            return not self._safety.pressing(focus)
        return situation.confirmed(focus) or focus.id in situation.progress.left_out

    def _guess(self) -> Step | None:
        return choice.next_step(self._situation) if self._situation.meal.cooking else None
