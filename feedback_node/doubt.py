"""How far the meal's record can be trusted. The cameras can miss a step, and can see one that never happened."""

import math

from feedback_node.situation import Situation
from kitchen_core.meal import Entry
from kitchen_core.recipe import Step

_SOMETIMES, _USUALLY = 0.2, 0.75
_LEARNING_RATE = 0.25
_TIME_FOR_A_PINCH = 3.0
_TIME_FOR_A_STEP = 30.0


def cameras_miss_steps(situation: Situation) -> bool:
    """Whether this cook, when asked about an unseen step, has lately turned out to have done it."""
    return situation.notes.learned("unseen") >= _SOMETIMES


def learn_from_answer(situation: Situation, *, done: bool) -> None:
    """Takes the answer to a question about an unseen step."""
    share = situation.notes.learned("unseen")
    situation.learn("unseen", value=share + _LEARNING_RATE * (done - share))


def denied(situation: Situation, step: Step) -> bool:
    note = situation.notes.last("told", step.id)
    return bool(note and note.text == "not_done" and step.id not in situation.progress.done)


def faintly_seen(situation: Situation, step: Step) -> bool:
    best = max((entry.confidence for entry in situation.entries(step)), default=1.0)
    return best < situation.parameters.sure_above and not situation.confirmed(step)


def overtaken_by(situation: Situation, step: Step) -> Entry | None:
    """The first action that should have come after this step."""
    ancestors, done = situation.meal.recipe.ancestors, situation.progress.done
    return next((e for e in situation.meal.done if step.id in ancestors[e.step] and e.step in done), None)


def presumed_done(situation: Situation, step: Step) -> bool:
    """Whether an unseen step is so likely done that a question would only nag. This is never said as a fact."""
    if step.once or step.safety or denied(situation, step) or not (later := overtaken_by(situation, step)):
        return False
    recipe = situation.meal.recipe
    for note in situation.notes.all("asked"):
        asked = recipe.by_id.get(note.step)
        if asked and note.text == "skipped" and step.id in recipe.ancestors[asked.id] and situation.confirmed(asked):
            return True
    usually_missed = situation.notes.learned("unseen") >= _USUALLY
    return usually_missed and _unexplained(situation, step, later.start) >= _TIME_FOR_A_STEP


def may_be_done(situation: Situation, step: Step, at: float) -> bool:
    """Whether an undone step could have been done unseen, so that simply telling the cook to do it is unsafe."""
    sight, since = situation.sight, _possible_since(situation, step)
    if not step.once:  # A cook who reports their steps has reported them all.
        since = max([since, *(note.time for note in situation.notes.all("told"))])
    if sight.last_blind > since or (sight.blind and at - since > _TIME_FOR_A_STEP):
        return True
    if not denied(situation, step) and overtaken_by(situation, step):
        return True
    if step.once and any(entry.step == step.id for entry in situation.meal.entries):
        return True  # It was seen, and that was taken back.
    if step.once and sight.reported:
        return _unexplained(situation, step, at) >= _TIME_FOR_A_PINCH
    return cameras_miss_steps(situation) and _unexplained(situation, step, at) >= _TIME_FOR_A_STEP


def _possible_since(situation: Situation, step: Step) -> float:
    earlier = (entry.start for entry in situation.meal.done if entry.step in step.after)
    return max([situation.meal.start, *earlier, *(note.time for note in situation.notes.all("told", step.id))])


def _unexplained(situation: Situation, step: Step, until: float) -> float:
    """The longest time, since the step became possible, in which the cook may have done something unrecognised."""
    spells = [(entry.start, situation.end_of(entry)) for entry in situation.meal.done]
    spells += [*situation.sight.still, (until, math.inf)]
    longest, reached = 0.0, _possible_since(situation, step)
    for start, end in sorted(spells):
        longest, reached = max(longest, min(start, until) - reached), max(reached, end)
    return longest
