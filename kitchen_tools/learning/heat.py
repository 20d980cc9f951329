"""What one step's words say about heat."""

import re

from kitchen_core.recipe import Step
from kitchen_tools.learning.appliances import APPLIANCES, OVEN, STOVE, Appliance, named_in, plainly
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


class Heat:
    """`named` is the appliance in the action that would have to be turned off, if there is one."""

    def __init__(self, step: Step) -> None:
        self._text, told = plainly(step.action), plainly(f"{step.action}\n{step.say}")
        self._wording = wording = read_wording(step.action)
        self.named = next((one for one in named_in(self._text) if not one.switches_itself_off), None)
        self.in_pan = bool(wording.vessels & {"pan", "pot"} or wording.words & _STOVE_PANS)
        self.needs_stove = self.in_pan or wording.kind is Kind.HEAT_ON or wording.verb in ON_A_STOVE
        self.turns_off = wording.kind is Kind.HEAT_OFF or bool(self.named and _SWITCHED_OFF.match(self._text))
        self.is_long_wait = wording.kind is Kind.WAIT and (step.timer >= _LONG_WAIT or "overnight" in told)
        self._by_itself = [one for one in named_in(told) if one.switches_itself_off and self._is_left_to(one)]
        command = plainly(f"{step.action}\n{_FIRST_SENTENCE.findall(step.say)[0]}")  # Later sentences are remarks.
        phrased = [one for one in APPLIANCES if not one.switches_itself_off and one.is_used(command)]
        self._phrased = self.named if self.named in phrased else next(iter(phrased), None)

    @property
    def only_lingers(self) -> bool:
        """Whether it would turn nothing on again straight after "turn off the heat", as "let it cook" does not."""
        return self._wording.kind in (Kind.WAIT, Kind.HANDLE) and bool(_GOES_ON_COOKING.search(self._text))

    @property
    def joins_the_pan(self) -> bool:
        """Whether it is on the stove if the step before it is."""
        at_the_pan = self._wording.verb in ("add", "drop", "lower", "stir", "flip", "cover") or "timer" in self._text
        return at_the_pan and not self._wording.vessels

    def source(self, latest: Appliance | None, just_named: Appliance | None) -> Appliance | None:
        """What the step turns on or uses, if anything. `latest` was used last and is still on."""
        wording, phrased = self._wording, self._phrased
        if not self.named and any(appliance.is_named(self._text) for appliance in self._by_itself):
            return None
        if just_named and self._text in ("heat", "preheat"):  # Put a rack in the oven, and heat to 200 degrees.
            return just_named
        if phrased not in (None, STOVE) or (wording.verb == "bring" and not wording.words & _BOIL):
            return phrased
        if wording.kind in (Kind.HEAT_ON, Kind.COOK):
            return self.named or self._cooks_with(latest)
        if phrased or (self.named and _SWITCHED_ON.match(self._text)):
            return self.named or phrased
        if wording.kind is Kind.WAIT and wording.words & _BOIL:
            return STOVE
        # "Lower the heat", "let it cook" and "take it out of the oven" keep in use whatever is on.
        if _GOES_ON_COOKING.search(self._text):
            return latest or STOVE
        in_the_pan = wording.words & _STOVE_PANS or (self.in_pan and wording.kind in (Kind.ADD, Kind.MIX))
        goes_on = latest is self.named or wording.words & {"heat", "cook"} or (latest is STOVE and in_the_pan)
        return latest if goes_on else None

    def would_do_for(self, other: "Heat") -> bool:
        """Whether this step's microwave or kettle would do for the other. Pasta is not boiled in the kettle."""
        foods = other._wording.foods
        for appliance in self._by_itself:
            inside = appliance.only or read_wording(re.sub(appliance.named, "microwave", self._text)).foods
            if foods <= inside or (not appliance.only and (foods & inside or not inside)):
                return True
        return False

    def _cooks_with(self, latest: Appliance | None) -> Appliance | None:
        """For a cooking step that names no appliance."""
        wording = self._wording
        if by_verb := next((one for one in APPLIANCES if wording.verb in one.verbs), None):
            return by_verb
        if wording.verb == "preheat" and not (self.in_pan or wording.foods or self._by_itself):
            return OVEN
        if wording.verb in FRYING and latest and latest.fries:
            return latest
        if self.needs_stove or wording.words & _BOIL:
            return STOVE
        if self._by_itself:
            return None
        if wording.verb == "toast":
            return self._phrased or (None if latest is STOVE else latest)
        if wording.verb == "soften" and (wording.foods - wording.targets) & _SOFTENS_UNHEATED:
            return self._phrased or latest
        return latest if wording.verb == "cook" and latest else STOVE

    def _is_left_to(self, appliance: Appliance) -> bool:
        """Not so for oil in a kettle, which is a pot, nor for "in a pan or the microwave"."""
        if appliance.only:
            return not {"oil", "heat"} & self._wording.words - {self._wording.verb}
        return not (" or " in self._text and self.in_pan)
