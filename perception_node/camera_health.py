"""Each camera's status for `/diagnostics`, with the likely cause when no frames come."""

from collections import deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from kitchen_core.logic import Health
from kitchen_core.messages import CameraState, CameraView

RAW, COMPRESSED = "sensor_msgs/msg/Image", "sensor_msgs/msg/CompressedImage"

_TROUBLES: dict[CameraState, str] = {
    "late": "frames on {} come late: the network or a computer is overloaded",
    "dark": "the picture on {} is dark: turn on a light, or take the cap off the lens",
    "covered": "the picture on {} is blank: something covers the lens",
    "frozen": "the frames on {} are all identical: the camera or its driver hangs",
}


_RATE_OVER = 3.0
_BUSY = 0.5


@dataclass
class Traffic:
    """What has come on one camera's topics. `delay` is from the last used frame's arrival to its result."""

    topic: str
    arrivals: deque[float] = field(default_factory=lambda: deque(maxlen=1000))
    dropped: int = 0
    delay: float = 0.0


def camera_health(
    camera: CameraView, traffic: Traffic, published: Mapping[str, Sequence[str]], now: float, *, blind: bool
) -> Health:
    """`published` has the types of the topics that have a publisher. Either camera alone is enough."""
    part, state = f"{camera.camera} camera", camera.state
    rate = sum(now - arrived < _RATE_OVER for arrived in traffic.arrivals) / _RATE_OVER
    values = {
        "topic": traffic.topic,
        "state": state,
        "frames a second": f"{rate:.1f}",
        "delay in seconds": f"{traffic.delay:.3f}",
        "samples dropped": str(traffic.dropped),
    }
    if state == "ok":
        return Health(part, values=values)
    if state != "absent":
        return Health(part, "warn", _TROUBLES[state].format(traffic.topic), values)
    if not (blind or traffic.arrivals or {traffic.topic, f"{traffic.topic}/compressed"} & published.keys()):
        return Health(part, "ok", "not in use", values)
    message = f"no frames on {traffic.topic}: {_cause(traffic, rate, published)}"
    return Health(part, "error" if blind else "warn", message, values)


def _cause(traffic: Traffic, rate: float, published: Mapping[str, Sequence[str]]) -> str:
    own = {
        topic: kind
        for topic, kind in ((traffic.topic, RAW), (f"{traffic.topic}/compressed", COMPRESSED))
        if topic in published
    }
    if rate and traffic.delay > _BUSY:
        return "they arrive, but this computer is too busy to look at them; stop other work, or raise `sample_period`"
    if rate:
        return "messages arrive, but none has been decoded"
    if wrong := [topic for topic, kind in own.items() if kind not in published[topic]]:
        return f"{wrong[0]} carries {published[wrong[0]][0]}, not {own[wrong[0]]}; name the camera's raw topic"
    if own and traffic.arrivals:
        return "its driver runs but has stopped sending; is the camera unplugged?"
    if own:
        return "it has a publisher, but nothing arrives; large best-effort frames need the DDS profile, or compression"
    if traffic.arrivals:
        return "its publisher is gone; is the camera unplugged, or its driver down?"
    if others := sorted(topic for topic, kinds in published.items() if {RAW, COMPRESSED} & set(kinds)):
        return f"nothing publishes there, but there are pictures on {', '.join(others[:4])}"
    return "nothing publishes there; start the camera's driver, and check ROS_DOMAIN_ID and the discovery range"
