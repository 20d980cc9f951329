import pytest

from kitchen_core.cookbook import find_recipe
from kitchen_core.errors import KitchenError
from kitchen_core.meal import Entry, Meal
from kitchen_core.messages import Correct, Cue, Heard
from kitchen_tools.dashboard.board import Board

OFF = "turn off stove"


def board_after(*actions, recipe="pasta salad"):
    entries = tuple(Entry(id=action, action=action, step=action, start=10, end=20) for action in actions)
    board = Board()
    board.take(Meal(id="1", recipe=find_recipe(recipe), entries=entries), 20)
    return board


def shown(board, now):
    state = board.state(now)
    return state["label"], state["step"] and state["step"]["action"]


def test_a_step_that_waits_for_a_timer_is_not_offered():
    board = board_after(
        "fill kettle", "switch on kettle", "put tea bag into mug", "pour hot water into mug", recipe="tea"
    )
    assert board.state(70)["timers"] == [{"name": "pour hot water into mug", "left": 120}]
    assert shown(board, 70)[1] != "take out tea bag"


def test_a_safety_step_stays_until_it_is_confirmed_even_though_it_was_seen():
    board = board_after("boil pasta", OFF)
    board.take(Cue(kind="safety", action=OFF, text="Is the stove off?", question=True), 30)
    assert board.press("not_yet", OFF, 31) == [Heard("No."), Correct(action=OFF, mark="not_done")]
    assert shown(board, 500) == ("Is this done?", OFF)
    assert board.press("done", OFF, 500) == [Correct(action=OFF)]


def test_an_earlier_meals_safety_step_can_be_confirmed():
    board = board_after(recipe="tea")
    board.take(Cue(kind="safety", action=OFF, text="Please turn off the stove."), 30)
    assert shown(board, 31) == ("Is this done?", OFF)
    assert board.press("done", OFF, 31) == [Heard("Yes.")]


def test_a_press_is_about_the_step_that_was_shown_and_answers_no_other_question():
    board = board_after()
    board.take(Cue(kind="safety", action=OFF, text="Is the stove off?", question=True), 30)
    assert board.press("done", "cut tomato", 30) == [Correct(action="cut tomato")]
    with pytest.raises(KitchenError, match="no longer"):
        board.press("done", "fill kettle", 30)


def test_not_yet_asks_for_time_when_nothing_is_to_be_taken_back():
    assert board_after().press("not_yet", "cut tomato", 30) == [Heard("Wait a moment.")]
