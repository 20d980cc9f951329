"""A bag played over DDS into the live nodes gives what `replay` gives."""

import json
import signal
import subprocess
import sys

import pytest

from kitchen_core.meal import Meal
from kitchen_core.messages import Cue
from kitchen_tools.simulation.scenes import RECIPE, WAITING, draw

ORIGIN = 1_700_000_000
WITHIN = 0.01
SCRIPT = [("cut tomato", 4), (WAITING, 10), ("cut cucumber", 4), ("mix salad", 5)]
PARAMETERS = "/**/feedback: {ros__parameters: {stall_after: 6}}"


@pytest.fixture
def player(kitchen):
    started = []

    def start(bag, *arguments):
        command = [sys.executable, "-m", "kitchen_tools.player", bag, *arguments]
        ros = ["--ros-args", "-r", f"__ns:={kitchen.namespace}"]
        started.append(subprocess.Popen([*command, *ros], stderr=subprocess.PIPE, text=True))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.communicate()


def play_both_ways(kitchen, player, cli, bag, recipe, *nodes):
    (parameters := bag.parent / "parameters.yaml").write_text(PARAMETERS)
    replayed = json.loads(cli("replay", bag, "--recipe", recipe, "--params-file", parameters, "--json")[1])
    process = player(bag, "--recipe", recipe, "--rate", "100")  # Before the nodes: it has to wait for them.
    clock = {"use_sim_time": True}
    kitchen.start(
        **dict.fromkeys(nodes, clock), planner={**clock, "refine": False}, feedback={**clock, "stall_after": 6}
    )
    assert process.wait(240) == 0, process.stderr.read()

    meal = kitchen.received(Meal)[-1]
    assert meal.state == "finished"
    assert [entry.action for entry in meal.entries] == [action["action"] for action in replayed["actions"]]
    for edge in ("start", "end"):
        live = [getattr(entry, edge) - ORIGIN for entry in meal.entries]
        assert live == pytest.approx([action[edge] for action in replayed["actions"]], abs=WITHIN)
    cues = kitchen.received(Cue)
    assert [(cue.kind, cue.text) for cue in cues] == [(cue["kind"], cue["text"]) for cue in replayed["cues"]]
    assert [cue.stamp - ORIGIN for cue in cues] == pytest.approx([cue["time"] for cue in replayed["cues"]], abs=WITHIN)
    return replayed


def test_pictures_give_the_same_actions_and_cues_at_any_rate(kitchen, player, cli, write_bag, tmp_path):
    scenes = [scene for scene, seconds in SCRIPT for _ in range(seconds * 5)]
    rows = ((n / 5, "/usb_cam/image/compressed", draw(scene, n / 5)) for n, scene in enumerate(scenes))
    bag = write_bag(tmp_path / "meal.bag", rows)
    replayed = play_both_ways(kitchen, player, cli, bag, RECIPE, "perception")
    assert [action["action"] for action in replayed["actions"]] == ["cut tomato", "cut cucumber", "mix salad"]
    assert {"next_step", "missed_step"} <= {cue["kind"] for cue in replayed["cues"]}


def test_recorded_actions_and_words_need_no_perception(kitchen, player, cli, write_bag, tmp_path):
    rows = [
        (0, "/actions", {"action": "fill kettle"}),
        (4.2, "/actions", {"action": "fill kettle", "phase": "finished"}),
        (6.3, "/heard", "What's next?"),
        (40, "/actions", {"action": "pour hot water into mug"}),
        (45, "/actions", {"action": "pour hot water into mug", "phase": "finished"}),
    ]
    replayed = play_both_ways(kitchen, player, cli, write_bag(tmp_path / "meal", rows), "tea")
    assert {"answer", "missed_step"} <= {cue["kind"] for cue in replayed["cues"]}


def test_a_bag_with_no_camera_gets_one_line(player, write_bag, tmp_path):
    process = player(write_bag(tmp_path / "meal", [(0, "/chatter", "hello")]), "--recipe", "tea")
    (line,) = process.communicate(timeout=60)[1].splitlines()
    assert (process.returncode, "no camera topic" in line) == (1, True)


def test_ctrl_c_ends_the_player_quietly(kitchen, player, write_bag, tmp_path):
    process = player(write_bag(tmp_path / "meal", [(0, "/heard", "hello")]), "--recipe", "tea")
    kitchen.wait_until(lambda: ("player", kitchen.namespace) in kitchen.node.get_node_names_and_namespaces(), "player")
    process.send_signal(signal.SIGINT)
    assert (process.communicate(timeout=5)[1], process.returncode) == ("", 0)
