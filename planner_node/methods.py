"""Answers queries by any method. Each model is loaded when it is first needed."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING

from kitchen_core.errors import KitchenError, one_line
from kitchen_core.models import loading
from kitchen_core.recipe import key
from kitchen_core.sentences import Sentences
from planner_node.bank import Bank
from planner_node.fusion.features import DISH_STEPS
from planner_node.fusion.predictor import Predictor
from planner_node.fusion.reader import read, remembered
from planner_node.fusion.reading import Reading
from planner_node.fusion.search import respond
from planner_node.language.model import Check, LanguageModel, never
from planner_node.multiscript.free_plan import plan_freely
from planner_node.parameters import METHODS, PlannerParameters
from planner_node.query import Answer, NoPlan, Query, Report, unheard
from planner_node.tecson import Tecson
from planner_node.vidassist.search import Search, VidAssist

if TYPE_CHECKING:
    from planner_node.multiscript.entailment import Entailment
    from planner_node.multiscript.next_step import NextStep

_ENOUGH_MEALS = 12
"""With this many meals of a dish, the language model has nothing to add and is not asked."""


class Methods:
    """Safe to call from several threads; they take turns at the language model.

    With `on_fault`, a language model that fails is reported there, and the default method answers without it.
    """

    def __init__(self, parameters: PlannerParameters, on_fault: Callable[[str], None] | None = None) -> None:
        self._parameters, self._on_fault = parameters, on_fault
        self._turn = threading.Lock()
        self._model: LanguageModel | None = None
        self._sentences: Sentences | None = None
        self._entailment: Entailment | None = None
        self._kept: tuple[tuple[object, ...], Predictor] | None = None
        self.immediate = False
        """Whether the default method leaves the language model out."""
        self.fault = ""
        """Why the language model failed when it was last needed, if it did."""

    @loading()
    def model(self) -> LanguageModel:
        given = self._parameters
        if self._model:
            return self._model
        if given.server:
            from planner_node.language.server import ServerModel

            self._model = ServerModel(
                given.server,
                given.language_model,
                timeout=given.server_timeout,
                retries=given.server_retries,
                context=given.context,
            )
        else:
            from planner_node.language.local import LocalModel

            self._model = LocalModel(given.language_model, given.device, context=given.context)
        return self._model

    def sentences(self) -> Sentences:
        self._sentences = self._sentences or Sentences(self._parameters.sentence_model, self._parameters.device)
        return self._sentences

    @loading()
    def next_step(self) -> "NextStep":
        """MultiScript's predictor, for a goal with no bank."""
        from planner_node.multiscript.entailment import Entailment
        from planner_node.multiscript.next_step import NextStep

        given = self._parameters
        self._entailment = self._entailment or Entailment(given.entailment_model, given.device)
        return NextStep(self.model(), self.sentences(), self._entailment)

    def answer(self, query: Query, method: str = "", *, check: Check = never, report: Report = unheard) -> Answer:
        query, method, given = query.grounded(), method or self._parameters.method, self._parameters
        if method not in METHODS:
            raise KitchenError(f"unknown method {method!r}: use one of {', '.join(METHODS)}")
        if not query.bank:
            if method != "default":
                raise KitchenError(f"{query.goal!r} is not in the cookbook: give `actions`, or use the default method")
            with self._using_model(check):
                return plan_freely(self.next_step(), query, check, report)
        if method == "default":
            return respond(self._predictor(query, check), query, check, report)
        with self._using_model(check):
            if method == "vidassist":
                settings = Search(proposals=given.proposals, beam=given.beam, values=given.values)
                return VidAssist(self.model(), self.sentences(), settings, query).answer(check, report)
            return Tecson(self.model(), self.sentences, method, query).answer(check, report)

    def _predictor(self, query: Query, check: Check) -> Predictor:
        """Queries about one meal come in a row, and share the counting."""
        ends = (query.done if query.recipe else bool(query.done)) if query.last else None
        setting = (
            replace(query, actions=(), done=(), horizon=0, last=""),
            frozenset(query.actions),
            ends,
            self.immediate,
        )
        if (kept := self._kept) and kept[0] == setting:
            return kept[1]
        bank = Bank(query)
        wanted = not self.immediate and 1 < len(bank) <= DISH_STEPS and len(query.examples + query.own) < _ENOUGH_MEALS
        reading = self._reading(key(query.goal), bank, check) if wanted else None
        predictor = Predictor(query, bank, reading)
        self._kept = (setting, predictor) if reading or not wanted else None
        return predictor

    def _reading(self, goal: str, bank: Bank, check: Check) -> Reading | None:
        def obtain() -> Reading:
            with self._using_model(check):
                return read(self.model(), goal, bank.actions, check)

        try:
            if self._parameters.server:  # What stands behind an address can change, so its readings are not kept.
                return obtain()
            return remembered(self._parameters.language_model, goal, bank.actions, obtain)
        except KitchenError as error:
            if not self._on_fault:
                raise
            self._on_fault(one_line(error))
            return None

    @contextmanager
    def _using_model(self, check: Check) -> Iterator[None]:
        while not self._turn.acquire(timeout=0.05):
            check()
        try:
            yield
            self.fault = ""
        except NoPlan:
            raise
        except (KitchenError, RuntimeError) as error:  # PyTorch runs out of memory with a RuntimeError.
            self.fault = one_line(error)
            raise KitchenError(self.fault) from None
        finally:
            self._turn.release()
