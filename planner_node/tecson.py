"""Tecson et al.'s predictors: a language model is shown earlier meals, and asked for its top choices in turn."""

import random
from collections.abc import Callable, Sequence

import numpy as np

from kitchen_core.recipe import key
from kitchen_core.sentences import Sentences
from planner_node.bank import Bank
from planner_node.language.model import Check, LanguageModel, Prompt, fitted, never
from planner_node.query import LONGEST_PLAN, Answer, Meals, NoPlan, Query, Report, unheard

_END = "end of meal"
_ORDINALS = ("best", "second-best", "third-best", "fourth-best")
_ADAPTS_AFTER = 2
_LISTED = 200
"""A bank with more actions than this would fill the prompt, so it is not listed."""


def shared_context(method: str, query: Query) -> Meals:
    """None, one or two of each other cook's meals. `llm-adaptive` drops them from the cook's third meal on."""
    each = {"llm-ic": 0, "llm-sc1": 1, "llm-sc2": 2, "llm-adaptive": int(len(query.own) < _ADAPTS_AFTER)}[method]
    by_cook: dict[object, list[tuple[str, ...]]] = {}
    for cook, meal in zip(query.example_cooks or range(len(query.examples)), query.examples, strict=True):
        by_cook.setdefault(cook, []).append(meal)
    draw = random.Random(0)
    return tuple(meal for meals in by_cook.values() for meal in draw.sample(meals, min(each, len(meals))))


class Tecson:
    """`sentences` is only called if an answer is none of the actions. `top` is how many actions are asked for."""

    def __init__(
        self, model: LanguageModel, sentences: Callable[[], Sentences], method: str, query: Query, *, top: int = 3
    ) -> None:
        self._model, self._sentences, self._query, self._top = model, sentences, query, top
        self._bank = Bank(query)
        self._meals = [
            *(f"Another cook: {', '.join(meal)}, {_END}\n" for meal in shared_context(method, query)),
            *(f"This cook, earlier: {', '.join(meal)}, {_END}\n" for meal in query.own),
        ]

    def answer(self, check: Check = never, report: Report = unheard) -> Answer:
        """The model gives an order and no probabilities, so each choice gets half of the share before it."""
        bank, history, end = self._bank, self._bank.trace(self._query.done), len(self._bank)
        allowed = bank.allowed(history)
        options, choices = [*np.flatnonzero(allowed).tolist(), end], list[int]()
        while options and len(set(choices) - {end}) < self._top:
            choices.append(self._choose(history, options, choices, check))
            options.remove(choices[-1])
        chances = np.zeros(end + 1)
        chances[options] = 0.5 ** (len(choices) + 1) / max(len(options), 1)
        chances[choices] = 0.5 ** np.arange(1, len(choices) + 1)
        chances /= chances.sum()
        plan = self._plan(history, choices, check, report)
        return Answer(next=bank.ranking(chances, allowed), finished=float(chances[end]), plan=bank.names(plan))

    def _plan(self, history: list[int], first: list[int], check: Check, report: Report) -> list[int]:
        """The paper predicts one step. A plan takes the best choice again and again."""
        bank, horizon, end = self._bank, self._query.horizon, len(self._bank)
        last, plan = bank.final(self._query.last), list[int]()
        while len(plan) < (horizon or LONGEST_PLAN) - (last is not None):
            so_far = [*history, *plan]
            options = np.flatnonzero(bank.allowed(so_far)).tolist()
            if not horizon:  # Without repeats, the plan is sure to end.
                options = [step for step in options if step not in so_far]
                options += [] if options and bank.owed(so_far, last).any() else [end]
            if not options:
                raise NoPlan
            known = [] if plan else [step for step in first if step in options]
            step = known[0] if known else self._choose(so_far, options, [], check)
            if not horizon and step in (end, last):
                break
            plan.append(step)
            report(bank.names(plan))
        return plan if last is None else [*plan, last]

    def _choose(self, history: Sequence[int], options: list[int], earlier: list[int], check: Check) -> int:
        names = [*self._bank.actions, _END]
        offered = [names[step] for step in options]
        prompt = self._prompt(self._bank.names(history), [names[step] for step in earlier])
        said = self._model.choose(prompt, offered, check)
        if key(said) in (keys := [key(name) for name in offered]):
            return options[keys.index(key(said))]
        vectors = self._sentences().embed([said, *offered])
        return options[int((vectors[1:] @ vectors[0]).argmax())]

    def _prompt(self, done: Sequence[str], earlier: Sequence[str]) -> Prompt:
        actions = [*dict.fromkeys(self._bank.actions), _END]
        listed = f"The possible actions: {'; '.join(actions)}.\n" if len(actions) <= _LISTED else ""
        longest = max(len(action.split()) for action in actions)
        request = (
            f"A cook is making {self._query.goal}. Guess the action that they take next. Reply with one of the "
            f"possible actions and nothing more, in {longest} words at most.\n{listed}"
        )
        ruled_out = "".join(f"Your {rank} guess was: {name}.\n" for rank, name in zip(_ORDINALS, earlier, strict=False))
        if earlier:
            ruled_out += f"Now give your {_ORDINALS[len(earlier)]} guess.\n"

        def write(shown: int, recent: int) -> Prompt:
            meals = "".join(self._meals[len(self._meals) - shown :])
            steps = "".join(f" {action}," for action in done[len(done) - recent :])
            return Prompt(f"{request}{meals}{ruled_out}", f"This cook, today:{steps}")

        return fitted(self._model, write, len(self._meals), len(done))
