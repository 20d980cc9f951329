"""Lengths of time inside a sentence, as people say them."""

import re
from functools import lru_cache

from text_to_num import alpha2digit

from kitchen_core.written_times import find_lengths

_IDIOMS = (
    (r"(\d+):([0-5]\d)\b(?: minutes?)?", r"\1 minutes \2 seconds"),
    (r"\b(?:a )?couple(?: of)?\b", "2"),
    (r"\b3[ -]quarters of an hour|3/4 of an hour", "45 minutes"),
    (r"\b(?:a )?quarter(?: of an|[ -])? ?hour|1/4 of an hour", "15 minutes"),
    (r"(?<!and a )\bhalf[ -](hour|minute)", r"0.5 \1"),
    (r"\banother (hour|minute)\b", r"1 \1"),
    (r"(\d+ hours?|an hour)(?: and)? (\d+)\b(?![ -]?(?:min|sec))", r"\1 \2 minutes"),
    (r"(\d+ minutes?) (\d\d)\b(?![ -]?(?:min|sec))", r"\1 \2 seconds"),
)
"""What people say but recipes do not write."""


def with_digits(text: str) -> str:
    """Number words as digits. Here a "second" is a length of time, and never 2nd."""
    return "second".join(alpha2digit(part, "en", 0) for part in text.lower().split("second"))


@lru_cache(maxsize=4096)
def length_in(text: str) -> float:
    """Seconds in the first length of time that the text names, or 0. Of "5 to 6 minutes", the longer."""
    text = with_digits(text)
    for idiom, plain in _IDIOMS:
        text = re.sub(idiom, plain, text)
    return float(next((found.most for found in find_lengths(text)), 0))
