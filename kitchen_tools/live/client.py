"""One ROS node that hears all that the assistant says, and can drive it."""

import os
import re
import threading
import time
from collections import defaultdict, deque
from collections.abc import Callable, Mapping
from functools import partial
from subprocess import Popen
from typing import Any, Self, get_args

import numpy as np
import rclpy
from diagnostic_msgs.msg import DiagnosticArray
from numpy.typing import NDArray
from rclpy.executors import SingleThreadedExecutor
from sensor_msgs.msg import Image

from kitchen_core.dds import dds_environment
from kitchen_core.errors import KitchenError
from kitchen_core.logic import Health, Level
from kitchen_core.meal import Meal
from kitchen_core.messages import Prediction
from kitchen_core.records import from_message
from kitchen_core.ros.convert import to_message, to_time
from kitchen_core.ros.graph import LIVE, SERVICES, TOPICS, camera_topic

PATIENCE = 120.0
_KEPT = 1000
_POLL = 0.02


class Client:
    """Spins in its own thread. `node` is there for whatever the methods do not cover.

    `check` is called during every wait, and ends the wait by raising.
    """

    def __init__(
        self,
        *,
        name: str = "client",
        namespace: str | None = None,
        arguments: list[str] | None = None,
        check: Callable[[], None] = lambda: None,
    ) -> None:
        if namespace and not re.fullmatch(r"(/[A-Za-z_]\w*)*/?", "/" + namespace.lstrip("/"), re.ASCII):
            raise KitchenError(f"namespace {namespace!r} may hold only letters, digits, _ and /, and no leading digit")
        os.environ.update(dds_environment(os.environ))
        self.check = check
        self.processes: Mapping[str, Popen[bytes]] = {}
        """The nodes that were started here. What another process of the same name says does not make one active."""
        self.listeners: list[Callable[[object], None]] = []
        self.health: dict[str, dict[str, Health]] = {}
        """Each node's latest diagnostics, by node and then by part."""
        self._received: dict[type, deque[Any]] = defaultdict(lambda: deque(maxlen=_KEPT))
        self._changed = threading.Condition()
        self._publishers: dict[str, Any] = {}
        self._context = rclpy.Context()
        rclpy.init(args=arguments or [], context=self._context, signal_handler_options=rclpy.SignalHandlerOptions.NO)
        self.node = rclpy.create_node(name, namespace=(namespace or "").rstrip("/"), context=self._context)
        for kind, topic in TOPICS.items():
            self.node.create_subscription(topic.type, topic.name, partial(self._take, kind), topic.qos)
        self.node.create_subscription(DiagnosticArray, "/diagnostics", self._take_health, LIVE)
        self._clients = {kind: self.node.create_client(s.type, s.name) for kind, s in SERVICES.items()}
        self._closing = False
        self._thread = threading.Thread(target=self._spin, daemon=True)
        self._thread.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._closing = True
        self._thread.join()
        self.node.destroy_node()
        self._context.shutdown()

    def received[T](self, kind: type[T]) -> list[T]:
        """The latest messages of one kind, such as `Cue` or `Meal`, oldest first."""
        with self._changed:
            return list(self._received[kind])

    def listen(self, listener: Callable[[object], None]) -> None:
        """Hands the listener the current meal and prediction, and from then on every message."""
        with self._changed:
            for kind in (Meal, Prediction):
                for message in self.received(kind)[-1:]:
                    listener(message)
            self.listeners.append(listener)

    def clear(self) -> None:
        """Forgets what was received."""
        with self._changed:
            self._received.clear()
            self.health.clear()

    def wait_until[T](self, condition: Callable[[], T | None], what: str, timeout: float = PATIENCE) -> T:
        """The condition's first true value."""
        deadline = time.monotonic() + timeout
        while not (found := condition()):
            self.check()
            if time.monotonic() > deadline:
                raise TimeoutError(f"waited {timeout:g} s for {what}")
            with self._changed:
                self._changed.wait(_POLL)
        return found

    def wait_for[T](self, kind: type[T], matching: Callable[[T], object] = bool, timeout: float = PATIENCE) -> T:
        """The first matching message of this kind, whether it has arrived already or is still to come."""
        return self.wait_until(lambda: next(filter(matching, self.received(kind)), None), TOPICS[kind].name, timeout)

    def wait_active(self, *nodes: str, timeout: float = PATIENCE) -> None:
        """Waits until these nodes say that they are active, and all that they publish can be heard here."""
        for node in nodes:
            self.wait_until(partial(self.is_active, node), f"{node} to become active", timeout)
        for subscription in list(self.node.subscriptions):
            self.wait_until(partial(self._hears_all, subscription), subscription.topic_name, timeout)

    def is_active(self, node: str) -> bool:
        own = self.health.get(node, {}).get("node")
        if own is None or (node in self.processes and own.values["pid"] != str(self.processes[node].pid)):
            return False
        return own.values["active"] == "true"

    def publisher(self, kind: Any, topic: str, qos: Any = LIVE) -> Any:
        """The one publisher for a topic. The first call waits until a node other than this one subscribes."""
        if topic not in self._publishers:
            publisher = self.node.create_publisher(kind, topic, qos)
            own = sum(item.topic_name == publisher.topic_name for item in self.node.subscriptions)
            self.wait_until(lambda: publisher.get_subscription_count() > own, f"a subscriber to {topic}")
            self._publishers[topic] = publisher
        return self._publishers[topic]

    def publish(self, message: object) -> None:
        """Publishes a plain value, such as an `ActionEvent` or `Heard`, on its topic."""
        topic = TOPICS[type(message)]
        self.publisher(topic.type, topic.name, topic.qos).publish(to_message(message, topic.type()))

    def show(self, camera: str, picture: NDArray[np.uint8], stamp: float | None = None) -> None:
        """Publishes an RGB picture on a camera's topic."""
        publisher = self.publisher(Image, camera_topic(camera), 2)
        image = Image(height=picture.shape[0], width=picture.shape[1], encoding="rgb8", step=picture.shape[1] * 3)
        image.header.stamp, image.header.frame_id = to_time(self.now() if stamp is None else stamp), camera
        image.data.frombytes(picture.tobytes())
        publisher.publish(image)

    def call(self, request: object, timeout: float = PATIENCE) -> None:
        """Calls the planner with a `StartMeal`, `FinishMeal`, `Correct` or `AddNote`. A refusal is raised."""
        client = self._clients[type(request)]
        response = self.ask(client, to_message(request, client.srv_type.Request()), timeout)
        if not response.success:
            raise KitchenError(response.message)

    def ask(self, client: Any, request: Any, timeout: float = PATIENCE) -> Any:
        """The response of any service."""
        self.wait_until(client.service_is_ready, f"the {client.srv_name} service", timeout)
        future = client.call_async(request)
        self.wait_until(future.done, f"an answer from {client.srv_name}", timeout)
        return future.result()

    def now(self) -> float:
        return float(self.node.get_clock().now().nanoseconds * 1e-9)

    def _hears_all(self, subscription: Any) -> bool:
        offered = self.node.get_publishers_info_by_topic(subscription.topic_name)
        durability = subscription.qos_profile.durability
        return subscription.get_publisher_count() >= sum(i.qos_profile.durability == durability for i in offered)

    def _spin(self) -> None:
        executor = SingleThreadedExecutor(context=self._context)
        executor.add_node(self.node)
        while not self._closing:
            executor.spin_once(0.1)
            with self._changed:
                self._changed.notify_all()
        executor.shutdown()

    def _take(self, kind: type, message: Any) -> None:
        try:
            value: object = from_message(kind, message)
        except KitchenError:  # Another publisher's bad message, which the node that it is meant for reports.
            return
        with self._changed:
            self._received[kind].append(value)
        for listener in self.listeners:
            listener(value)

    def _take_health(self, report: Any) -> None:
        prefix = self.node.get_namespace().rstrip("/") + "/"
        found: dict[str, dict[str, Health]] = defaultdict(dict)
        for status in report.status:
            node, _, part = status.name.removeprefix(prefix).partition(": ")
            if status.name.startswith(prefix) and "/" not in node:
                level = get_args(Level)[min(ord(status.level), 2)]
                found[node][part] = Health(part, level, status.message, {v.key: v.value for v in status.values})
        self.health.update(found)
