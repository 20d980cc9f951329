"""The perception node's parameters."""

from dataclasses import dataclass

from kitchen_core.models import Model
from kitchen_core.parameters import Parameters, parameter


@dataclass(frozen=True, kw_only=True)
class PerceptionParameters(Parameters):
    node = "perception"

    model: str = parameter("google/siglip2-base-patch16-224", "The image-text model: a Hugging Face name or a folder.")
    sample_period: float = parameter(0.5, "Seconds between the frames that are used.", bounds=(0.05, 10.0))

    def models(self) -> list[Model]:
        return [Model(self.model)]
