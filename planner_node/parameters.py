"""The planner node's parameters."""

from dataclasses import dataclass

from kitchen_core.models import Model
from kitchen_core.parameters import Parameters, parameter


@dataclass(frozen=True, kw_only=True)
class PlannerParameters(Parameters):
    node = "planner"

    recipe: str = parameter("", "A cookbook name or a file, to start a meal on activation.")
    cook: str = parameter("default", "Whose meal it is, when `start_meal` names nobody.")
    kitchen: str = parameter("default", "The kitchen, when `start_meal` names none.")
    meal_id: str = parameter(
        "", "The id of the meal that `recipe` starts. Launch sets it, so a respawn starts no other."
    )
    resume_within: float = parameter(
        1800.0,
        "`recipe` carries on with the cook's unfinished meal of that dish if it changed within this many seconds.",
        bounds=(0.0, 86400.0),
    )

    def models(self) -> list[Model]:
        return []
