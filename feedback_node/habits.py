"""What is learned about a cook: how long they pause, and how much help gets them going."""

import math
from dataclasses import dataclass

from feedback_node import timers
from feedback_node.situation import Situation
from kitchen_core.meal import Entry, Note

TOP_LEVEL = 3

_MARGIN = 1.25
_SHORTEST, _LONGEST = 0.5, 4.0  # Times `stall_after`.
_PROMPTLY = 15.0
_SOONER = 0.85
_ABSENCE = 2.5  # Times the wait.
_EASING = 0.2
_ENOUGH_PAUSES = 5


@dataclass(frozen=True)
class Pause:
    """The time since the cook last did something. `cues` are the next steps that were given in it."""

    since: float
    after: str
    wait: float
    cues: list[Note]


def current_pause(situation: Situation) -> Pause:
    notes, usual = situation.notes, situation.parameters.stall_after
    since = max(situation.active_until(), timers.last_end(situation))
    after = max(situation.meal.done, key=situation.end_of).step if situation.meal.done else ""
    wait = notes.learned("wait", after, default=max(usual, _MARGIN * notes.learned("pace")))
    wait = max([wait, *(note.value for note in notes.all("unhurried"))])
    cues = [note for note in notes.all("cued") if situation.past(note.time) >= since]
    return Pause(since, after, min(max(wait, _SHORTEST * usual), _LONGEST * usual), cues)


def first_level(situation: Situation) -> int:
    return min(max(round(situation.notes.learned("level", default=1.0)), 1), TOP_LEVEL)


def learn_from_action(situation: Situation, pause: Pause, entry: Entry) -> None:
    """Takes the action that ended a pause."""
    length, cue = situation.sight.idle_time(pause.since, entry.start), pause.cues[-1] if pause.cues else None
    delay = entry.start - cue.time if cue and cue.step == entry.step else math.inf
    helped = delay <= situation.parameters.rise_after
    if cue:
        situation.note("outcome", cue.step, value=cue.value, text="helped" if helped else "unaided")
    if helped:
        _learn_level(situation, pause.cues)
        first = pause.cues[0]
        if delay <= _PROMPTLY and (first.text != "requested" or first.time - pause.since > _SHORTEST * pause.wait):
            situation.learn("wait", pause.after, value=_SOONER * pause.wait)
    elif pause.wait < length <= _ABSENCE * pause.wait and situation.sight.last_still[1] < pause.since:
        situation.learn("wait", pause.after, value=_MARGIN * length)
        if cue and cue.text == "said":  # The cook needed no help, so they are taking this meal slowly.
            situation.note("unhurried", value=_MARGIN * length)


def learn_from_wait(situation: Situation) -> None:
    """Takes a "wait" that answers a cue: the cue came too soon."""
    if (pause := current_pause(situation)).cues and pause.cues[-1].text != "requested":
        situation.learn("wait", pause.after, value=_MARGIN**2 * pause.wait)


def learn_from_meal(situation: Situation) -> None:
    """Takes the pauses of a meal that has just finished. They set the wait after steps that have none of their own."""
    pauses, reached = [], math.inf
    for entry in situation.meal.done:
        if not entry.told:
            pauses.append(situation.sight.idle_time(min(reached, entry.start), entry.start))
            ended = max(entry.end, entry.start + situation.meal.recipe.by_id[entry.step].timer)
            reached = ended if reached == math.inf else max(reached, ended)
    if len(pauses) >= _ENOUGH_PAUSES:
        longer = sorted(pauses)[int(0.75 * (len(pauses) - 1))]  # One stall or telephone call must not count.
        pace = situation.notes.learned("pace", default=longer)
        situation.learn("pace", value=(pace + longer) / 2)


def _learn_level(situation: Situation, cues: list[Note]) -> None:
    """Help that had to rise starts there next time. Help that works at once slowly eases, so it can fall again."""
    if cues[-1].text == "said" and all(cue.text != "requested" for cue in cues):
        level = situation.notes.learned("level", default=1.0)
        if (learned := cues[-1].value if cues[1:] else max(level - _EASING, 1.0)) != level:
            situation.learn("level", value=learned)
