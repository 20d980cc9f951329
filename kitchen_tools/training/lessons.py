"""Situations to learn from: some evidence about a dish and a cook, and what that cook then did."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from kitchen_tools.training.dishes import Dish, Drawn, Meals, pick
from kitchen_tools.training.kitchen_work import KitchenWork
from kitchen_tools.training.procedure import Procedure
from kitchen_tools.training.strands import Strands
from planner_node.fusion.features import Evidence
from planner_node.fusion.reading import Reading
from planner_node.fusion.traces import Floats

_OTHERS, _SPARE = 60, 24


@dataclass(frozen=True)
class Lesson:
    evidence: Evidence
    cases: list[tuple[list[int], Floats]]
    """Each history, and the chance of each step after it."""


def lessons(random: Generator, dishes: int, procedures: Sequence[tuple[list[str], Reading]]) -> Iterator[Lesson]:
    for number in range(dishes):
        if number % 70 == 0:
            yield _kitchen_work(random)
            continue
        short = number % 2 == 1
        dish: Dish = Procedure(random, *pick(random, *procedures)) if short else Strands(random)
        pool = dish.meals(random, _OTHERS + _SPARE)
        for _ in range(3 if short else 2):
            lesson = _lesson(random, dish, [pool[index] for index in random.permutation(len(pool))], short=short)
            if lesson.cases:
                yield lesson


def _lesson(random: Generator, dish: Dish, pool: Meals, *, short: bool) -> Lesson:
    size, spare = len(dish.bank), pool[_OTHERS:]
    known = (0, 0, 0, 1, 2, 3, 3, 3, 5, 10, 10, 10, 20, 60) if short else (0, 0, 1, 3, 3, 6, 10, 14, 14, 24, 48, 48, 60)
    own: Meals = []
    elsewhere: Meals = []
    cooked = spare[-12:] if short else spare[-3:]
    if random.random() < (0.15 if short else 0.45):
        own, cooked = _habits(random, spare)
    if random.random() < 0.12:
        shared, cooked = random.random(size) < random.uniform(0.1, 1), [list(cooked[0])]
        habit = cooked[0] if random.random() < 0.2 + 0.7 * shared.mean() else spare[-4]  # Like dishes, like ways.
        like = [_keeping(random, habit, fresh, 0.6) for fresh in spare[4 : 4 + random.integers(1, 4)]]
        elsewhere = [[step for step in meal if shared[step]] for meal in like]
    if random.random() < 0.12:
        cooked = [_misread(random, meal, size) for meal in cooked]
    written = None
    if random.random() < 0.25:
        usual = list(dict.fromkeys(pool[_OTHERS - 1]))
        written = np.argsort(usual) if len(usual) == size else np.arange(size)
    mid_meal = random.random() < (0.35 if short else 0.12)
    evidence = Evidence(
        bank=dish.bank,
        others=pool[: pick(random, *known)],
        own=own,
        elsewhere=elsewhere,
        reading=dish.reading if random.random() < 0.65 else None,
        written=written,
        optional=dish.optional,
        mid_meal=mid_meal,
    )
    cases = [case for meal in cooked for case in _cases(meal, size)]
    if mid_meal:
        cases = [(done[-kept:], step) for done, step in cases for kept in range(1, min(len(done), 3) + 1)]
    return Lesson(evidence, [cases[index] for index in random.permutation(len(cases))[: 28 if short else 20]])


def _cases(meal: list[int], size: int) -> list[tuple[list[int], Floats]]:
    """A meal that the evidence gives away, or that was changed after it was drawn, must be a plain list."""
    chances = meal.chances if isinstance(meal, Drawn) else np.eye(size + 1)[[*meal, size]]
    return [(meal[:at], chances[at]) for at in range(len(meal) + 1)]


def _habits(random: Generator, spare: Meals) -> tuple[Meals, Meals]:
    """A cook's earlier meals and next ones. They have no habit, keep one strictly or loosely, or have changed it."""
    kind, count = pick(random, "none", "strict", "loose", "changed"), pick(random, 1, 1, 2, 2, 3, 4, 5, 8)
    if kind == "none":
        return spare[:count], spare[-3:]
    habits = [spare[0]] * count
    if kind == "changed":
        habits = [spare[1]] * count + [spare[0]] * pick(random, 1, 2, 2, 3)
    loyalty = random.uniform(0, 0.7) if kind == "loose" else pick(random, 1, 1, 0.9)
    meals = [
        _keeping(random, habit, fresh, loyalty) for habit, fresh in zip([*habits, spare[0]], spare[2:], strict=False)
    ]
    return meals[:-1], meals[-1:]


def _keeping(random: Generator, habit: list[int], fresh: list[int], loyalty: float) -> list[int]:
    """The habit or, at times, a meal that starts one way and does what is left the other way."""
    if random.random() < loyalty:
        return list(habit)
    first, second = pick(random, (habit, fresh), (fresh, habit))
    meal = first[: random.integers(len(first) + 1)]
    done = Counter(meal)
    for step in second:
        done[step] -= 1
        if done[step] < 0:
            meal.append(step)
    return meal


def _misread(random: Generator, meal: list[int], size: int) -> list[int]:
    """The meal as a recogniser might report it, with some steps lost and some made up."""
    seen = []
    for step in meal:
        if random.random() < 0.04:
            seen.append(int(random.integers(size)))
        if random.random() > 0.08:
            seen.append(step)
    return seen or meal


def _kitchen_work(random: Generator) -> Lesson:
    work = KitchenWork(random)
    size = len(work.bank)
    others = [
        meal for _ in range(pick(random, 0, 2, 8, 12)) for meal in work.meals_of_a_cook(random, pick(random, 2, 20, 20))
    ]
    *own, first, second = work.meals_of_a_cook(random, pick(random, 2, 4, 8, 18))
    cases = [pick(random, *moments) for moments in (_cases(first, size), _cases(second, size)) for _ in range(24)]
    return Lesson(Evidence(bank=work.bank, others=others, own=own), cases)
