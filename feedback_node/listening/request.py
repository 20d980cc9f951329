"""What the cook asked for, or told the assistant."""

from dataclasses import dataclass
from typing import Literal

from kitchen_core.recipe import Step

Intent = Literal[
    "start",
    "next",
    "left",
    "did_i",
    "done",
    "not_done",
    "about_to",
    "leave_out",
    "repeat",
    "more",
    "set_timer",
    "time_left",
    "cancel_timer",
    "wait",
    "quiet",
    "resume",
    "finish",
    "yes",
    "no",
    "okay",
    "unsure",
    "none",
]


@dataclass(frozen=True)
class Request:
    intent: Intent
    steps: tuple[Step, ...] = ()
    """The steps that were named. With none, "it" is the step that was last spoken of."""
    dish: str = ""
    """A cookbook name."""
    seconds: float = 0.0
    unknown: bool = False
    """It names a step or a dish, but not one that is known."""
    first: "Request | None" = None
    """What was said before a question, as in "I've done that, what's next?"."""
    sure: bool = True
    """A doubtful request is checked with the cook before anything changes."""
