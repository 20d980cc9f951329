"""Reads a step's words: what is done, to which foods, and in which vessel."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise, takewhile

from snowballstemmer import stemmer

from kitchen_tools.learning.vocabulary import FOOD_VERBS, FRYING, NOT_FOOD, PREPARING, VERBS, VESSELS, Kind

stem = lru_cache(maxsize=65536)(stemmer("english").stemWord)

_VERB_OF_STEM = {stem(verb): verb for verb in VERBS}
_VESSEL_OF_STEM = {stem(name): family for name, family in VESSELS.items()}
_NO_FOOD = frozenset(map(stem, NOT_FOOD)).union(_VERB_OF_STEM, _VESSEL_OF_STEM)
_MISLEADING = re.compile(r"\([^()]*\)|\w+[ -](?:safe|proof)\b|(?:[\d¼-¾⅐-⅞]|\b(?:a|one|two|three|half)) ?cups?\b", re.I)
_COMMENT = re.compile(r"(?<=[a-z]{3})\. [A-Z].*|(?<=\w),? (?:or )?(?:until|if|so that)\b.*|(?<=\w), [a-z]+ing\b[^,]*")
_AMOUNT = re.compile(r"[\d¼-¾⅐-⅞](?![\d\s-]*(?:more )?(?:sec|min|hour))|\b(?:pinch|handful|dash|splash)\b", re.I)
_TOWARDS = ("to", "into", "in", "on", "onto", "over")
FOOD_AS_VERB = re.compile(rf"({'|'.join(FOOD_VERBS)}) (?:the|an?|it|them|your|each|both|one)\b(?! little| bit)", re.I)
_LIGHT_VERBS = ("continue", "keep", "start", "use")
_SOURCE = (
    r"(?:the |your |all |both )?(?:stove\w*|hob|burners?|(?:back |front )?ring|(?:slow )?cooker|gas|flame|heat|oven"
    r"|grill|broiler)\b"
)
_SWITCH = r"(?<!before )(?<!after )(?<!not )\b(?:turn|switch|shut)(?:s|ed|ing)? "
_HEAT_OFF = re.compile(rf"{_SWITCH}(?:off {_SOURCE}|{_SOURCE} off\b)|^{_SOURCE} off$")
_HEAT_ON = re.compile(
    rf"{_SWITCH}(?:on {_SOURCE}|{_SOURCE} (?:on|to)\b)|^(?:gas|hob|ring|stove|oven|grill)(?: on\b|$)"
    rf"|\b(?:light|operate|heat|set|start) (?!(?:the )?ring){_SOURCE}"
)


@dataclass(frozen=True, kw_only=True)
class Wording:
    """`verb` is empty and `kind` is None when no known verb is there. `words` and `foods` hold stems.

    `targets` are the foods that something is put into or onto, and `measured` tells whether an amount is given.
    """

    verb: str
    kind: Kind | None
    words: frozenset[str]
    foods: frozenset[str]
    targets: frozenset[str]
    vessels: frozenset[str]
    measured: bool


def words(text: str) -> list[str]:
    """The words in lower case and without accents. Underscores and hyphens part them."""
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return ["leaf" if word == "leaves" else word for word in re.findall(r"[a-z]+", plain.lower())]


def stems(text: str) -> frozenset[str]:
    return frozenset(map(stem, words(text)))


def verb_of(word: str) -> str:
    """The plain form of a kitchen verb (`chop` for `chopping`), or nothing."""
    return word if word in VERBS else _VERB_OF_STEM.get(stem(word), "")


@lru_cache(maxsize=16384)
def read_wording(action: str) -> Wording:
    plain = _MISLEADING.sub(" ", action)
    head = words(_COMMENT.sub("", plain))
    verb = head[0] if FOOD_AS_VERB.match(" ".join(head)) else _main_verb(head)
    said = stems(plain)
    foods = frozenset(map(stem, head)) - _NO_FOOD
    vessels = frozenset(
        _VESSEL_OF_STEM[name] for name in set(map(stem, head)) - {stem(verb)} if name in _VESSEL_OF_STEM
    )
    if not vessels and verb in FRYING:
        vessels = frozenset({"pan"})
    kind = VERBS.get(verb) or FOOD_VERBS.get(verb)
    if _HEAT_OFF.search(" ".join(head)):
        kind = Kind.HEAT_OFF
    elif kind is not Kind.ADD and _HEAT_ON.search(" ".join(head)):
        kind = Kind.HEAT_ON
    elif verb in ("remove", "take") and (vessels or said & {"heat", "oven", "stove"}) and {"from", "off"} & said:
        kind = Kind.HANDLE
    elif verb == "remove" and foods:
        kind = Kind.FETCH
    handled = [*head[:2], *takewhile(lambda word: word not in _TOWARDS, head[2:])]  # "Stir in" has no target.
    targets = foods.difference(map(stem, handled))
    measured = bool(_AMOUNT.search(action))
    return Wording(verb=verb, kind=kind, words=said, foods=foods, targets=targets, vessels=vessels, measured=measured)


def _main_verb(found: list[str]) -> str:
    """The first verb, unless it only leads to another: "keep stirring", "measure the salt and add it"."""
    verb = next((word for word in found if word in VERBS), "") or next(filter(None, map(verb_of, found)), "")
    for before, word in pairwise(found):
        if verb in _LIGHT_VERBS and verb_of(word) and (before == "to" or (before == verb and word.endswith("ing"))):
            return verb_of(word)
        if VERBS.get(verb) in PREPARING and before in ("and", "then") and VERBS.get(word) is Kind.ADD:
            return word
    return verb
