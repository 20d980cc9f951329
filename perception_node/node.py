"""Perception's ROS shell. The logic runs in one worker thread, so inference never blocks a subscription."""

from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from rclpy.event_handler import SubscriptionEventCallbacks
from rclpy.qos import QoSProfile, ReliabilityPolicy
from sensor_msgs.msg import CompressedImage, Image

from kitchen_assistant.srv import Recognize
from kitchen_core.errors import KitchenError
from kitchen_core.meal import Meal
from kitchen_core.messages import CAMERAS, ActionEvent, Prediction, Recognition, View
from kitchen_core.ros.convert import to_message
from kitchen_core.ros.graph import camera_topic
from kitchen_core.ros.node import KitchenNode
from perception_node.frames import Frame, decode
from perception_node.parameters import PerceptionParameters
from perception_node.perception import Perception


class PerceptionNode(KitchenNode[PerceptionParameters, Perception]):
    publishes = (ActionEvent, View, Recognition)
    subscribes = (Meal, Prediction)

    def __init__(self) -> None:
        super().__init__(PerceptionParameters)

    def build(self) -> Perception:
        return Perception(self.settings)

    def connect(self) -> None:
        self._worker = ThreadPoolExecutor(1)
        self.activated.callback(self._worker.shutdown, cancel_futures=True)
        self._waiting: dict[str, Future[None]] = {}
        for camera in CAMERAS:
            topic = self.resolve_topic_name(camera_topic(camera))
            self._watch(camera, Image, topic)
            self._watch(camera, CompressedImage, f"{topic}/compressed")
        self.serve(Recognize, "recognize", self._recognize)

    def deliver(self, message: object) -> None:
        self._hand_over(message)

    def drain(self) -> None:
        self._worker.submit(lambda: None).result()

    def tick(self) -> None:
        now = self.now()
        self._worker.submit(self.guarded(lambda: self.send(self.logic.tick(now))))

    def _hand_over(self, message: object) -> Future[None]:
        now = self.now()
        return self._worker.submit(self.guarded(lambda: self.send(self.logic.handle(message, now))))

    def _watch(self, camera: str, kind: Any, topic: str) -> None:
        """Subscribes reliably, which loses no large frame, until a camera turns out to be best-effort."""

        def take(message: Any, _: object) -> None:
            if self.logic.wants(frame := Frame.of(camera, message), self.now()):
                if camera in self._waiting:
                    self._waiting[camera].cancel()
                self._waiting[camera] = self._hand_over(frame)

        def fall_back(_: object) -> None:
            if self.destroy_subscription(reliable):
                self.subscribe(kind, topic, take, QoSProfile(depth=2, reliability=ReliabilityPolicy.BEST_EFFORT))

        events = SubscriptionEventCallbacks(incompatible_qos=fall_back)
        reliable = self.subscribe(kind, topic, take, QoSProfile(depth=2), event_callbacks=events)

    def _recognize(self, request: Any, response: Any) -> None:
        actions = request.actions or (self.logic.meal.recipe.actions if self.logic.meal else ())
        if not actions:
            raise KitchenError("no meal has started: give `actions`")
        picture = decode(request.compressed if request.compressed.data else request.image)
        to_message(self._worker.submit(self.logic.recognizer.rank, picture, actions).result(), response)
