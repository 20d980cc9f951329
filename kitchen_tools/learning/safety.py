"""Finds the heat that a recipe turns on, and the step that must turn it off."""

import re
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
#: Ways to say that heat is used, whatever the verb. The first that fits counts.
_PHRASES = {
    "slow cooker": r"\bslow cooker|\bcrock[ -]?pot",
    "oven": r"\b(?:in|into|to) (?:the |an? )?(?:(?!dutch)[\w°-]+ ){0,2}oven\b(?![ -]?(?:proof|safe|dish|tray))"
    r"|(?<!dutch )\boven(?: to| at|:) \d|\bgas mark|\bunder (?:\w+ ){0,2}broiler",
    "grill": r"\b(?:under|on|onto) (?:the|a) (?:\w+ )?(?:grill|barbecue|bbq)\b(?! pan)",
    "stove": r"\b(?:on|onto|over) (?:[\w-]+ ){0,3}(?:heat|flame)\b(?![ -]?(?:proof|safe|resist))"
    r"|\bon to (?:boil|simmer|cook|heat)|\blet it (?:boil|simmer)|\binto (?:the )?boiling water"
    r"|^(?:stir[ -]?fry|griddle|char|scald|render|sizzle)\b"
    r"|^crisp .*\bpan\b|^reduce (?:the )?(?:sauce|liquid|stock|wine)|^let (?!.*(?:yeast|dough)).*\b(?:bubble|sizzle)\b",
}
_GOES_ON_COOKING = re.compile(r"\b(?:and|the) heat\b(?![ -]?(?:proof|safe|resist))|^let .*\bcook\b", re.IGNORECASE)
_FIRST_SENTENCE = re.compile(r".*?(?:[.!?] [A-Z]|$)", re.DOTALL)
_VERBS = {"bake": "oven", "roast": "oven", "broil": "oven", "grill": "grill", "barbecue": "grill"}
_SWITCHES_ITSELF_OFF = stems("microwave kettle toaster")
_COOKS_ANYTHING = re.compile(r"microwav\w+|air[ _-]?fry\w*|rice[ _]cooker", re.IGNORECASE)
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
            named = "slow cooker" if "slow cooker" in steps[place].action.lower() else _named(wording.words)
            source = named or ("stove" if "stove" in using else next(iter(using), ""))
            yield Guard(action=steps[place].action, place=place, after=using.pop(source, []))
        elif place and wordings[place - 1].kind is Kind.HEAT_OFF and _is_leftover_heat(steps[place], wording):
            continue
        elif source := _source(steps[place], words, latest=max(using, key=lambda name: using[name][-1], default="")):
            near = zip(steps[: place + 2], told, strict=False)
            by_appliance = (_does_for(wording, *other) for other in near)
            if source != "stove" or on_stove or _needs_stove(wording) or not any(by_appliance):
                using.setdefault(source, []).append(place)
        elif using.get("stove", [None])[-1] == place - 1 and _joins_the_pan(wording):
            using["stove"].append(place)
        elif wording.kind is Kind.WAIT and "stove" in using and _is_long(steps[place], words):
            yield Guard(action="turn off stove", place=None, after=using.pop("stove"))
    for source, places in using.items():
        yield Guard(action=f"turn off {source}", place=None, after=places)


def _phrased(step: Step) -> str:
    """The heat that a phrase of the step names, if any. Later sentences of `say` are only remarks."""
    command = f"{step.action}\n{_FIRST_SENTENCE.findall(step.say)[0]}".replace("_", " ").lower()
    return next((heat for heat, phrase in _PHRASES.items() if re.search(phrase, command, re.MULTILINE)), "")


def _does_for(wording: Wording, other: Step, told: frozenset[str]) -> bool:
    """Whether an appliance that another step names would do for this one. Pasta is not boiled in the kettle."""
    if _COOKS_ANYTHING.search(f"{other.action} {other.say}"):
        foods = read_wording(_COOKS_ANYTHING.sub("microwave", other.action)).foods
        return bool(wording.foods & foods) or not (wording.foods and foods)
    return any(stem(appliance) in told and wording.foods <= foods for appliance, foods in _ONLY_HEATS.items())


def _is_leftover_heat(step: Step, wording: Wording) -> bool:
    """Whether a step straight after "turn off the heat" turns nothing on again, as "let it cook" does not."""
    return wording.kind in (Kind.WAIT, Kind.HANDLE) and bool(_GOES_ON_COOKING.search(step.action))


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


def _source(step: Step, told: frozenset[str], *, latest: str) -> str:
    """Which heat the step turns on or uses, if any. `latest` is the heat that was used last and is still on."""
    wording = read_wording(step.action)
    words = wording.words - ({"oven"} if "dutch" in wording.words else set())
    either = " or " in step.action and (_named(words) or wording.vessels & {"pan", "pot"})  # In a pan or microwave.
    if (words & _SWITCHES_ITSELF_OFF or _COOKS_ANYTHING.search(step.action)) and not either:
        return ""
    if (phrased := _phrased(step)) not in ("", "stove"):
        return phrased
    if wording.verb == "bring" and not words & _BOIL:
        return phrased
    if wording.kind in (Kind.HEAT_ON, Kind.COOK):
        if source := _named(words) or _VERBS.get(wording.verb):
            return source
        if wording.vessels & {"pan", "pot"} or _needs_stove(wording) or words & _BOIL:
            return "stove"
        if told & _SWITCHES_ITSELF_OFF:
            return ""
        if wording.verb == "toast":
            return phrased
        if wording.verb == "soften" and (wording.foods - wording.targets) & _SOFTENS_UNHEATED:
            return phrased or latest
        return latest if wording.verb == "cook" and latest else "stove"
    if wording.kind is Kind.ADD and "oven" in words:
        return "oven"
    if wording.kind is Kind.ADD and words & {"stove", "hob", "burner"}:
        return "stove"
    if wording.kind is Kind.WAIT and words & _BOIL:
        return "stove"
    if phrased:
        return _named(words) or phrased
    # "Lower the heat", "let it cook" and "take it out of the oven" keep in use whatever is on.
    if _GOES_ON_COOKING.search(step.action):
        return latest or "stove"
    in_pan = latest == "stove" and wording.kind in (Kind.ADD, Kind.MIX) and wording.vessels & {"pan", "pot"}
    return latest if in_pan or words & {"heat", "cook"} or latest == _named(words) else ""
