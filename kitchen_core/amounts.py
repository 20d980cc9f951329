"""Takes the quantities, times and temperatures out of an instruction."""

import re

from kitchen_core.written_times import NUMBER, RANGE_END, TIME_PHRASE

_UNIT = (
    r"cups?|c|tablespoons?|tbsps?|tbs|teaspoons?|tsps?|ounces?|oz|fl\.? oz|pounds?|lbs?|grams?|g|kg|ml|cl|dl|l|cm|mm"
    r"|lit(?:er|re)s?|pints?|gallons?|quarts?|pinch(?:es)?|dash(?:es)?|cloves?|cans?|sticks?|handfuls?|inch(?:es)?"
)
_ABOUT = r"(?:\b(?:about|around|approximately|roughly) )?"
_AMOUNT = rf"(?<![\w/.-]){NUMBER}{RANGE_END}"
_DEGREES = r"(?:(?:[°º˚]|degrees?) ?(?:fahrenheit|celsius|[FC])?|[FC])(?!\w)"
_PATTERNS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"\([^()]*\)?",
        TIME_PHRASE.pattern,
        rf"{_ABOUT}{_AMOUNT} (?:more )?times\b",
        rf"(?:\b(?:at|to|on) )?{_ABOUT}{NUMBER}{RANGE_END} ?{_DEGREES}/?",
        rf"{_ABOUT}(?:(?:\ban? )?{_AMOUNT}(?: and a half)?[ -]?|\b(?:half an?|an?) )"
        rf"(?:more |heaped |level )?(?:{_UNIT})\b\.?(?: of\b)?",
        # A count, but not "into 4" or "2 of them", which would be left without sense.
        rf"(?<!in )(?<!to )(?<!speed ){_ABOUT}{_AMOUNT}(?: (?!of\b|side|by\b|x\b|at\b)|-?$)",
    )
]
_DANGLING = re.compile(r"(?:[\s,./!]|\b(?:for|about|and|or|at|of|to|the|an?)\b)+$", re.IGNORECASE)


def without_amounts(instruction: str) -> str:
    """`Bake 2 lb of beef at 180 °C for 1 hour.` gives `Bake beef`."""
    for pattern in _PATTERNS:
        instruction = " ".join(pattern.sub(" ", instruction).split())
    return _DANGLING.sub("", re.sub(r"(?: ?,)+", ",", instruction))
