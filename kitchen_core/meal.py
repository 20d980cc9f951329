"""A meal: what one cook has done of one recipe. `msg/` describes the fields."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from kitchen_core.progress import Progress
from kitchen_core.recipe import Recipe

CORRECTION = "correct/"
"""How the id starts of an entry that was told, not seen."""


@dataclass(frozen=True, kw_only=True)
class Entry:
    id: str
    action: str
    step: str = ""
    start: float
    end: float
    under_way: bool = False
    confidence: float = 1.0
    status: Literal["seen", "confirmed", "rejected"] = "seen"

    @property
    def told(self) -> bool:
        """Whether it was never seen, so that its times are only those of the correction."""
        return self.id.startswith(CORRECTION)


@dataclass(frozen=True, kw_only=True)
class Note:
    kind: str
    step: str = ""
    time: float = 0.0
    value: float = 0.0
    text: str = ""
    lasting: bool = False


@dataclass(frozen=True, kw_only=True)
class Meal:
    id: str
    revision: int = 0
    cook: str = ""
    kitchen: str = ""
    recipe: Recipe
    state: Literal["cooking", "finished", "abandoned"] = "cooking"
    start: float = 0.0
    end: float = 0.0
    entries: tuple[Entry, ...] = ()
    left_out: tuple[str, ...] = ()
    notes: tuple[Note, ...] = ()
    profile: tuple[Note, ...] = ()

    @property
    def cooking(self) -> bool:
        return self.state == "cooking"

    @cached_property
    def done(self) -> tuple[Entry, ...]:
        """The entries that count as steps: in the recipe, and not rejected."""
        return tuple(entry for entry in self.entries if entry.step and entry.status != "rejected")

    @cached_property
    def progress(self) -> Progress:
        return Progress(self.recipe, frozenset(entry.step for entry in self.done), frozenset(self.left_out))

    def shifted(self, by: float) -> "Meal":
        """The same meal on a clock that was set forward by this many seconds."""
        return replace(
            self,
            start=self.start + by,
            end=0.0 if self.cooking else self.end + by,
            entries=tuple(replace(entry, start=entry.start + by, end=entry.end + by) for entry in self.entries),
            notes=tuple(replace(note, time=note.time + by) for note in self.notes),
            profile=tuple(replace(note, time=note.time + by) for note in self.profile),
        )

    def lasting_notes(self) -> tuple[Note, ...]:
        """The profile of this cook's next meal."""
        notes = (*self.profile, *(note for note in self.notes if note.lasting))
        return tuple({(note.kind, note.step): note for note in notes}.values())
