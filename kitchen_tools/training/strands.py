"""Made-up meals of a long recipe, whose steps have nonsense words."""

from itertools import pairwise

import numpy as np
from numpy.random import Generator

from kitchen_tools.training.dishes import Meals, draw, pick, unpadded, word
from planner_node.fusion.network import softmax
from planner_node.fusion.reading import Reading
from planner_node.fusion.traces import Floats, Ints, shares


class Strands:
    """A recipe whose parts go in order or side by side, nested. Cooks keep to a part, redo some, and slip up.

    Some work in batches, and leave the last step of each strand for later. A step that gathers several others may be
    a stirring, which is done between them and again after them.
    """

    def __init__(self, random: Generator) -> None:
        size = int(random.integers(*pick(random, (5, 12), (10, 22), (10, 22), (16, 36))))
        self._random, steps = random, np.arange(size)
        self.after = np.zeros((size, size), dtype=bool)
        self._closeness = np.zeros((size + 1, size))
        self._verb, self._thing, self._strand = random.integers(0, 2 * size, size), steps.copy(), steps.copy()
        self._freedom, self._wordiness = random.uniform(0.35, 0.8), random.uniform(0.3, 1)
        self._listed = pick(random, 0, 0.5, 1)
        self._divide(0, size, ordered=random.random() < 0.85)
        for step in random.permutation(size)[: random.poisson(0.7)]:
            self.after[:, step] &= random.random() < 0.3
            self.after[step] &= random.random(size) < 0.8
        vessels = random.integers(pick(random, 2, 4, size), size=size), random.random(size) < random.uniform(0.2, 0.8)
        self.bank = [
            f"{word(verb)} {word(100 + int(thing))} {word(200 + int(vessel)) if named else ''}"
            for verb, thing, vessel, named in zip(self._verb, self._thing, *vessels, strict=True)
        ]
        self.optional = random.random(size) < pick(random, 0, 0.1, 0.25, 0.5)
        self._draw_tastes(random, size)
        stages = steps / size * random.uniform(0.8, 3) + random.normal(0, 0.7, size)
        traits = random.normal(0, 0.35, (size, 2)) + np.c_[-0.15 * self.optional, np.minimum(self._redo, 0.2)]
        self.reading = Reading(Reading.of_stages(stages).odds, traits + np.array([0, random.normal(0, 0.3)]))
        self._twice = random.random(size) < pick(random, 0, 0, 0, 1.5 / size)
        self._strays = pick(random, 0, 0, 0.015, 0.07) * random.dirichlet(np.full(size, 0.2))

    def _draw_tastes(self, random: Generator, size: int) -> None:
        """What this dish's cooks like to do early, do next, skip and redo."""
        steps = np.arange(size)
        self._appeal = random.normal(0, random.uniform(0.2, 1.3), size) - steps * pick(random, 0, 0.1, 0.3, 0.7)
        self._moves = random.normal(0, random.uniform(0.2, 1.0), (size + 1, size))
        self._moves[steps[:-1], steps[1:]] += pick(random, 0, 0.5, 1.5)
        by_verbs = random.normal(0, pick(random, 0, 0.4, 0.8), (2 * size, 2 * size))
        self._moves[:-1] += by_verbs[np.ix_(self._verb, self._verb)]
        self._focus, self._slips = pick(random, 0.5, 1, 2, 3, 4, 5), pick(random, 0, 0.1, 0.25, 0.5)
        self._skips = np.where(self.optional, random.uniform(0.1, 0.6, size), pick(random, 0, 0.005, 0.02))
        self._redo = pick(random, 0, 0, 0.03, 0.12, 0.25) * random.gamma(1.5, 0.67, 2 * size)[self._verb]
        self._redo_two = pick(random, 0.3, 0.7, 1)
        self._redo[self._strand == steps] *= (1 - self._redo_two) / 2
        self._batches = pick(random, 0.05, 0.15, 0.3)
        gathers = np.diff(self.after.sum(1), prepend=0) >= 2
        self._stirs = gathers * (random.random(size) < 0.7) * pick(random, 0, 0, 0.15, 0.4)
        self._schools = self._leanings(pick(random, 2, 3, 5, 8)) * pick(random, 0, 0, 0.5, 1, 1.5)

    def _divide(self, low: int, high: int, *, ordered: bool) -> None:
        random, size, part = self._random, high - low, slice(low, high)
        if size == 1:
            return
        if not ordered and 4 <= size <= 12 and random.random() < self._listed:
            self._ingredients(low, high)
            return
        if size <= 5 and random.random() < (0.8 if size <= 3 else 0.3):
            cuts, ordered = list(range(low, high + 1)), random.random() < (0.75 if size <= 3 else 0.35)
            self._word_alike(part, ordered=ordered)
        elif ordered:
            tail = min(size - 1, pick(random, 1, 1, 2, 3, int(random.integers(1, size))))
            cuts = [low, high - tail if random.random() < 0.8 else low + tail, high]
        else:
            cuts = [low, *np.sort(low + 1 + random.permutation(size - 1)[: pick(random, 1, 1, 2, 3, 4)]).tolist(), high]
        if size < len(self.after):
            self._closeness[part, part] += random.uniform(0.2, 1.2) * (0.5 if ordered and size > 5 else 1)
        for start, end in pairwise(cuts):
            self.after[start:end, low:start] |= ordered
            self._divide(start, end, ordered=random.random() < (1 - self._freedom if ordered else 0.75))

    def _ingredients(self, low: int, high: int) -> None:
        """Some ingredients, side by side, that each go through the same few verbs."""
        random = self._random
        self._closeness[low:high, low:high] += random.uniform(0.2, 1.2)
        while low < high:
            length = min(pick(random, 1, 2, 2, 2, 2, 3), high - low)
            part = slice(low, low + length)
            self.after[part, part] |= np.tri(length, k=-1, dtype=bool)
            self._closeness[part, part] += random.uniform(0.7, 1.2)
            self._strand[part], self._thing[part], self._verb[part] = low, low, np.arange(length)[::-1]
            low += length

    def _leanings(self, count: int) -> Floats:
        """For some kinds of cook, how early they like each step. Steps that belong together move together."""
        near = self._closeness[:-1] + 0.5 * np.eye(len(self.after))
        return self._random.normal(size=(count, len(near))) @ (near / np.linalg.norm(near, axis=0))

    def _word_alike(self, part: slice, *, ordered: bool) -> None:
        """Steps in a row are often about one thing, and steps side by side often have one verb."""
        if ordered:
            self._strand[part] = part.start
        if self._random.random() < self._wordiness:
            shared = self._thing if ordered else self._verb
            shared[part] = shared[part.start]
            if ordered and self._random.random() < 0.6:
                self._verb[part] = np.arange(part.stop - part.start)[::-1]

    def _manners(self, random: Generator, count: int) -> tuple[Floats, Floats, Floats]:
        """For each meal: how firmly it keeps to a part, how firmly to a verb, and how early it likes each step."""
        each, steps = (count, 1), np.arange(len(self.bank))
        batching, scattered = random.random(each) < self._batches, random.random(each) < 0.05
        focus = self._focus * np.exp(random.normal(0, 0.5, each)) * np.where(batching | scattered, 0.1, 1)
        by_verb = np.where(batching, 1, 2.5 * (random.random(each) < 0.15))
        closing = (self._strand != steps) & (np.roll(self._strand, -1) != self._strand)
        appeal = self._appeal + 1.5 * random.choice(self._schools, count) - 3 * batching * closing
        return focus, by_verb, random.normal(appeal, 0.5)

    def meals(self, random: Generator, count: int) -> Meals:
        end, rows, each = len(self.bank), np.arange(count), (count, 1)
        steps, needs = np.arange(end), self.after.T.astype(float)
        stirs_after = np.pad(self.after.T & (self._stirs > 0), ((0, 1), (0, 0)))
        sloppy = random.random(each) < self._slips
        strict = np.where(sloppy, random.uniform(2, 5, each), 9)
        focus, by_verb, appeal = self._manners(random, count)
        redoing, stirring = random.gamma(0.8, 1.25, count), self._stirs * random.gamma(0.7, 1.4, each)
        todo = random.random((count, end)) > self._skips + 0.08 * sloppy
        todo[:, 0] |= ~todo.any(1)
        done, near, last, turns = np.zeros_like(todo), np.zeros((count, end)), np.full(count, end), list[Ints]()
        chances = []
        while (cooking := todo.any(1)).any() and len(turns) < 3 * end:
            near = self._closeness[last] + 0.25 * near
            unmet = (todo * (1 - 0.5 * done)) @ needs
            pull = appeal + self._moves[last] + focus * near + by_verb * (self._verb == self._verb[last % end, None])
            rules = np.where(unmet > 0, -strict - focus * near * ~sloppy - np.log1p(unmet), 4 * done)
            early = stirs_after[last] & (unmet > 0) & (near >= 0.5 * near.max(1, keepdims=True))
            onward = _or_else(
                np.minimum(stirring, 0.6) * shares(early, 1e-9),
                _or_else(self._strays * done * (steps != last[:, None]), softmax(pull + rules - 999 * ~todo, 1)),
            )
            chances.append(np.c_[onward * cooking[:, None], ~cooking])
            last = draw(random, np.log(onward + 1e-30))
            second = self._twice[last] & ~done[rows, last]
            todo |= cooking[:, None] & done & stirs_after[last] & (random.random(each) < 0.6)
            todo[rows, last] = cooking & (self._stirs[last] * unmet[rows, last] > 0) & (random.random(count) < 0.85)
            done[rows, last] = True
            redo = cooking & (random.random(count) < np.where(second, 0.9, self._redo[last] * redoing))
            back = np.maximum(self._strand[last], (last - 1) * (second | (random.random(count) < self._redo_two)))
            todo |= redo[:, None] & (steps >= back[:, None]) & (steps <= last[:, None])
            turns.append(np.where(cooking, last, end))
        return unpadded(turns, chances)


def _or_else(first: Floats, second: Floats) -> Floats:
    """The first chances, with what they leave over shared out by the second."""
    return first + (1 - first.sum(1, keepdims=True)) * second
