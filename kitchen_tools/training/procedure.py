"""Made-up meals of a short written procedure. People skip steps, start late, stop early and go round in loops."""

import numpy as np
from numpy.random import Generator

from kitchen_tools.training.dishes import Meals, draw, pick, unpadded
from planner_node.fusion.network import softmax
from planner_node.fusion.reading import Reading
from planner_node.fusion.traces import Floats, Ints
from planner_node.fusion.wording import overlaps

_PULLS = {
    # The log-odds that each kind of move gets: their mean and their spread between dishes; their change with each of
    # two styles of dish, with how repetitive it sounds, and with its size; and their change for a restless cook.
    "to the next step": (1.2, 0.6, 0, 0.3, -0.4, -0.7, -0.1),
    "past one step": (-0.3, 0.2, -0.2, -0.1, 0, 0.1, 0),
    "past several": (-1.1, 0.1, -0.2, -0.4, 0, 0.7, 0.4),
    "the same step again": (-1, 0.5, 0.1, 0.3, -0.1, 0, 0.3),
    "back one step": (-0.8, 0.1, 0.4, 0, 0.1, -0.2, -0.3),
    "back several": (-1.5, 0.1, 0.2, -0.6, 0.5, -0.3, 0.3),
    "back to the first": (0.6, 0.9, 0, 0.5, 0, -0.4, -0.2),
    "a late start": (-0.9, 0.1, 0.2, 0.1, 0.3, 0.5, -0.3),
    "the end": (0.4, 0.1, -0.3, 0.4, -0.2, 0.5, -0.1),
    "the end, from the last step": (0.6, 0.1, -0.3, 0.4, -0.3, 0, 0.3),
    "the end, with steps ahead": (-1.6, 0.1, -0.1, -0.3, -0.1, 0.4, 0.5),
    "to a step that sounds next": (0.3, 0.2, 0, 0, 0, 0, -0.1),
    "to a step that sounds later": (0.3, 0.1, 0.1, -0.1, 0.1, 0, -0.1),
    "to a step that sounds essential": (0.6, 0.1, 0.1, -0.1, 0, 0.1, 0.1),
    "to a step with the last one's words": (0.3, 0.2, -0.1, 0.2, 0, 0.2, 0.5),
    "the same step again, if it sounds repeated": (0.2, 0.1, 0.3, 0, -0.3, 0.3, 0),
    # The rest depend on the meal so far.
    "to a done step": (-0.7, 0.3, 0.2, 0.2, 0, 0.2, 0.5),
    "back to a done step": (-0.5, 0.2, -0.3, -0.3, 0.3, -0.2, 0),
    "to a done step that sounds repeated": (0.1, 0.3, -0.3, 0.1, 0.4, 0.1, -0.3),
    "to a step done often": (-0.4, 0.4, 0.1, -0.3, 0, 0, -0.2),
    "to a done step, late in the meal": (0.1, 0.2, 0.1, -0.2, 0.3, 0.2, -0.2),
    "a move made before": (0.2, 0.4, -0.2, 0, 0, -0.3, 0.4),
    "to the step before the last": (0.1, 0.4, -0.1, 0.1, 0.1, 0.2, 0.2),
    "on to a step passed over before": (-0.5, 0.4, 0.2, -0.2, 0, 0.1, -0.2),
    "to a step with a done one's words": (0.3, 0.4, 0.1, 0.3, -0.5, 0.3, -0.3),
    "past steps that sound essential": (-1, 0.3, 0.1, -0.3, 0.2, 0, 0.4),
    "the end, late in the meal": (0.6, 0.1, 0.5, -0.4, 0.3, 0.3, -0.1),
    "the end, with steps undone": (0.4, 0.8, -0.5, 0.3, -0.1, 0.6, -0.9),
}
"""Fitted by likelihood to the step orders of COIN's training split, and rounded. They name no task and no step."""
_WAYS = 3


