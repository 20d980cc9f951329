"""Features from how this meal departs from the usual, such as cutting everything before placing anything."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from planner_node.fusion.network import softmax
from planner_node.fusion.traces import Column, Floats, Ints, Moments, Standpoints, shares
from planner_node.fusion.wording import related, verbs

_DOUBT = 0.5
"""In moves. It is added both to those made and to those expected."""


@dataclass(frozen=True)
class _Tally:
    """Some meals' moves, by meal and kind. `kinds` has the kind of a move from each meal's end to each step."""

    made: Floats
    expected: Floats
    kinds: Ints

    @property
    def leanings(self) -> Floats:
        return (self.made + _DOUBT) / (self.expected + _DOUBT)

    def by_step(self, by_kind: Floats) -> Floats:
        return np.take_along_axis(by_kind, self.kinds, 1)


class Manner:
    """How often the cook has made each kind of move in this meal, against how often a rough model expected it.

    Each of the other meals departs from that model too, and those that depart as this one does show what comes of it.
    """

    WIDTH = 17

    def __init__(self, moments: Moments, bank: Sequence[str], before: Floats) -> None:
        """`before` is the chance that each step comes before each other."""
        self._before = before * (1 - np.eye(len(before), dtype=np.float32))
        used = (moments.counts[moments.ends] > 0).mean(0)
        self._holds_back = 0.3 * np.log1p(-0.98 * self._before * used[:, None])
        self._follows = moments.moves(start=0.3)
        self._again = ((moments.chosen * (moments.counts > 0)).sum(0) + 0.03) / (moments.chosen.sum(0) + 1)
        verb, steps = verbs(bank), np.arange(len(before))
        ties = 2 * (verb[:, None] == verb) + related(bank)
        self._sortings = np.broadcast_arrays(ties, verb, 4 * verb + ties, 0, steps)
        """Five ways to give each move a kind, by the step that it leaves and the step that it reaches."""
        self._others = [tally.leanings for tally in self._tallies(moments, self._usual(moments))]

    def columns(self, at: Standpoints) -> list[Column]:
        usual = self._usual(at.moments)
        by_ties, *_, by_step = tallies = self._tallies(at.moments, usual)
        columns: list[Column] = []
        for tally, others in zip(tallies, self._others, strict=True):
            alike = softmax(tally.made @ np.log(others).T - tally.expected @ others.T, 1)
            columns += [np.log(tally.by_step(tally.leanings)), np.log(tally.by_step(alike @ others))]
        passed_over = by_step.by_step(by_step.expected) * (1 - at.done)
        overtaken = ((at.ages[:, :, None] < at.ages[:, None]) * self._before).max(1) * at.done
        return [
            *columns,
            np.sqrt(usual[at.moments.ends]),
            *(np.log1p((passed_over**power).sum(1, keepdims=True)) for power in (1, 2)),
            *(overtaken, overtaken * np.sqrt(self._again), at.done * self._before[at.last] * np.sqrt(self._again)),
            np.log1p(by_ties.by_step(by_ties.made)) / 2,
        ]

    def _usual(self, moments: Moments) -> Floats:
        """The rough model's chance of each step at each moment."""
        done = moments.counts > 0
        pull = self._follows[moments.previous[:, 0]] * np.exp(~done @ self._holds_back) * np.where(done, self._again, 1)
        pull[:, -1] = 0
        return shares(pull, 1e-9)

    def _tallies(self, moments: Moments, usual: Floats) -> list[_Tally]:
        """One for each sorting. A repeat is of another kind than a first time."""
        taken, meals, tallies = (moments.following < moments.size)[:, None], len(moments.ends), []
        for sorting in self._sortings:
            kinds, room = 2 * sorting[moments.previous[:, 0]] + (moments.counts > 0), 2 * sorting.max() + 2
            cells = (kinds + room * moments.meal[:, None]).ravel()
            made, expected = (
                np.bincount(cells, (moves * taken).ravel(), room * meals).reshape(meals, room)
                for moves in (moments.chosen, usual)
            )
            tallies.append(_Tally(made, expected, kinds[moments.ends]))
        return tallies
