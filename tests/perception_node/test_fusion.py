import numpy as np
import pytest

from perception_node.encoder.embedding import Embedding
from perception_node.fusion import Fusion, Sight

CUTTING, FRIDGE, NONE = range(3)


def fused(fusion, poorer="", **cameras):
    """Each camera is given what it shows, its patches of hands, and whether it is still. One may look poorer."""
    sights = [
        Sight(name, Embedding(-0.005 * (name == poorer), None, hands), 1.0, still)
        for name, (_, hands, still) in cameras.items()
    ]
    chances = np.array([np.where(np.arange(3) == shown, 0.9, 0.05) for shown, _, _ in cameras.values()])
    return fusion.fuse(sights, np.log(chances))


@pytest.fixture
def fusion():
    return Fusion(like_work=lambda embedding: embedding.meaning)


@pytest.fixture
def proven(fusion):
    """The head camera has been watching the cook, and the other a place where something moves."""
    for _ in range(20):
        fused(fusion, head=(CUTTING, 12, False), other=(NONE, 0.3, False))
    return fusion


@pytest.mark.parametrize(("head", "other"), [(FRIDGE, NONE), (NONE, FRIDGE)])
def test_a_camera_aimed_elsewhere_neither_hides_a_step_without_hands_nor_makes_one_up(proven, head, other):
    assert fused(proven, head=(head, 0.2, False), other=(other, 0.6, False))[head] > 0.89


def test_the_cook_may_walk_to_the_other_camera(proven):
    assert fused(proven, head=(NONE, 0.2, False), other=(CUTTING, 12, False))[CUTTING] > 0.85


def test_a_deserted_view_has_no_say_whatever_its_record(proven):
    assert fused(proven, head=(CUTTING, 0.2, True), other=(FRIDGE, 0.2, False))[FRIDGE] == pytest.approx(0.9)


def test_food_left_on_a_deserted_counter_is_no_step(proven):
    assert fused(proven, head=(CUTTING, 0.2, True))[NONE] > 0.99


def test_the_camera_that_the_cook_has_left_makes_up_no_step(proven):
    for _ in range(10):
        fused(proven, head=(NONE, 0.2, False), other=(CUTTING, 12, False))
    assert fused(proven, head=(FRIDGE, 0.2, False), other=(NONE, 0.2, False))[NONE] > 0.85


def test_two_equal_views_of_the_cook_both_count(fusion):
    assert fused(fusion, head=(CUTTING, 12, False), other=(FRIDGE, 12, False)) == pytest.approx([0.475, 0.475, 0.05])


@pytest.mark.parametrize(("better", "poorer"), [("head", "other"), ("other", "head")])
def test_the_better_of_two_views_leads_until_it_is_the_poorer(fusion, better, poorer):
    for leader, follower, moments in ((better, poorer, 40), (poorer, better, 80)):
        for _ in range(moments):
            fused(fusion, follower, head=(CUTTING, 12, False), other=(CUTTING, 12, False))
        assert fused(fusion, **{leader: (CUTTING, 12, False), follower: (FRIDGE, 12, False)})[CUTTING] > 0.8


def test_other_hands_at_other_work_do_not_hide_a_step(fusion):
    for _ in range(10):
        chances = fused(fusion, "head", head=(CUTTING, 12, False), other=(NONE, 12, False))
    assert chances[CUTTING] > 0.89
