"""The topics and services: each one's name, type and QoS, keyed by the plain value that it carries."""

from dataclasses import dataclass
from typing import Any

from rclpy.qos import DurabilityPolicy, QoSProfile
from std_msgs.msg import String

from kitchen_assistant import msg, srv
from kitchen_core import messages
from kitchen_core.meal import Meal

LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
HISTORY = QoSProfile(depth=200, durability=DurabilityPolicy.TRANSIENT_LOCAL)
LIVE = QoSProfile(depth=50)


@dataclass(frozen=True)
class Topic:
    name: str
    type: Any
    qos: QoSProfile


@dataclass(frozen=True)
class Service:
    name: str
    type: Any


TOPICS: dict[type, Topic] = {
    messages.ActionEvent: Topic("actions", msg.ActionEvent, HISTORY),
    messages.View: Topic("view", msg.View, LATCHED),
    messages.Recognition: Topic("recognition", msg.Recognition, LIVE),
    Meal: Topic("meal", msg.Meal, LATCHED),
    messages.Prediction: Topic("prediction", msg.Prediction, LATCHED),
    messages.Cue: Topic("cues", msg.Cue, LIVE),
    messages.Alert: Topic("alerts", msg.Cue, HISTORY),
    messages.CueText: Topic("cues/text", String, LIVE),
    messages.Heard: Topic("heard", String, LIVE),
}

SERVICES: dict[type, Service] = {
    messages.StartMeal: Service("start_meal", srv.StartMeal),
    messages.FinishMeal: Service("finish_meal", srv.FinishMeal),
    messages.Correct: Service("correct", srv.Correct),
    messages.AddNote: Service("note", srv.AddNote),
}


def camera_topic(camera: str) -> str:
    return f"{camera}/image_raw"


def discovered(node: Any) -> set[str]:
    """The GIDs of all the publishers and subscriptions on the topics that this node has heard of so far."""
    names = [node.resolve_topic_name(topic.name) for topic in TOPICS.values()]
    finders = (node.get_publishers_info_by_topic, node.get_subscriptions_info_by_topic)
    return {bytes(info.endpoint_gid).hex() for name in names for find in finders for info in find(name)}
