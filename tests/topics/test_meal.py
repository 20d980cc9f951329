"""The planner and feedback together, over DDS."""

import pytest

from kitchen_core.errors import KitchenError
from kitchen_core.meal import Meal
from kitchen_core.messages import ActionEvent, Cue, CueText, FinishMeal, Heard, Prediction, StartMeal


def do(kitchen, action):
    """Does one action, and returns the prediction that follows."""
    current = kitchen.received(Meal)[-1].id
    kitchen.publish(ActionEvent(action=action))
    kitchen.publish(ActionEvent(action=action, phase="finished"))
    meal = kitchen.wait_for(
        Meal,
        lambda m: m.id == current and any(e.action.lower() == action.lower() and not e.under_way for e in m.entries),
    )
    return kitchen.wait_for(Prediction, lambda p: (p.meal, p.revision) == (meal.id, meal.revision))


def start(kitchen, recipe, name):
    kitchen.call(StartMeal(recipe=recipe, cook="Ann", id=name))
    kitchen.wait_for(Meal, lambda meal: meal.id == name)
    return kitchen.wait_for(Prediction, lambda prediction: prediction.meal == name)


def test_an_action_changes_the_prediction(kitchen):
    kitchen.start("planner")
    before = start(kitchen, "tea", "first")
    after = do(kitchen, "Fill Kettle")
    assert "switch on kettle" not in [item.action for item in before.next]
    assert "switch on kettle" in [item.action for item in after.next]
    assert [entry.action for entry in kitchen.received(Meal)[-1].entries] == ["fill kettle"]
    with pytest.raises(KitchenError, match="unknown recipe 'gruel'"):
        kitchen.call(StartMeal(recipe="gruel"))


def test_a_stall_gets_a_cue_and_a_question_an_answer(kitchen):
    kitchen.start(planner={"recipe": "tea"}, feedback={"stall_after": 2})
    cue = kitchen.wait_for(Cue, lambda cue: cue.kind == "next_step")
    assert cue.action in ("fill kettle", "put tea bag into mug")
    kitchen.wait_for(CueText, lambda text: text.data == cue.text)
    kitchen.publish(Heard("What's next?"))
    assert kitchen.wait_for(Cue, lambda cue: cue.kind == "answer").action == cue.action


def test_the_second_meal_follows_the_cooks_own_order_after_a_restart(kitchen):
    order = [
        *("cut cucumber", "cut tomato", "cut lettuce"),
        *("place tomato into bowl", "place cucumber into bowl", "place lettuce into bowl"),
        "serve salad onto plate",
    ]
    kitchen.start("planner")
    start(kitchen, "salad", "first")
    for action in order:
        do(kitchen, action)
    kitchen.call(FinishMeal())
    kitchen.restart("planner")
    predictions = [start(kitchen, "salad", "second"), *(do(kitchen, action) for action in order[:-1])]
    assert [prediction.next[0].action for prediction in predictions] == order
