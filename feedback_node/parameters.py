"""The feedback node's parameters."""

from dataclasses import dataclass

from kitchen_core.models import Model
from kitchen_core.parameters import Parameters, parameter


@dataclass(frozen=True, kw_only=True)
class FeedbackParameters(Parameters):
    node = "feedback"

    stall_after: float = parameter(
        60.0, "Idle seconds before a cue, until the cook's own are known.", bounds=(1.0, 3600.0)
    )
    speak: bool = parameter(True, "Speak cues on this computer's sound device.")
    listen: bool = parameter(True, "Listen on this computer's microphone. `heard` works either way.")

    def models(self) -> list[Model]:
        return []
