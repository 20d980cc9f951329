"""The `plan` action. Each goal is worked on in a thread, so the node goes on taking actions meanwhile."""

import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from rclpy.action import ActionServer, CancelResponse
from rclpy.node import Node

from kitchen_assistant.action import Plan
from kitchen_assistant.srv import Recognize
from kitchen_core.errors import KitchenError, one_line
from kitchen_core.messages import Ranked, Recognition
from kitchen_core.records import from_message
from kitchen_core.ros.convert import to_message
from kitchen_core.ros.waiting import result_of
from planner_node.language.model import Cancelled, Check
from planner_node.methods import Methods
from planner_node.query import Answer, Query

_DISCOVERY, _RECOGNITION = 5.0, 60.0
_POLL = 0.05


class PlanServer:
    """`complete` adds what the planner knows to a query: the recipe, the meal so far, and earlier meals."""

    def __init__(self, node: Node, methods: Methods, complete: Callable[[Query], Query]) -> None:
        self._node, self._methods, self._complete = node, methods, complete
        self._workers = ThreadPoolExecutor(2, "plan")
        self._closed = False
        self._recognize = node.create_client(Recognize, "recognize")
        self._server = ActionServer(node, Plan, "plan", self._execute, cancel_callback=lambda _: CancelResponse.ACCEPT)

    def close(self) -> None:
        self._closed = True
        self._workers.shutdown(wait=False, cancel_futures=True)
        self._server.destroy()
        self._node.destroy_client(self._recognize)

    async def _execute(self, goal: Any) -> Any:
        request = goal.request
        try:
            query = Query(
                goal=request.goal.strip(),
                actions=tuple(filter(str.strip, request.actions)),
                done=tuple(request.done),
                horizon=request.horizon,
                last=request.last,
            )
            work = self._workers.submit(self._plan, goal, self._complete(query))
            result = to_message(await result_of(work, self._node, lambda: not self._closed), Plan.Result())
        except Cancelled:
            goal.canceled()
            return Plan.Result(message="cancelled")
        except Exception as error:
            goal.abort()
            return Plan.Result(message=one_line(error))
        goal.succeed()
        return result

    def _plan(self, goal: Any, query: Query) -> Answer:
        def check() -> None:
            if self._closed or goal.is_cancel_requested:
                raise Cancelled

        def report(plan: Sequence[str]) -> None:
            goal.publish_feedback(Plan.Feedback(plan=list(plan)))

        request = goal.request
        ends = (self._ranking(image, query, check) for image in (request.start_image, request.goal_image))
        return self._methods.answer(query.between(*ends), request.method, check=check, report=report)

    def _ranking(self, image: Any, query: Query, check: Check) -> tuple[Ranked, ...]:
        """What perception makes of a picture, if there is one."""
        if not image.data:
            return ()
        request = Recognize.Request(image=image, actions=list(query.pictured()))
        if not self._recognize.wait_for_service(_DISCOVERY):
            raise KitchenError("to plan from pictures, the perception node must be active")
        answered, deadline = threading.Event(), time.monotonic() + _RECOGNITION
        call = self._recognize.call_async(request)
        call.add_done_callback(lambda _: answered.set())
        while not answered.wait(_POLL):
            check()
            if time.monotonic() > deadline:
                raise KitchenError(f"perception did not recognise the picture within {_RECOGNITION:g} s")
        if not call.result().success:
            raise KitchenError(call.result().message)
        return from_message(Recognition, call.result()).ranking
