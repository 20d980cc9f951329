"""Searches for a better plan in the background. A newer prediction cancels the search for an older one."""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from kitchen_core.errors import one_line
from kitchen_core.messages import Prediction
from planner_node.language.model import Cancelled
from planner_node.methods import Methods
from planner_node.query import Query


class Refiner:
    def __init__(self, methods: Methods, publish: Callable[[Prediction], None]) -> None:
        self._methods, self._publish = methods, publish
        self._worker = ThreadPoolExecutor(1, "refiner")
        self.pause = threading.RLock()
        """While it is held, the search waits and leaves the processor to the immediate prediction."""
        self._wanted: Prediction | None = None
        self.fault = ""
        """Why the last search failed, if it did."""

    def announce(self, prediction: Prediction, query: Query | None) -> None:
        """Publishes the immediate prediction and, given its query, a refined one later. No older one follows it."""
        with self.pause:
            self._wanted = prediction
            self._publish(prediction)
        if query:
            self._worker.submit(self._refine, prediction, query)

    def close(self) -> None:
        with self.pause:
            self._wanted = None
        self._worker.shutdown(wait=False, cancel_futures=True)

    def _refine(self, prediction: Prediction, query: Query) -> None:
        def check() -> None:
            with self.pause:
                if self._wanted is not prediction:
                    raise Cancelled

        try:
            check()
            plan = self._methods.answer(query, check=check).plan
            with self.pause:
                check()
                self._publish(replace(prediction, plan=plan, refined=True))
            self.fault = ""
        except Cancelled:
            pass
        except Exception as error:  # Nobody waits for this thread, so diagnostics must tell.
            self.fault = one_line(error)
