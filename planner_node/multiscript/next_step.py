"""Subsequent step prediction: the next step in free text, from a goal and the steps so far."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kitchen_core.amounts import without_amounts
from kitchen_core.recipe import key
from kitchen_core.sentences import Sentences
from planner_node.language.local import LocalModel
from planner_node.language.model import Check, LanguageModel, Prompt, never
from planner_node.multiscript.entailment import Entailment
from planner_node.multiscript.fusion import Fusion, write_fused
from planner_node.multiscript.knowledge import usual_steps

#: The weight of knowledge that is surely about the dish. Above this, the model copies it and ignores the cook.
FULL_WEIGHT = 0.5
_STEPS_SHOWN = 6


@dataclass(frozen=True)
class Knowledge:
    """A dish's usual steps, and their weight in the fusion. Only the ablations use knowledge that is not `gated`."""

    steps: Sequence[str] = ()
    weight: float = 0.0
    gated: bool = False


class NextStep:
    """A server gives no token distributions. With one, the knowledge is used whole or not at all."""

    def __init__(self, language: LanguageModel, sentences: Sentences, entailment: Entailment) -> None:
        self.language, self._sentences, self._entailment = language, sentences, entailment

    def knowledge(self, goal: str, check: Check = never) -> Knowledge:
        return self.gated(goal, usual_steps(self.language, [goal], check)[0])

    def gated(self, goal: str, steps: Sequence[str]) -> Knowledge:
        return Knowledge(steps, FULL_WEIGHT * self._entailment.confidence(goal, steps), gated=True)

    def predict(self, goal: str, cases: Sequence[tuple[Sequence[str], Knowledge]], check: Check = never) -> list[str]:
        """The next step after each list of done steps. Amounts are left out, since the model could only guess them."""
        fusions = [self._fusion(goal, done, knowledge) for done, knowledge in cases]
        if not isinstance(self.language, LocalModel):
            prompts = [one.informed if one.weight > FULL_WEIGHT / 2 else one.plain for one in fusions]
            answers = self.language.complete(prompts, tokens=24, stop=".\n", check=check)
            return [without_amounts(found[0].text) for found in answers]
        gated = [index for index, (done, knowledge) in enumerate(cases) if done and knowledge.gated]
        fusions += [replace(fusions[index], weight=0.0) for index in gated]
        steps = [without_amounts(text) for text in write_fused(self.language, fusions, check)]
        for index, plain in zip(gated, steps[len(cases) :], strict=True):
            steps[index] = self.nearest(cases[index][0][-1], [plain, steps[index]])
        return steps[: len(cases)]

    def nearest(self, last: str, steps: Sequence[str]) -> str:
        """The step that is most like the cook's last. Even the right dish's knowledge can lead away from the cook."""
        return steps[int((self._sentences.embed(steps) @ self._sentences.embed([last])[0]).argmax())]

    def _fusion(self, goal: str, done: Sequence[str], knowledge: Knowledge) -> Fusion:
        shown = [step.strip(" .") for step in done[-_STEPS_SHOWN:]]
        request = f"Write the steps of this recipe, one short action a line: {goal}"
        start = "".join(f"{number}. {step}.\n" for number, step in enumerate(shown, start=1)) + f"{len(shown) + 1}."
        if not (expected := self.expected(done, knowledge.steps)):
            return Fusion(Prompt(request, start), Prompt(request, start), 0.0)
        last = f"{len(shown)}. {shown[-1]}.\n" if shown else ""
        informed = f"{request}\n\nIn my cookbook it goes:\n{last}{len(shown) + 1}. {expected}."
        return Fusion(Prompt(request, start), Prompt(informed, start), knowledge.weight)

    def expected(self, done: Sequence[str], usual: Sequence[str]) -> str:
        """The usual step that follows the one most like the cook's last, or nothing if it has been done."""
        if not usual:
            return ""
        following = usual.index(self.nearest(done[-1], usual)) + 1 if done else 0
        step = usual[min(following, len(usual) - 1)]
        return "" if key(step) in map(key, done) else step
