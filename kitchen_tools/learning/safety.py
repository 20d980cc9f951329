"""Finds the heat that a recipe turns on, and the step that must turn it off."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kitchen_core.recipe import Step
from kitchen_tools.learning.vocabulary import ON_A_STOVE, Kind
from kitchen_tools.learning.wording import Wording, read_wording, stem, stems

_NAMES = {
    "oven": stems("oven broiler"),
    "grill": stems("grill barbecue"),
    "stove": stems("stove stovetop hob burner flame gas skillet wok saucepan"),
}
_VERBS = {"bake": "oven", "roast": "oven", "broil": "oven", "grill": "grill", "barbecue": "grill"}
_SWITCHES_ITSELF_OFF = stems("microwave kettle toaster")
_ONLY_HEATS = {"kettle": stems("water"), "toaster": stems("bread bagel muffin crumpet waffle")}
_BOIL = stems("boil simmer")
_SOFTENS_UNHEATED = stems("butter margarine cheese cream gelatine gelatin")
_LONG_WAIT = 20 * 60


@dataclass(frozen=True, kw_only=True)
class Guard:
    """A step that turns heat off. `place` is where the recipe has it, if it does; `after`, where the heat is used."""

    action: str
    place: int | None
    after: list[int]


def safety_steps(steps: Sequence[Step]) -> Iterator[Guard]:
    wordings = [read_wording(step.action) for step in steps]
    told = [wording.words | read_wording(step.say).words for step, wording in zip(steps, wordings, strict=True)]
    on_stove = any(wording.vessels & {"pan", "pot"} for wording in wordings)
    using: dict[str, list[int]] = {}
    for place, (wording, words) in enumerate(zip(wordings, told, strict=True)):
        if wording.kind is Kind.HEAT_OFF:
            source = _named(wording.words) or ("stove" if "stove" in using else next(iter(using), ""))
            yield Guard(action=steps[place].action, place=place, after=using.pop(source, []))
        elif source := _source(wording, words, latest=max(using, key=lambda name: using[name][-1], default="")):
            if source != "stove" or on_stove or _needs_stove(wording) or not _by_appliance(wording, told[: place + 2]):
                using.setdefault(source, []).append(place)
        elif using.get("stove", [None])[-1] == place - 1 and _joins_the_pan(wording):
            using["stove"].append(place)
        elif wording.kind is Kind.WAIT and "stove" in using and _is_long(steps[place], words):
            yield Guard(action="turn off stove", place=None, after=using.pop("stove"))
    for source, places in using.items():
        yield Guard(action=f"turn off {source}", place=None, after=places)


def _by_appliance(wording: Wording, told: Sequence[frozenset[str]]) -> bool:
    """Whether these steps name an appliance that would do for this one. Pasta is not boiled in the kettle."""
    named = frozenset[str]().union(*told)
    heated = (foods for appliance, foods in _ONLY_HEATS.items() if stem(appliance) in named)
    return stem("microwave") in named or any(wording.foods <= foods for foods in heated)


def _joins_the_pan(wording: Wording) -> bool:
    """Whether a step straight after one on the stove is on the stove too."""
    return wording.verb in ("add", "stir", "flip", "cover") and not wording.vessels


def _is_long(wait: Step, told: frozenset[str]) -> bool:
    """Whether the stove should not be left on through this wait, even if a later step needs it again."""
    return wait.timer >= _LONG_WAIT or "overnight" in told


def _named(words: frozenset[str]) -> str:
    return next((source for source, names in _NAMES.items() if words & names), "")


def _needs_stove(wording: Wording) -> bool:
    return wording.kind is Kind.HEAT_ON or wording.verb in ON_A_STOVE or _named(wording.words) == "stove"


def _source(wording: Wording, told: frozenset[str], *, latest: str) -> str:
    """Which heat the step turns on or uses, if any. `latest` is the heat that was used last and is still on."""
    words = wording.words - ({"oven"} if "dutch" in wording.words else set())
    if words & _SWITCHES_ITSELF_OFF or (wording.verb == "bring" and not words & _BOIL):
        return ""
    if wording.kind in (Kind.HEAT_ON, Kind.COOK):
        if source := _named(words) or _VERBS.get(wording.verb):
            return source
        if wording.vessels & {"pan", "pot"} or _needs_stove(wording) or words & _BOIL:
            return "stove"
        if told & _SWITCHES_ITSELF_OFF or wording.verb == "toast":
            return ""
        if wording.verb == "soften" and (wording.foods - wording.targets) & _SOFTENS_UNHEATED:
            return latest
        return latest if wording.verb == "cook" and latest else "stove"
    if wording.kind is Kind.ADD and "oven" in words:
        return "oven"
    if wording.kind is Kind.ADD and (words & {"stove", "hob", "burner"} or {"over", "heat"} <= words):
        return "stove"
    if wording.kind is Kind.WAIT and words & _BOIL:
        return "stove"
    # "Lower the heat", "let it cook" and "take it out of the oven" turn nothing on, but keep it in use.
    in_pan = latest == "stove" and wording.kind in (Kind.ADD, Kind.MIX) and wording.vessels & {"pan", "pot"}
    return latest if in_pan or words & {"heat", "cook"} or latest == _named(words) else ""
