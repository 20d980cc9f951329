"""Which step of one dish means the same as a step of another. It needs no model, since cues depend on it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from planner_node.fusion.wording import words

_HEAT = r"(?:the )?(oven|stove|grill|kettle)"
_REWORDINGS = (
    # Other names for one thing.
    (r"hob|cooker|burner|stovetop", "stove"),
    (r"skillet|frying pan", "pan"),
    (r"saucepan", "pot"),
    (r"refrigerator", "fridge"),
    (r"courgettes?", "zucchini"),
    (r"aubergines?", "eggplant"),
    (r"(?:spring|green) onions?", "scallion"),
    (r"cilantro", "coriander"),
    (r"prawns?", "shrimp"),
    (r"broth", "stock"),
    (r"spaghetti|penne|macaroni|fusilli", "pasta"),
    (r"(?:cloves?|slices?|cups?|spoons?|handfuls?|dash|splash|knob|pinch) of", ""),
    # Other ways to say what is done. Each makes one verb of it, followed by what it is done to.
    (rf"^(?:light|preheat|heat|start) {_HEAT}", r"start \1"),
    (rf"^put {_HEAT} on", r"start \1"),
    (r"^(?:turn|switch) on (.+)|^(?:turn|switch) (.+) on$", r"start \1\2"),
    (r"^(?:turn|switch|shut) off (.+)|^(?:turn|switch|shut) (.+) off$", r"stop \1\2"),
    (r"^turn over (.+)|^turn (.+) over", r"flip \1\2"),
    (r"^take (?:out|off) (.+)|^take (.+) (?:out|off)$", r"remove \1\2"),
    (r"^bring (.+) to (?:a|the) boil", r"boil \1"),
    (r"^(?:stir|mix|fold|whisk|beat) in", "add"),
    (r"^(?:season|top|garnish|drizzle|sprinkle|fill) (.*)with (.+)", r"add \2 to \1"),
    (r"^(salt|pepper) (the .+)", r"add \1 to \2"),
    (r"^butter (the .+)", r"spread butter on \1"),
)
_SYNONYMS = (
    "cut chop slice dice mince cube halve quarter",
    "add put place pour tip sprinkle drizzle transfer scatter",
    "mix stir toss combine whisk beat",
    "wash rinse clean scrub",
    "fry saute sear brown",
    "take get fetch",
    "serve plate dish",
    "grate shred",
    "peel skin",
    "drain strain",
    "crack break",
    "heat warm",
    "close shut",
)
_VERBS = {words(verb)[0]: group for group in _SYNONYMS for verb in group.split()}
_PLACE = re.compile(r" (?:in|into|to|on|onto|over|from|out of|with|for|until) (?=\w)")


@dataclass(frozen=True)
class _Meaning:
    verb: str
    things: frozenset[str]
    """What it is done to."""
    every: frozenset[str]
    """Those, and where and how it is done."""


def same_step(action: str, steps: Sequence[str]) -> int | None:
    """The step that does the same to the same things. Of several, the one that agrees most on where and how."""
    meant = _meaning(action)
    found = {
        index: (_shared(meant.things, step.things), _shared(meant.every, step.every))
        for index, step in enumerate(map(_meaning, steps))
        if step.verb == meant.verb and _shared(meant.things, step.things) >= 0.5
    }
    return max(found, key=found.__getitem__, default=None)


def _shared(these: frozenset[str], those: frozenset[str]) -> float:
    return len(these & those) / len(these | those) if these or those else 1.0


@lru_cache(maxsize=16384)
def _meaning(action: str) -> _Meaning:
    text = " ".join(action.casefold().replace("_", " ").rstrip(".").split())
    for pattern, plain in _REWORDINGS:
        text = re.sub(rf"\b(?:{pattern})\b", plain, text)
    verb, *every = words(text)
    things = next((named for place in _PLACE.finditer(text) if (named := words(text[: place.start()])[1:])), every)
    return _Meaning(_VERBS.get(verb, verb), frozenset(things), frozenset(every))
