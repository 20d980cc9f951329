"""What all three nodes have in common: lifecycle, parameters, signals and bad input."""

import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from lifecycle_msgs.msg import Transition
from lifecycle_msgs.srv import ChangeState
from rcl_interfaces.srv import SetParameters
from rclpy.parameter import Parameter
from rclpy.qos import QoSProfile
from rosgraph_msgs.msg import Clock

from kitchen_assistant import msg
from kitchen_core.meal import Meal
from kitchen_core.messages import ActionEvent, Cue, FinishMeal, StartMeal
from kitchen_core.ros.convert import to_time
from kitchen_core.ros.graph import HISTORY
from kitchen_tools.live.client import Client
from kitchen_tools.options import NODES


def shared_memory(kitchen, *nodes):
    maps = (Path("/proc", str(kitchen.processes[node].pid), "fd") for node in nodes)
    opened = {str(file.resolve()) for folder in maps for file in folder.iterdir()}
    segments = [Path(name.removesuffix("_el")) for name in opened if name.endswith("_el") and "port" not in name]
    assert len(segments) >= len(nodes)
    return segments


@pytest.mark.parametrize("using", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_every_node_quietly(kitchen, using):
    """`stop` kills a node that takes over five seconds, which gives another exit code."""
    kitchen.start("perception", "feedback", planner={"recipe": "tea"})
    assert [kitchen.stop(node, using) for node in NODES] == [0, 0, 0]
    assert "Traceback" not in kitchen.log()


def test_a_node_frees_its_shared_memory_and_that_of_one_that_was_killed(kitchen):
    kitchen.start("planner", "feedback")
    killed, alive = shared_memory(kitchen, "planner"), shared_memory(kitchen, "feedback")
    kitchen.restart("planner")
    assert not any(map(Path.exists, killed))
    assert all(map(Path.exists, alive))
    stopped = shared_memory(kitchen, "planner")
    kitchen.stop("planner")
    assert not any(map(Path.exists, stopped))


def test_a_signal_ends_a_node_that_is_still_loading(kitchen):
    kitchen.nodes.start("perception")
    kitchen.wait_until(lambda: ("perception", kitchen.namespace) in kitchen.node.get_node_names_and_namespaces(), "it")
    assert kitchen.stop("perception") == 0
    assert "Traceback" not in kitchen.log()


@pytest.mark.parametrize(
    ("node", "parameters", "cause"),
    [
        ("planner", {"recipe": "gruel"}, "unknown recipe 'gruel'"),
        ("feedback", {"stall_after": -1}, "`stall_after` must be from"),
        ("perception", {"model": "/no/such/model"}, "model '/no/such/model'"),
    ],
)
def test_a_node_that_cannot_start_names_the_cause(kitchen, node, parameters, cause):
    kitchen.nodes.start(node, parameters)
    assert kitchen.nodes.processes[node].wait(120) == 1
    assert cause in kitchen.log().splitlines()[-1]
    assert "Traceback" not in kitchen.log()


def test_a_lifecycle_manager_can_drive_a_node_twice_round(kitchen):
    change = kitchen.node.create_client(ChangeState, "planner/change_state")
    setter = kitchen.node.create_client(SetParameters, "planner/set_parameters")

    def go(*transitions):
        for name in transitions:
            assert kitchen.ask(change, ChangeState.Request(transition=Transition(label=name))).success

    def set_cook(name):
        request = SetParameters.Request(parameters=[Parameter("cook", value=name).to_parameter_msg()])
        return kitchen.ask(setter, request).results[0].successful

    kitchen.start(planner={"autostart": False})
    kitchen.wait_until(lambda: "planner" in kitchen.health, "diagnostics")
    assert not kitchen.is_active("planner")
    for cook in ("Ann", "no"):
        assert set_cook(cook)
        go("configure", "activate")
        assert not set_cook("too late")
        kitchen.call(StartMeal(recipe="tea"))
        kitchen.wait_for(Meal, lambda meal, cook=cook: meal.cook == cook)
        go("deactivate", "cleanup")


def test_bad_actions_are_reported_and_a_volatile_publisher_is_heard_once(kitchen):
    kitchen.start(planner={"recipe": "tea"})
    for qos, action in ((QoSProfile(depth=10), "fill kettle"), (HISTORY, "pour milk")):
        publisher = kitchen.node.create_publisher(msg.ActionEvent, "actions", qos)
        heard_by = 3 if qos is HISTORY else 1  # The planner's two subscriptions, and this client's.
        kitchen.wait_until(lambda p=publisher, n=heard_by: p.get_subscription_count() >= n, "the planner")
        publisher.publish(msg.ActionEvent(action=""))
        publisher.publish(msg.ActionEvent(action=action, phase="begun"))
        publisher.publish(msg.ActionEvent(action=action))
        kitchen.wait_for(Meal, lambda meal, action=action: action in meal.progress.done)
    kitchen.wait_until(lambda: kitchen.health["planner"]["node"].level == "error", "the fault in diagnostics")
    kitchen.call(FinishMeal())
    assert [entry.action for entry in kitchen.wait_for(Meal, lambda m: not m.cooking).entries] == [
        "fill kettle",
        "pour milk",
    ]
    assert "`phase` is 'begun'" in kitchen.log()


def test_a_killed_planner_resumes_its_meal_and_catches_up(kitchen):
    kitchen.start(planner={"recipe": "tea", "meal_id": "one", "resume_within": 0})
    kitchen.publish(ActionEvent(action="fill kettle"))
    kitchen.wait_for(Meal, lambda meal: meal.entries)
    kitchen.stop("planner", signal.SIGKILL)
    kitchen.publish(ActionEvent(action="switch on kettle"))
    kitchen.restart("planner")
    meal = kitchen.wait_for(Meal, lambda meal: len(meal.entries) > 1)
    assert (meal.id, [entry.action for entry in meal.entries]) == ("one", ["fill kettle", "switch on kettle"])


def test_a_planner_notices_that_the_clock_was_set_while_it_was_down(kitchen, home):
    kitchen.start(planner={"recipe": "tea"})
    before = kitchen.wait_for(Meal)
    kitchen.stop("planner", signal.SIGKILL)
    (file,) = home.glob("clock*.json")
    file.write_text(json.dumps({boot: offset - 3600 for boot, offset in json.loads(file.read_text()).items()}))
    for _ in range(2):
        kitchen.nodes.start("planner")
        kitchen.clear()
        meal = kitchen.wait_for(Meal)
        assert (meal.id, meal.start - before.start) == (before.id, pytest.approx(3600, abs=1))
        kitchen.stop("planner")


def test_the_nodes_follow_a_simulated_clock_that_jumps_back(kitchen):
    kitchen.start(planner={"recipe": "tea", "use_sim_time": True}, feedback={"use_sim_time": True})
    clock = kitchen.publisher(Clock, "/clock")
    now = [5000.0]

    def run_until(find, step):
        def advance():
            now[0] += step
            clock.publish(Clock(clock=to_time(now[0])))
            return find()

        return kitchen.wait_until(advance, "simulated time to have its effect")

    assert run_until(lambda: kitchen.received(Meal), 0)[0].start == 5000
    now[0] = 100.0
    cue = run_until(lambda: [cue for cue in kitchen.received(Cue) if cue.kind == "next_step"], 0.5)[0]
    assert cue.stamp < 5000


def test_two_assistants_share_a_computer_and_a_store(kitchen):
    kitchen.start(planner={"recipe": "tea", "cook": "Ann"})
    other = f"{kitchen.namespace}_other"
    with type(kitchen.nodes)(namespace=other) as nodes, Client(namespace=other) as second:
        nodes.start("planner", {"recipe": "porridge", "cook": "Bob"})
        assert second.wait_for(Meal).recipe.name == "porridge"
        kitchen.restart("planner")
        assert {meal.cook for meal in (kitchen.wait_for(Meal), *kitchen.received(Meal))} == {"Ann"}


def test_a_second_assistant_in_the_same_namespace_is_refused(kitchen):
    kitchen.start(planner={"recipe": "tea"})
    command = ["run", "--recipe", "porridge", "--nodes", "planner", "--namespace", kitchen.namespace]
    second = subprocess.run(
        [sys.executable, "-m", "kitchen_tools", *command], capture_output=True, text=True, timeout=120
    )
    assert second.returncode == 1
    assert "planner is already running" in second.stderr
    assert {meal.recipe.name for meal in kitchen.received(Meal)} == {"tea"}


@pytest.mark.parametrize("using", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_run_leaves_no_process_behind(kitchen, using):
    command = ["run", "--recipe", "tea", "--nodes", "planner", "--namespace", kitchen.namespace]
    with subprocess.Popen([sys.executable, "-m", "kitchen_tools", *command], stderr=subprocess.PIPE, text=True) as run:
        kitchen.wait_active("planner")
        node = Path("/proc", kitchen.health["planner"]["node"].values["pid"], "cmdline")
        run.send_signal(using)
        _, errors = run.communicate(timeout=30)  # The pipe stays open for as long as a node lives.
    assert run.returncode == (-using if using == signal.SIGKILL else 0)
    assert "Traceback" not in errors
    assert not node.exists() or not node.read_bytes()
