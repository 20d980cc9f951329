"""Finds the heat that a recipe turns on, and the step that must turn it off."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kitchen_core.recipe import Step
from kitchen_tools.learning.appliances import APPLIANCES, GRILL, OVEN, STOVE, Appliance, named_in, plainly
from kitchen_tools.learning.vocabulary import FRYING, ON_A_STOVE, Kind
from kitchen_tools.learning.wording import read_wording, stems

_GOES_ON_COOKING = re.compile(r"\b(?:and|the) heat\b|^let .*\bcook\b")
_FIRST_SENTENCE = re.compile(r".*?(?:[.!?] [A-Z]|$)", re.DOTALL)
_SWITCHED_ON = re.compile(r"^(?:light|plug in|fire up|start|(?:turn|switch) on)\b")
_SWITCHED_OFF = re.compile(r"^(?:unplug|(?:turn|switch|shut) (?:\w+ ){0,4}off)\b")
_BOIL = stems("boil simmer")
_STOVE_PANS = stems("skillet wok saucepan")
_SOFTENS_UNHEATED = stems("butter margarine cheese cream gelatine gelatin")
_LONG_WAIT = 20 * 60


@dataclass(frozen=True, kw_only=True)
class Guard:
    """A step that turns heat off. `place` is where the recipe has it, if it does; `after`, where the heat is used."""

    action: str
    place: int | None
    after: list[int]


class _Step:
    """What one step's words say about heat."""

    def __init__(self, step: Step) -> None:
        self.action, self.timer = step.action, step.timer
        self.text, self.told = plainly(step.action), plainly(f"{step.action}\n{step.say}")
        self.wording = wording = read_wording(step.action)
        self.named = next((one for one in named_in(self.text) if not one.switches_itself_off), None)
        self.in_pan = bool(wording.vessels & {"pan", "pot"} or wording.words & _STOVE_PANS)
        self.needs_stove = self.in_pan or wording.kind is Kind.HEAT_ON or wording.verb in ON_A_STOVE
        self.turns_off = wording.kind is Kind.HEAT_OFF or bool(self.named and _SWITCHED_OFF.match(self.text))
        self.by_itself = [one for one in named_in(self.told) if one.switches_itself_off and self._is_left_to(one)]
        command = plainly(f"{step.action}\n{_FIRST_SENTENCE.findall(step.say)[0]}")  # Later sentences are remarks.
        used = [one for one in APPLIANCES if not one.switches_itself_off and one.is_used(command)]
        self.used = self.named if self.named in used else next(iter(used), None)

    def _is_left_to(self, appliance: Appliance) -> bool:
        """Not so for oil in a kettle, which is a pot, nor for "in a pan or the microwave"."""
        if appliance.only:
            return "oil" not in self.wording.words and "heat" not in self.wording.words - {self.wording.verb}
        return not (" or " in self.text and self.in_pan)


def safety_steps(recipe: Sequence[Step]) -> Iterator[Guard]:
    steps = list(map(_Step, recipe))
    has_pan = any(step.in_pan for step in steps)
    has_grill_pan = any("grill pan" in step.action.lower() for step in steps)
    using: dict[Appliance, list[int]] = {}
    for place, step in enumerate(steps):
        latest = max(using, key=lambda appliance: using[appliance][-1], default=None)
        if step.turns_off:
            heat = step.named or (STOVE if STOVE in using else next(iter(using), STOVE))
            yield Guard(action=step.action, place=place, after=using.pop(heat, []))
        elif place and steps[place - 1].turns_off and _is_leftover_heat(step):
            continue
        elif used := _heat(step, latest):
            if place and step.wording.verb in ("heat", "preheat") and len(step.text.split()) == 1:
                used = steps[place - 1].named or used  # Put a rack in the oven, and heat to 200 degrees.
            used = STOVE if used is GRILL and has_grill_pan and latest is STOVE else used
            unsure = used is STOVE and not (has_pan or step.named or step.needs_stove)
            if not (unsure and any(_does_for(step, other) for other in steps[: place + 2])):
                using.setdefault(used, []).append(place)
        elif using.get(STOVE, [None])[-1] == place - 1 and _joins_the_pan(step):
            using[STOVE].append(place)
        elif STOVE in using and _is_long_wait(step):
            yield Guard(action="turn off stove", place=None, after=using.pop(STOVE))
    for appliance, places in using.items():
        yield Guard(action=f"turn off {appliance.name}", place=None, after=places)


def _heat(step: _Step, latest: Appliance | None) -> Appliance | None:
    """Which heat the step turns on or uses, if any. `latest` is the heat that was used last and is still on."""
    wording = step.wording
    if not step.named and any(appliance.is_named(step.text) for appliance in step.by_itself):
        return None
    if step.used and step.used is not STOVE:
        return step.used
    if wording.verb == "bring" and not wording.words & _BOIL:
        return step.used
    if wording.kind in (Kind.HEAT_ON, Kind.COOK):
        return step.named or _cooks_with(step, latest)
    if step.used or (step.named and _SWITCHED_ON.match(step.text)):
        return step.named or step.used
    if wording.kind is Kind.WAIT and wording.words & _BOIL:
        return STOVE
    # "Lower the heat", "let it cook" and "take it out of the oven" keep in use whatever is on.
    if _GOES_ON_COOKING.search(step.text):
        return latest or STOVE
    in_the_pan = wording.words & _STOVE_PANS or (step.in_pan and wording.kind in (Kind.ADD, Kind.MIX))
    return (
        latest if (latest is STOVE and in_the_pan) or wording.words & {"heat", "cook"} or latest is step.named else None
    )


def _cooks_with(step: _Step, latest: Appliance | None) -> Appliance | None:
    """The heat of a cooking step that names none."""
    wording = step.wording
    if by_verb := next((one for one in APPLIANCES if wording.verb in one.verbs), None):
        return by_verb
    if wording.verb == "preheat" and not (step.in_pan or wording.foods or step.by_itself):
        return OVEN
    if wording.verb in FRYING and latest and latest.fries:
        return latest
    if step.needs_stove or wording.words & _BOIL:
        return STOVE
    if step.by_itself:
        return None
    if wording.verb == "toast":
        return step.used or (None if latest is STOVE else latest)
    if wording.verb == "soften" and (wording.foods - wording.targets) & _SOFTENS_UNHEATED:
        return step.used or latest
    return latest if wording.verb == "cook" and latest else STOVE


def _does_for(step: _Step, other: _Step) -> bool:
    """Whether an appliance that another step names would do for this one. Pasta is not boiled in the kettle."""
    foods = step.wording.foods
    for appliance in other.by_itself:
        inside = appliance.only or read_wording(re.sub(appliance.named, "microwave", other.text)).foods
        if foods <= inside or (not appliance.only and (foods & inside or not inside)):
            return True
    return False


def _is_leftover_heat(step: _Step) -> bool:
    """Whether a step straight after "turn off the heat" turns nothing on again, as "let it cook" does not."""
    return step.wording.kind in (Kind.WAIT, Kind.HANDLE) and bool(_GOES_ON_COOKING.search(step.text))


def _joins_the_pan(step: _Step) -> bool:
    """Whether a step straight after one on the stove is on the stove too."""
    at_the_pan = step.wording.verb in ("add", "drop", "lower", "stir", "flip", "cover") or "timer" in step.text
    return at_the_pan and not step.wording.vessels


def _is_long_wait(step: _Step) -> bool:
    """Whether the stove should not be left on through this step, even if a later one needs it again."""
    return step.wording.kind is Kind.WAIT and (step.timer >= _LONG_WAIT or "overnight" in step.told)
