"""The perception node over DDS, with the cameras that users of similar nodes have trouble with."""

import random
from string import ascii_lowercase

import numpy as np
import pytest
from rclpy.qos import qos_profile_sensor_data
from sensor_msgs.msg import CompressedImage, Image

from kitchen_assistant.srv import Recognize
from kitchen_core.meal import Meal
from kitchen_core.messages import ActionEvent, Correct, Recognition, StartMeal, View
from kitchen_tools.bag_writing.encodings import image_message
from kitchen_tools.simulation.scenes import RECIPE, draw
from perception_node.kitchens import Kitchens


def message(scene, encoding="rgb8", padding=0, time=0.0):
    """With no stamp."""
    made = image_message(draw(scene, time), encoding)
    if encoding == "jpeg":
        return CompressedImage(format="jpeg", data=made.data.tobytes())
    rows = np.pad(made.data.reshape(-1, made.step), ((0, 0), (0, padding)))
    return Image(height=made.height, width=made.width, encoding=encoding, step=rows.shape[1], data=rows.tobytes())


@pytest.fixture
def film(kitchen):
    """Sends frames at 5 Hz until the condition holds. The camera is then unplugged."""

    def until(condition, scene, topic="overhead/image_raw", qos=2, **look):
        publisher = kitchen.node.create_publisher(type(message(scene, **look)), topic, qos)
        timer = kitchen.node.create_timer(
            0.2, lambda: publisher.publish(message(scene, time=kitchen.now() % 9, **look))
        )
        kitchen.wait_until(condition, scene)
        timer.cancel()

    return until


def seen(kitchen, action):
    return lambda: any(event.action == action for event in kitchen.received(ActionEvent))


def test_awkward_cameras_give_actions(kitchen, film):
    kitchen.start("perception", "planner")
    kitchen.call(StartMeal(recipe=RECIPE))
    corrupt = kitchen.publisher(Image, "overhead/image_raw", 2)
    corrupt.publish(Image(height=480, width=640, step=1920, encoding="rgb8"))
    kitchen.wait_until(lambda: "corrupt frame" in kitchen.log(), "the corrupt frame's report")
    film(seen(kitchen, "cut tomato"), "cut tomato", encoding="yuyv", padding=64)
    film(seen(kitchen, "pour oil"), "pour oil", "egocentric/image_raw/compressed", encoding="jpeg")
    film(seen(kitchen, "cut carrot"), "cut carrot", "egocentric/image_raw", qos_profile_sensor_data)
    started = [event.action for event in kitchen.received(ActionEvent) if event.phase == "started"]
    assert started == ["cut tomato", "pour oil", "cut carrot"]


def test_missing_and_unplugged_cameras_are_explained(kitchen, film):
    def says(words):
        return lambda: words in getattr(kitchen.health["perception"].get("overhead camera"), "message", "")

    kitchen.node.create_publisher(Image, "usb_cam/image", 1)
    kitchen.start("perception")
    kitchen.wait_until(says(f"no frames on {kitchen.namespace}/overhead/image_raw"), "the topic")
    kitchen.wait_until(says("usb_cam/image"), "the cause")
    film(lambda: kitchen.received(View)[-1].can_see, "")
    kitchen.wait_until(says("unplugged"), "the unplugged camera")
    assert not kitchen.received(View)[-1].can_see
    assert "no frames on" in kitchen.log()


def test_the_cameras_are_watched_while_the_service_reads_a_new_recipe(kitchen, film):
    kitchen.start("planner", perception={"threads": 1, "device": "cpu"})
    kitchen.call(StartMeal(recipe=RECIPE))
    client = kitchen.node.create_client(Recognize, "recognize")
    kitchen.ask(client, Recognize.Request(image=message("pour oil")))
    never_read = [f"cut {''.join(random.choices(ascii_lowercase, k=9))}" for _ in range(30)]
    call = client.call_async(Recognize.Request(image=message("pour oil"), actions=never_read))
    film(lambda: kitchen.received(Recognition), "cut tomato")
    assert not call.done()
    kitchen.wait_until(call.done, "the ranking")
    assert len(call.result().ranking) == len(never_read)


def test_the_service_ranks_and_a_confirmed_step_teaches_the_kitchen(kitchen, film):
    kitchen.start("perception", "planner")
    client = kitchen.node.create_client(Recognize, "recognize")
    assert "no meal has started" in kitchen.ask(client, Recognize.Request(image=message("pour oil"))).message
    ranked = kitchen.ask(
        client, Recognize.Request(compressed=message("pour oil", "jpeg"), actions=["cut tomato", "pour oil"])
    )
    assert [item.action for item in ranked.ranking] == ["pour oil", "cut tomato"]

    kitchen.call(StartMeal(recipe=RECIPE, kitchen="flat"))
    film(lambda: any(meal.entries for meal in kitchen.received(Meal)), "cut tomato")
    kitchen.call(Correct(action="cut tomato"))
    (lesson,) = kitchen.wait_until(lambda: Kitchens().listed("flat"), "the lesson")
    assert lesson.actions == ("cut tomato",) and lesson.examples
