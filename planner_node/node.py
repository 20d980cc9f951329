"""The planner's ROS shell."""

from dataclasses import replace
from functools import partial
from typing import Any

from kitchen_core.meal import Meal
from kitchen_core.messages import ActionEvent, Prediction
from kitchen_core.records import from_message
from kitchen_core.ros.graph import LIVE, SERVICES, TOPICS
from kitchen_core.ros.node import KitchenNode
from kitchen_core.store import Store, store_path
from planner_node.parameters import PlannerParameters
from planner_node.planner import Planner


class PlannerNode(KitchenNode[PlannerParameters, Planner]):
    publishes = (Meal, Prediction)

    def __init__(self) -> None:
        super().__init__(PlannerParameters)

    def build(self) -> Planner:
        store = Store(store_path())
        self.configured.callback(store.close)
        return Planner(self.settings, store, station=self.get_namespace())

    def connect(self) -> None:
        self._resumed = False
        if self.now():  # A simulated clock reads zero until it is first heard; then the first tick resumes.
            self._resume()
        actions = TOPICS[ActionEvent]
        for qos in (actions.qos, LIVE):  # A transient-local subscription hears nothing from a volatile publisher.
            self.subscribe(actions.type, actions.name, self._take_action, qos)
        for kind, service in SERVICES.items():
            self.serve(service.type, service.name, partial(self._answer, kind))

    def tick(self) -> None:
        if not self._resumed:
            self._resume()
        super().tick()

    def _resume(self) -> None:
        self._resumed = True
        self.send(self.logic.resume(self.now()))

    def _take_action(self, message: Any, info: dict[str, int]) -> None:
        event = from_message(ActionEvent, message)
        if not event.stamp and not self.get_clock().ros_time_is_active:
            event = replace(event, stamp=info["source_timestamp"] * 1e-9)  # The same in every copy of the message.
        self.deliver(event)

    def _answer(self, kind: type, request: Any, _: Any) -> None:
        self.deliver(from_message(kind, request))
