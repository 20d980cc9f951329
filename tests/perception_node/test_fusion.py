import numpy as np
import pytest

from perception_node.encoder.embedding import Embedding
from perception_node.fusion import Fusion, Sight

CUTTING, FRIDGE, NONE, WIPING = range(4)  # Wiping is no step either.
NAMES = {"head": "egocentric", "other": "overhead"}


class LikeWork:
    """Here an embedding's `meaning` is how like work it is, and its `detail` is what it shows."""

    def __call__(self, embedding):
        return embedding.meaning

    def alike(self, one, other):
        return 0.95 if one.detail == other.detail else 0.2


def fused(fusion, poorer="", **cameras):
    """Each camera is given what it shows, its patches of hands, and whether it is still. One may look poorer."""
    sights = [
        Sight(NAMES[name], Embedding(0.025 - 0.005 * (name == poorer), shown, hands), 1.0, still)
        for name, (shown, hands, still) in cameras.items()
    ]
    chances = np.array([np.where(np.arange(3) == min(shown, NONE), 0.9, 0.05) for shown, _, _ in cameras.values()])
    return fusion.fuse(sights, np.log(chances))


def disputed(fusion, cutting, fridge):
    """Two views of the same work. One camera takes it for `cutting`, and the other for the `fridge`."""
    sights = [Sight(NAMES[name], Embedding(0.0, CUTTING, 12), 1.0, False) for name in (cutting, fridge)]
    return fusion.fuse(sights, np.log([[0.9, 0.05, 0.05], [0.05, 0.9, 0.05]]))


@pytest.fixture
def fusion():
    return Fusion(LikeWork())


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
    assert disputed(fusion, "head", "other") == pytest.approx([0.4473, 0.4473, 0.1054], abs=1e-4)


@pytest.mark.parametrize(("better", "poorer"), [("head", "other"), ("other", "head")])
def test_the_better_of_two_views_leads_until_it_is_the_poorer(fusion, better, poorer):
    for leader, follower, moments in ((better, poorer, 40), (poorer, better, 80)):
        for _ in range(moments):
            fused(fusion, follower, head=(CUTTING, 12, False), other=(CUTTING, 12, False))
        assert disputed(fusion, leader, follower)[CUTTING] > 0.8


def test_a_carer_under_the_overhead_camera_hides_no_step(fusion):
    for _ in range(10):
        assert fused(fusion, "head", head=(CUTTING, 12, False), other=(NONE, 12, False))[CUTTING] > 0.89


def test_a_carers_chore_that_looks_like_a_step_for_a_moment_makes_none_up(fusion):
    for shown in (NONE, NONE, CUTTING, CUTTING):
        assert fused(fusion, head=(WIPING, 12, False), other=(shown, 12, False))[NONE] > 0.85
    assert fused(fusion, head=(NONE, 0.2, False), other=(NONE, 12, False))[NONE] > 0.85


def test_a_step_that_goes_on_under_the_overhead_camera_counts_whoever_does_it(fusion):
    for _ in range(16):
        chances = fused(fusion, head=(NONE, 12, False), other=(CUTTING, 12, False))
    assert chances[CUTTING] > 0.89


def test_the_overhead_camera_counts_again_once_the_cook_is_back_under_it(fusion):
    for _ in range(100):
        fused(fusion, head=(CUTTING, 12, False), other=(NONE, 12, False))
    for _ in range(8):
        fused(fusion, head=(CUTTING, 12, False), other=(CUTTING, 12, False))
    assert fused(fusion, head=(NONE, 0.2, False), other=(CUTTING, 12, False))[CUTTING] > 0.85


def test_a_blurred_head_camera_is_not_taken_for_other_work(fusion):
    sights = [
        Sight("overhead", Embedding(0.025, CUTTING, 12), 1.0, False),
        Sight("egocentric", Embedding(-0.025, NONE, 12), 0.7, False),
    ]
    for _ in range(10):
        assert fusion.fuse(sights, np.log([[0.5, 0.1, 0.4], [0.05, 0.05, 0.9]]))[CUTTING] > 0.49
