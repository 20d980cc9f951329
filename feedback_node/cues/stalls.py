"""The cook has stopped: a hint, the step, the step in detail, and then silence."""

import math
from collections.abc import Iterator
from functools import partial

from feedback_node import choice, closing, doubt, habits, timers
from feedback_node.listening.request import Request
from feedback_node.prompt import Prompt
from feedback_node.situation import Situation
from feedback_node.wording import sentences
from kitchen_core.messages import CueKind
from kitchen_core.recipe import Step

_SETTLE = 3.0
_SLACK = 15.0


def prompts(situation: Situation) -> Iterator[Prompt]:
    if not situation.meal.cooking or situation.quiet or closing.was_closed(situation):
        return
    pause, sight = habits.current_pause(situation), situation.sight
    if greeting := _greeting(situation, pause):
        yield greeting
        return
    if timers.running(situation):
        return
    at = max(_after_work(situation, pause, _due(situation, pause)), situation.hold_until)
    step, now = _step(situation, pause), max(at, situation.now)
    still = math.inf if sight.still.since is None else max(sight.still.since, situation.spoken_to)
    if not step:
        if situation.spoken_to <= pause.since:
            yield from _once(situation, pause, at, sentences.ALL_DONE, Request("finish"), "every step is done")
    elif now - still >= situation.parameters.away_after:
        # The cook has left, or is standing very still. Only an answer can tell which.
        if not pause.cues:
            yield from _once(situation, pause, at, sentences.OFFER_HELP, Request("next"), "nothing is moving")
    elif at > situation.now:
        yield Prompt(kind="next_step", text="", reason="worded when it is due", at=at)
    elif prompt := _rung(situation, pause, step):
        yield prompt


def tell(situation: Situation, step: Step, level: int, *, unsure: bool) -> tuple[str, int]:
    """The words for a step at a level, or at the next one up if the step offers no hint."""
    if level == 1 and not unsure and (hint := sentences.hint(step)):
        return hint, 1
    if level < habits.TOP_LEVEL:
        return sentences.instruction(step, doubt=unsure), 2
    return sentences.detail(step, situation.meal.recipe, doubt=unsure), habits.TOP_LEVEL


def _due(situation: Situation, pause: habits.Pause) -> float:
    if pause.cues and pause.cues[-1].text != "requested":
        last = max(situation.past(pause.cues[-1].time), situation.spoken_to)
        return last + min(situation.parameters.rise_after, 2 * pause.wait)
    since = max(pause.since, situation.spoken_to, *(situation.past(cue.time) for cue in pause.cues[-1:]))
    if step := situation.meal.recipe.by_id.get(pause.after):
        return max(since + pause.wait, timers.stated_end(situation, step) + _SLACK)
    return since + pause.wait


def _after_work(situation: Situation, pause: habits.Pause, due: float) -> float:
    """A cook who is washing up has not stalled. One who goes on and on with it may have forgotten the meal."""
    return min(max(due, situation.sight.busy.until + pause.wait), due + situation.parameters.sidetracked_after)


def _step(situation: Situation, pause: habits.Pause) -> Step | None:
    """Rising help stays with one step."""
    progress = choice.believed(situation)
    cued = progress.recipe.by_id.get(pause.cues[-1].step) if pause.cues else None
    return cued if cued in progress.ready else choice.next_step(situation, progress)


def _rung(situation: Situation, pause: habits.Pause, step: Step) -> Prompt | None:
    reason = f"no step for {situation.now - pause.since:.0f} s; this cook's wait here is {pause.wait:.0f} s"
    last = situation.meal.recipe.by_id.get(pause.after)
    if last and not last.safety and doubt.faintly_seen(situation, last) and not situation.notes.all("asked", last.id):
        return _question(situation, last, f"{reason}; the last step was seen only faintly")
    unsure = doubt.may_be_done(situation, step, situation.now)
    asked = [note for note in situation.notes.all("asked", step.id) if situation.past(note.time) >= pause.since]
    if unsure and not asked and (not pause.cues or pause.cues[-1].text == "requested"):
        return _question(situation, step, f"{reason}; the step may have been done unseen")
    level = int(pause.cues[-1].value) + 1 if pause.cues else habits.first_level(situation)
    if level > habits.TOP_LEVEL:
        return None
    text, level = tell(situation, step, level, unsure=unsure)
    said = partial(situation.note, "cued", step.id, value=level, text="said")
    return Prompt(kind="next_step", text=text, reason=reason, step=step, level=level, instructs=step, said=said)


def _question(situation: Situation, step: Step, reason: str) -> Prompt:
    def said() -> None:
        situation.note("asked", step.id)
        situation.note("cued", step.id, value=1, text="asked")

    text = sentences.did_you(step, again=choice.is_repeat(situation, step))
    return Prompt(kind="next_step", text=text, reason=reason, step=step, asks="done", said=said)


def _greeting(situation: Situation, pause: habits.Pause) -> Prompt | None:
    """Says where the cook was, unless they get straight back to work."""
    left, back = situation.sight.last_still
    if back - max(left, situation.meal.start) < pause.wait or situation.active_until() > left + pause.wait:
        return None
    if situation.spoken_to > back - pause.wait or _was_said(situation, "welcome", since=back):
        return None
    recipe, waiting = situation.meal.recipe, timers.running(situation)
    step = None if waiting else choice.next_step(situation)

    def said() -> None:
        situation.note("said", text="welcome")
        if step:
            situation.note("cued", step.id, value=2, text="said")

    if waiting:
        text = sentences.welcome_back_to_timer(recipe, waiting[0].end - situation.now)
    else:
        text = sentences.welcome_back(recipe, step, doubt=bool(step and doubt.may_be_done(situation, step, back)))
    kind: CueKind = "next_step" if step else "status"
    reason = f"back after {back - left:.0f} s with no movement"
    return Prompt(kind=kind, text=text, reason=reason, at=back + _SETTLE, step=step, level=2, instructs=step, said=said)


def _once(
    situation: Situation, pause: habits.Pause, at: float, question: str, proposes: Request, reason: str
) -> Iterator[Prompt]:
    if not _was_said(situation, proposes.intent, since=pause.since):
        said = partial(situation.note, "said", text=proposes.intent)
        yield Prompt(kind="status", text=question, reason=reason, at=at, asks="consent", proposes=proposes, said=said)


def _was_said(situation: Situation, name: str, *, since: float) -> bool:
    said = situation.notes.said_at(name)
    return said is not None and situation.past(said) >= since
