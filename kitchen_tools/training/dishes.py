"""What all made-up dishes share. Many meals of a dish are drawn side by side."""

from typing import Protocol, SupportsInt

import numpy as np
from numpy.random import Generator

from planner_node.fusion.reading import Reading
from planner_node.fusion.traces import Floats, Ints

Meals = list[list[int]]


class Dish(Protocol):
    bank: list[str]
    reading: Reading
    optional: Floats

    def meals(self, random: Generator, count: int) -> Meals: ...


def pick[T](random: Generator, *options: T) -> T:
    return options[random.integers(len(options))]


def draw(random: Generator, logits: Floats) -> Ints:
    """One choice for each row."""
    return (logits + random.gumbel(size=logits.shape)).argmax(-1)


def word(number: SupportsInt) -> str:
    """A nonsense word, different for each number."""
    return "".join("bcfhjklmnp"[int(digit)] for digit in str(number)) + "x"


class Drawn(list[int]):
    """A meal that knows the chances which each step, and its end, was drawn from. They teach more than the draws."""

    chances: Floats


def unpadded(turns: list[Ints], chances: list[Floats]) -> Meals:
    """The meals that were drawn side by side. One that had not ended is ended."""
    count, width = chances[0].shape
    table = np.stack([*chances, np.eye(width)[[-1] * count]], 1)
    meals = [Drawn(step for step in meal if step < width - 1) for meal in np.array(turns).T.tolist()]
    for meal, rows in zip(meals, table, strict=True):
        meal.chances = rows
    return [*meals]
