"""Spells out what a voice would misread: fractions, units, temperatures and ranges."""

import re
import unicodedata

_UNITS = {
    "tsp": "teaspoon", "tbsp": "tablespoon", "tbs": "tablespoon", "fl oz": "fluid ounce", "fl. oz": "fluid ounce",
    "oz": "ounce", "lb": "pound", "g": "gram", "kg": "kilogram", "mg": "milligram", "ml": "millilitre",
    "cl": "centilitre", "dl": "decilitre", "l": "litre", "pt": "pint", "qt": "quart", "cm": "centimetre",
    "mm": "millimetre", "min": "minute", "sec": "second", "s": "second", "h": "hour", "hr": "hour", "w": "watt",
}  # fmt: skip
_UNITS |= {unit: unit for unit in (*_UNITS.values(), "cup", "inch", "pinch")}
_NOT_AMOUNTS = ("inch", "centimetre", "millimetre", "second", "minute", "hour", "watt")
_PARTS = {2: "half", 3: "third", 4: "quarter", 5: "fifth", 6: "sixth", 8: "eighth", 10: "tenth", 16: "sixteenth"}
_SCALES = {"c": " Celsius", "f": " Fahrenheit", "": ""}
_NO_OF = re.compile(r"(?:of|or|and|to|in|into|on|onto|for|at|with|per|each|at|from|over|until|x|by|more)\b")

_NUMBER = r"(?:(?P<whole>\d+) )?(?P<top>\d+)/(?P<bottom>\d+)|(?P<plain>\d+(?:\.\d+)?)"
_UNIT = "|".join(sorted(map(re.escape, _UNITS), key=len, reverse=True))
_QUANTITY = re.compile(
    rf"(?<![\w/.])(?:{_NUMBER})(?![\d/])"
    rf"(?:(?P<joint>[ -]?)(?P<kind>(?:heaped|level|generous|more) )?(?P<unit>{_UNIT})(?:e?s)?\b"
    r"(?:\.(?= (?-i:[a-z])))?)?",
    re.IGNORECASE,
)
_SIGNS = [
    (re.compile(pattern), spoken)
    for pattern, spoken in (
        (r"(?<=\d)([¼-¾⅐-⅞])", r" \1"),
        ("[º˚]", "°"),
        (r"(?<=\d) ?[-–] ?(?=\d+(?![\d/]))", " to "),
        (r"(?<=\d)-(?=\d+/)", " "),
        (r"(?<=\d) ?in\.?(?= ?[x×] ?\d|\))|(?<=\d)[\"″]", " inch"),
        (r"(?:(?<=\d)|(?<=inch)|(?<=cm)) ?[x×] ?(?=\d)", " by "),
        (r"\b(\d{3}) ?([CFcf])\b", r"\1°\2"),
        (r"(?<=[a-z])/(?=[a-z])", " or "),
        (r"\bapprox\b\.?|~", "about "),
        ("&", " and "),
        (r"[\[\]<>*_#]", " "),  # Piper reads [[...]] as phonemes.
    )
]


def pronounced(text: str) -> str:
    """For example, "Add 1/2 tsp salt" becomes "Add half a teaspoon of salt"."""
    for pattern, spoken in _SIGNS[:2]:
        text = pattern.sub(spoken, text)
    text = unicodedata.normalize("NFKC", text).replace("⁄", "/")
    for pattern, spoken in _SIGNS[2:]:
        text = pattern.sub(spoken, text)
    text = re.sub(r" ?°(?: ?([CcFf])\b)?", lambda found: f" degrees{_SCALES[(found[1] or '').lower()]}", text)
    text = _QUANTITY.sub(_quantity, text)
    return " ".join(re.sub(r"\b(tsp|tbsp)\b", lambda found: _UNITS[found[1]], text).split())


def _quantity(found: re.Match[str]) -> str:
    unit, following = _UNITS.get((found["unit"] or "").lower(), ""), found.string[found.end() :]
    noun_follows = bool(re.match(r" [^\W\d]", following)) and not _NO_OF.match(following[1:])
    thing, of = f"{found['kind'] or ''}{unit}", " of" * (noun_follows and unit not in _NOT_AMOUNTS)
    if found["plain"] or found["whole"]:
        number = found["plain"] or f"{found['whole']} and {_fraction(found)}"
        if not unit or found["joint"] == "-":  # "A 6-oz. dish" is a 6 ounce dish.
            return f"{number} {thing}".rstrip()
        return f"{number} {thing}{'' if number == '1' else 'es' if unit.endswith('ch') else 's'}{of}"
    part = _fraction(found)
    if not unit and not noun_follows:
        return part
    article = "an" if re.match("[aeiou]|hour", thing or following[1:].lower()) else "a"
    if not unit and re.match(r" (?:an?|the|your)\b", following):
        article = ""
    return f"{'half' if part == 'a half' else f'{part} of'} {article} {thing}".rstrip() + of * bool(unit)


def _fraction(found: re.Match[str]) -> str:
    top, name = int(found["top"]), _PARTS.get(int(found["bottom"]))
    if not name:
        return f"{top} over {found['bottom']}"
    return f"{'an' if name == 'eighth' else 'a'} {name}" if top == 1 else f"{top} {name}s".replace("halfs", "halves")
