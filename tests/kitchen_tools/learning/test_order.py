from itertools import permutations

import numpy as np
import pytest

from kitchen_tools.learning.order.fitted import shipped
from kitchen_tools.learning.order.graphs import closed, direct, variants
from kitchen_tools.learning.order.learner import learn_order
from kitchen_tools.learning.order.seen import Seen
from kitchen_tools.learning.wording import read_wording


def order_of(count, *rules):
    matrix = np.zeros((count, count), np.float32)
    matrix[tuple(zip(*rules, strict=True))] = 1
    return closed(matrix)


def test_the_chances_of_all_the_meals_that_an_order_allows_add_up_to_one():
    order = order_of(5, (0, 2), (1, 2), (2, 4))
    clues = [Seen(range(5), [("", meal)], shipped()).clues(order[None]) for meal in permutations(range(5))]
    allowed = [np.exp(clue["likelihood"][0]) for clue in clues if not clue["broken"][0]]
    assert (len(allowed), sum(allowed)) == (10, pytest.approx(1, abs=1e-4))


@pytest.mark.parametrize("step", range(5))
def test_variants_are_orders_whose_direct_rules_are_allowed(step):
    order, allowed = order_of(5, (0, 1), (1, 3), (2, 3), (3, 4)), np.triu(np.ones((5, 5), bool), 1)
    allowed[0, 3] = False
    found = variants(order, step, allowed)
    assert np.array_equal(found[0], order)
    assert len(found) > 1
    assert np.array_equal(closed(found), found)
    assert not direct(found)[:, ~allowed].any()


def test_a_long_recipe_keeps_its_rules_across_the_stretches():
    steps = [read_wording(f"手順{number}") for number in range(70)]
    after = learn_order(steps, [(cook, range(70)) for cook in "abcdefgh"])
    assert after == {step: [step - 1] if step else [] for step in range(70)}


def test_a_common_habit_that_a_quarter_of_the_meals_break_is_no_rule():
    steps = [read_wording(action) for action in ("add oil", "grind pepper", "mix")]
    meals = [(str(cook), (0, 1, 2) if cook % 4 else (1, 0, 2)) for cook in range(48)]
    assert learn_order(steps, meals) == {0: [], 1: [], 2: [0, 1]}
