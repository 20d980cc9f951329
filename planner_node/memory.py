"""What stored meals teach: the order that each cook meant, not every slip that they or the cameras made."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from kitchen_core.meal import Entry, Meal
from kitchen_core.recipe import Recipe
from kitchen_core.store import Store
from planner_node.bank import Bank
from planner_node.meaning import same_step
from planner_node.query import Query

_OTHERS, _OWN, _ELSEWHERE = 64, 20, 12
_BELIEVED = 0.3
"""An action that was seen with less confidence, and never confirmed, teaches nothing."""


def with_memory(query: Query, store: Store, cook: str) -> Query:
    """The query with the finished meals that bear on it: others' of this dish, and the cook's of any."""
    others = store.finished(cook, query.goal, same_cook=False, same_dish=True, limit=_OTHERS)
    own = store.finished(cook, query.goal, same_cook=True, same_dish=True, limit=_OWN)
    examples = [(meal.cook, order) for meal in others if (order := meant(meal, query.recipe))]
    habits: list[tuple[str, ...]] = []
    for at, meal in enumerate(own):
        before = [{entry.action for entry in earlier.done} for earlier in own[max(at - 2, 0) : at]]
        always = before[0] & before[1] if before[1:] else set()
        if order := meant(meal, query.recipe, habits[-1] if habits else (), always):
            habits.append(order)
    query = replace(
        query,
        examples=tuple(order for _, order in examples),
        example_cooks=tuple(name for name, _ in examples),
        own=tuple(habits),
    ).grounded()
    elsewhere = store.finished(cook, query.goal, same_cook=True, same_dish=False, limit=_ELSEWHERE)
    carried = (_translated(meant(meal, meal.recipe), query.bank) for meal in elsewhere)
    return replace(query, elsewhere=tuple(order for order in carried if len(set(order)) > 1))


def meant(
    meal: Meal, recipe: Recipe | None, habit: Sequence[str] = (), always: Collection[str] = ()
) -> tuple[str, ...]:
    """The meal as the cook would have cooked it without slips, or nothing if most of it is missing.

    A step that was forgotten, or done too late for the rules, goes back to its place in `habit`, or else to its written
    place. An optional step counts as forgotten if the cook `always` did it. A `once` step is kept once, and a step that
    the cook chose to leave out stays out.
    """
    watched = any(not entry.told for entry in meal.done)
    seen = [entry.action for entry in meal.done if _tells_order(entry, watched=watched)]
    if not recipe:
        return tuple(seen)
    bank = Bank(Query(goal=recipe.name, recipe=recipe, left_out=frozenset(meal.left_out)))
    order = bank.trace(seen)
    order = [step for at, step in enumerate(order) if not (bank.is_once(step) and step in order[:at])]
    wanted = {*order, *bank.trace(entry.action for entry in meal.done if entry.status == "confirmed")}
    wanted.update(step for step in bank.trace(always) if recipe.steps[step].id not in meal.left_out)
    order = _on_time(order, recipe)
    missing = sorted({*bank.owed(order).nonzero()[0].tolist(), *wanted} - {*order})
    if len(missing) > len(set(order)):
        return ()
    usual = bank.trace(habit)
    for step in missing:
        before = usual[: usual.index(step)] if step in usual else range(step)
        anchor = next((earlier for earlier in reversed(before) if earlier in order), None)
        order.insert(0 if anchor is None else order.index(anchor) + 1, step)
    return bank.names(_within_rules(order, recipe))


def _tells_order(entry: Entry, *, watched: bool) -> bool:
    """A correction says that a step was done but not when, unless the whole meal was told step by step."""
    if entry.told:
        return not watched
    return entry.status == "confirmed" or entry.confidence >= _BELIEVED


def _on_time(order: list[int], recipe: Recipe) -> list[int]:
    """Without the steps that were first done after a step that needed them."""
    overdue, kept = set[str](), list[int]()
    for step in order:
        name = recipe.steps[step].id
        if step in kept or name not in overdue:
            kept.append(step)
            overdue |= recipe.ancestors[name]
    return kept


def _within_rules(order: list[int], recipe: Recipe) -> list[int]:
    """Where a step was put back too late for the rules, moves it to just before the first step that needs it."""
    ids = [step.id for step in recipe.steps]
    waiting, fixed = list(order), list[int]()
    while waiting:
        needed = recipe.ancestors[ids[waiting[0]]].difference(ids[step] for step in fixed)
        if late := [step for step in waiting if ids[step] in needed]:
            waiting.insert(0, waiting.pop(waiting.index(late[0])))
        else:
            fixed.append(waiting.pop(0))
    return fixed


def _translated(order: Sequence[str], bank: Sequence[str]) -> tuple[str, ...]:
    places = {action: same_step(action, bank) for action in set(order)}
    return tuple(bank[place] for place in map(places.get, order) if place is not None)
