"""The planner node's parameters."""

from dataclasses import dataclass

from kitchen_core.errors import KitchenError
from kitchen_core.models import Model
from kitchen_core.parameters import Parameters, parameter

METHODS = ("default", "vidassist", "llm-ic", "llm-sc1", "llm-sc2", "llm-adaptive")
VALUE_FUNCTIONS = ("generation", "mapping", "partial_plan", "task_graph")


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
    refine: bool = parameter(True, "After each prediction, search for a better plan in the background.")
    method: str = parameter("default", "How plans are refined, and made when no method is named.", choices=METHODS)
    language_model: str = parameter(
        "HuggingFaceTB/SmolLM2-360M-Instruct",
        "A Hugging Face name or a folder; with `server`, the server's name for it.",
    )
    server: str = parameter(
        "",
        "An OpenAI-compatible API, such as http://localhost:8000/v1, to ask instead of a local model. It is sent "
        "dishes and steps, but no names. Its key is read from KITCHEN_ASSISTANT_API_KEY.",
    )
    server_timeout: float = parameter(30.0, "Seconds to wait for each of the server's answers.", bounds=(0.1, 600.0))
    server_retries: int = parameter(2, "Further tries when the server is busy or silent.", bounds=(0, 10))
    context: int = parameter(4096, "The most tokens in a prompt. Examples are dropped first.", bounds=(256, 1_000_000))
    sentence_model: str = parameter(
        "sentence-transformers/all-MiniLM-L6-v2", "Maps the language model's free text to actions."
    )
    entailment_model: str = parameter(
        "cross-encoder/nli-deberta-v3-base", "Weighs prompted knowledge. It loads only for a goal that has no recipe."
    )
    proposals: int = parameter(10, "VidAssist's K: the actions proposed for each partial plan.", bounds=(1, 100))
    beam: int = parameter(3, "The partial plans that VidAssist keeps at each step.", bounds=(1, 100))
    value_functions: str = parameter(",".join(VALUE_FUNCTIONS), "Those that VidAssist uses, separated by commas.")

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.values or not self.values <= set(VALUE_FUNCTIONS):
            raise KitchenError(
                f"planner parameter `value_functions` must list some of {', '.join(VALUE_FUNCTIONS)}, "
                f"not {self.value_functions!r}"
            )

    @property
    def values(self) -> frozenset[str]:
        return frozenset(self.value_functions.replace(",", " ").split())

    def models(self) -> list[Model]:
        return [Model(self.sentence_model)] + ([] if self.server else [Model(self.language_model)])
