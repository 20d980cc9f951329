"""Calls the planner's services without blocking, in order, and across the planner's restarts."""

import time
from collections import deque
from collections.abc import Iterable
from typing import Any

from rclpy.node import Node

from kitchen_core.ros.convert import to_message
from kitchen_core.ros.graph import SERVICES

_RETRY_AFTER = 5.0


class Requests:
    """A request that gets no answer is sent again, so the planner must take a repeat as one."""

    def __init__(self, node: Node, kinds: Iterable[type]) -> None:
        self._log = node.get_logger()
        self._clients = {kind: node.create_client(SERVICES[kind].type, SERVICES[kind].name) for kind in kinds}
        self._queue: deque[Any] = deque()
        self._sent: tuple[Any, float] | None = None

    @property
    def clients(self) -> list[Any]:
        return list(self._clients.values())

    @property
    def pending(self) -> bool:
        return bool(self._queue)

    def send(self, request: object) -> None:
        self._queue.append(request)
        self.pump()

    def pump(self, _: object = None) -> None:
        """Collects the answer to the oldest request, and sends the next. Call it regularly."""
        if self._sent:
            future, sent_at = self._sent
            if future.done():
                request = self._queue.popleft()
                if not future.result().success:
                    self._log.warning(f"{SERVICES[type(request)].name} was refused: {future.result().message}")
            elif time.monotonic() - sent_at < _RETRY_AFTER:
                return
            else:
                self._clients[type(self._queue[0])].remove_pending_request(future)
            self._sent = None
        if self._queue and (client := self._clients[type(self._queue[0])]).service_is_ready():
            future = client.call_async(to_message(self._queue[0], client.srv_type.Request()))
            self._sent = (future, time.monotonic())
            future.add_done_callback(self.pump)
