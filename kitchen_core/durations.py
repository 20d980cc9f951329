"""Lengths of time as people write them."""

import re

from kitchen_core.errors import KitchenError

_NUMBER = r"(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d{1,2})?"
_CLOCK = re.compile(r"(?:(\d+):)?(\d+):([0-5]\d(?:\.\d+)?)")
_PART = re.compile(rf"({_NUMBER})\s*(h(?:ours?|rs?)?|m(?:inutes?|ins?)?|s(?:econds?|ecs?)?)(?![a-z])\.?[\s,]*(?:and )?")
_UNITS = {"h": 3600, "m": 60, "s": 1}


def parse_duration(text: str) -> float:
    """Seconds in `90`, `1:30`, `0:01:30`, `1.5 min` or `1 min 30 s`."""
    words = text.strip().lower()
    if re.fullmatch(_NUMBER, words):
        return float(words)
    if clock := _CLOCK.fullmatch(words):
        return int(clock[1] or 0) * 3600 + int(clock[2]) * 60 + float(clock[3])
    if words and not _PART.sub("", words):
        return sum(float(number) * _UNITS[unit[0]] for number, unit in _PART.findall(words))
    raise KitchenError(f"{text!r} is not a time such as 90.5, 1:30 or '9 min'")


def format_duration(seconds: float) -> str:
    """The shortest text that `parse_duration` reads back."""
    return f"{seconds / 60:.10g} min" if seconds % 60 == 0 else f"{seconds:.10g} s"
