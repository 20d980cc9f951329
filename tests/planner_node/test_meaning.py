import pytest

from planner_node.meaning import same_step

STEPS = (
    "cut tomato",
    "place tomato into bowl",
    "turn on stove",
    "turn off stove",
    "add salt",
    "pour water into pot",
    "pour water into mug",
    "boil water",
    "take out tea bag",
    "wash courgette",
    "serve",
)


@pytest.mark.parametrize(
    ("action", "step"),
    [
        ("Chop 2 large tomatoes", "cut tomato"),
        ("Put the tomato in the bowl", "place tomato into bowl"),
        ("switch the hob off", "turn off stove"),
        ("Light the stove.", "turn on stove"),
        ("season the soup with salt", "add salt"),
        ("stir in a pinch of salt", "add salt"),
        ("fill the saucepan with water", "pour water into pot"),
        ("fill the mug with water", "pour water into mug"),
        ("bring the water to the boil", "boil water"),
        ("remove the tea bag", "take out tea bag"),
        ("rinse_zucchini", "wash courgette"),
        ("dish up", "serve"),
    ],
)
def test_other_words_for_one_step(action, step):
    assert STEPS[same_step(action, STEPS)] == step


@pytest.mark.parametrize(
    "action", ["cut onion", "peel tomato", "turn on oven", "add pepper", "pour oil into pot", "get tea bag", "?", "to"]
)
def test_steps_that_only_sound_alike(action):
    assert same_step(action, STEPS) is None
