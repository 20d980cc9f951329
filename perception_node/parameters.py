"""The perception node's parameters."""

from dataclasses import dataclass

from kitchen_core.models import Model
from kitchen_core.parameters import Parameters, parameter


@dataclass(frozen=True, kw_only=True)
class PerceptionParameters(Parameters):
    node = "perception"

    model: str = parameter("google/siglip2-base-patch16-224", "The SigLIP 2 model: a Hugging Face name or a folder.")
    threads: int = parameter(0, "How many pictures the CPU embeds at once; 0 for one a core.", bounds=(0, 256))
    sample_period: float = parameter(0.5, "Seconds between the frames that are used.", bounds=(0.05, 10.0))
    min_confidence: float = parameter(
        0.35,
        "The mean probability that the pictures alone must exceed for an action, the more so for a brief one. Higher "
        "gives fewer false actions, and misses more.",
        bounds=(0.05, 0.99),
    )
    learn_from_meals: bool = parameter(True, "Steps that the cook confirms or rejects teach the meal's kitchen.")

    def models(self) -> list[Model]:
        return [Model(self.model)]
