"""Something that could be said."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from feedback_node.listening.request import Request
from kitchen_core.messages import CueKind
from kitchen_core.recipe import Step

Asks = Literal["", "done", "repeated", "safe", "consent", "dish", "length"]
"""What a question waits for: whether a step is done, was done before, or is made safe; a go-ahead; a dish; a time."""


@dataclass(frozen=True, kw_only=True)
class Prompt:
    """It becomes a cue at `at`, unless the situation has changed by then. So no cue is ever out of date."""

    kind: CueKind
    text: str
    reason: str
    at: float = -math.inf
    step: Step | None = None
    level: int = 1
    asks: Asks = ""
    proposes: Request | None = None
    """The request that an answer to this question completes."""
    instructs: Step | None = None
    """The step that it tells the cook to do, which a following "done" or "how?" is about."""
    alert: str = ""
    """What a carer's system is told at the same time."""
    said: Callable[[], None] = lambda: None
    """Records that it was said."""
