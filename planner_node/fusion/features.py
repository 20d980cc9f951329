"""Turns all that is known about a dish and a cook into numbers for each candidate step."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from planner_node.fusion.kinship import Kinship
from planner_node.fusion.likeness import Likeness
from planner_node.fusion.manner import Manner
from planner_node.fusion.precedence import Precedence
from planner_node.fusion.reading import Links, Reading, Traits
from planner_node.fusion.succession import Succession
from planner_node.fusion.this_meal import SharedWords, ThisMeal
from planner_node.fusion.traces import Column, Floats, Moments, Standpoints, Trace

DISH_STEPS = 64
"""A larger bank with no recipe is kitchen work at large. It has no one order, so only n-grams and words count."""

_MEALS = 64
_CELLS = 20_000_000
"""The most moments times pairs of steps that are compared, which bounds memory."""
_DECAY, _QUICK_DECAY, _SLOW_DECAY = 0.85, 0.33, 0.97
"""What one of the cook's meals counts against the next: for their habits, their latest ways, and kitchen work."""


@dataclass(frozen=True, kw_only=True)
class Evidence:
    """Meals are oldest first."""

    bank: Sequence[str]
    others: Sequence[Trace] = ()
    own: Sequence[Trace] = ()
    elsewhere: Sequence[Trace] = ()
    """The cook's meals of other dishes, cut down to the steps that mean the same as one of these."""
    reading: Reading | None = None
    written: Floats | None = None
    """Each step's place in the recipe."""
    optional: Floats | None = None
    mid_meal: bool = False


class Source(Protocol):
    def columns(self, at: Standpoints) -> list[Column]: ...


Slot = tuple[int, Source | None]
"""A source's number of features, and the source if there is any evidence for it."""


class Features:
    """Does all the counting once, so that each question about a meal in progress is quick."""

    def __init__(self, evidence: Evidence) -> None:
        self._size = size = len(evidence.bank)
        self._dish = size <= DISH_STEPS or evidence.written is not None
        reading, written, optional = evidence.reading, evidence.written, evidence.optional
        links = Links(reading.links) if reading and reading.links is not None else None
        others, own, elsewhere = (
            Moments(self._latest(traces) if self._dish else traces, size)
            for traces in (evidence.others, evidence.own, evidence.elsewhere)
        )
        kinship = Kinship(others, evidence.bank) if self._dish and evidence.others else None
        recipe = None
        if written is not None and optional is not None:
            recipe = Precedence(Reading.of_stages(4.0 * written).before, np.append(1 - 0.6 * optional, 0))
        self._slots: list[Slot] = [
            (ThisMeal.WIDTH, ThisMeal(evidence.bank, mid_meal=evidence.mid_meal)),
            (SharedWords.WIDTH, SharedWords(evidence.bank) if self._dish else None),
            *self._meals(others, 1.0, 1.0, reading),
            *self._meals(own, _DECAY if self._dish else _SLOW_DECAY, _QUICK_DECAY),
            *self._meals(elsewhere, _DECAY, None),
            (Precedence.WIDTH, Precedence(reading.before, reading.used) if reading else None),
            (Traits.WIDTH, Traits(reading.traits) if reading else None),
            (Links.WIDTH, links),
            (Precedence.WIDTH, recipe),
            (Kinship.WIDTH, kinship),
            (Manner.WIDTH, Manner(others, evidence.bank, kinship.usual) if kinship else None),
        ]

    def of(self, histories: Sequence[Trace]) -> Floats:
        """The features by history, then by candidate; the last candidate is the end of the meal."""
        at = Standpoints(histories, self._size)
        table = np.zeros((sum(width + 1 for width, _ in self._slots), at.rows, self._size + 1), dtype=np.float32)
        start = 0
        for width, source in self._slots:
            if source:  # Each source's first feature says that it is there.
                for index, column in zip(range(start, start + width + 1), (1.0, *source.columns(at)), strict=True):
                    table[index] = column
            start += width + 1
        return table.transpose(1, 2, 0)

    def _meals(
        self, moments: Moments, decay: float, quick_decay: float | None, reading: Reading | None = None
    ) -> list[Slot]:
        """The sources that some meals give. Without a `quick_decay` they only tell what comes before what."""
        ages = np.arange(len(moments.ends), dtype=np.float32)[::-1]
        compared = self._dish and ages.size > 0
        order: Slot = (Precedence.WIDTH, Precedence.seen_in(moments, decay**ages, reading) if compared else None)
        if quick_decay is None:
            return [order]
        return [
            order,
            (Succession.WIDTH, Succession(moments, decay**ages) if ages.size else None),
            (Likeness.WIDTH, Likeness(moments, np.maximum(quick_decay**ages, 1e-6)) if compared else None),
        ]

    def _latest(self, traces: Sequence[Trace]) -> Sequence[Trace]:
        room, kept = max(_CELLS // (self._size + 1) ** 2, self._size + 1), list[Trace]()
        for trace in reversed(traces[-_MEALS:]):
            if kept and len(trace) >= room:
                break
            kept.append(trace[-room:])
            room -= len(trace) + 1
        return kept[::-1]
