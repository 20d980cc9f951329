"""The numbers of the order model. `benchmarks/learning/fit_order.py` chooses and writes them."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

FILE = Path(__file__).with_name("fitted.json")


@dataclass(frozen=True, kw_only=True)
class Fitted:
    #: How many times likelier a cook is to carry on with a step that has just become ready than to take up another.
    carry_on: float
    #: One cook's n meals count as n to this power, since they repeat a habit.
    same_cook: float
    #: An order is no rule if it is broken more often than this for each time that it is kept, and once more.
    most_slips: float
    #: The log-odds that each clue adds.
    weights: Mapping[str, float] = field(default_factory=dict)


@cache
def shipped() -> Fitted:
    return Fitted(**json.loads(FILE.read_text(encoding="utf-8")))
