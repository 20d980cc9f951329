"""Nodes that are down at the same time."""

import signal
from itertools import count

from kitchen_core.meal import Meal
from kitchen_core.messages import ActionEvent, Recognition
from kitchen_tools.simulation.scenes import RECIPE, draw


def test_an_action_survives_the_death_of_both_its_sender_and_its_receiver(kitchen, home):
    moments = count()
    kitchen.start("perception", planner={"recipe": RECIPE, "refine": False})
    scene = [""]
    kitchen.show("overhead", draw("", 0))
    camera = kitchen.node.create_timer(0.2, lambda: kitchen.show("overhead", draw(scene[0], next(moments) / 5)))
    kitchen.wait_for(Recognition)

    kitchen.stop("planner", signal.SIGKILL)
    scene[0] = "cut tomato"
    published = kitchen.wait_for(ActionEvent)
    kitchen.restart("perception")
    kitchen.restart("planner")
    kitchen.wait_for(Recognition)
    scene[0] = "pour oil"
    meal = kitchen.wait_for(Meal, lambda meal: "pour oil" in meal.progress.done)
    camera.cancel()

    assert [(entry.action, entry.under_way) for entry in meal.entries] == [("cut tomato", False), ("pour oil", True)]
    assert meal.entries[0].id == published.id
    kitchen.wait_until(lambda: not list(home.glob("outbox*")), "the outbox to empty")
