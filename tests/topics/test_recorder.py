import json
import signal

from mcap.reader import make_reader
from mcap_ros2.decoder import DecoderFactory

from kitchen_core.errors import KitchenError
from kitchen_core.meal import Meal
from kitchen_core.messages import ActionEvent, Correct, Cue, Heard, StartMeal
from kitchen_tools.simulation.scenes import draw
from kitchen_tools.sources import open_recording
from perception_node.frames import Frame


def start_recorder(kitchen, *arguments):
    kitchen.nodes.start_tool("recorder", *map(str, arguments))
    kitchen.wait_until(lambda: "Recording into" in kitchen.log(), "the recorder")


def on_disk(bag, kind):
    """What a bag that is still being written holds so far, or None before it holds anything."""
    try:
        with open_recording(bag) as recording:
            return [message for _, message in recording if isinstance(message, kind)]
    except KitchenError:
        return None


def test_a_meal_is_recorded_without_pictures_and_replays_with_its_corrections(kitchen, cli, tmp_path):
    bag = tmp_path / "meal"
    start_recorder(kitchen, bag)
    kitchen.start("feedback", planner={"refine": False})
    kitchen.call(StartMeal(recipe="tea"))
    kitchen.wait_until(lambda: kitchen.node.count_subscribers(f"{kitchen.namespace}/cues") == 2, "its subscriptions")
    kitchen.wait_until(lambda: on_disk(bag, Heard) is not None, "the recorded meal")
    assert kitchen.node.count_subscribers(f"{kitchen.namespace}/overhead/image_raw") == 0
    kitchen.publish(ActionEvent(action="fill kettle", phase="finished"))
    kitchen.wait_for(Meal, lambda meal: meal.entries)
    kitchen.call(Correct(action="switch on kettle"))
    kitchen.wait_until(lambda: on_disk(bag, Correct), "the recorded correction")
    kitchen.publish(Heard("What's next?"))
    answer = kitchen.wait_for(Cue, lambda cue: cue.kind == "answer")
    kitchen.wait_until(lambda: on_disk(bag, Heard), "the recorded words")
    assert kitchen.stop("recorder", signal.SIGINT) == 0

    assert bag.stat().st_mode & 0o077 == 0
    with (bag / "meal.mcap").open("rb") as file:
        reader = make_reader(file, validate_crcs=True, decoder_factories=[DecoderFactory()])
        last = {channel.topic: message for _, channel, _, message in reader.iter_decoded_messages()}
    last = {topic.removeprefix(f"{kitchen.namespace}/"): message for topic, message in last.items()}
    assert set(last) == {"actions", "meal", "prediction", "cues", "cues/text", "heard", "/diagnostics"}
    assert (last["cues"].text, last["meal"].recipe.name) == (answer.text, "tea")

    replayed = json.loads(cli("replay", bag, "--recipe", "tea", "--json")[1])
    assert [action["action"] for action in replayed["actions"]] == ["fill kettle", "switch on kettle"]
    assert (replayed["cues"][0]["text"], replayed["damage"]) == (answer.text, [])


def test_pictures_are_recorded_when_asked_for_and_survive_a_kill(kitchen, tmp_path):
    bag, picture = tmp_path / "meal", draw("cut tomato", 0)
    start_recorder(kitchen, bag, "--pictures")
    for stamp in range(1, 6):
        kitchen.show("egocentric", picture, stamp)
    kitchen.wait_until(lambda: [frame.stamp for frame in on_disk(bag, Frame) or ()][-1:] == [5], "the recorded frames")
    kitchen.stop("recorder", signal.SIGKILL)
    with open_recording(bag) as recording:
        _, frame = list(recording.frames())[-1]
    assert (frame.camera, (frame.read() == picture).all()) == ("egocentric", True)
    assert "cut off" in recording.damage[0]


def test_a_bag_is_never_overwritten(kitchen, tmp_path):
    kitchen.nodes.start_tool("recorder", str(tmp_path))
    assert kitchen.nodes.processes["recorder"].wait(60) == 1
    assert kitchen.log() == f"{tmp_path} already exists: record into a new folder\n"
