"""A subscription to one camera, for the tools that only look on."""

from collections.abc import Callable
from typing import Any

from rclpy.qos import QoSProfile, ReliabilityPolicy
from sensor_msgs.msg import CompressedImage, Image

from kitchen_core.ros.graph import camera_topic


def offered_reliability(node: Any, topic: str) -> ReliabilityPolicy | None:
    """The best that all of a topic's publishers offer, if it has any."""
    if not (offers := {info.qos_profile.reliability for info in node.get_publishers_info_by_topic(topic)}):
        return None
    return ReliabilityPolicy.RELIABLE if offers == {ReliabilityPolicy.RELIABLE} else ReliabilityPolicy.BEST_EFFORT


class CameraFeed:
    """Takes the compressed topic where there is one, and is as reliable as its publishers are.

    `take` gets the topic's suffix, the message's type, and its bytes, since most frames are never looked into.
    """

    def __init__(self, node: Any, camera: str, take: Callable[[str, Any, bytes], None], *, depth: int) -> None:
        self._node = node
        self._topic = node.resolve_topic_name(camera_topic(camera))
        self._take = take
        self._depth = depth
        self._subscription: Any = None
        self._subscribed: tuple[str, ReliabilityPolicy] | None = None

    def follow(self) -> None:
        """Subscribes to what is being published now. Call it regularly, in the node's own thread."""
        for suffix, kind in (("/compressed", CompressedImage), ("", Image)):
            if reliability := offered_reliability(self._node, self._topic + suffix):
                if self._subscribed != (suffix, reliability):
                    self._subscribe(suffix, kind, reliability)
                return

    def pause(self) -> None:
        if self._subscription:
            self._node.destroy_subscription(self._subscription)
        self._subscription = self._subscribed = None

    def _subscribe(self, suffix: str, kind: Any, reliability: ReliabilityPolicy) -> None:
        self.pause()
        qos = QoSProfile(depth=self._depth, reliability=reliability)
        self._subscription = self._node.create_subscription(
            kind, self._topic + suffix, lambda data: self._take(suffix, kind, data), qos, raw=True
        )
        self._subscribed = (suffix, reliability)
