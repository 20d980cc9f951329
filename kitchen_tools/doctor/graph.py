"""Checks of the ROS graph: the nodes' health, and the cameras with their QoS and rates."""

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from rclpy.qos import QoSProfile, ReliabilityPolicy
from rclpy.utilities import get_rmw_implementation_identifier
from sensor_msgs.msg import CompressedImage, Image

from kitchen_core.errors import KitchenError
from kitchen_core.messages import CAMERAS
from kitchen_core.ros.graph import camera_topic
from kitchen_tools.doctor import Finding
from kitchen_tools.live.camera_feed import offered_reliability
from kitchen_tools.live.client import Client
from perception_node.frames import decode

_TYPES = {"sensor_msgs/msg/Image": Image, "sensor_msgs/msg/CompressedImage": CompressedImage}
_DISCOVERY = 2.0
_LISTEN = 3.0
_SLOWEST = 2.0


def check_ros(client: Client) -> Iterator[Finding]:
    reach, domain = os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"].lower(), os.environ.get("ROS_DOMAIN_ID", "0")
    yield Finding("ok", f"{get_rmw_implementation_identifier()}, domain {domain}, discovery {reach}")
    time.sleep(_DISCOVERY)
    for node, parts in sorted(client.health.items()):
        faults = [part for part in parts.values() if part.level != "ok"]
        for part in faults:
            yield Finding(part.level, f"{node}, {part.name}: {part.message}", "see that node's log")
        if not faults:
            yield Finding("ok", f"{node} is {'active' if client.is_active(node) else 'not active'}")


def check_cameras(client: Client) -> Iterator[Finding]:
    with suppress(TimeoutError):
        client.wait_until(lambda: len(_image_topics(client)) > 1, "two cameras", _DISCOVERY)
    topics = _image_topics(client)
    if not topics:
        fix = "start a camera driver in the same ROS_DOMAIN_ID, or use `kitchen-assistant run --overhead 0`"
        yield Finding("warn", "nothing publishes images", fix)
        return
    probes = [_Probe(client, topic, kind) for topic, kind in topics.items()]
    time.sleep(_LISTEN)
    yield from (probe.finding() for probe in probes)
    ours = {client.node.resolve_topic_name(camera_topic(camera)) for camera in CAMERAS}
    watched = any(i.node_name == "perception" for t in topics for i in client.node.get_subscriptions_info_by_topic(t))
    if not watched and ours.isdisjoint(topic.removesuffix("/compressed") for topic in topics):
        fix = f"launch with overhead_topic:={min(topics).removesuffix('/compressed')}"
        yield Finding("warn", f"no camera is on {' or '.join(sorted(ours))}", fix)


def _image_topics(client: Client) -> dict[str, Any]:
    found = client.node.get_topic_names_and_types()
    return {
        name: _TYPES[kinds[0]] for name, kinds in found if kinds[0] in _TYPES and client.node.count_publishers(name)
    }


class _Probe:
    """Listens to one camera with the reliability that it offers, as perception does."""

    def __init__(self, client: Client, topic: str, kind: Any) -> None:
        reliability = offered_reliability(client.node, topic) or ReliabilityPolicy.BEST_EFFORT
        self._reliable = reliability == ReliabilityPolicy.RELIABLE
        self._topic = topic
        self._arrivals: list[float] = []
        client.node.create_subscription(kind, topic, self._take, QoSProfile(depth=2, reliability=reliability))

    def finding(self) -> Finding:
        name = f"{self._topic} ({'reliable' if self._reliable else 'best-effort'})"
        large = "make the camera reliable or compressed, or start it with the profile in config/fastdds.xml"
        fix = "check the camera's driver" if self._reliable else large
        if not self._arrivals:
            return Finding("error", f"{name}: no frame in {_LISTEN:g} s", fix)
        try:
            height, width, _ = decode(self._last).shape
        except KitchenError as error:
            return Finding("error", f"{name}: {error}", "set the driver to rgb8, YUYV or JPEG")
        rate = (len(self._arrivals) - 1) / max(self._arrivals[-1] - self._arrivals[0], 1e-3)
        text = f"{name}: {width}x{height} at {rate:.1f} Hz"
        return Finding("ok", text) if rate >= _SLOWEST else Finding("warn", f"{text}, which is too slow", fix)

    def _take(self, message: Any) -> None:
        self._last = message
        self._arrivals.append(time.monotonic())
