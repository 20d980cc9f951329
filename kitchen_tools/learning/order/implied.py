"""What the steps' words imply about an order."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from kitchen_tools.learning.order.graphs import Clues, Matrix, total
from kitchen_tools.learning.vocabulary import ADDING, PREPARING, Kind
from kitchen_tools.learning.wording import Wording, stems

_GATHERING = stems("all everything ingredients vegetables veggies mixture fruit")


def needs(later: Wording, earlier: Wording) -> bool:
    """Whether the words alone say that `earlier` comes first."""
    if later.kind is Kind.SERVE:
        return earlier.kind in (Kind.MIX, Kind.COOK, Kind.DRAIN)
    if earlier.kind is Kind.HEAT_ON:
        return later.kind in (Kind.COOK, Kind.HEAT_OFF)
    if earlier.kind is Kind.FETCH and not earlier.foods:  # Take a mug.
        return bool(earlier.vessels & later.vessels)
    if not later.foods & earlier.foods:
        return False
    if earlier.kind in PREPARING and later.kind in PREPARING:
        return PREPARING.index(earlier.kind) < PREPARING.index(later.kind)
    if earlier.kind in PREPARING:
        return later.kind in ADDING
    return earlier.kind is Kind.COOK and later.kind is Kind.DRAIN


class Implied:
    """`steps` are in their usual order."""

    def __init__(self, steps: Sequence[Wording]) -> None:
        steps = _with_unsaid_foods(steps)
        if steps[-1].kind is Kind.ADD and "plate" in steps[-1].vessels:
            steps = [*steps[:-1], replace(steps[-1], kind=Kind.SERVE)]

        def pairs(holds: Callable[[Wording, Wording], object]) -> Matrix:
            return np.array([[bool(holds(a, b)) for b in steps] for a in steps], np.float32)

        food, vessel = pairs(lambda a, b: a.foods & b.foods), pairs(lambda a, b: a.vessels & b.vessels)
        self._related = np.maximum(food, vessel)
        self._needed = pairs(lambda a, b: needs(b, a))
        #: Pairs whose words say that the later step comes first: drain the pasta, boil the pasta.
        self.backwards = pairs(lambda a, b: needs(a, b) and a.kind not in ADDING and b.kind is not Kind.HEAT_ON)
        self._both_add = np.triu(pairs(lambda a, b: a.kind in ADDING and b.kind in ADDING), 1)
        gathers = np.array([step.kind in (Kind.MIX, Kind.SERVE) or bool(step.words & _GATHERING) for step in steps])
        # Some cooks have everything ready before they heat the pan. Only their meals can tell.
        heats = np.array([step.kind is Kind.COOK and bool(step.vessels & {"pan", "pot"}) for step in steps])
        first_heat = heats & (heats.cumsum() == 1)
        self._particular = np.array([bool(step.foods or step.vessels) for step in steps]) & ~gathers & ~first_heat
        # "Cut the cake" after all the mixing and cooking is work on the dish, not the preparing of an ingredient.
        work = [index for index, step in enumerate(steps) if step.kind in (Kind.MIX, Kind.COOK, *ADDING)]
        prepares = np.array([step.kind in PREPARING and bool(step.foods) for step in steps])
        prepares[max(work, default=len(steps)) :] = False
        named_later = food[:, ::-1].cumsum(axis=1)[:, ::-1] > 0
        unrelated, next_step = 1 - self._related, np.eye(len(steps), k=1, dtype=np.float32)
        works_in = np.triu(pairs(_works_in), 1)
        self._of_a_rule = {
            "same food": food,
            "same vessel": vessel,
            "added alike": self._both_add * pairs(_alike),  # Add salt, add pepper.
            "worked in": works_in * (works_in.cumsum(axis=1) == 1),  # Add the salt, stir.
            "new ingredient": unrelated * prepares,  # Stir the sauce, chop the parsley.
            "prepared for another step": unrelated * prepares[:, None] * (named_later | ~gathers) * ~first_heat,
            "goes on": next_step * ~prepares * ~prepares[:, None] * (1 - self._both_add),  # Cover the pot, simmer.
            "senseless": np.maximum(self.backwards, pairs(_only_the_heat)),
        }

    def clues(self, orders: Matrix, rules: Matrix) -> Clues:
        strangers = orders.swapaxes(1, 2) @ self._related + self._related == 0
        return {name: total(rules, pairs) for name, pairs in self._of_a_rule.items()} | {
            "needed": total(orders, self._needed),  # Boil the pasta, drain the pasta.
            # Salt and pepper wait for the same step.
            "added side by side": (rules.swapaxes(1, 2) @ rules * self._both_add).any(axis=1).sum(axis=1),
            # A step waits for another that, with all before it, names none of its foods and vessels.
            "another thread": (rules * strangers * self._particular).sum(axis=(1, 2)),
        }


def _works_in(a: Wording, b: Wording) -> bool:
    elsewhere = a.vessels and b.vessels and not a.vessels & b.vessels
    return a.kind in ADDING and b.kind in (Kind.MIX, Kind.COOK, Kind.SERVE) and not elsewhere


def _alike(a: Wording, b: Wording) -> bool:
    """Whether the same is done with different foods."""
    same_food = a.foods & b.foods and (a.foods <= b.foods or b.foods <= a.foods)
    return (a.verb == b.verb or a.kind is b.kind is Kind.SEASON) and not same_food


def _only_the_heat(a: Wording, b: Wording) -> bool:
    """Preheat the oven, grease the tin."""
    return a.kind is Kind.HEAT_OFF or (a.kind is Kind.HEAT_ON and not needs(b, a))


def _with_unsaid_foods(steps: Sequence[Wording]) -> list[Wording]:
    """In "Rinse a tomato. Dry it. Slice in half.", all three are about the tomato."""
    told = list(steps[:1])
    for step in steps[1:]:
        carries_on = told[-1].kind in PREPARING and step.kind in (*PREPARING, Kind.DRAIN)
        unsaid = not step.foods or step.words & {"it", "them"} or step.kind is Kind.DRAIN
        told.append(replace(step, foods=step.foods | told[-1].foods) if carries_on and unsaid else step)
    return told
