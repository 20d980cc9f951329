"""How a meal changes. An edit that arrives twice changes it once."""

import math
from dataclasses import replace

from kitchen_core.errors import KitchenError
from kitchen_core.meal import CORRECTION, Entry, Meal, Note
from kitchen_core.messages import ActionEvent, Correct
from kitchen_core.recipe import Step, key

_STAMP_SLACK = 2.0
"""How long before a meal's start an action of it may be stamped, since computers' clocks differ."""


def with_action(meal: Meal, event: ActionEvent, now: float, previous: Meal | None) -> Meal:
    """The meal after an action starts or finishes. Once the meal is over, only safety steps still count.

    A restarted planner is sent recent events again, so some may be the `previous` meal's.
    """
    action, stamp = " ".join(event.action.split()), event.stamp or now
    if not action or not math.isfinite(event.confidence):
        raise KitchenError("an action event needs an `action` and a finite `confidence`")
    if event.meal != meal.id and (event.meal or stamp < meal.start - _STAMP_SLACK):
        return meal
    name = event.id or f"{key(action)}@{stamp:.6f}"
    if not event.meal and stamp < meal.start and previous and _entry_of(previous, event, name, stamp):
        return meal
    if known := _entry_of(meal, event, name, stamp):
        if event.phase == "started" or not known.under_way:
            return meal
        return _replaced(meal, known, end=max(stamp, known.start), under_way=False, confidence=event.confidence)
    step = meal.progress.step_for(action)
    if not meal.cooking and not (step and step.safety):
        return meal
    entry = Entry(
        id=name,
        action=step.action if step else action,
        step=step.id if step else "",
        start=stamp,
        end=stamp,
        under_way=event.phase == "started",
        confidence=min(max(event.confidence, 0.0), 1.0),
    )
    return _added(meal, entry)


def with_correction(meal: Meal, correction: Correct, now: float) -> Meal:
    """The meal after the cook's word on one step. Rejected entries stay, since perception learns from them."""
    step = _step_meant(meal, correction)
    entries = [entry for entry in meal.done if entry.step == step.id]
    if correction.mark == "done":
        if entries:
            return _replaced(meal, entries[-1], status="confirmed")
        name = f"{CORRECTION}{meal.revision}"
        return _added(meal, Entry(id=name, action=step.action, step=step.id, start=now, end=now, status="confirmed"))
    if correction.mark == "left_out" and step.safety:
        raise KitchenError(f"{step.action!r} is a safety step, so it cannot be left out")
    for entry in entries:
        meal = _replaced(meal, entry, status="rejected", under_way=False)
    left_out = set(meal.left_out) - {step.id} | ({step.id} if correction.mark == "left_out" else set())
    return replace(meal, left_out=tuple(sorted(left_out)))


def with_note(meal: Meal, note: Note) -> Meal:
    return meal if note in meal.notes else replace(meal, notes=(*meal.notes, note))


def ended(meal: Meal, now: float, *, abandoned: bool) -> Meal:
    if not meal.cooking:
        return meal
    entries = tuple(replace(e, end=max(now, e.start), under_way=False) if e.under_way else e for e in meal.entries)
    return replace(meal, state="abandoned" if abandoned else "finished", end=now, entries=entries)


def _entry_of(meal: Meal, event: ActionEvent, name: str, stamp: float) -> Entry | None:
    """The entry that an event belongs to. A finish with no id belongs to that action's last start."""
    same = [entry for entry in meal.entries if key(entry.action) == key(event.action)]
    found = [entry for entry in meal.entries if entry.id == name]
    if not found and not event.id and event.phase == "finished":
        found = [e for e in same if e.start <= stamp and (e.under_way or stamp <= e.end or e.status == "rejected")]
    return found[-1] if found else None


def _step_meant(meal: Meal, correction: Correct) -> Step:
    by_id = [step for step in meal.recipe.steps if key(step.id) == key(correction.action)]
    steps = by_id or meal.recipe.steps_named(correction.action)
    if not steps:
        raise KitchenError(f"{correction.action!r} is no step of {meal.recipe.name}")
    done = [step for step in steps if step.id in meal.progress.done]
    undone = [step for step in steps if step not in done]
    return (done[::-1] + undone if correction.mark == "not_done" else undone + done[::-1])[0]


def _added(meal: Meal, entry: Entry) -> Meal:
    entries = tuple(sorted((*meal.entries, entry), key=lambda item: item.start))
    return replace(meal, entries=entries, left_out=tuple(name for name in meal.left_out if name != entry.step))


def _replaced(meal: Meal, old: Entry, **changes: object) -> Meal:
    new = replace(old, **changes)  # type: ignore[arg-type]
    return replace(meal, entries=tuple(new if entry is old else entry for entry in meal.entries))
