from itertools import pairwise

import pytest

from kitchen_core.messages import Correct

EGG = """
name: boiled egg
steps:
  - turn on stove
  - {action: boil egg, after: [turn on stove], timer: 5 min}
  - {action: turn off stove, after: [boil egg], safety: true}
  - {action: peel egg, after: [boil egg]}
"""


def presses(cues):
    return [cue for cue in cues if cue.kind == "safety"]


@pytest.fixture
def pressing(cooking):
    """A meal whose first safety cue has just been given."""
    meal = cooking(EGG)
    meal.do("turn on stove", "boil egg")
    assert presses(meal.wait(379)) == []
    assert len(presses(meal.wait(5))) == 1
    return meal


def test_it_repeats_each_minute_and_alerts_after_three(pressing):
    pressing.wait(170)
    assert (len(presses(pressing.cues)), pressing.alerts) == (3, [])
    pressing.wait(3600)
    cues = presses(pressing.cues)
    assert {later.stamp - cue.stamp for cue, later in pairwise(cues)} == {60}
    assert [alert.stamp for alert in pressing.alerts] == [cue.stamp for cue in cues[3:]]
    assert pressing.alerts[0].text.startswith("Ann has not confirmed")
    assert pressing.nodes[1].health(pressing.now)[0].level == "error"
    assert len(pressing.meal.notes) < 12


def test_neither_quiet_nor_wait_nor_a_restart_nor_recognition_ends_it(pressing):
    pressing.say("Be quiet.")
    pressing.say("Wait ten minutes.")
    pressing.do("turn off stove")
    pressing.restart_feedback()
    assert len(presses(pressing.wait(300))) == 5
    assert pressing.alerts


@pytest.mark.parametrize(
    "words",
    [
        "Yes.",
        "I have.",
        "Done.",
        "It's off.",
        "I've switched the hob off.",
        "Yes, the hob is off.",
        "Yes, I turned it off.",
    ],
)
def test_the_cooks_word_ends_it(pressing, words):
    pressing.say(words)
    pressing.finish()
    pressing.restart_feedback()
    assert presses(pressing.wait(600)) == []


@pytest.mark.parametrize(
    "words",
    [
        *(
            "Okay.",
            "I think so.",
            "Probably.",
            "I don't know.",
            "No.",
            "Not yet.",
            "I will.",
            "I'll do it in a minute.",
        ),
        *("Leave it out.", "I'm finished.", "Is it off?", "It's still on.", "I turned the stove on."),
        *("I turned the stove down.", "I took the pan off the heat.", "I turned off the radio.", "The oven is off."),
        *("I haven't turned it off.", "Yes, I'll see you on Monday.", "I've peeled the egg.", "I think it's off."),
        *("It is time to turn off the stove; have you done that?", "have you done that", "Yes, I haven't yet."),
    ],
)
def test_nothing_else_that_is_said_ends_it(pressing, words):
    pressing.say(words)
    assert presses(pressing.wait(75))


@pytest.mark.parametrize("words", ["I turned the stove down.", "I took the pan off the heat.", "I cleaned the stove."])
def test_other_words_about_the_stove_do_not_end_it_where_no_other_step_names_one(cooking, words):
    meal = cooking("steps: [{action: turn off stove, safety: true}]")
    meal.finish()
    meal.wait(20)
    meal.say(words)
    assert presses(meal.wait(75))


def test_a_confirmation_through_the_service_ends_it(pressing):
    pressing.send(Correct(action="turn off stove"))
    assert presses(pressing.wait(600)) == []


def test_a_yes_counts_while_the_planner_is_down(pressing):
    pressing.nodes.remove(pressing.planner)
    pressing.say("Yes.")
    assert presses(pressing.wait(600)) == []


def test_a_step_that_was_seen_starts_with_one_quiet_question(cooking):
    meal = cooking(EGG)
    meal.do("turn on stove", "boil egg", "turn off stove", "peel egg")
    meal.finish()
    first, second = meal.wait(70)
    assert (first.level, first.question, first.text) == (1, True, "Just checking: did you turn off the stove?")
    assert second.level == 2


def test_turning_the_stove_on_again_undoes_the_confirmation(pressing):
    pressing.say("Yes.")
    pressing.wait(20)
    assert presses(pressing.do("turn on stove") + pressing.wait(60)) == []
    assert presses(pressing.wait(60))


def test_a_confirmation_before_the_stove_was_on_does_not_count(cooking):
    meal = cooking(EGG)
    meal.say("The stove is off.")
    meal.wait(5)
    meal.do("turn on stove", "boil egg")
    assert presses(meal.wait(400))


def test_a_meal_that_is_left_half_done_is_pressed(cooking):
    meal = cooking(EGG)
    assert presses(meal.wait(1000)) == []  # No one has begun it.
    meal.do("turn on stove")
    assert presses(meal.wait(310))


@pytest.mark.parametrize("down", [False, True])
def test_a_new_meal_inherits_it(cooking, down):
    meal = cooking(EGG)
    meal.do("turn on stove")
    if down:
        meal.stop_feedback()
    meal.start("tea")
    meal.restart_feedback()
    assert [cue.action for cue in presses(meal.wait(5))] == ["turn off stove"]
    meal.say("Yes.")
    meal.start("salad")
    assert presses(meal.wait(600)) == []


@pytest.mark.parametrize(
    ("appliance", "words", "ends"),
    [
        ("slow cooker", "The crock pot is off.", True),
        ("slow cooker", "The stove is off.", False),
        ("stove", "The slow cooker is off.", False),
        ("toaster oven", "The oven is off.", False),
        ("fryer", "The air fryer is off.", False),
        ("hot plate", "The hot plate is off.", True),
        ("waffle iron", "I unplugged the waffle maker.", True),
        ("waffle iron", "I haven't unplugged it.", False),
    ],
)
def test_only_the_word_on_its_own_appliance_ends_it(cooking, appliance, words, ends):
    meal = cooking(f"steps: [{{action: turn off {appliance}, safety: true}}]")
    meal.finish()
    meal.wait(20)
    meal.say(words)
    assert bool(presses(meal.wait(75))) != ends
