from collections import deque

import pytest

from kitchen_core.messages import CameraView
from perception_node.camera_health import COMPRESSED, RAW, Traffic, camera_health

TOPIC = "/overhead/image_raw"


def health(published, arrivals=(), state="absent", blind=True):
    return camera_health(CameraView("overhead", state), Traffic(TOPIC, deque(arrivals)), published, 100, blind=blind)


@pytest.mark.parametrize(
    ("published", "arrivals", "cause"),
    [
        ({}, (), "start the camera's driver"),
        ({"/usb_cam/image": [RAW]}, (), "there are pictures on /usb_cam/image"),
        ({TOPIC: [COMPRESSED]}, (), "carries sensor_msgs/msg/CompressedImage"),
        ({TOPIC: [RAW]}, (), "large best-effort frames"),
        ({TOPIC: [RAW]}, (50,), "stopped sending"),
        ({}, (50,), "unplugged"),
        ({TOPIC: [RAW]}, (99,), "none has been decoded"),
    ],
)
def test_no_frames_names_the_topic_and_the_likely_cause(published, arrivals, cause):
    found = health(published, arrivals)
    assert found.level == "error"
    assert TOPIC in found.message and cause in found.message


def test_an_overloaded_computer_is_not_blamed_on_the_camera():
    traffic = Traffic(TOPIC, deque([99]), delay=3)
    assert "too busy" in camera_health(CameraView("overhead", "absent"), traffic, {}, 100, blind=True).message


def test_a_second_camera_is_missed_only_if_there_was_one():
    assert [health({}, arrivals, blind=False).level for arrivals in ((), (50,))] == ["ok", "warn"]


def test_a_covered_lens_is_a_warning():
    assert (health({}, state="covered").level, health({}, state="ok").level) == ("warn", "ok")
