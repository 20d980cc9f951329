"""Finds the lengths of time in a sentence."""

import re
import unicodedata
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

_COUNTS = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_TENS = {"twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60, "ninety": 90}
_WORDS = {word: number for number, word in enumerate(_COUNTS.split(), start=1)} | _TENS
_PART = r"[¼-¾⅐-⅞]|\d{1,2}[/⁄][1-9]\d?"

#: A number as recipes write it: 2, 1.5, 1,5, 1 1/2, 1½ or twenty-five.
NUMBER = (
    rf"(?:(?:\d{{1,4}}[ -]?(?=[¼-¾⅐-⅞])|\d{{1,4}}[ -])?(?:{_PART})|\d{{1,6}}(?:[.,]\d{{1,3}})?|\.\d{{1,3}}"
    rf"|\b(?:(?:{'|'.join(_TENS)})[ -])?(?:{'|'.join(_WORDS)})\b)"
)
_UP_TO = r" ?(?:-|–|—|to|or) ?"
RANGE_END = rf"(?:{_UP_TO}{NUMBER})?"
_AND_A_PART = r"(?: and (?:a half|a quarter|three quarters))?"
_PARTS = {"": 0, " and a half": 0.5, " and a quarter": 0.25, " and three quarters": 0.75}
_UNIT = r"(?:hours?|hrs?|h|minutes?|mins?|seconds?|secs?|s)(?![^\W\d])"
_REST = re.compile(rf",?(?: and)? ?(\d{{1,2}}) ?((?!h){_UNIT})", re.IGNORECASE)
# As in "1 hr 30" and "1h30", but not "1 hour 20 cm from the flame".
_BARE_MINUTES = r"(?:(?<=h)|(?<=hr)|(?<=hrs)|(?<=hour)|(?<=hours)) ?[1-5][05](?=$|[.,;)](?!\d)| (?:until|or|at|in)\b)"
_DECADE = r"(?:19|20)\d0 ?s\b"
_TIME = re.compile(
    rf"(?<![\d.,/])(?!{_DECADE})(?P<amount>{NUMBER}|\bhalf an?\b|\ban?(?= (?:hour|minute)))(?P<part>{_AND_A_PART})"
    rf"(?:{_UP_TO}(?P<most>{NUMBER}))?(?: more| additional| further| extra)?"
    rf"[ -]?(?P<unit>{_UNIT})(?P<part_after>{_AND_A_PART})"
    rf"(?P<rest>(?:{_REST.pattern}){{0,2}})(?P<bare>{_BARE_MINUTES})?",
    re.IGNORECASE,
)
_NO_WAIT = re.compile(r"\b(?:every|each|within|last|final|keeps? for)\W+$", re.IGNORECASE)
_SECONDS = {"h": 3600, "m": 60, "s": 1}

#: A length of time with the small words round it: "for about 5 more minutes".
TIME_PHRASE = re.compile(
    r"(?:\b(?:for|about|around|approximately|roughly|just|another|an additional|a further|at least|a minimum of"
    r"|up to) ){0,4}"
    rf"{_TIME.pattern}(?: more| longer| or so| (?:on each|per|a) side)?",
    re.IGNORECASE,
)


class Length(NamedTuple):
    """In seconds. The two differ for a range. `at` is its place in the text."""

    least: float
    most: float
    at: int


def find_lengths(text: str) -> Iterator[Length]:
    for found in _TIME.finditer(text):
        least = _value(found["amount"].lower()) + _PARTS[(found["part"] or found["part_after"]).casefold()]
        most = _value(found["most"].lower()) if found["most"] else least
        unit = _SECONDS[found["unit"][0].lower()]
        rest = sum(int(count) * _SECONDS[name[0].lower()] for count, name in _REST.findall(found["rest"]))
        rest += 60 * int(found["bare"] or 0)
        yield Length(round(least * unit + rest), round(most * unit + rest), found.start())


def find_timer(text: str) -> float:
    """Seconds in the first time given, or 0. Of a range it takes the start, when the food should first be checked."""
    return next((found.least for found in find_lengths(text) if not _NO_WAIT.search(text[: found.at][-12:])), 0)


def _value(amount: str) -> float:
    if amount.startswith("half"):
        return 0.5
    parts = re.findall(r"[a-z]+|[¼-¾⅐-⅞]|[\d./]+", amount.replace(",", ".").replace("⁄", "/"))
    return sum(
        _WORDS.get(part, 1)
        if part.isalpha()
        else unicodedata.numeric(part)
        if len(part) == 1
        else float(Fraction(part))
        for part in parts
    )
