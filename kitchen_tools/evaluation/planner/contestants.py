"""Every method that `eval` knows, by name."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from kitchen_tools.evaluation.planner.baselines import Bigram, Trained
from kitchen_tools.evaluation.planner.protocols import Case
from kitchen_tools.evaluation.planner.runs import Method
from planner_node.bank import Bank
from planner_node.fusion.predictor import Predictor
from planner_node.fusion.search import respond
from planner_node.language.model import Check, Prompt
from planner_node.methods import Methods
from planner_node.parameters import PlannerParameters
from planner_node.query import Answer, Query
from planner_node.tecson import Tecson
from planner_node.vidassist.search import LLM_AGENT, LLM_BASELINE, Search, VidAssist


class Contestants:
    """They share one language model. `top` is how many choices Tecson's methods ask it for."""

    def __init__(self, parameters: PlannerParameters, *, epochs: int, top: int = 3) -> None:
        self._parameters, self._epochs, self._top = parameters, epochs, top
        self._methods, self._immediate = Methods(parameters), Methods(parameters)
        self._immediate.immediate = True

    def named(self, name: str) -> Method:
        methods, given = self._methods, self._parameters
        match name.partition(":"):
            case ("default" | "immediate", _, _):
                answering = methods if name == "default" else self._immediate
                return lambda case: answering.answer(case.query, "default")
            case ("bigram", _, _):
                return predicting(lambda query, _: Bigram(query, Bank(query)))
            case ("lstm" | "moe", _, _):
                return predicting(lambda q, seed: Trained(q, experts=name == "moe", epochs=self._epochs, seed=seed))
            case ("vidassist", _, listed):
                values = replace(given, value_functions=listed.replace("+", ",") or given.value_functions).values
                return self._searching(Search(proposals=given.proposals, beam=given.beam, values=values))
            case ("llm-baseline", _, _):
                return self._searching(LLM_BASELINE)
            case ("llm-agent", _, _):
                return self._searching(replace(LLM_AGENT, proposals=given.proposals))
        return lambda case: Tecson(methods.model(), methods.sentences, name, case.query, top=self._top).answer()

    def _searching(self, search: Search) -> Method:
        return lambda case: VidAssist(self._remembering, self._methods.sentences(), search, case.query).answer()

    @cached_property
    def _remembering(self) -> Any:
        return _Remembering(self._methods.model())


class _Remembering:
    """A language model that gives each answer once, so an ablation's variants see the same proposals at no cost."""

    def __init__(self, model: Any) -> None:
        self._model, self.fits = model, model.fits
        self._answers: dict[tuple[object, ...], Any] = {}

    def complete(self, prompts: Sequence[Prompt], *, check: Check, **how: Any) -> list[Any]:
        return self._once(prompts, tuple(how.items()), lambda new: self._model.complete(new, **how))

    def agreement(self, prompts: Sequence[Prompt], check: Check) -> list[Any]:
        return self._once(prompts, (), self._model.agreement)

    def _once(self, prompts: Sequence[Prompt], how: object, ask: Callable[[list[Prompt]], list[Any]]) -> list[Any]:
        if new := [prompt for prompt in prompts if (prompt, how) not in self._answers]:
            self._answers.update(((prompt, how), answer) for prompt, answer in zip(new, ask(new), strict=True))
        return [self._answers[prompt, how] for prompt in prompts]


def predicting(build: Callable[[Query, int], Predictor]) -> Method:
    """A method from any predictor, which is built once for each meal and seed and searched as the default is."""
    kept: dict[object, Predictor] = {}

    def answer(case: Case) -> Answer:
        if (meal := (case.meal, case.seed)) not in kept:
            kept.clear()
            kept[meal] = build(case.query, case.seed)
        return respond(kept[meal], case.query)

    return answer
