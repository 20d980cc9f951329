"""Recognises the assistant's own voice, which a recogniser on `heard` may pick up from the loudspeaker."""

from collections import deque
from difflib import SequenceMatcher
from functools import lru_cache

from feedback_node.listening.words import words_of
from feedback_node.sound.pronounce import pronounced

_LINGERS = 6.0
_REPLIES = ("yes", "no", "i")


class Echoes:
    def __init__(self) -> None:
        self._recent: deque[tuple[str, float]] = deque(maxlen=4)

    def add(self, text: str, ends: float) -> None:
        self._recent.append((text, ends))

    def has(self, text: str, now: float) -> bool:
        """Whether the text is most of a recent cue, or of one of its clauses, and little else."""
        heard = words_of(pronounced(text[:600]))
        cues = (cue for cue, ends in self._recent if now <= ends + _LINGERS)
        return any(_repeats(heard, part) for cue in cues for part in _parts(cue))


@lru_cache(maxsize=16)
def _parts(cue: str) -> list[list[str]]:
    spoken = pronounced(cue)
    return [words_of(part) for part in {spoken, *spoken.replace(":", ";").split(";")}]


def _repeats(heard: list[str], said: list[str]) -> bool:
    if not heard or (heard[0] in _REPLIES and heard[:2] != said[:2]):  # An answer may borrow its question's words.
        return False
    shared = sum(block.size for block in SequenceMatcher(None, heard, said, autojunk=False).get_matching_blocks())
    return shared >= max(0.8 * len(heard), 0.6 * len(said), min(3, len(said)))
