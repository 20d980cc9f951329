"""Checks of the set-up. Each finding that is not ok says how to fix it."""

from dataclasses import dataclass

from kitchen_core.logic import Level


@dataclass(frozen=True)
class Finding:
    level: Level
    text: str
    fix: str = ""
