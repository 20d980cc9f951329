"""Answers plan queries outside ROS, recognising their pictures in this process."""

import logging
import time
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kitchen_core.messages import Ranked
from kitchen_tools.options import Settings
from planner_node.methods import Methods
from planner_node.query import Query
from planner_node.query_file import QueryLine

if TYPE_CHECKING:
    from perception_node.recognizer import Recognizer

_log = logging.getLogger(__name__)


class Desk:
    """If the language model fails, it says so once, and the default method goes on without it."""

    def __init__(self, settings: Settings, method: str, *, kitchen: str = "", immediate: bool = False) -> None:
        self._settings, self._method, self._kitchen = settings, method, kitchen
        self._methods = Methods(settings.planner, on_fault=self._go_on_without)
        self._methods.immediate = immediate

    def answer(self, line: QueryLine) -> dict[str, Any]:
        """What `plan` prints. `ms` includes loading a model, for the first query that needs it."""
        started = time.perf_counter()
        answer = self._methods.answer(self.resolved(line), self._method)
        return {
            "next": [vars(item) for item in answer.next],
            "finished": answer.finished,
            "plan": list(answer.plan),
            "ms": round(1000 * (time.perf_counter() - started), 2),
        }

    def resolved(self, line: QueryLine) -> Query:
        """The query, with its pictures turned into its two ends."""
        query = line.query.grounded()
        return query.between(
            *(self._ranking(path, query) if path else () for path in (line.start_image, line.goal_image))
        )

    def _ranking(self, path: Path, query: Query) -> tuple[Ranked, ...]:
        from kitchen_tools.teaching.teacher import taught_lessons
        from perception_node.frames import read_picture

        picture, actions = read_picture(path), query.pictured()
        return self._recognizer.rank(picture, actions, taught_lessons(self._recognizer.encoder, self._kitchen)).ranking

    @cached_property
    def _recognizer(self) -> "Recognizer":
        from perception_node.recognizer import Recognizer

        return Recognizer(self._settings.perception)

    def _go_on_without(self, fault: str) -> None:
        _log.warning("Planning without the language model: %s", fault)
        self._methods.immediate = True
