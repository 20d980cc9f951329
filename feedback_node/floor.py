"""Turn-taking: one cue at a time, and room to answer a question."""

import math

from feedback_node.prompt import Prompt
from kitchen_core.messages import CueKind

PRIORITY: tuple[CueKind, ...] = ("answer", "repeated_step", "safety", "timer", "missed_step", "status", "next_step")
URGENT: tuple[CueKind, ...] = ("repeated_step", "safety")

_LETTERS_A_SECOND = 14.0
_BREATH = 1.0
_BREAK_IN_AFTER = 2.0
_ROOM_TO_ANSWER = 8.0
_OPEN_FOR = 60.0


def speaking_time(text: str, rate: float) -> float:
    """An estimate, since the voice may be another computer's and cues must not depend on its speed."""
    return len(text) / _LETTERS_A_SECOND / rate + _BREATH


class Floor:
    def __init__(self, rate: float) -> None:
        self._rate = rate
        self.last: Prompt | None = None
        self.started = self.ends = -math.inf
        self._answered = False

    def take(self, prompt: Prompt, now: float) -> None:
        self.last, self._answered = prompt, False
        self.started, self.ends = now, now + speaking_time(prompt.text, self._rate)

    def question(self, now: float) -> Prompt | None:
        """The question that a yes or a no would answer."""
        is_open = self.last and self.last.asks and not self._answered and now <= self.ends + _OPEN_FOR
        return self.last if is_open else None

    def answered(self) -> None:
        self._answered = True

    def free_at(self, prompt: Prompt) -> float:
        """Nothing asks over an open question, whose "yes" could then confirm the wrong thing."""
        if not self.last:
            return -math.inf
        if self.last.asks and not self._answered:
            hurried = prompt.kind == "repeated_step" or (prompt.kind == "safety" and prompt.step == self.last.step)
            return self.ends + (0 if hurried else _ROOM_TO_ANSWER)
        if prompt.kind in URGENT and self.last.kind not in URGENT:
            return min(self.ends, self.started + _BREAK_IN_AFTER)
        return self.ends