class Procedure:
    """Its true order may differ from the written one, and it has a few ways of being done, some more in fashion."""

    def __init__(self, random: Generator, steps: list[str], reading: Reading) -> None:
        kept = np.sort(random.permutation(len(steps))[: max(3, len(steps) - pick(random, 0, 0, 1, 1, 2, 2))])
        size = len(kept)
        kept = kept[np.argsort(np.arange(size) + random.standard_t(3, size) * pick(random, 0, 0.4, 0.8))]
        self.bank = [steps[index] for index in (kept if random.random() < 0.6 else random.permutation(kept))]
        odds, links, traits = _blurred(random, reading, kept)
        self.reading = Reading(odds, traits, None if reading.links is None or random.random() < 0.05 else links)
        repetitive = traits[:, 1].mean()
        self._overlap, self._traits = overlaps(self.bank), np.pad(traits - traits.mean(0), ((0, 1), (0, 0))).T
        mean, spread, *styles, restless = np.array(list(_PULLS.values())).T
        style = np.array([*random.normal(size=2), repetitive, np.log(min(size, 8) / 4)])
        self._pulls = np.array([random.normal(mean, spread) + style @ styles, restless])
        ways = random.normal(0, 0.45, size) + random.normal(0, random.lognormal(-0.3, 0.4), (_WAYS, size))
        self._ways, self._fashion = np.pad(ways, ((0, 0), (0, 1))), random.normal(0, 1.1, _WAYS)
        self.optional = ways.mean(0) + traits[:, 0] < -0.6
        self._again = random.normal(0, 0.4, size + 1)
        last, step = np.roll(np.arange(-1, size), -1)[:, None], np.arange(size + 1)
        self._gap = gap = step - last
        self._quirks = random.normal(0, np.where(gap < 0, 0.9, 0.75))
        end, (usual, again) = step == size, self._traits
        kinds = [
            *(~end & (gap == 1), ~end & (gap == 2), ~end & (gap > 2), gap == 0, gap == -1, gap < -1),
            *((step == 0) & (gap < 0), ~end * (last < 0) * np.log1p(step)),
            *(end, end & (last == size - 1), end * np.log(size - last)),
            *(np.pad(links, (0, 1)) * (gap != 0), np.pad(np.tanh(odds / 2), (0, 1)), usual, self._overlap),
            again * (gap == 0),
        ]
        self._kinds = np.array(np.broadcast_arrays(*kinds))

    def meals(self, random: Generator, count: int) -> Meals:
        size, rows, steps = len(self.bank), np.arange(count), np.arange(len(self.bank) + 1)
        end, (usual, again) = steps == size, self._traits
        appeal = self._ways[draw(random, np.tile(self._fashion, (count, 1)))]
        pulls = (self._pulls[0] + random.choice([-1, 1], (count, 1)) * self._pulls[1]).T
        counts, moved = np.zeros((count, size + 1)), np.zeros((count, size + 1, size + 1))
        last = before = np.full(count, size)
        over, turns, chances = np.zeros(count, dtype=bool), list[Ints](), list[Floats]()
        while not over.all() and len(turns) < 5 * size:
            gap, done, late = self._gap[last], counts > 0, np.log1p(len(turns))
            ahead = (gap > 0) & ~done & ~end
            kinds = [
                *self._kinds[:, last],
                *(done, done & (gap < 0), done * again, np.log(np.maximum(counts, 1)), done * late),
                *(moved[rows, last], (steps == before[:, None]) & (gap != 0) & ~end),
                ahead & (steps < (done * steps).max(1, keepdims=True)),
                *((done[:, None] * self._overlap).max(2) * ~done, _passed(ahead * usual)),
                *(np.tile(end * late, (count, 1)), end * (1 - done.sum(1, keepdims=True) / size)),
            ]
            logits = np.einsum("km,kms->ms", pulls, np.array(kinds)) + self._quirks[last] * ~end
            logits += appeal * (1 - 0.35 * done) - _passed(ahead * appeal) + done * self._again
            logits[:, size] -= 99 * (len(turns) < 2)
            step = np.where(over, size, draw(random, logits))
            counts[rows, step] += 1
            moved[rows, last, step] = 1
            before, last, over = last, step, step == size
            turns.append(step)
            chances.append(softmax(logits, 1))
        return unpadded(turns, chances)


def _passed(amounts: Floats) -> Floats:
    """For each step, the total of those before it."""
    return amounts.cumsum(1) - amounts


def _blurred(random: Generator, reading: Reading, kept: Ints) -> tuple[Floats, Floats, Floats]:
    """The odds, links and traits of the kept steps, made worse: real steps are harder to read than these tidy ones."""
    size, cells, blur = len(kept), np.ix_(kept, kept), random.uniform(0.3, 1.0)
    odds = 0.75 * reading.odds[cells] + Reading.of_stages(random.normal(0, 0.85 * blur, size)).odds
    links = random.normal(0, 0.4 * blur, (size, size)) + (0 if reading.links is None else 0.8 * reading.links[cells])
    traits = random.normal(0, 0.25, (size, 2)) + 0.7 * reading.traits[kept]
    return odds, links, traits - [traits[:, 0].mean(), random.normal(0, 0.25)]
