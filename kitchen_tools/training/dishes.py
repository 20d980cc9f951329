"""Made-up dishes, each with its own ways of being cooked. Many meals of a dish are drawn side by side."""

from itertools import pairwise
from typing import Protocol, SupportsInt, TypeVar

import numpy as np
from numpy.random import Generator

from planner_node.fusion.reading import Reading
from planner_node.fusion.traces import Floats, Ints

T = TypeVar("T")
Meals = list[list[int]]


class Dish(Protocol):
    bank: list[str]
    reading: Reading
    optional: Floats

    def meals(self, random: Generator, count: int) -> Meals: ...


def pick(random: Generator, *options: T) -> T:
    return options[random.integers(len(options))]


def draw(random: Generator, logits: Floats) -> Ints:
    """One choice for each row."""
    return (logits + random.gumbel(size=logits.shape)).argmax(-1)


def word(number: SupportsInt) -> str:
    """A nonsense word, different for each number."""
    return "".join("bcfhjklmnp"[int(digit)] for digit in str(number)) + "x"


def unpadded(turns: list[Ints], end: int) -> Meals:
    return [[step for step in meal if step != end] for meal in np.array(turns).T.tolist()]


class Procedure:
    """A short written procedure. People skip steps, start late, stop early, go back and go round in loops."""

    def __init__(self, random: Generator, steps: list[str], reading: Reading) -> None:
        kept = np.sort(random.permutation(len(steps))[: max(3, len(steps) - pick(random, 0, 0, 0, 1, 1, 2))])
        size = len(kept)
        self.bank = [steps[index] for index in kept]
        self.reading = _blurred(random, reading, kept)
        self._appeal = random.normal(0, random.uniform(0.3, 1.0), size)
        self._appeal = self._appeal + random.normal(0, pick(random, 0, 0.5, 1.1), (3, size))  # Three ways to do it.
        self.optional = self._appeal.mean(0) < -0.7
        gap = np.arange(size + 1) - np.roll(np.arange(-1, size), -1)[:, None]
        restless, tidy = random.normal(0, 0.8), pick(random, 1, 1, 1, 1, 1, 2.5)
        onward = -random.uniform(0.7, 2.0) * np.abs(gap - 1) ** 0.75
        stay, back = random.normal(restless - 2.3, 0.6), restless - 2.1 + 0.3 * gap
        self._moves = tidy * np.select([gap > 0, gap == 0], [onward, stay], back)
        for step in random.integers(1, size, random.poisson(0.6 / tidy)):
            self._moves[step, max(0, step - pick(random, 1, 1, 1, 2, 2, 3, size))] = random.normal(-0.3, 0.7)
        if random.random() < 0.3:  # Two steps go either way round.
            step = random.integers(size - 1)
            self._moves[[step - 1, step + 1, step], [step + 1, step, step + 2]] = 0, -0.5, 0
        self._moves += random.normal(0, random.uniform(0.3, 0.8), gap.shape)
        self._moves[:, size] += random.normal(0.4, 0.4)
        self._again, self._echo = random.uniform(-0.9, 0.2), random.uniform(0.3, 1.3)
        self._least = pick(random, 1, 2, 2, 2)

    def meals(self, random: Generator, count: int) -> Meals:
        end, rows = len(self.bank), np.arange(count)
        appeal = np.pad(self._appeal[random.integers(3, size=count)], ((0, 0), (0, 1)))
        again = random.normal(self._again, 0.7, (count, 1)) - 0.7 * np.maximum(appeal, 0)
        done, moved = np.zeros((count, end + 1)), np.zeros((count, end + 1, end + 1))
        last, over, turns = np.full(count, end), np.zeros(count, dtype=bool), list[Ints]()
        while not over.all() and len(turns) < 4 * end:
            logits = self._moves[last] + appeal + done * (again - 0.07 * len(turns)) + self._echo * moved[rows, last]
            logits[rows, last] -= 0.7 * self._echo * moved[rows, last, last]
            logits[:, end] -= 99 * (len(turns) < self._least)
            step = np.where(over, end, draw(random, logits))
            done[rows, step] = moved[rows, last, step] = 1
            last, over = step, step == end
            turns.append(step)
        return unpadded(turns, end)


def _blurred(random: Generator, reading: Reading, kept: Ints) -> Reading:
    """The reading of the kept steps, made worse: real steps are harder to read than these tidy ones."""
    size, cells, blur = len(kept), np.ix_(kept, kept), random.uniform(0.3, 1.0)
    odds = 0.8 * reading.odds[cells] + Reading.of_stages(random.normal(0, 0.7 * blur, size)).odds
    if reading.links is None or random.random() < 0.1:
        return Reading(odds)
    return Reading(odds, 0.8 * reading.links[cells] + random.normal(0, 0.6 * blur, (size, size)))


