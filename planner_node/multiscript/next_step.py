"""Subsequent step prediction: the next step in free text, from a goal and the steps so far."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from kitchen_core.amounts import without_amounts
from kitchen_core.sentences import Sentences
from planner_node.language.local import LocalModel
from planner_node.language.model import Check, LanguageModel, Prompt, never
from planner_node.multiscript.entailment import Entailment
from planner_node.multiscript.fusion import Fusion, write_fused
from planner_node.multiscript.knowledge import usual_steps

_STEPS_SHOWN = 6
#: A draft that is this like a step already done repeats it, and one that is this like it may do so in other words.
_REPEATS, _MAY_REPEAT = 0.9, 0.6


@dataclass(frozen=True)
class Knowledge:
    """A dish's usual steps, and their weight in the fusion.

    If it is `checked`, the drafts written without it compete too, and judge with it. Only ablations turn that off.
    """

    steps: Sequence[str] = ()
    weight: float = 0.0
    checked: bool = True

    @property
    def trusted(self) -> bool:
        return self.weight > 0.5

    @property
    def usual(self) -> list[str]:
        """The steps without their amounts, which are only guesses."""
        return [without_amounts(step) or step for step in self.steps]


class NextStep:
    """A server gives no token distributions. With one, the knowledge is used whole or not at all."""

    def __init__(self, language: LanguageModel, sentences: Sentences, entailment: Entailment) -> None:
        self.language, self._sentences, self._entailment = language, sentences, entailment

    def knowledge(self, goal: str, check: Check = never) -> Knowledge:
        return self.gated(goal, usual_steps(self.language, [goal], check)[0])

    def gated(self, goal: str, steps: Sequence[str]) -> Knowledge:
        """The weight is rounded, so that knowledge that counts for next to nothing costs no time."""
        return Knowledge(steps, round(self._entailment.confidence(goal, steps), 1))

    def predict(self, goal: str, cases: Sequence[tuple[Sequence[str], Knowledge]], check: Check = never) -> list[str]:
        """The next step after each list of done steps. Amounts are left out, since the model could only guess them."""
        fusions = [self._fusion(goal, done, knowledge) for done, knowledge in cases]
        if not isinstance(self.language, LocalModel):
            prompts = [
                one.informed if told.trusted else one.plain for one, (_, told) in zip(fusions, cases, strict=True)
            ]
            answers = self.language.complete(prompts, tokens=24, stop=".\n", check=check)
            return [_as_step(found[0].text) for found in answers]
        judges = [
            self._fusion(goal, done, Knowledge()) if knowledge.checked else fusion
            for (done, knowledge), fusion in zip(cases, fusions, strict=True)
        ]
        drafts = {
            fusion: {step: chance for text, chance in written.items() if (step := _as_step(text))}
            for fusion, written in write_fused(self.language, [*fusions, *judges], check).items()
        }
        return [
            self.agreed([*drafts[judge], *drafts[fusion]], drafts[judge], done, knowledge)
            for (done, knowledge), fusion, judge in zip(cases, fusions, judges, strict=True)
        ]

    def agreed(
        self, drafts: Sequence[str], judges: Mapping[str, float], done: Sequence[str], knowledge: Knowledge
    ) -> str:
        """The draft that is most like the `judges`, the steps so far and the usual steps, and repeats no step, if any.

        Each judge is weighed by the root of its chance, and the usual steps by the knowledge's weight.
        """
        if not judges:
            return ""
        embed = self._sentences.embed
        drafted = embed(drafts)
        scores = np.average(drafted @ embed(list(judges)).T, axis=1, weights=np.sqrt(list(judges.values())))
        for steps, weight in ((done, 1.0), (knowledge.usual, knowledge.checked * min(knowledge.weight, 1))):
            if steps:
                scores += weight * (drafted @ embed(steps).T).mean(axis=1)
        ranked = dict.fromkeys(drafts[place] for place in np.argsort(-scores, kind="stable"))
        return next((draft for draft in ranked if not self.repeats(draft, done)), "")

    def repeats(self, step: str, done: Sequence[str]) -> bool:
        """Whether the step is one of those that are done, in the same words or in others."""
        likeness = self._sentences.embed(done) @ self._sentences.embed([step])[0]
        alike = [earlier for earlier, like in zip(done, likeness, strict=True) if like > _MAY_REPEAT]
        return bool((likeness > _REPEATS).any()) or self._entailment.implies_any(step, alike)

    def ahead(self, done: Sequence[str], usual: Sequence[str]) -> Sequence[str]:
        """The usual steps after the one that is most like the cook's last, and always the final one."""
        if not done:
            return usual
        reached = int((self._sentences.embed(usual) @ self._sentences.embed(done[-1:])[0]).argmax())
        return usual[reached + 1 :] or usual[-1:]

    def _fusion(self, goal: str, done: Sequence[str], knowledge: Knowledge) -> Fusion:
        shown = done[-_STEPS_SHOWN:]
        request = f"Write the steps of this recipe, one short action a line: {goal}"
        plain = Prompt(request, f"{_numbered(shown, 1)}{len(shown) + 1}.")
        if not (knowledge.steps and knowledge.weight):
            return Fusion(plain, plain, 0.0)
        ahead = self.ahead(done, knowledge.usual)
        # Only when it is numbered to follow on from the cook's last step does a small model heed the knowledge.
        cookbook = _numbered([*shown[-1:], *ahead], max(len(shown), 1))
        return Fusion(plain, Prompt(f"{request}\n\nIn my cookbook it goes:\n{cookbook}", plain.start), knowledge.weight)


def _as_step(text: str) -> str:
    """Nothing for a heading, such as "Ingredients:"."""
    return "" if text.endswith(":") else without_amounts(text)


def _numbered(steps: Sequence[str], first: int) -> str:
    return "".join(f"{number}. {step.strip(' .')}.\n" for number, step in enumerate(steps, start=first))
