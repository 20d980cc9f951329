"""What the nodes tell each other, as plain values. `msg/` and `srv/` describe the fields.

A `stamp` is the message's header stamp, in seconds.
"""

from dataclasses import dataclass
from typing import Literal

from kitchen_core.meal import Note
from kitchen_core.recipe import Recipe

CAMERAS = ("overhead", "egocentric")

CueKind = Literal["next_step", "missed_step", "repeated_step", "timer", "safety", "answer", "status"]
CameraState = Literal["ok", "absent", "late", "dark", "covered", "frozen"]


@dataclass(frozen=True, kw_only=True)
class ActionEvent:
    stamp: float = 0.0
    action: str
    phase: Literal["started", "finished"] = "started"
    confidence: float = 1.0
    id: str = ""
    meal: str = ""


@dataclass(frozen=True)
class CameraView:
    camera: str
    state: CameraState


@dataclass(frozen=True, kw_only=True)
class View:
    stamp: float = 0.0
    can_see: bool
    moving: bool
    busy: bool = False
    cameras: tuple[CameraView, ...] = ()


@dataclass(frozen=True)
class Ranked:
    action: str
    probability: float


@dataclass(frozen=True, kw_only=True)
class Recognition:
    stamp: float = 0.0
    ranking: tuple[Ranked, ...]
    none: float


@dataclass(frozen=True, kw_only=True)
class Prediction:
    stamp: float = 0.0
    meal: str = ""
    revision: int = 0
    next: tuple[Ranked, ...] = ()
    finished: float = 0.0
    plan: tuple[str, ...] = ()
    refined: bool = False


@dataclass(frozen=True, kw_only=True)
class Cue:
    stamp: float = 0.0
    kind: CueKind
    level: int = 1
    action: str = ""
    text: str
    question: bool = False
    reason: str = ""


@dataclass(frozen=True, kw_only=True)
class Alert(Cue):
    """A cue for a carer's system. It is not spoken."""


@dataclass(frozen=True)
class CueText:
    data: str


@dataclass(frozen=True)
class Heard:
    data: str


@dataclass(frozen=True)
class ClockJump:
    """The computer's clock was set forward by this many seconds, or back. Each node's shell tells its own logic."""

    by: float


@dataclass(frozen=True, kw_only=True)
class StartMeal:
    """Within one process, `recipe` may be the recipe itself."""

    recipe: str | Recipe
    cook: str = ""
    kitchen: str = ""
    id: str = ""


@dataclass(frozen=True, kw_only=True)
class FinishMeal:
    abandoned: bool = False


@dataclass(frozen=True, kw_only=True)
class Correct:
    action: str
    mark: Literal["done", "not_done", "left_out"] = "done"


@dataclass(frozen=True)
class AddNote:
    note: Note
