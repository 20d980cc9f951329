"""What the steps' words imply about their order.

A dish is made in threads: the sauce in a bowl, the toast in a pan. The steps are linked one at a time, in their usual
order, so each is read knowing what the earlier ones have put where.
"""

from collections.abc import Sequence
from dataclasses import replace

from kitchen_tools.learning.vocabulary import PREPARING, Kind
from kitchen_tools.learning.wording import Wording, stem

_ADDING = (Kind.ADD, Kind.SEASON)
_WORKING = (Kind.MIX, Kind.COOK, *_ADDING)
_GATHERING = set(map(stem, ("all", "everything", "ingredients", "vegetables", "veggies", "mixture", "fruit")))
_SEPARATE = {stem("separate"), stem("another")}


def needs(later: Wording, earlier: Wording) -> bool:
    """Whether the words alone say that `earlier` comes first."""
    if later.kind is Kind.SERVE:
        return earlier.kind in (Kind.MIX, Kind.COOK, Kind.DRAIN)
    if later.kind is Kind.HEAT_OFF:
        return earlier.kind is Kind.HEAT_ON
    if earlier.kind is Kind.FETCH and not earlier.foods:  # Take a mug.
        return bool(earlier.vessels & later.vessels)
    if not later.foods & earlier.foods:
        return False
    if earlier.kind in PREPARING and later.kind in PREPARING:
        return PREPARING.index(earlier.kind) < PREPARING.index(later.kind)
    if earlier.kind in PREPARING:
        return later.kind in _ADDING
    return earlier.kind is Kind.COOK and later.kind is Kind.DRAIN


class Threads:
    """The links made so far among `steps`, and the clues that they and the words give about the next link."""

    def __init__(self, steps: Sequence[Wording]) -> None:
        self._steps = _with_unsaid_foods(steps)
        if steps[-1].kind is Kind.ADD and "plate" in steps[-1].vessels:
            self._steps[-1] = replace(steps[-1], kind=Kind.SERVE)
        #: For each step, all that it waits for, directly or not.
        self.ancestors: list[set[int]] = [set() for _ in steps]
        self._followed: set[int] = set()
        self._foods = [set(step.foods) for step in self._steps]
        self._vessels = [step.vessels for step in self._steps]
        self._first_named: dict[str, int] = {}
        self._last_named: dict[str, int] = {}
        for index, step in enumerate(self._steps):
            for name in step.foods | step.vessels:
                self._first_named.setdefault(name, index)
                self._last_named[name] = index
        heating = (i for i, step in enumerate(steps) if step.kind is Kind.COOK and step.vessels & {"pan", "pot"})
        self._first_heat = next(heating, None)
        # "Cut the cake" after all the mixing and cooking is work on the dish, not the preparing of an ingredient.
        last_work = max((index for index, step in enumerate(steps) if step.kind in _WORKING), default=len(steps))
        self._prepares = [
            step.kind in PREPARING and bool(step.foods) and index < last_work for index, step in enumerate(self._steps)
        ]

    def link(self, earlier: int, later: int) -> None:
        self.ancestors[later] |= self.ancestors[earlier] | {earlier}
        self._followed.add(earlier)
        self._foods[later] |= self._foods[earlier]
        self._vessels[later] = self._vessels[later] or self._vessels[earlier]

    def clues(self, earlier: int, later: int) -> dict[str, bool]:
        """What speaks for or against the later step needing the earlier one."""
        a, b = self._steps[earlier], self._steps[later]
        same_food = bool(b.foods & self._foods[earlier])
        same_vessel = bool(self._vessels[later] & self._vessels[earlier])
        related = same_food or same_vessel
        loose_end = earlier not in self._followed
        both_add = a.kind in _ADDING and b.kind in _ADDING and not a.foods & b.foods
        names_known = any(self._first_named[name] < later for name in b.foods | b.vessels)
        food_again = any(self._last_named[name] > later for name in a.foods)
        vessel_again = any(self._last_named[name] > later for name in self._vessels[earlier])
        named_again = food_again or vessel_again
        other_vessel = bool(b.vessels and self._vessels[earlier]) and not related
        gathers = b.kind in (Kind.MIX, Kind.SERVE) or bool(b.words & _GATHERING)
        other_food = bool(a.foods and b.foods) and not related and not gathers
        return {
            "needed": needs(b, a),  # Boil the pasta, drain the pasta.
            "backwards": needs(a, b) and a.kind not in _ADDING,  # Drain the beans, boil the beans.
            "same food": bool(a.foods & b.foods),
            "food in thread": same_food and loose_end,
            "same vessel": same_vessel,
            "other vessel": other_vessel,
            "its vessel comes back": other_vessel and vessel_again,
            "separate vessel": bool(b.vessels and b.words & _SEPARATE) and not same_food,
            "names another thread": names_known and not related,
            "names nothing": not b.foods and not b.vessels,  # Stir. Bake for ten minutes.
            "both add": both_add,  # Add salt, add pepper.
            "same way of adding": both_add and (a.verb == b.verb or a.kind is b.kind is Kind.SEASON),
            "adds, then works": a.kind in _ADDING and b.kind in (Kind.MIX, Kind.COOK),
            "still in the vessel": a.kind in _ADDING and b.kind in (Kind.MIX, Kind.COOK) and same_vessel,
            "works, then adds": a.kind in (Kind.MIX, Kind.COOK) and b.kind in _ADDING,
            "new ingredient": self._prepares[later] and not same_food,  # Stir the sauce, chop the parsley.
            "prepares something else": self._prepares[earlier] and not related,
            "prepared, then another food": self._prepares[earlier] and other_food,  # Cut the tomato, pour the oil.
            "cooks another food": a.kind is not Kind.HEAT_ON and b.kind is Kind.COOK and other_food,
            "gathers up": loose_end and not food_again and gathers,  # Cut the tomato, mix the salad.
            "used up": not loose_end and not a.foods & b.foods,
            "wanted later": food_again and not related,
            "prepared for later": self._prepares[earlier] and food_again and not related,
            "loose end": loose_end,
            "last chance": loose_end and not named_again and not self._prepares[later],
            "ready before the heat": later == self._first_heat and loose_end and not vessel_again,
            "heats up": a.kind is Kind.HEAT_ON and b.kind is Kind.COOK,
            "only the heat": a.kind is Kind.HEAT_ON and b.kind is not Kind.COOK,
            "heat is off": a.kind is Kind.HEAT_OFF,
        }


def _with_unsaid_foods(steps: Sequence[Wording]) -> list[Wording]:
    """In "Rinse a tomato. Dry it. Slice in half.", all three are about the tomato."""
    told = list(steps[:1])
    for step in steps[1:]:
        carries_on = told[-1].kind in PREPARING and step.kind in (*PREPARING, Kind.DRAIN)
        unsaid = not step.foods or step.words & {"it", "them"} or step.kind is Kind.DRAIN
        told.append(replace(step, foods=step.foods | told[-1].foods) if carries_on and unsaid else step)
    return told
