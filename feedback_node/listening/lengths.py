"""Lengths of time inside a sentence, as people say them."""

import re
from functools import lru_cache

from text_to_num import alpha2digit

_SECONDS = {"h": 3600, "m": 60, "s": 1}
_IDIOMS = (
    (r"(\d+):([0-5]\d)\b(?: minutes?)?", r"\1 minutes \2 seconds"),
    (r"\b(?:a )?couple(?: of)?\b", "2"),
    (r"\b(?:three|3)[ -]quarters of an hour|3/4 (?:of an )?hour", "45 minutes"),
    (r"\b(?:a )?quarter(?: of an|[ -])? ?hour|1/4 (?:of an )?hour", "15 minutes"),
    (r"\b(?:an?|another|1) (hour|minute) and a half", r"1.5 \1"),
    (r"(\d+) (hour|minute)s? and a half", r"\1.5 \2"),
    (r"(\d+)(?: and a half| 1/2| ?½)", r"\1.5"),
    (r"(?:\b(?:a )?half(?: an?)?|1/2|½)[ -](hour|minute)", r"0.5 \1"),
    (r"\b(?:an?|another) (hour|minute)\b", r"1 \1"),
    (r"(\d+ hours?)(?: and)? (\d+)\b(?![ -]?(?:min|sec))", r"\1 \2 minutes"),
    (r"(\d+ minutes?) (\d\d)\b(?![ -]?(?:min|sec))", r"\1 \2 seconds"),
)
_PART = r"(\d+(?:\.\d+)?)[ -]?(?:more )?(hours?|hrs?|minutes?|mins?|seconds?|secs?)\b"
_LENGTH = re.compile(rf"(?:{_PART},? ?(?:and )?)+")


def with_digits(text: str) -> str:
    """Number words as digits. Here a "second" is a length of time, and never 2nd."""
    return "second".join(alpha2digit(part, "en", 0) for part in text.lower().split("second"))


@lru_cache(maxsize=4096)
def length_in(text: str) -> float:
    """Seconds in the first length of time that the text names, or 0. Of "5 to 6 minutes", the longer."""
    text = with_digits(text)
    for idiom, plain in _IDIOMS:
        text = re.sub(idiom, plain, text)
    found = _LENGTH.search(text)
    return sum(float(count) * _SECONDS[unit[0]] for count, unit in re.findall(_PART, found[0])) if found else 0.0
