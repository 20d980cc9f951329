"""Shortens a command to the action that a camera could see."""

import re
from functools import lru_cache

from kitchen_core.amounts import without_amounts

_EXPLANATION = re.compile(
    r",? \b(?:or )?(?:until|till|so|because|while|if|making sure|according to|as needed|as desired|to taste)\b.*"
    r"|, (?:\w+ly )?\w+ing\b.*|[:;!–—] .*| - .*",
    re.IGNORECASE,
)
_LOOSE_AMOUNT = re.compile(
    r" (?:for|after) (?:a few|a couple of|several)(?: more)? (?:sec|min|hour)\w*| after(?= \d)"
    r"|\d+ ?[x×] ?(?=\d)|(?:(?<=heat oven)|(?<=heat the oven)) to .*",
    re.IGNORECASE,
)
_BREAK = re.compile(r" (?:in|into|on|onto|over|with|to|using|by|for|from|at|and) |, ")
_VERB = re.compile(r"^(?:(?:deep|pan|hard|soft|stir)[ -](?=fry|boil|sear))?\S+ ?(?:up |out |off )?")
_MOST_WORDS = 12


@lru_cache(maxsize=4096)
def short_action(command: str) -> str:
    """`Add 2 cups of flour to the bowl until it is thick` gives `add flour to the bowl`."""
    command = command[:400]
    action = _EXPLANATION.sub("", without_amounts(_LOOSE_AMOUNT.sub("", command)))
    if len(action.split()) > _MOST_WORDS:
        starts = (action[: found.start()] for found in _BREAK.finditer(action))
        action = max((start for start in starts if 2 <= len(start.split()) <= _MOST_WORDS), key=len, default=action)
    action = without_amounts(action) or command
    return action[0].lower() + action[1:] if action[1:2].islower() else action


def object_of(action: str) -> str:
    """What the verb acts on: "the onions" in "chop the onions into rings"."""
    found = _BREAK.search(f"{action} ")
    return _VERB.sub("", action[: found.start() if found else None])
