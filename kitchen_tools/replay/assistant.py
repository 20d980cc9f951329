"""The three nodes' logic in one process, on a clock that the caller advances."""

import logging
import math
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Sequence
from time import perf_counter

from kitchen_core.errors import KitchenError
from kitchen_core.logic import TICK, Logic

_log = logging.getLogger(__name__)


class Assistant:
    """Hands each message, and all that it causes, to every node and to `listener`."""

    def __init__(self, nodes: Sequence[Logic], listener: Callable[[object, float], None], *, now: float = 0.0) -> None:
        self.now = now
        self.latency: dict[str, Counter[float]] = defaultdict(Counter)
        """For each node, how often it took how many milliseconds to produce something."""
        self._nodes = nodes
        self._listener = listener
        self._began = now
        self._refusals: set[str] = set()

    def advance(self, to: float) -> None:
        """Lets time pass, with a tick at each multiple of `TICK`."""
        for tick in range(math.floor(self.now / TICK) + 1, math.floor(to / TICK) + 1):
            self.now = tick * TICK
            for node in self._nodes:
                if caused := self._call(node, node.tick):
                    self.send(*caused)
        self.now = max(self.now, to)

    def send(self, *messages: object) -> None:
        queue = deque(messages)
        while queue:
            message = queue.popleft()
            self._listener(message, self.now)
            for node in self._nodes:
                queue.extend(self._call(node, node.handle, message))

    def _call(self, node: Logic, method: Callable[..., Sequence[object]], *message: object) -> Sequence[object]:
        began = perf_counter()
        try:
            caused = method(*message, self.now)
        except KitchenError as error:  # As in a live node, a bad message is reported and passed over.
            if str(error) not in self._refusals:
                self._refusals.add(str(error))
                _log.warning("%.1f s into the meal: %s", self.now - self._began, error)
            return ()
        if caused:  # Two significant digits keep the count of distinct values small, however long the meal.
            self.latency[type(node).__name__.lower()][float(f"{(perf_counter() - began) * 1000:.2g}")] += 1
        return caused
