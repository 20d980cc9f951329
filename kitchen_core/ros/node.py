"""The lifecycle node that wires topics to a node's logic."""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from contextlib import ExitStack, contextmanager
from dataclasses import fields
from pathlib import Path
from typing import Any, ClassVar

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from rcl_interfaces.msg import ParameterDescriptor, SetParametersResult
from rclpy.callback_groups import MutuallyExclusiveCallbackGroup
from rclpy.clock import Clock
from rclpy.lifecycle import LifecycleNode, TransitionCallbackReturn
from rclpy.qos import QoSProfile

from kitchen_assistant.srv import CatchUp
from kitchen_core.errors import KitchenError, one_line
from kitchen_core.folders import home
from kitchen_core.logic import TICK, Health, Logic
from kitchen_core.meal import Meal
from kitchen_core.messages import ClockJump
from kitchen_core.parameters import Parameters
from kitchen_core.records import from_message
from kitchen_core.ros.clock_watch import ClockWatch
from kitchen_core.ros.convert import to_message
from kitchen_core.ros.graph import SERVICES, TOPICS, discovered
from kitchen_core.ros.requests import Requests
from kitchen_core.ros.waiting import result_of

_LEVELS = {"ok": DiagnosticStatus.OK, "warn": DiagnosticStatus.WARN, "error": DiagnosticStatus.ERROR}
_FAULT_SHOWN_FOR = 10.0
_CLOCK_ROUNDING = 1e-5


