"""The planner's ROS shell."""

import sys
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from threadpoolctl import threadpool_limits

from kitchen_core.logic import Health
from kitchen_core.meal import Meal
from kitchen_core.messages import ActionEvent, Prediction
from kitchen_core.records import from_message
from kitchen_core.ros.graph import LIVE, SERVICES, TOPICS
from kitchen_core.ros.node import KitchenNode
from kitchen_core.store import Store, store_path
from planner_node.methods import Methods
from planner_node.parameters import PlannerParameters
from planner_node.plan_server import PlanServer
from planner_node.planner import Planner
from planner_node.refiner import Refiner

_LOCK_PATIENCE = 0.1
_SWITCH_INTERVAL = 0.0002


class PlannerNode(KitchenNode[PlannerParameters, Planner]):
    publishes = (Meal, Prediction)

    def __init__(self) -> None:
        super().__init__(PlannerParameters)

    def build(self) -> Planner:
        # An action must not wait for the search's turn at the interpreter, nor small products for a second core.
        sys.setswitchinterval(_SWITCH_INTERVAL)
        threadpool_limits(1, user_api="blas")
        store = Store(store_path(), patience=_LOCK_PATIENCE, lazily=True)  # The cook is helped even if it is damaged.
        self._methods = Methods(self.settings, on_fault=lambda _: None)  # `health` reports it.
        self.configured.callback(store.close)
        return Planner(self.settings, store, station=self.get_namespace())

    def connect(self) -> None:
        self._refiner = Refiner(self._methods, lambda prediction: KitchenNode.send(self, [prediction]))
        self.activated.callback(self._refiner.close)
        self.activated.callback(PlanServer(self, self._methods, self.logic.completed).close)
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

    def deliver(self, message: object) -> None:
        with self._refiner.pause:
            super().deliver(message)

    def send(self, messages: Iterable[object]) -> None:
        for message in messages:
            if isinstance(message, Prediction):
                self._refiner.announce(message, self.logic.question() if self.settings.refine else None)
            else:
                super().send([message])

    def health(self) -> list[Health]:
        store = super().health()
        if fault := self._methods.fault or self._refiner.fault:
            return [*store, Health("language model", "warn", f"{fault}; predictions go on without it")]
        return [*store, Health("language model")]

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
