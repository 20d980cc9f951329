"""Publishes a recording and its clock. The clock waits for the nodes, so no rate or load changes the result."""

import logging
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from rclpy.duration import Duration
from rosgraph_msgs.msg import Clock
from sensor_msgs.msg import CompressedImage, Image

from kitchen_assistant.srv import CatchUp
from kitchen_core.errors import KitchenError
from kitchen_core.logic import TICK
from kitchen_core.messages import Cue, FinishMeal, StartMeal
from kitchen_core.ros.convert import to_message, to_time
from kitchen_core.ros.graph import TOPICS, camera_topic, discovered
from kitchen_tools.live.client import PATIENCE, Client
from kitchen_tools.options import NODES
from kitchen_tools.replay.playback import check_length, farewell, played
from kitchen_tools.sources.message_types import standard_types
from kitchen_tools.sources.recording import Recording

_log = logging.getLogger(__name__)
_START_WITHIN = 900.0
_ASK_AGAIN_AFTER = 5.0
_DISCOVERY = 10.0
_ANNOUNCEMENT_PERIOD = 3.2
"""A listener that started with the nodes, such as the recorder, may stay unknown until DDS announces it again."""


class Playing:
    """`rate` is an upper limit: on a slow computer the recording plays more slowly, and loses nothing."""

    def __init__(self, client: Client, recording: Recording, *, rate: float = 1.0, perception: bool = True) -> None:
        check_length(recording.path, recording.duration)
        self._client = client
        self._recording = recording
        self._rate = rate
        self._watching = perception and bool(recording.cameras)
        self._nodes = NODES if self._watching else NODES[1:]
        self._services = {node: client.node.create_client(CatchUp, f"{node}/catch_up") for node in self._nodes}
        self._clock = client.node.create_publisher(Clock, "/clock", 10)
        self._publishers: dict[str, Any] = {}
        self._now = self._told = recording.origin
        self._due = 0.0

    def play(self, start: StartMeal) -> None:
        client, recording = self._client, self._recording
        client.wait_active(*self._nodes, timeout=_START_WITHIN)
        for node, service in self._services.items():
            client.wait_until(service.service_is_ready, f"{node} to answer")
        announced = time.monotonic() + _ANNOUNCEMENT_PERIOD
        client.wait_until(lambda: time.monotonic() > announced, "the other subscribers")
        self._meet()
        self._settle(self._nodes)
        client.call(start)
        self._settle(self._nodes)
        _log.info("Playing %s, %.0f s", recording.path, recording.duration)
        for moment, camera, message in recording.messages():
            self._advance(recording.origin + moment)
            if camera:
                self._show(camera, message)
            elif plain := played(message, watching=self._watching):
                self._tell(plain)
        self._advance(end := recording.origin + recording.duration)
        self._tell(FinishMeal())
        while self._now < (quiet := farewell(end, max((cue.stamp for cue in client.received(Cue)), default=end))):
            self._advance(quiet)

    def _meet(self) -> None:
        """Waits until each node has discovered all that the player has, so that none misses a message."""
        with suppress(TimeoutError):  # A peer that was killed lingers in the graph, and no new node meets it.
            for node in self._nodes:
                self._client.wait_until(partial(self._is_idle, node, met=True), "discovery", _DISCOVERY)

    def _tell(self, message: object) -> None:
        self._settle(self._nodes)
        if topic := TOPICS.get(type(message)):
            self._publish(topic.type, topic.name, topic.qos, to_message(message, topic.type()))
        else:
            try:
                self._client.call(message)
            except KitchenError as refusal:
                _log.warning("%s", refusal)
        self._settle(self._nodes)

    def _show(self, camera: str, message: Any) -> None:
        kind, suffix = (CompressedImage, "/compressed") if hasattr(message, "format") else (Image, "")
        data = bytes(standard_types().serialize_cdr(message, message.__msgtype__))
        if self._watching and self._told != self._now:
            self._settle(["perception"])
        self._publish(kind, camera_topic(camera) + suffix, 2, data)
        if self._watching:
            self._settle(["perception"])

    def _publish(self, kind: Any, topic: str, qos: Any, message: Any) -> None:
        """A topic's first message is the one that gets lost, so it waits for every subscriber and for their receipt."""
        if publisher := self._publishers.get(topic):
            publisher.publish(message)
            return
        publisher = self._publishers[topic] = self._client.node.create_publisher(kind, topic, qos)
        self._meet()
        known = self._client.node.count_subscribers(publisher.topic_name)
        self._client.wait_until(lambda: publisher.get_subscription_count() >= known, f"the subscribers to {topic}")
        publisher.publish(message)
        publisher.wait_for_all_acked(Duration(seconds=_ASK_AGAIN_AFTER))

    def _advance(self, to: float) -> None:
        """Stops at each tick on the way, as replay does."""
        while self._now < to:
            tick = (self._now // TICK + 1) * TICK
            step, self._now = min(tick, to) - self._now, min(tick, to)
            self._due = max(self._due + step / self._rate, time.monotonic() - TICK)
            time.sleep(max(self._due - time.monotonic(), 0))
            if self._now == tick:
                self._settle(self._nodes)

    def _settle(self, first: Sequence[str]) -> None:
        """Tells the time, and waits until these nodes are idle, and all of them if one was not."""
        deadline, nodes = time.monotonic() + PATIENCE, first
        self._clock.publish(Clock(clock=to_time(self._now)))
        while busy := [node for node in nodes if not self._is_idle(node)]:
            if time.monotonic() > deadline:
                raise TimeoutError(f"waited {PATIENCE:g} s for {busy[0]} to follow /clock")
            self._clock.publish(Clock(clock=to_time(self._now)))  # Nodes take /clock best-effort.
            nodes = self._nodes
        self._told = self._now

    def _is_idle(self, node: str, *, met: bool = False) -> bool:
        self._client.check()
        peers = sorted(discovered(self._client.node)) if met else []
        answered = threading.Event()
        future = self._services[node].call_async(CatchUp.Request(time=0.0 if met else self._now, peers=peers))
        future.add_done_callback(lambda _: answered.set())
        if not answered.wait(_ASK_AGAIN_AFTER):
            self._services[node].remove_pending_request(future)
            return False
        return bool(future.result().idle)