class KitchenNode[P: Parameters, L: Logic](LifecycleNode):
    """Configuring builds the logic and loads its models. Activating connects it to the graph.

    A subclass lists the plain values that it `publishes`, `subscribes` to and `calls`, and writes `build`.
    What it creates goes on `configured` or `activated`, which undo it on cleanup and on deactivation.
    """

    publishes: ClassVar[tuple[type, ...]] = ()
    subscribes: ClassVar[tuple[type, ...]] = ()
    calls: ClassVar[tuple[type, ...]] = ()

    logic: L

    def __init__(self, declared: type[P]) -> None:
        super().__init__(declared.node)
        self.configured = ExitStack()
        self.activated = ExitStack()
        self.active = False
        self._declared = declared
        self._built = False
        self._sent = False
        self._fault: tuple[str, float] | None = None
        self._reported: dict[str, str] = {}
        self._steady = Clock()
        for field in fields(declared):
            limits = field.metadata["bounds"] or field.metadata["choices"] or ""
            descriptor = ParameterDescriptor(
                description=field.metadata["description"], additional_constraints=str(limits), dynamic_typing=True
            )
            self.declare_parameter(field.name, field.default, descriptor)
        self.settings = self._read_parameters()
        self.add_on_set_parameters_callback(self._check_parameters)
        self._diagnostics = self.create_publisher(DiagnosticArray, "/diagnostics", 10)
        self.create_timer(1.0, self.guarded(self._report), clock=self._steady)

    def build(self) -> L:
        """Makes the logic from `settings`."""
        raise NotImplementedError

    def connect(self) -> None:
        """Creates whatever the node needs besides the topics that it lists."""

    def drain(self) -> None:
        """Waits for any work that was handed to another thread and that the next message depends on."""

    def now(self) -> float:
        return float(self.get_clock().now().nanoseconds * 1e-9)

    def own_file(self, name: str) -> Path:
        """A file in the data folder that the assistant in another namespace does not share."""
        return home() / f"{name}{self.get_namespace().rstrip('/').replace('/', '.')}.json"

    def deliver(self, message: object) -> None:
        self.send(self.logic.handle(message, self.now()))

    def tick(self) -> None:
        self.send(self.logic.tick(self.now()))

    def health(self) -> Iterable[Health]:
        return self.logic.health(self.now())

    def send(self, messages: Iterable[object]) -> None:
        for message in messages:
            self._sent = True
            if (kind := type(message)) in SERVICES:
                self._requests.send(message)
            else:
                self._outputs[kind].publish(to_message(message, TOPICS[kind].type()))

    def subscribe(self, kind: Any, topic: str, callback: Callable[..., None], qos: QoSProfile, **options: Any) -> Any:
        """A subscription that lasts while the node is active. The callback takes the message and its info."""

        def take(message: Any, info: Any) -> None:
            with self._surviving():
                self._notice_jump()
                callback(message, info)

        subscription = self.create_subscription(kind, topic, take, qos, **options)
        self.activated.callback(self.destroy_subscription, subscription)
        return subscription

    def serve(self, kind: Any, name: str, answer: Callable[[Any, Any], None], worker: Executor | None = None) -> None:
        """A service that lasts while the node is active. `answer` fills the response, or raises to refuse.

        A slow one runs on a `worker`, and the node's other callbacks go on meanwhile.
        """

        async def respond(request: Any, response: Any) -> Any:
            try:
                self._notice_jump()
                if worker:
                    await result_of(worker.submit(answer, request, response), self, lambda: self.active)
                else:
                    answer(request, response)
                response.success = True
            except Exception as error:
                response.message = one_line(error)
            return response

        group = MutuallyExclusiveCallbackGroup() if worker else None
        self.activated.callback(self.destroy_service, self.create_service(kind, name, respond, callback_group=group))

    def every(self, seconds: float, callback: Callable[[], None]) -> None:
        """A timer that lasts while the node is active. It keeps going when the ROS clock stops or jumps."""
        timer = self.create_timer(seconds, self.guarded(callback), clock=self._steady)
        self.activated.callback(self.destroy_timer, timer)

    def guarded(self, callback: Callable[..., None]) -> Callable[..., None]:
        """The callback, made unable to end the node."""
        return self._surviving()(callback)

    def on_configure(self, state: object) -> TransitionCallbackReturn:
        try:
            self.settings = self._read_parameters()
            self.logic = self.build()
        except Exception as error:
            return self._failed(error, self.configured)
        self._outputs = {}
        for kind in self.publishes:
            self._outputs[kind] = self.create_publisher(TOPICS[kind].type, TOPICS[kind].name, TOPICS[kind].qos)
            self.configured.callback(self.destroy_publisher, self._outputs[kind])
        self._requests = Requests(self, self.calls)
        for client in self._requests.clients:
            self.configured.callback(self.destroy_client, client)
        self._built = True
        return TransitionCallbackReturn.SUCCESS

    def on_activate(self, state: object) -> TransitionCallbackReturn:
        # The other nodes learn the meal's times from its owner, so only the owner must know of a jump that it missed.
        self._clock_watch = ClockWatch(file=self.own_file("clock") if Meal in self.publishes else None)
        try:
            if jump := self._jump():
                self.logic.handle(jump, self.now())  # `connect` publishes the meal.
            for kind in self.subscribes:
                self._subscribe_logic(kind)
            self.connect()
            self.serve(CatchUp, "~/catch_up", self._catch_up)
        except Exception as error:
            return self._failed(error, self.activated)
        self._ticked = 0
        self.every(TICK / 10, self._tick_when_due)
        self.active = True
        self.get_logger().info("Active")
        self.guarded(self._report)()
        return TransitionCallbackReturn.SUCCESS

    def on_deactivate(self, state: object) -> TransitionCallbackReturn:
        self.active = False
        self.activated.close()
        return TransitionCallbackReturn.SUCCESS

    def on_cleanup(self, state: object) -> TransitionCallbackReturn:
        self.configured.close()
        if self._built:
            del self.logic
        self._built = False
        return TransitionCallbackReturn.SUCCESS

    def on_shutdown(self, state: object) -> TransitionCallbackReturn:
        self.on_deactivate(state)
        return self.on_cleanup(state)

    def destroy_node(self) -> None:
        """rclpy leaves the state machine alive, and with it the DDS participant and its 35 MB of shared memory."""
        super().destroy_node()
        self._state_machine.destroy_when_not_in_use()

    def _subscribe_logic(self, kind: type) -> None:
        topic = TOPICS[kind]
        self.subscribe(topic.type, topic.name, lambda message, _: self.deliver(from_message(kind, message)), topic.qos)

    def _tick_when_due(self) -> None:
        """Ticks on the ROS clock's grid, as replay does. A simulated clock reads zero until it is first heard."""
        self._requests.pump()
        self._notice_jump()
        if (due := int(self.now() // TICK)) != self._ticked:
            self._ticked = due
            self.tick()

    def _jump(self) -> ClockJump | None:
        return None if self.get_clock().ros_time_is_active else self._clock_watch.jump()

    def _notice_jump(self) -> None:
        if jump := self._jump():
            self.deliver(jump)

    def _catch_up(self, request: Any, response: Any) -> None:
        self.guarded(self._tick_when_due)()
        self.drain()
        known = discovered(self) if request.peers else set()
        reached = self.now() > request.time - _CLOCK_ROUNDING and known.issuperset(request.peers)
        response.idle = reached and not self._sent and not self._requests.pending
        self._sent = False

    def _read_parameters(self, **changes: Any) -> P:
        values = {field.name: self.get_parameter(field.name).value for field in fields(self._declared)}
        return self._declared(**values | changes)

    def _check_parameters(self, parameters: list[Any]) -> SetParametersResult:
        declared = {field.name for field in fields(self._declared)}
        changes = {item.name: item.value for item in parameters if item.name in declared}
        if changes and self._built:
            return SetParametersResult(reason="parameters are read on configure: deactivate and clean up first")
        try:
            self._read_parameters(**changes)
        except KitchenError as error:
            return SetParametersResult(reason=str(error))
        return SetParametersResult(successful=True)

    @contextmanager
    def _surviving(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self._note_fault(error)

    def _failed(self, error: Exception, made: ExitStack) -> TransitionCallbackReturn:
        self._note_fault(error)
        made.close()
        self._report()
        return TransitionCallbackReturn.FAILURE

    def _note_fault(self, error: Exception) -> None:
        """Logs a fault, but not again while the same one keeps coming."""
        if not self._fault or self._fault[0] != one_line(error):
            self.get_logger().error(one_line(error))
        self._fault = (one_line(error), self._steady.now().nanoseconds * 1e-9)

    def _report(self) -> None:
        if self.active and self._fault and self._steady.now().nanoseconds * 1e-9 - self._fault[1] > _FAULT_SHOWN_FOR:
            self._fault = None
        state = {"active": str(self.active).lower(), "pid": str(os.getpid())}
        own = Health("node", "error", self._fault[0], state) if self._fault else Health("node", values=state)
        parts = [*self.health(), *self._clock_watch.health()] if self.active else []
        for part in parts:
            if part.level != self._reported.get(part.name, "ok"):
                self._reported[part.name] = part.level
                if part.level == "ok":
                    self.get_logger().info(f"{part.name}: {part.message}")
                else:
                    self.get_logger().warning(f"{part.name}: {part.message}")
        report = DiagnosticArray(status=[self._status(part) for part in (own, *parts)])
        report.header.stamp = self.get_clock().now().to_msg()
        self._diagnostics.publish(report)

    def _status(self, part: Health) -> DiagnosticStatus:
        name = self.get_fully_qualified_name()
        values = [KeyValue(key=key, value=value) for key, value in part.values.items()]
        return DiagnosticStatus(
            level=_LEVELS[part.level],
            name=f"{name}: {part.name}",
            message=part.message,
            hardware_id=name,
            values=values,
        )
