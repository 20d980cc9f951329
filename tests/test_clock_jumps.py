"""The computer's clock is set in mid-meal, for all three nodes' logic together."""

import pytest

from feedback_node.feedback import Feedback
from kitchen_core.messages import ActionEvent, ClockJump, Cue, Heard, StartMeal
from kitchen_core.ros.clock_watch import ClockWatch
from kitchen_core.store import Store
from kitchen_tools.options import Settings
from kitchen_tools.replay.assistant import Assistant
from kitchen_tools.simulation.scenes import RECIPE, draw
from perception_node.frames import Frame
from perception_node.perception import Perception
from planner_node.planner import Planner

BEGAN = 1_000_000.0
JUMPS = [3600.0, -3600.0]


def jump(assistant, by):
    assistant.now += by
    assistant.send(ClockJump(by))


@pytest.mark.parametrize("by", JUMPS)
def test_each_timer_rings_once_after_its_true_length(by):
    settings, sent = Settings.read(), []
    nodes = [Feedback(settings.feedback), Planner(settings.planner, Store())]
    assistant = Assistant(nodes, lambda message, _: sent.append(message), now=BEGAN)
    assistant.send(StartMeal(recipe="tea"))
    for action in ("fill kettle", "switch on kettle", "put tea bag into mug", "pour hot water into mug"):
        assistant.send(ActionEvent(action=action, phase="finished"))
    assistant.send(Heard("Set a timer for one minute."))
    assistant.advance(BEGAN + 100)
    jump(assistant, by)
    assistant.advance(BEGAN + by + 200)
    rings = [cue.stamp - BEGAN for cue in sent if type(cue) is Cue and cue.kind == "timer"]
    assert rings == pytest.approx([60, by + 180], abs=1)


@pytest.mark.parametrize("by", JUMPS)
def test_the_action_under_way_goes_on(by):
    settings = Settings.read()
    planner = Planner(settings.planner, Store())
    assistant = Assistant([Perception(settings.perception), planner], lambda *_: None, now=BEGAN)
    assistant.send(StartMeal(recipe=RECIPE))

    def film(action):
        for _ in range(10):
            assistant.advance(assistant.now + 0.5)
            assistant.send(Frame("overhead", assistant.now, lambda: draw(action, assistant.now % 100)))

    film("cut tomato")
    jump(assistant, by)
    film("cut tomato")
    film("pour oil")
    first, second = planner.meal.entries
    assert (first.action, second.action) == ("cut tomato", "pour oil")
    assert first.end - first.start == pytest.approx(10, abs=2)


def test_the_watch_tells_a_jump_from_the_passing_of_time():
    clocks = {"wall": 100.0, "steady": 5.0}
    watch = ClockWatch(lambda: clocks["wall"], lambda: clocks["steady"])
    clocks.update(wall=700.0, steady=605.0)
    assert (watch.jump(), watch.health()) == (None, [])
    clocks.update(wall=101.0, steady=606.0)
    assert (watch.jump(), watch.jump()) == (ClockJump(-600.0), None)
    assert "-600 s" in watch.health()[0].message
