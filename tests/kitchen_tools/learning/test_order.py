import numpy as np
import torch

from kitchen_tools.learning.order.implied import Implied
from kitchen_tools.learning.order.learner import clues, learn_order
from kitchen_tools.learning.order.network import log_odds, shipped
from kitchen_tools.learning.order.seen import Seen
from kitchen_tools.learning.wording import read_wording


def test_a_long_recipe_keeps_its_rules_across_the_stretches():
    steps = [read_wording(f"手順{number}") for number in range(70)]
    after = learn_order(steps, [(cook, range(70)) for cook in "abcdefgh"])
    assert after == {step: [step - 1] if step else [] for step in range(70)}


def test_a_common_habit_that_a_quarter_of_the_meals_break_is_no_rule():
    steps = [read_wording(action) for action in ("add oil", "grind pepper", "mix")]
    meals = [(str(cook), (0, 1, 2) if cook % 4 else (1, 0, 2)) for cook in range(48)]
    assert learn_order(steps, meals) == {0: [], 1: [], 2: [0, 1]}


def test_additions_that_came_in_one_order_wait_side_by_side():
    actions = ("Brown the lamb in a pan", "Add 1 tsp cumin to the pan", "Add 1 tsp mint to the pan", "Stir well")
    after = learn_order([read_wording(action) for action in actions], [(cook, range(4)) for cook in "ab"])
    assert after == {0: [], 1: [0], 2: [0], 3: [1, 2]}


def test_training_and_use_compute_the_same_odds():
    steps = [read_wording(action) for action in ("peel leek", "cut leek", "heat oil", "fry leek")]
    found, weights = clues(Seen(range(4), [("", (0, 2, 1, 3))]), Implied(steps)), shipped()[0]
    in_training = log_odds({name: torch.tensor(part) for name, part in weights.items()}, *map(torch.tensor, found))
    np.testing.assert_allclose(log_odds(weights, *found), in_training, atol=1e-3)