class Strands:
    """A recipe whose parts go in order or side by side, nested. Cooks keep to a part, redo some, and slip up."""

    def __init__(self, random: Generator) -> None:
        size = int(random.integers(*pick(random, (5, 12), (10, 22), (10, 22), (16, 36))))
        self._random, steps = random, np.arange(size)
        self.after = np.zeros((size, size), dtype=bool)
        self._closeness = np.zeros((size + 1, size))
        self._verb, self._thing, self._strand = random.integers(0, 2 * size, size), steps.copy(), steps.copy()
        self._freedom, self._wordiness = random.uniform(0.35, 0.8), random.uniform(0.3, 1)
        self._divide(0, size, ordered=random.random() < 0.85)
        for step in random.permutation(size)[: random.poisson(0.7)]:
            self.after[:, step] &= random.random() < 0.3
            self.after[step] &= random.random(size) < 0.8
        self.bank = [
            f"{word(verb)} {word(100 + int(thing))} {word(200 + int(random.integers(size))) * (random.random() < 0.4)}"
            for verb, thing in zip(self._verb, self._thing, strict=True)
        ]
        self.reading = Reading.of_stages(steps / size * random.uniform(0.8, 3) + random.normal(0, 0.7, size))
        self.optional = random.random(size) < pick(random, 0, 0.1, 0.25, 0.5)
        self._appeal = random.normal(0, random.uniform(0.2, 1.3), size) - steps * pick(random, 0, 0.1, 0.3, 0.7)
        self._moves = random.normal(0, random.uniform(0.2, 1.0), (size + 1, size))
        self._moves[steps[:-1], steps[1:]] += pick(random, 0, 0.5, 1.5)
        self._focus, self._slips = pick(random, 0.5, 1, 2, 3, 4), pick(random, 0, 0.1, 0.25, 0.5)
        self._skips = np.where(self.optional, random.uniform(0.1, 0.6, size), pick(random, 0, 0.005, 0.02))
        self._redo = pick(random, 0, 0, 0.03, 0.12, 0.25) * random.gamma(1.5, 0.67, size)
        self._redo[self._strand == steps] /= 4
        self._strays = pick(random, 0, 0, 0.015, 0.07) * random.dirichlet(np.full(size, 0.2))

    def _divide(self, low: int, high: int, *, ordered: bool) -> None:
        random, size, part = self._random, high - low, slice(low, high)
        if size == 1:
            return
        if size <= 5 and random.random() < (0.8 if size <= 3 else 0.3):
            cuts, ordered = list(range(low, high + 1)), random.random() < (0.75 if size <= 3 else 0.35)
            self._word_alike(part, ordered=ordered)
        elif ordered:
            tail = min(size - 1, pick(random, 1, 1, 2, 3, int(random.integers(1, size))))
            cuts = [low, high - tail if random.random() < 0.8 else low + tail, high]
        else:
            cuts = [low, *sorted(low + 1 + random.permutation(size - 1)[: pick(random, 1, 1, 2, 3, 4)]), high]
        if size < len(self.after):
            self._closeness[part, part] += random.uniform(0.2, 1.2) * (0.5 if ordered and size > 5 else 1)
        for start, end in pairwise(cuts):
            self.after[start:end, low:start] |= ordered
            self._divide(start, end, ordered=random.random() < (1 - self._freedom if ordered else 0.75))

    def _word_alike(self, part: slice, *, ordered: bool) -> None:
        """Steps in a row are often about one thing, and steps side by side often have one verb."""
        if ordered:
            self._strand[part] = part.start
        if self._random.random() < self._wordiness:
            shared = self._thing if ordered else self._verb
            shared[part] = shared[part.start]
            if ordered and self._random.random() < 0.6:
                self._verb[part] = np.arange(part.stop - part.start)[::-1]

    def meals(self, random: Generator, count: int) -> Meals:
        end, rows, each = len(self.bank), np.arange(count), (count, 1)
        steps, needs = np.arange(end), self.after.T.astype(float)
        sloppy = random.random(each) < self._slips
        strict = np.where(sloppy, random.uniform(2, 5, each), 9)
        focus = self._focus * np.exp(random.normal(0, 0.5, each)) * np.where(random.random(each) < 0.15, 0.2, 1)
        by_verb, redoing = 2.5 * (random.random(each) < 0.15), random.gamma(1.5, 0.67, count)
        appeal = self._appeal + random.normal(0, 0.5, (count, end))
        todo = random.random((count, end)) > self._skips + 0.08 * sloppy
        todo[:, 0] |= ~todo.any(1)
        done, near, last, turns = np.zeros_like(todo), np.zeros((count, end)), np.full(count, end), list[Ints]()
        while (cooking := todo.any(1)).any() and len(turns) < 3 * end:
            near = self._closeness[last] + 0.25 * near
            unmet = (todo * (1 - 0.5 * done)) @ needs
            pull = appeal + self._moves[last] + focus * near + by_verb * (self._verb == self._verb[last % end, None])
            rules = np.where(unmet > 0, -strict - focus * near * ~sloppy - np.log1p(unmet), 4 * done)
            stray = draw(random, np.log(np.tile(self._strays, each) + 1e-12))
            strays = (random.random(count) < self._strays.sum()) & done[rows, stray] & (stray != last)
            last = np.where(strays, stray, draw(random, pull + rules - 999 * ~todo))
            todo[rows, last], done[rows, last] = False, True
            redo = cooking & (random.random(count) < self._redo[last] * redoing)
            back = np.maximum(self._strand[last], (last - 1) * (random.random(count) < 0.5))
            todo |= redo[:, None] & (steps >= back[:, None]) & (steps <= last[:, None])
            turns.append(np.where(cooking, last, end))
        return unpadded(turns, end)
