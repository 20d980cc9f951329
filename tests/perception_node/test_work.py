import numpy as np

from kitchen_core.messages import View
from kitchen_core.recipe_file import parse_recipe
from kitchen_tools.simulation.scenes import WAITING, draw


def busy(studio):
    return [message.busy for message in studio.said if isinstance(message, View)]


def test_work_outside_the_recipe_is_busy_and_fidgeting_is_not(studio):
    kitchen = studio()
    kitchen.change_meal(recipe=parse_recipe("steps: [fill kettle, pour milk]"))
    kitchen.film(8, overhead=WAITING)
    assert not any(busy(kitchen))
    kitchen.film(4, overhead="cut carrot")
    assert (busy(kitchen)[-1], kitchen.events) == (True, [])
    kitchen.film(8, overhead=WAITING)
    assert not busy(kitchen)[-1]


def test_hands_that_have_stopped_in_mid_work_are_not_busy(studio):
    kitchen = studio()
    kitchen.film(12, overhead=lambda time: np.roll(draw("cut carrot", 0), round(6 * time), axis=1))
    assert not any(busy(kitchen))
