"""What the steps' words imply about an order."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from kitchen_tools.learning.vocabulary import ADDING, PREPARING, Kind
from kitchen_tools.learning.wording import Wording, stem, stems

Flags = NDArray[np.bool_]

_SIGNS = [
    stems(signs)
    for signs in (
        "all everything ingredients vegetables veggies mixture fruit contents together",
        "it them",
        "again more another continue further remaining other",
        "when once after until",
        "second minute min hour",
        "microwave oven heat flame stove hob",
        "to into in",
        "on onto over top with",
        "the",
        "a an",
    )
]


class Implied:
    """`steps` are in their usual order."""

    def __init__(self, steps: Sequence[Wording]) -> None:
        self._steps = steps = _with_unsaid_foods(steps)
        self._food = _shared([step.foods for step in steps])
        self._vessel = _shared([step.vessels for step in steps]) > 0

    def needed(self) -> Flags:
        """At [a, b], whether the words alone say that a comes first."""
        stage = sum(number * self._is(kind) for number, kind in enumerate(PREPARING, start=1))
        prepared = self._pair(PREPARING, ADDING) | (self._pair(PREPARING, PREPARING) & np.less.outer(stage, stage))
        return (
            self._pair([Kind.MIX, Kind.COOK, Kind.DRAIN], [Kind.SERVE])
            | self._pair([Kind.HEAT_ON], [Kind.COOK, Kind.HEAT_OFF])
            | ((self._is(Kind.FETCH) & (self._food.diagonal() == 0))[:, None] & self._vessel)  # Take a mug.
            | ((self._food > 0) & prepared)
            | self.certain()
        )

    def certain(self) -> Flags:
        """What one meal cannot overturn: nothing is drained before it is boiled."""
        return (self._food > 0) & self._pair([Kind.COOK], [Kind.DRAIN])

    def pair_clues(self) -> list[NDArray[np.generic]]:
        """At [a, b], clues to whether b waits for a."""
        steps, food, needed = self._steps, self._food > 0, self.needed()
        handled, targets = [step.foods - step.targets for step in steps], [step.targets for step in steps]
        elsewhere = np.outer(self._vessel.diagonal(), self._vessel.diagonal()) & ~self._vessel
        worked_in = self._pair(ADDING, [Kind.MIX, Kind.COOK, Kind.SERVE]) & ~elsewhere  # Add the salt, stir.
        verbs = [{stem(step.verb)} - {""} for step in steps]
        return [
            *(food, np.minimum(self._food, 1), _first_after(food), _first_after(food[::-1, ::-1])[::-1, ::-1].T),
            *(_shared(a, b) > 0 for a in (handled, targets) for b in (handled, targets)),
            *(self._vessel, _first_after(self._vessel), elsewhere),
            *(needed, needed.T, worked_in, _first_after(worked_in), self._pair(ADDING, ADDING)),
            _shared(verbs) > 0,
            _shared(verbs, [step.words - verb for step, verb in zip(steps, verbs, strict=True)]) > 0,  # The chopped...
            np.minimum(_shared([step.words for step in steps]), 2) / 2,
        ]

    def step_clues(self) -> list[Flags]:
        steps, food, vessel = self._steps, self._food > 0, self._vessel
        handled = _shared([step.foods for step in steps], [step.foods - step.targets for step in steps]) > 0
        return [
            *map(self._is, Kind),
            *(np.array([bool(step.words & signs) for step in steps]) for signs in _SIGNS),
            np.array([bool(step.vessels & {"pan", "pot"}) for step in steps]),
            np.array(["plate" in step.vessels for step in steps]),
            np.array([step.measured for step in steps]),
            *(same.diagonal() for same in (food, handled, vessel)),
            *(np.triu(same, 1).sum(axis=axis) > 0 for same in (food, handled, vessel) for axis in (0, 1)),
        ]

    def _is(self, *kinds: Kind) -> Flags:
        return np.array([step.kind in kinds for step in self._steps])

    def _pair(self, earlier: Iterable[Kind], later: Iterable[Kind]) -> Flags:
        return np.outer(self._is(*earlier), self._is(*later))


def _shared(earlier: Sequence[Iterable[str]], later: Sequence[Iterable[str]] = ()) -> NDArray[np.float32]:
    """At [a, b], the words that both have. A word counts for less the more steps have it."""
    numbers: dict[str, int] = {}
    places = [
        (row, numbers.setdefault(word, len(numbers)))
        for row, words in enumerate([*earlier, *(later or earlier)])
        for word in words
    ]
    has = np.zeros((2 * len(earlier), len(numbers)), np.float32)
    has[tuple(np.array(places, int).reshape(-1, 2).T)] = 1
    return (4 * has[: len(earlier)] / has.sum(axis=0)) @ has[len(earlier) :].T


def _first_after(pairs: Flags) -> Flags:
    """Of each step's pairs with later steps, only the first."""
    later = np.triu(pairs, 1)
    return later & (later.cumsum(axis=1) == 1)


def _with_unsaid_foods(steps: Sequence[Wording]) -> list[Wording]:
    """In "Rinse a tomato. Dry it. Slice in half.", all three are about the tomato."""
    told = list(steps[:1])
    for step in steps[1:]:
        carries_on = told[-1].kind in PREPARING and step.kind in (*PREPARING, Kind.DRAIN)
        unsaid = not step.foods or step.words & {"it", "them"} or step.kind is Kind.DRAIN
        told.append(replace(step, foods=step.foods | told[-1].foods) if carries_on and unsaid else step)
    return told
