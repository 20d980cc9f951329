from functools import reduce

from kitchen_core.progress import Progress
from kitchen_core.recipe_file import parse_recipe

RECIPE = parse_recipe("""
steps:
  - boil
  - {action: salt, after: boil, optional: true}
  - {action: stir, id: stir 1, after: salt}
  - {action: drain, after: stir 1}
  - {action: stir, id: stir 2, after: drain}
""")


def after(*actions, left_out=()):
    return reduce(Progress.then, actions, Progress(RECIPE, left_out=frozenset(left_out)))


def ids(steps):
    return [step.id for step in steps]


def test_an_optional_step_holds_nothing_back_but_passes_on_its_own_rules():
    assert ids(after().ready) == ["boil"]
    assert ids(after("boil").ready) == ["salt", "stir 1"]


def test_a_left_out_step_is_neither_waited_for_nor_missed():
    assert ids(after("boil", left_out=["stir 1"]).ready) == ["salt", "drain"]
    assert ids(after("boil", "drain", left_out=["stir 1"]).skipped) == []


def test_every_required_step_before_a_done_one_is_skipped():
    assert ids(after("DRAIN").skipped) == ["boil", "stir 1"]


def test_a_twice_needed_action_counts_for_each_step_in_turn():
    assert ids(after("boil", "stir").left) == ["drain", "stir 2"]
    assert ids(after("boil", "stir", "drain", "stir", "stir", "wash up").left) == []
