"""Follows the heat through a recipe, and finds the steps that must turn it off."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kitchen_core.recipe import Step
from kitchen_tools.learning.appliances import GRILL, STOVE, Appliance
from kitchen_tools.learning.heat import Heat


@dataclass(frozen=True, kw_only=True)
class Guard:
    """A step that turns heat off. `place` is where the recipe has it, if it does; `after`, where the heat is used."""

    action: str
    place: int | None
    after: list[int]


def safety_steps(steps: Sequence[Step]) -> Iterator[Guard]:
    heats = list(map(Heat, steps))
    has_pan = any(heat.in_pan for heat in heats)
    has_grill_pan = any("grill pan" in step.action.lower() for step in steps)
    using: dict[Appliance, list[int]] = {}
    for place, (before, heat) in enumerate(zip([None, *heats], heats, strict=False)):
        latest = max(using, key=lambda appliance: using[appliance][-1], default=None)
        if heat.turns_off:
            source = heat.named or (STOVE if STOVE in using else next(iter(using), STOVE))
            yield Guard(action=steps[place].action, place=place, after=using.pop(source, []))
        elif before and before.turns_off and heat.only_lingers:
            continue
        elif used := heat.source(latest, before.named if before else None):
            used = STOVE if used is GRILL and has_grill_pan and latest is STOVE else used
            unsure = used is STOVE and not (has_pan or heat.named or heat.needs_stove)
            if not (unsure and any(other.would_do_for(heat) for other in heats[: place + 2])):
                using.setdefault(used, []).append(place)
        elif using.get(STOVE, [None])[-1] == place - 1 and heat.joins_the_pan:
            using[STOVE].append(place)
        elif STOVE in using and heat.is_long_wait:
            yield Guard(action="turn off stove", place=None, after=using.pop(STOVE))
    for appliance, places in using.items():
        yield Guard(action=f"turn off {appliance.name}", place=None, after=places)
