import pytest
from hypothesis import given
from hypothesis import strategies as st

from perception_node.wording import clauses, descriptions, overlap


@pytest.mark.parametrize(
    ("step", "parts"),
    [
        ("Cut tomato", [("cut", "tomato")]),
        ("place_tomato_into_bowl", [("place", "tomato into bowl")]),
        ("Add-Add 1/2 tsp of salt to the bowl", [("add", "salt to the bowl")]),
        ("Peel and finely chop 2 onions (about 200 g).", [("peel", "onions"), ("chop", "onions")]),
        ("Whisk 3 eggs, ½ cup milk and butter for 2-3 minutes until pale", [("whisk", "eggs, milk and butter")]),
        ("Preheat oven to 180 °C, then turn off stove", [("preheat", "oven"), ("turn off", "stove")]),
        ("Zwiebel schneiden", [("", "zwiebel schneiden")]),
        ("1:30", [("", "1:30")]),
    ],
)
def test_a_step_keeps_what_a_camera_can_see(step, parts):
    assert [(clause.verb, clause.rest) for clause in clauses(step)] == parts


def test_a_verb_brings_its_tools():
    plain, looks = descriptions("dice {the} leek")
    assert "dicing {the} leek" in plain[0]
    assert "knife" in looks[0]


def test_steps_overlap_in_verb_and_thing():
    assert overlap("cut tomato", "Dice the 3 ripe tomatoes")
    assert not overlap("cut tomato", "wash tomato")
    assert not overlap("cut the tomato", "cut the onion")


@given(st.text(min_size=1))
def test_any_text_can_be_described(step):
    assert len(descriptions(step)[0]) == 2
