"""The launch files under the real `ros2 launch`, wherever it is installed."""

import shutil
import signal
import subprocess
from contextlib import contextmanager

import pytest

from kitchen_core.meal import Meal
from kitchen_core.store import store_path
from kitchen_tools.options import NODES
from kitchen_tools.simulation.scenes import ACTIONS, RECIPE, WAITING
from kitchen_tools.simulation.video import write_video

pytestmark = pytest.mark.skipif(not shutil.which("ros2"), reason="`ros2` is not on the PATH")


@contextmanager
def launched(name, tmp_path, **arguments):
    quiet = tmp_path / "quiet.yaml"
    quiet.write_text("/**/feedback: {ros__parameters: {speak: false, listen: false}}")
    words = [f"{key}:={value}" for key, value in {**arguments, "params_file": quiet}.items()]
    with subprocess.Popen(["ros2", "launch", "kitchen_assistant", name, *words], stdin=subprocess.DEVNULL) as launch:
        try:
            yield launch
        finally:
            launch.send_signal(signal.SIGINT)


def test_the_assistant_starts_under_a_namespace_and_a_killed_node_comes_back(kitchen, tmp_path):
    with launched("assistant.launch.py", tmp_path, namespace=kitchen.namespace, recipe="tea", cook="no") as launch:
        kitchen.wait_active(*NODES)
        meal = kitchen.wait_for(Meal)
        assert meal.cook == "no"
        pid = kitchen.health["planner"]["node"].values["pid"]
        subprocess.run(["kill", "-KILL", pid], check=True)
        kitchen.wait_until(lambda: len(kitchen.received(Meal)) > 1, "the new planner")
        assert kitchen.received(Meal)[-1].id == meal.id
    assert launch.returncode == 0


def test_replay_plays_a_bag_as_one_meal_and_stores_nothing(kitchen, cli, tmp_path):
    write_video(tmp_path / "meal.mp4", [(WAITING, 2), *((action, 5) for action in ACTIONS)])
    assert cli("bag", tmp_path / "meal.mp4", "-o", tmp_path / "bag")[0] == 0
    arguments = {"namespace": kitchen.namespace, "bag": tmp_path / "bag", "recipe": RECIPE}
    with launched("replay.launch.py", tmp_path, **arguments) as launch:
        meal = kitchen.wait_for(Meal, lambda meal: not meal.cooking)
        assert launch.wait(60) == 0
    assert tuple(entry.action for entry in meal.done) == ACTIONS
    assert not store_path().exists()
