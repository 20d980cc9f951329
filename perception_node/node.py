"""Perception's ROS shell. The logic runs in one worker thread, so inference never blocks a subscription."""

import struct
import time
from collections import deque
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from rclpy.event_handler import SubscriptionEventCallbacks
from rclpy.qos import QoSProfile, ReliabilityPolicy
from rclpy.serialization import deserialize_message
from sensor_msgs.msg import CompressedImage, Image

from kitchen_assistant.srv import Recognize
from kitchen_core.errors import KitchenError
from kitchen_core.logic import Health
from kitchen_core.meal import Meal
from kitchen_core.messages import CAMERAS, ActionEvent, Prediction, Recognition, View
from kitchen_core.ros.convert import to_message
from kitchen_core.ros.graph import camera_topic
from kitchen_core.ros.node import KitchenNode
from perception_node.camera_health import Traffic, camera_health
from perception_node.frames import Frame, decode
from perception_node.outbox import Outbox
from perception_node.parameters import PerceptionParameters
from perception_node.perception import Perception

_MOST_WAITING = 2
"""Frames of one camera that may wait for the worker. A newer one pushes the oldest out, so no backlog builds up."""


class PerceptionNode(KitchenNode[PerceptionParameters, Perception]):
    publishes = (ActionEvent, View, Recognition)
    subscribes = (Meal, Prediction)

    def __init__(self) -> None:
        super().__init__(PerceptionParameters)

    def build(self) -> Perception:
        perception = Perception(self.settings, keep_lessons=True)
        perception.recognizer.warm_up()
        return perception

    def connect(self) -> None:
        self._outbox = Outbox(self.own_file("outbox"))
        self._worker, ranker = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
        for thread in (self._worker, ranker):
            self.activated.callback(thread.shutdown, cancel_futures=True)
        self._waiting: dict[str, deque[Future[None]]] = {camera: deque() for camera in CAMERAS}
        self._traffic = {camera: Traffic(self.resolve_topic_name(camera_topic(camera))) for camera in CAMERAS}
        for camera, traffic in self._traffic.items():
            self._watch(camera, Image, traffic.topic)
            self._watch(camera, CompressedImage, f"{traffic.topic}/compressed")
        self.serve(Recognize, "recognize", self._recognize, ranker)

    def deliver(self, message: object) -> None:
        self._hand_over(message)

    def send(self, messages: Iterable[object]) -> None:
        for message in messages:
            if isinstance(message, ActionEvent):
                self._outbox.add(message)
            super().send([message])

    def drain(self) -> None:
        self._worker.submit(lambda: None).result()

    def tick(self) -> None:
        now = self.now()
        self._worker.submit(self.guarded(lambda: self.send(self.logic.tick(now))))

    def health(self) -> list[Health]:
        found = list(super().health())
        if view := self.logic.view:
            topics = self.get_topic_names_and_types() if any(c.state == "absent" for c in view.cameras) else []
            published = {topic: kinds for topic, kinds in topics if self.count_publishers(topic)}
            found += [
                camera_health(camera, self._traffic[camera.camera], published, time.monotonic(), blind=not view.can_see)
                for camera in view.cameras
            ]
        return found

    def _hand_over(self, message: object) -> Future[None]:
        return self._worker.submit(self.guarded(self._handle), message, self.now())

    def _handle(self, message: object, now: float) -> None:
        if isinstance(message, Meal) and (lacking := self._outbox.follow(message)):
            super().send(lacking)  # The logic resumes from the meal that has them, so that it doubles none.
        else:
            self.send(self.logic.handle(message, now))

    def _watch(self, camera: str, kind: Any, topic: str) -> None:
        """Subscribes reliably, which loses no large frame, until a camera turns out to be best-effort."""
        traffic, waiting = self._traffic[camera], self._waiting[camera]

        def take(data: bytes, _: object) -> None:
            traffic.arrivals.append(arrived := time.monotonic())
            frame = Frame(camera, _stamp(data), lambda: decode(deserialize_message(data, kind)))
            if self.logic.wants(frame, self.now()):
                if len(waiting) == _MOST_WAITING:
                    traffic.dropped += waiting.popleft().cancel()
                waiting.append(self._hand_over(frame))
                waiting[-1].add_done_callback(lambda _: setattr(traffic, "delay", time.monotonic() - arrived))

        def fall_back(_: object) -> None:
            if self.destroy_subscription(reliable):
                qos = QoSProfile(depth=2, reliability=ReliabilityPolicy.BEST_EFFORT)
                self.subscribe(kind, topic, take, qos, raw=True)

        events = SubscriptionEventCallbacks(incompatible_qos=fall_back)
        reliable = self.subscribe(kind, topic, take, QoSProfile(depth=2), event_callbacks=events, raw=True)

    def _recognize(self, request: Any, response: Any) -> None:
        """A new recipe takes seconds to read, so this holds up neither the executor nor the cameras' worker."""
        self.drain()  # A meal that has just started may still be on its way.
        watch = self.logic.watch
        if not (actions := request.actions or (watch.meal.recipe.actions if watch else ())):
            raise KitchenError("no meal has started: give `actions`")
        picture = decode(request.compressed if request.compressed.data else request.image)
        to_message(self.logic.recognizer.rank(picture, actions, watch.lessons if watch else ()), response)


def _stamp(data: bytes) -> float:
    """Reads a serialised frame's stamp, which follows CDR's four bytes, and spares the rest of an unwanted frame."""
    seconds, nanoseconds = struct.unpack_from("<iI" if data[1] & 1 else ">iI", data, 4)
    return float(seconds + nanoseconds * 1e-9)
