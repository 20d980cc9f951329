"""Turns a step, in any recipe's wording, into descriptions of what a camera would see."""

import re
from dataclasses import dataclass
from functools import lru_cache

from kitchen_core.recipe import key
from perception_node.verbs import VERBS

_PLAIN = ("a photo of a person {}.", "first-person view of hands {} in a kitchen.")
_CLOSE_UP = (_PLAIN[0], "a still from a cooking video: {}.", "close-up of {}.", "{}")
_LOOK = "first-person view of {} in a kitchen."
_MOST_CLAUSES = 3
_MOST_WORDS = 12
"""Of a clause. What is handled comes first, and the advice that follows only blurs it."""

_NUMBER = r"\d[\d.,/⁄ -]*(?:to \d+ ?)?"
_UNIT = (
    r"(?:tsps?|tbsps?|teaspoons?|tablespoons?|cups?|g|kg|grams?|ml|l|litres?|liters?|oz|ounces?|lbs?|pounds?"
    r"|pinch(?:es)?|inch(?:es)?|cm|mm)\b\.?"
)
_TIME_OR_HEAT = r"(?:minutes?|mins?|seconds?|secs?|hours?|degrees?(?: [cf])?|° ?[cf]?)(?!\w)"
_UNSEEN = re.compile(
    rf"\([^)]*\)|\buntil\b[^.;]*|(?:\b(?:for|at|to) )?(?:about )?{_NUMBER}{_TIME_OR_HEAT}"
    rf"|(?:about )?{_NUMBER}(?:{_UNIT}(?: of\b)?)?"
)
_VERB = "|".join(re.escape(verb) for verb in sorted(VERBS, key=len, reverse=True))
_OPENING = re.compile(rf"(?:(?:\w+ly|now|first|next|then) )*({_VERB})\b(?:-\1\b)?[ -]*(.*)")
# These are as often things or places as verbs: "add oil and butter", "salt and pepper the top".
_ALSO_NOUNS = "butter|juice|zest|toast|spoon|plate|brown|skin|shell|roll|wrap|dry|microwave|top|core|cube"
_JOINT = re.compile(
    rf"(?:[,;.] (?:and |then )*| (?:and |then )+)(?!(?:{_ALSO_NOUNS})\b(?! the))(?=(?:\w+ly )?(?:{_VERB})\b)"
)
_FILLERS = re.compile(r"\b(?:an?|the|some|of|to|into|in|on|onto|with|and|from|it|them|up|out|over|for|your)\b")


@dataclass(frozen=True)
class Clause:
    """`verb` is empty where the clause opens with none that is known."""

    verb: str
    rest: str


def descriptions(action: str) -> tuple[list[str], list[str]]:
    """The step as it is worded, and what its verbs look like. The second list may be empty."""
    parts = clauses(action)
    looks = [look.format(part.rest or "food") for part in parts if part.verb for look in VERBS[part.verb].looks]
    return [prompt.format(_doing(action)) for prompt in _PLAIN], [_LOOK.format(look) for look in looks]


def close_ups(action: str) -> list[str]:
    """The step as the caption of a picture that shows little but the food."""
    return [prompt.format(_doing(action)) for prompt in _CLOSE_UP]


@lru_cache(maxsize=4096)
def clauses(action: str) -> tuple[Clause, ...]:
    """The things that a step asks for, without the amounts, times and temperatures that no picture shows."""
    spelled = key(action.replace("_", " "))
    text = " ".join(_UNSEEN.sub(" ", spelled).split()).replace(" ,", ",").strip(" .,;:!") or spelled
    found = [(_OPENING.fullmatch(part), part) for part in _JOINT.split(text)]
    parts = [Clause(*match.groups()) if match else Clause("", part) for match, part in found]
    # "Peel and chop the onion": a verb with no object shares the last one's.
    rests = [(part.rest or parts[-1].rest).split() for part in parts]
    kept = zip(parts[:_MOST_CLAUSES], rests, strict=False)
    return tuple(Clause(part.verb, " ".join(rest[:_MOST_WORDS])) for part, rest in kept)


def families(action: str) -> frozenset[str]:
    """The kinds of movement in a step, such as `cut` for "dice the onions"."""
    return frozenset(VERBS[part.verb].family for part in clauses(action) if part.verb)


def overlap(first: str, second: str) -> bool:
    """Whether two steps do the same kind of thing to the same thing, as "cut onion" and "dice the red onions" do."""
    return bool(families(first) & families(second) and _things(first) & _things(second))


def _things(action: str) -> frozenset[str]:
    """The words of a step besides its verbs, such as `onion` for "dice the onions"."""
    words = {word for part in clauses(action) for word in re.findall(r"\w+", _FILLERS.sub("", part.rest))}
    return frozenset(re.sub(r"(?:(?<=o)es|(?<=[sc]h)es|(?<!s)s)$", "", word) for word in words)


def _doing(action: str) -> str:
    return " and ".join(f"{_gerund(part.verb)} {part.rest}".strip() for part in clauses(action))


def _gerund(verb: str) -> str:
    if not verb:
        return ""
    word, space, particle = verb.partition(" ")
    if re.fullmatch(r"[^aeiou]*[aeiou][^aeiouwxy]", word):
        word += word[-1]
    elif word.endswith("e") and not word.endswith(("ee", "saute")):
        word = word[:-1]
    return f"{word}ing{space}{particle}"
