"""What feedback remembers. It lives in the meal's notes, so that a restart loses none of it."""

from collections import defaultdict
from typing import Literal

from kitchen_core.meal import Meal, Note
from kitchen_core.messages import AddNote

Kind = Literal[
    "cued",  # A next step was given. `value` is the level, and `text` how: said, asked or requested.
    "outcome",  # What followed a cue of level `value`: helped or unaided.
    "unhurried",  # A cue was not needed, so this meal's waits are at least `value` seconds.
    "asked",  # The cook was asked whether the step is done.
    "told",  # The cook's word on the step. `text` is the mark.
    "warned",  # A repeat was pointed out. `text` is the entry's id.
    "timer",  # A spoken timer of `value` seconds.
    "rung",  # A timer ended or was stopped. `text` is its name.
    "pressed",  # A safety cue.
    "vouched",  # A safety step's entry, named by `text`, was confirmed at this time.
    "carried",  # An earlier meal's safety step is unconfirmed (`value` 1), or is confirmed now (0).
    "hold",  # The cook asked for `value` seconds of peace.
    "quiet",  # The cook asked for silence (`value` 1), or for help again (0).
    "said",  # A status that is given only once, or the closing of the meal. `text` names it.
    "owed",  # Lasting: a safety step is unconfirmed (`value` 1), or confirmed (0).
    "wait",  # Lasting: seconds to wait after this step.
    "pace",  # Lasting: the length of this cook's longer pauses.
    "level",  # Lasting: the level of help to start at.
    "unseen",  # Lasting: the share of steps, among those asked about, that were done without being seen.
]


class Notebook:
    """A note counts from the moment that it is written, and is pending until the planner hands it back."""

    def __init__(self) -> None:
        self.pending: list[Note] = []
        self._meal = ""
        self._unsent: list[Note] = []
        self._notes: dict[str, list[Note]] = defaultdict(list)
        self._learned: dict[tuple[str, str], Note] = {}

    def follow(self, meal: Meal) -> None:
        self.pending = [note for note in self.pending if meal.id == self._meal and note not in meal.notes]
        self._meal = meal.id
        self._notes.clear()
        self._learned = {(note.kind, note.step): note for note in meal.profile}
        for note in (*meal.notes, *self.pending):
            self._index(note)

    def write(self, note: Note) -> None:
        if note not in self._notes[note.kind]:
            self.pending.append(note)
            self._index(note)
            if self._meal:  # The planner has nowhere to keep a note before the first meal.
                self._unsent.append(note)

    def requests(self) -> list[AddNote]:
        """The notes that the planner has not been sent yet."""
        unsent, self._unsent = self._unsent, []
        return [AddNote(note) for note in unsent]

    def all(self, kind: Kind, step: str | None = None) -> list[Note]:
        """This meal's notes, oldest first."""
        return [note for note in self._notes[kind] if step is None or note.step == step]

    def last(self, kind: Kind, step: str | None = None) -> Note | None:
        return next(reversed(self.all(kind, step)), None)

    def said_at(self, status: str) -> float | None:
        """When a status that is given only once was last given in this meal."""
        return next((note.time for note in reversed(self._notes["said"]) if note.text == status), None)

    def learned(self, kind: Kind, step: str = "", *, default: float = 0.0) -> float:
        """The latest lasting value, from this meal or an earlier one."""
        return note.value if (note := self._learned.get((kind, step))) else default

    def _index(self, note: Note) -> None:
        self._notes[note.kind].append(note)
        if note.lasting:
            self._learned[note.kind, note.step] = note
