"""A step was not seen before one that needs it, or by the end of the meal. That is always a question."""

from collections.abc import Iterator
from functools import partial

from feedback_node import choice, closing, doubt
from feedback_node.prompt import Prompt
from feedback_node.situation import Situation
from feedback_node.wording import sentences
from kitchen_core.meal import Entry
from kitchen_core.recipe import Step

_GRACE = 3.5
"""Two steps that start this close together are in no order."""
_TOO_LATE = 180.0
_MOST_AT_THE_END = 3


def prompts(situation: Situation) -> Iterator[Prompt]:
    if situation.quiet or closing.was_closed(situation):
        return
    if situation.meal.cooking:
        overtaken: dict[Entry, list[Step]] = {}
        for step in choice.believed(situation).skipped:
            if not step.safety and (later := doubt.overtaken_by(situation, step)):
                overtaken.setdefault(later, []).append(step)
        for later, steps in overtaken.items():
            yield from _skipped(situation, later, steps)
    elif situation.meal.state == "finished" and situation.now - situation.past(situation.meal.end) < _TOO_LATE:
        yield from _left(situation)


def _skipped(situation: Situation, later: Entry, steps: list[Step]) -> Iterator[Prompt]:
    """One question for all the steps that one action overtook. Only an answer leads to another."""
    recipe, notes = situation.meal.recipe, situation.notes
    suspect = recipe.by_id[later.step]
    related = recipe.ancestors[suspect.id] | {suspect.id}
    asked = [note for note in notes.all("asked") if note.text and note.step in related and note.time >= later.start]
    if any(not any(told.time >= note.time for told in notes.all("told", note.step)) for note in asked):
        return
    unasked = [step for step in steps if not doubt.denied(situation, step)]
    if not unasked:
        return
    at = max(situation.past(later.start) + _GRACE, situation.hold_until)
    reason = f"{later.action!r} started, and comes after it"
    shaky = len(unasked) < len(steps) or doubt.faintly_seen(situation, suspect) or doubt.cameras_miss_steps(situation)
    if len(steps) > 1 and shaky and not situation.confirmed(suspect) and not suspect.safety:
        # One false sighting explains more than several forgotten steps do.
        yield _question(situation, suspect, "suspect", at, f"it was seen before {len(steps)} steps that it needs")
    else:
        nearest = max(unasked, key=lambda step: len(recipe.ancestors[step.id]))
        yield _question(situation, nearest, "skipped", at, reason)


def _left(situation: Situation) -> Iterator[Prompt]:
    notes = situation.notes.all("asked")
    if sum(note.text == "left" for note in notes) >= _MOST_AT_THE_END:
        return
    asked = {note.step for note in notes if note.text}
    faint = [step for step in situation.meal.recipe.steps if not step.optional and doubt.faintly_seen(situation, step)]
    for step in (*choice.believed(situation).left, *faint):
        if not step.safety and step.id not in asked and not doubt.denied(situation, step):
            yield _question(situation, step, "left", situation.now, "the meal ended, and it was not clearly seen")
            return


def _question(situation: Situation, step: Step, why: str, at: float, reason: str) -> Prompt:
    text = sentences.did_you(step, again=choice.is_repeat(situation, step))
    said = partial(situation.note, "asked", step.id, text=why)
    return Prompt(kind="missed_step", text=text, reason=reason, at=at, step=step, asks="done", said=said)
