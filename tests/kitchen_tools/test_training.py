import numpy as np

from kitchen_tools.training.probes import written_procedures
from kitchen_tools.training.procedure import Procedure
from kitchen_tools.training.strands import Strands
from kitchen_tools.training.weights import train
from planner_node.fusion.features import Evidence, Features
from planner_node.fusion.network import load_weights, logits
from planner_node.fusion.reader import probed
from planner_node.fusion.reading import Reading


def test_a_short_training_makes_weights_like_the_shipped_ones_that_have_learned(tmp_path):
    random = np.random.default_rng(0)

    def states(size):
        """In place of a language model's: the first dimension tells the order."""
        place = np.arange(size) - (size - 1) / 2
        single, pairs = random.normal(size=(size, 4)), random.normal(size=(size, size, 4))
        single[:, 0], pairs[..., 0] = place, place - place[:, None]
        return single, pairs

    read = [states(len(each.steps)) for each in written_procedures()]
    train(tmp_path / "weights", "stand-in", read, dishes=80, epochs=4, seed=0)
    weights = load_weights(tmp_path / "weights")
    assert weights.keys() == load_weights().keys()
    assert weights["alone"].shape == load_weights()["alone"].shape
    assert probed(weights, *states(5)).odds[0, 4] > 0
    features = Features(Evidence(bank="abcde", others=[[3, 1, 4, 0, 2]] * 5)).of([[3], [3, 1]])
    assert logits(weights, features).argmax(1).tolist() == [1, 4]


def test_a_drawn_meal_knows_the_chances_that_it_was_drawn_from():
    random, steps = np.random.default_rng(0), ["wash it", "dry it", "cut it", "serve it"]
    for dish in (Procedure(random, steps, Reading.of_stages(np.arange(4.0))), Strands(random)):
        meals, width = dish.meals(random, 4000), len(dish.bank) + 1
        taken = sum(np.bincount([*meal, width - 1], minlength=width) for meal in meals)
        expected = sum(meal.chances[: len(meal) + 1].sum(0) for meal in meals)
        np.testing.assert_allclose(taken / 4000, expected / 4000, atol=0.06)
