import pytest

from kitchen_core.cookbook import find_recipe
from kitchen_tools.simulation.scenes import ACTIONS, RECIPE, WAITING, draw
from perception_node.parameters import PerceptionParameters
from perception_node.recognizer import Recognizer


@pytest.fixture(scope="module")
def untaught():
    return Recognizer(PerceptionParameters())


def test_every_step_of_the_recipe_can_be_drawn():
    assert find_recipe(RECIPE).actions == ACTIONS


@pytest.mark.parametrize("action", ACTIONS)
def test_the_real_recogniser_sees_each_drawn_step(untaught, action):
    seen = untaught.rank(draw(action, 1.0), ACTIONS)
    assert seen.ranking[0].action == action
    assert seen.ranking[0].probability > seen.none


@pytest.mark.parametrize("scene", ["", WAITING])
def test_a_bare_counter_and_a_waiting_cook_show_no_step(untaught, scene):
    seen = untaught.rank(draw(scene, 1.0), ACTIONS)
    assert seen.none > seen.ranking[0].probability
