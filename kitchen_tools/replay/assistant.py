"""The three nodes' logic in one process, on a clock that the caller advances."""

import logging
import math
from collections import deque
from collections.abc import Callable, Sequence

from kitchen_core.errors import KitchenError
from kitchen_core.logic import TICK, Logic

_log = logging.getLogger(__name__)


class Assistant:
    """Hands each message, and all that it causes, to every node and to `listener`."""

    def __init__(self, nodes: Sequence[Logic], listener: Callable[[object, float], None], *, now: float = 0.0) -> None:
        self._nodes = nodes
        self._listener = listener
        self.now = now

    def advance(self, to: float) -> None:
        """Lets time pass, with a tick at each multiple of `TICK`."""
        for tick in range(math.floor(self.now / TICK) + 1, math.floor(to / TICK) + 1):
            self.now = tick * TICK
            for node in self._nodes:
                self.send(*node.tick(self.now))
        self.now = max(self.now, to)

    def send(self, *messages: object) -> None:
        queue = deque(messages)
        while queue:
            message = queue.popleft()
            self._listener(message, self.now)
            for node in self._nodes:
                try:
                    queue.extend(node.handle(message, self.now))
                except KitchenError as error:  # As in a live node, a bad message is reported and passed over.
                    _log.warning("At %.1f s: %s", self.now, error)
