import pytest

from kitchen_core.errors import KitchenError
from planner_node.language.local import LocalModel
from planner_node.language.model import Prompt, fitted


def test_it_completes_scores_and_stops(small_model):
    prompt = Prompt(start="Monday, Tuesday, Wednesday,")
    [[answer]] = small_model.complete([prompt], tokens=8, stop=",")
    assert answer.text == "Thursday"
    assert -2 < answer.likelihood < 0
    right, wrong = small_model.score(prompt, [" Thursday", " a boiled egg"])
    assert right > wrong + 5


def test_samples_differ(small_model):
    [answers] = small_model.complete([Prompt("Name a fruit.", "A")], tokens=3, samples=6, temperature=1.0)
    assert len({answer.text for answer in answers}) > 1


def test_examples_are_dropped_before_the_history(small_model):
    def write(examples, steps):
        return Prompt(start="example " * 100 * examples + "step " * steps)

    some = fitted(small_model, write, 100, 500).start
    assert some.count("step") == 500
    assert 0 < some.count("example") < 10_000
    none = fitted(small_model, write, 100, 9000)
    assert "example" not in none.start
    assert small_model.fits(none)
    assert none.start.count("step") > 4000


def test_a_folder_without_a_model_is_refused(tmp_path):
    with pytest.raises(KitchenError, match="is not a causal language model"):
        LocalModel(str(tmp_path))
