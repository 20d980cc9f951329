"""The planner's logic, and what it learns from a cook's meals."""

import sqlite3
from contextlib import closing
from itertools import count

import pytest

from kitchen_core.cookbook import find_recipe
from kitchen_core.messages import ActionEvent, Correct, FinishMeal, StartMeal
from kitchen_core.recipe_file import parse_recipe
from kitchen_core.store import Store
from planner_node.parameters import PlannerParameters
from planner_node.planner import Planner

LUNCH = parse_recipe(
    """
name: lunch
steps:
  - cut tomato
  - cut onion
  - cut bread
  - grate cheese
  - {action: add salt, optional: true, once: true}
  - {action: serve, after: [cut tomato, cut onion, cut bread, grate cheese]}
""",
    source="lunch",
)
HABIT = ["grate cheese", "cut bread", "add salt", "cut onion", "cut tomato", "serve"]
OTHER = ["cut onion", "grate cheese", "cut tomato", "cut bread", "serve"]
CLOCK = count(1)


@pytest.fixture
def planner():
    return Planner(PlannerParameters(), Store())


def send(planner, message):
    return planner.handle(message, next(CLOCK))[-1]


def cook(planner, steps, *, recipe=LUNCH, name="Ann", abandoned=False):
    """Cooks a meal, and returns the prediction before each step and after the last."""
    predictions = [send(planner, StartMeal(recipe=recipe, cook=name))]
    predictions += [send(planner, ActionEvent(action=step) if isinstance(step, str) else step) for step in steps]
    send(planner, FinishMeal(abandoned=abandoned))
    return predictions


def guesses(predictions):
    return [prediction.next[0].action for prediction in predictions[:-1]]


def learned(planner):
    send(planner, StartMeal(recipe=LUNCH, cook="Ann"))
    return [list(meal) for meal in planner.question().own]


def test_one_meal_teaches_the_cooks_order_and_its_end(planner):
    cook(planner, HABIT)
    predictions = cook(planner, HABIT)
    assert guesses(predictions) == list(predictions[0].plan) == HABIT
    assert predictions[-1].finished > 0.8 > 0.1 > predictions[-2].finished
    assert predictions[-1].plan == ()


def test_own_habits_beat_other_cooks_and_recent_meals_beat_old_ones(planner):
    for name in ("Bob", "Cy", "Di", "Ed"):
        cook(planner, OTHER, name=name)
    assert guesses(cook(planner, OTHER, name="Flo")) == OTHER
    for steps in (OTHER, OTHER, OTHER, OTHER, HABIT, HABIT):
        cook(planner, steps)
    assert guesses(cook(planner, HABIT)) == HABIT


def test_a_habit_carries_over_to_steps_that_mean_the_same(planner):
    recipe = parse_recipe("{name: salsa, steps: [Dice 2 tomatoes, Chop the onion, Slice some bread]}", source="salsa")
    order = ["Slice some bread", "Chop the onion", "Dice 2 tomatoes"]
    assert cook(planner, [], recipe=recipe, abandoned=True)[0].next[0].action == "Dice 2 tomatoes"
    cook(planner, HABIT)
    cook(planner, HABIT)
    assert guesses(cook(planner, order, recipe=recipe)) == order


def test_abandoned_meals_and_rejected_actions_teach_nothing(planner):
    cook(planner, OTHER, abandoned=True)
    cook(planner, OTHER[:1])
    cook(planner, ["cut tomato", Correct(action="cut tomato", mark="not_done"), *HABIT])
    assert learned(planner) == [HABIT]


@pytest.mark.parametrize(
    "slip",
    [
        [step for step in HABIT if step != "cut bread"],
        [*(step for step in HABIT if step not in ("cut bread", "serve")), Correct(action="cut bread"), "serve"],
        [*HABIT[:4], "add salt", *HABIT[4:]],
        [*HABIT[1:], HABIT[0]],
        [ActionEvent(action="cut tomato", confidence=0.1), *HABIT],
    ],
    ids=["forgotten", "told later", "once done twice", "too late", "doubtful"],
)
def test_a_slip_is_not_learned_as_a_preference(planner, slip):
    cook(planner, HABIT)
    cook(planner, slip)
    assert learned(planner) == [HABIT, HABIT]


def test_a_usual_optional_step_is_dropped_only_when_it_is_missed_twice(planner):
    plain = [step for step in HABIT if step != "add salt"]
    for steps in (HABIT, HABIT, plain, plain):
        cook(planner, steps)
    assert learned(planner) == [HABIT, HABIT, HABIT, plain]


def test_a_cook_who_is_forgotten_in_mid_meal_is_not_stored_again():
    planner = Planner(PlannerParameters(), store := Store())
    send(planner, StartMeal(recipe=LUNCH, cook="Ann"))
    store.forget("Ann")
    assert send(planner, ActionEvent(action="cut onion")).next
    assert store.cooks() == {}


def test_a_step_that_is_left_out_on_purpose_is_learned_and_no_longer_offered(planner):
    steps = [Correct(action="cut onion", mark="left_out"), "cut bread", "grate cheese", "cut tomato", "serve"]
    after = cook(planner, steps)[1]
    assert "cut onion" not in (*after.plan, *(item.action for item in after.next))
    assert learned(planner) == [steps[1:]]


def test_a_doubtful_action_does_not_derail_the_prediction(planner):
    cook(planner, HABIT)
    cook(planner, HABIT)
    prediction = cook(planner, [HABIT[0], ActionEvent(action="cut tomato", confidence=0.3)])[-1]
    assert prediction.next[0].action == HABIT[1]
    assert sum(item.probability for item in prediction.next) + prediction.finished == pytest.approx(1)


def test_with_no_meals_it_follows_the_written_order(planner):
    recipe = find_recipe("tea")
    required = [step.action for step in recipe.steps if not step.optional]
    assert list(cook(planner, [], recipe=recipe)[0].plan) == required


@pytest.mark.parametrize("fault", ["locked", "full"])
def test_the_meal_outlasts_a_store_fault_and_is_saved_afterwards(tmp_path, fault):
    with closing(Store(tmp_path / "meals", patience=0)) as store, closing(sqlite3.connect(tmp_path / "meals")) as other:
        planner = Planner(PlannerParameters(), store)
        if fault == "locked":
            other.execute("BEGIN IMMEDIATE")
        else:
            store._db.execute("PRAGMA max_page_count = 1")
        for _ in range(4):
            assert len(cook(planner, HABIT)) == len(HABIT) + 1
        [health] = planner.health(0)
        assert health.level == "error"
        assert fault in health.message
        other.rollback()
        store._db.execute("PRAGMA max_page_count = 100000")
        planner.tick(0)
        assert planner.health(0)[0].level == "ok"
        assert [[entry.action for entry in meal.done] for meal in store.meals_of("Ann")] == [HABIT] * 4


@pytest.mark.parametrize("restarted", [False, True])
def test_the_last_meals_actions_do_not_count_in_the_next_when_they_are_sent_again(restarted):
    store = Store()
    planner = Planner(PlannerParameters(), store)
    last = [ActionEvent(action="serve", stamp=100.2), ActionEvent(action="serve", phase="finished", stamp=100.4)]
    planner.handle(StartMeal(recipe=LUNCH), 90)
    for event in last:
        planner.handle(event, event.stamp)
    planner.handle(StartMeal(recipe=LUNCH), 101)
    planner = Planner(PlannerParameters(), store) if restarted else planner
    for event in (*last, ActionEvent(action="cut onion", stamp=100.8)):
        planner.handle(event, 102)
    assert [entry.action for entry in planner.meal.entries] == ["cut onion"]
