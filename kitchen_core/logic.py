"""The shape of a node's logic, which live running, replay and tests all drive."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, Protocol

Level = Literal["ok", "warn", "error"]

TICK = 0.5
"""Seconds between calls of `tick`."""


@dataclass(frozen=True)
class Health:
    """One status on `/diagnostics`."""

    name: str
    level: Level = "ok"
    message: str = "ok"
    values: dict[str, str] = field(default_factory=dict)


class Logic(Protocol):
    """Plain Python that is handed the time, in seconds, and never reads a clock."""

    def handle(self, message: object, now: float) -> Sequence[object]:
        """The messages that this one causes. Other nodes' messages are ignored; a refusal is a `KitchenError`."""

    def tick(self, now: float) -> Sequence[object]:
        """The messages that the passing of time causes."""

    def health(self, now: float) -> Sequence[Health]: ...
