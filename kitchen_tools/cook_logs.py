"""A cook's stored meals to and from action logs."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace

from kitchen_core.action_log import LoggedAction, LoggedMeal
from kitchen_core.cookbook import cookbook_name
from kitchen_core.meal import Entry, Meal, Note
from kitchen_core.recipe import Recipe, Step, key
from kitchen_core.store import Store

_STATION = "import"
_PREFIX = "import/"


def exported(store: Store, cook: str) -> list[LoggedMeal]:
    """The cook's finished meals, oldest first. Abandoned meals and rejected actions would teach wrong habits."""
    logged = [_logged(meal) for meal in store.meals_of(cook) if meal.state == "finished" and meal.done]
    seen: dict[str, int] = {}
    for index, meal in enumerate(logged):  # Imported logs may each have had a meal `1`.
        seen[key(meal.id)] = count = seen.get(key(meal.id), 0) + 1
        logged[index] = meal if count == 1 else replace(meal, id=f"{meal.id} ({count})")
    return logged


def import_meals(store: Store, meals: Sequence[LoggedMeal]) -> int:
    """Stores, as the newest, the meals that are not there yet, and returns their number.

    A meal with no cook is a different cook's, who gets a name of their own.
    """
    meals = [meal if meal.cook else replace(meal, cook=f"cook {_fingerprint(meal)[:6]}") for meal in meals]
    cooks = {key(meal.cook) for meal in meals}
    stored = {cook: store.meals_of(cook) for cook in cooks}
    known = {_fingerprint(meal) for cook in cooks for meal in (*exported(store, cook), *map(_logged, stored[cook]))}
    profiles = {cook: earlier[-1].lasting_notes() if earlier else () for cook, earlier in stored.items()}
    new = {name: meal for meal in meals if (name := _fingerprint(meal)) not in known}
    store.save(*(_stored(meal, name, profiles[key(meal.cook)]) for name, meal in new.items()), station=_STATION)
    return len(new)


def _logged(meal: Meal) -> LoggedMeal:
    origin = min([meal.start, *(entry.start for entry in meal.done)])
    return LoggedMeal(
        id=meal.id.split("/", 2)[-1] if meal.id.startswith(_PREFIX) else meal.id,
        cook=meal.cook,
        goal=meal.recipe.name,
        actions=tuple(LoggedAction(start=e.start - origin, end=e.end - origin, action=e.action) for e in meal.done),
    )


def _stored(meal: LoggedMeal, fingerprint: str, profile: tuple[Note, ...]) -> Meal:
    """A log has no rules, so its recipe only lists its actions."""
    steps = tuple(Step(action=action, optional=True) for action in dict.fromkeys(row.action for row in meal.actions))
    return Meal(
        id=f"{_PREFIX}{fingerprint}/{meal.id}",
        cook=meal.cook,
        recipe=Recipe(name=meal.goal, steps=steps),
        state="finished",
        end=max(row.end for row in meal.actions),
        entries=tuple(
            Entry(id=str(number), action=row.action, step=row.action, start=row.start, end=row.end)
            for number, row in enumerate(meal.actions)
        ),
        profile=profile,
    )


def _fingerprint(meal: LoggedMeal) -> str:
    rows = [(f"{row.start:.3f}", f"{row.end:.3f}", key(row.action)) for row in meal.actions]
    return hashlib.sha256(repr((meal.id, key(meal.cook), cookbook_name(meal.goal), rows)).encode()).hexdigest()[:16]
