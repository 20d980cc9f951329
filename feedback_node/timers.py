"""The timers, which derive from the meal: a step's starts with the step, and a spoken one is a note."""

import math
from dataclasses import dataclass

from feedback_node import doubt
from feedback_node.listening.lengths import length_in
from feedback_node.situation import Situation
from kitchen_core.recipe import Step


@dataclass(frozen=True)
class Timer:
    name: str
    length: float
    end: float
    step: Step | None = None


def running(situation: Situation) -> list[Timer]:
    """The timers that have not rung yet, the first to end first."""
    over = {note.text for note in situation.notes.all("rung")}
    timers = [
        Timer(f"spoken/{number}", note.value, situation.past(note.time) + note.value)
        for number, note in enumerate(situation.notes.all("timer"))
    ]
    for step in situation.meal.recipe.steps if situation.meal.cooking else ():
        if step.timer and (entries := situation.entries(step)) and not _moved_on(situation, step):
            timers.append(Timer(entries[0].id, step.timer, situation.past(entries[0].start) + step.timer, step))
    return sorted((timer for timer in timers if timer.name not in over), key=lambda timer: timer.end)


def last_end(situation: Situation) -> float:
    """When the last timer ended, or will end."""
    rung = (situation.past(note.time) for note in situation.notes.all("rung"))
    return max([-math.inf, *rung, *(timer.end for timer in running(situation))])


def stated_end(situation: Situation, step: Step) -> float:
    """The words "simmer for 10 minutes" explain a wait, even in a recipe that gives the step no timer."""
    entries = situation.entries(step)
    stated = length_in(f"{step.action}. {step.say}") if entries and not step.timer else 0.0
    return situation.past(entries[-1].start) + stated if stated else -math.inf


def stop(situation: Situation, timer: Timer) -> None:
    situation.note("rung", timer.step.id if timer.step else "", text=timer.name)


def followers(situation: Situation, step: Step) -> list[Step]:
    """The required steps that directly wait for this one."""
    return [later for later in situation.meal.recipe.steps if step.id in later.after and not later.optional]


def _moved_on(situation: Situation, step: Step) -> bool:
    """Whether all that the timer was holding back has been done anyway."""
    later = followers(situation, step)
    return bool(later) and all(s.id in situation.progress.done and not doubt.faintly_seen(situation, s) for s in later)
