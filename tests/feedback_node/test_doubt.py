"""Missed and repeated steps, and what the cameras could not see."""

import pytest

STEW = """
name: stew
steps:
  - peel onion
  - {action: cut onion, after: [peel onion]}
  - {action: fry onion, after: [cut onion]}
  - {action: add salt, once: true, say: Add 1/2 tsp of salt.}
"""


def asked(cues):
    assert all(cue.question for cue in cues)
    return [(cue.kind, cue.action) for cue in cues]


def test_a_skipped_step_is_asked_about_and_yes_corrects_the_meal(cooking):
    meal = cooking(STEW)
    (cue,) = meal.do("cut onion")
    assert (cue.kind, cue.text) == ("missed_step", "Just checking: did you peel the onion?")
    meal.say("Yes, I did.")
    assert [entry.status for entry in meal.meal.done if entry.step == "peel onion"] == ["confirmed"]


def test_no_gets_the_step(cooking):
    meal = cooking(STEW)
    meal.do("cut onion")
    reply = meal.say("No.")
    assert (reply.kind, reply.text) == ("missed_step", "Next, peel the onion.")


def test_a_late_no_does_not_undo_the_step_that_the_question_prompted(cooking):
    meal = cooking(STEW)
    meal.do("cut onion", "peel onion")
    meal.say("No, I forgot.")
    assert "peel onion" in meal.meal.progress.done


def test_steps_that_start_together_are_in_no_order(cooking):
    meal = cooking(STEW)
    assert meal.do("cut onion", "peel onion", seconds=2) + meal.wait(30) == []


def test_several_skipped_steps_get_one_question_and_a_yes_settles_those_before_it(cooking):
    meal = cooking(STEW)
    assert asked(meal.do("fry onion", seconds=100)) == [("missed_step", "cut onion")]
    meal.say("Yes.")
    assert meal.wait(30) == []
    assert meal.say("What's next?").action == "add salt"


def test_a_false_sighting_is_found_and_taken_back(cooking):
    meal = cooking(STEW)
    meal.do("fry onion")
    assert asked([meal.say("No.")]) == [("missed_step", "fry onion")]
    meal.say("No.")
    assert meal.meal.progress.done == set()
    assert meal.wait(30) == []


def test_steps_left_at_the_finish_are_asked_about_one_at_a_time(cooking):
    meal = cooking(STEW)
    meal.do("peel onion", "cut onion")
    meal.finish()
    first, second = cues = meal.wait(600)
    assert asked(cues) == [("missed_step", "fry onion"), ("missed_step", "add salt")]
    assert second.stamp - first.stamp > 10


def test_a_faint_sighting_is_checked_before_it_is_built_on(cooking):
    meal = cooking(STEW)
    meal.do("peel onion", confidence=0.3)
    assert asked(meal.wait(80)) == [("next_step", "peel onion")]
    meal.say("No, I haven't.")
    assert meal.meal.progress.done == set()


def test_a_once_step_is_never_simply_told_after_unexplained_movement(cooking):
    meal = cooking(STEW)
    meal.view()
    meal.do("peel onion", "cut onion", "fry onion")
    question, *rest = meal.wait(600)
    assert asked([question]) == [("next_step", "add salt")]
    assert len(rest) == 2
    assert all("f you have not done so yet, add 1/2 tsp of salt" in cue.text for cue in rest)


def test_cameras_that_have_missed_a_step_make_it_ask_rather_than_tell(cooking):
    meal = cooking(STEW)
    meal.do("cut onion")
    meal.say("Yes.")
    assert meal.wait(80)[0].question


def test_cameras_that_nearly_always_miss_steps_stop_causing_questions(cooking):
    meal, counts = cooking(), []
    for _ in range(7):
        meal.start(STEW)
        meal.wait(40)  # Time enough to peel it unseen.
        counts.append(len(meal.do("cut onion")))
        meal.say("Yes.")
    assert counts == [1, 1, 1, 1, 1, 0, 0]
    meal.start(STEW)
    assert asked(meal.do("cut onion")) == [("missed_step", "peel onion")]


@pytest.mark.parametrize(("words", "kept"), [("Yes, that's right.", True), ("No.", False), ("I don't know.", True)])
def test_a_repeated_once_step_is_questioned_at_once(cooking, words, kept):
    meal = cooking(STEW)
    meal.do("add salt", "peel onion")
    assert asked(meal.do("add salt", seconds=1)) == [("repeated_step", "add salt")]
    assert ("not to do it a second time" in meal.say(words).text) == ("know" in words)
    assert ("add salt" in meal.meal.progress.done) == kept


def test_a_repeat_of_a_confirmed_step_is_stated(cooking):
    meal = cooking(STEW)
    meal.say("I've added the salt.")
    meal.wait(30)
    assert [cue.text for cue in meal.do("add salt")] == ["One moment, there is no need to add the salt again."]


def test_saying_that_one_is_about_to_repeat_it_is_enough(cooking):
    meal = cooking(STEW)
    assert meal.say("I'm going to add the salt.") is None
    meal.do("add salt")
    assert meal.say("I'm going to add the salt.").kind == "repeated_step"


def test_an_action_that_flickers_or_may_be_repeated_is_no_repeat(cooking):
    assert cooking(STEW).do("add salt", "add salt", "peel onion", "cut onion", "peel onion") == []


def test_blindness_is_said_once_and_the_meal_goes_on_by_voice(cooking):
    meal = cooking(STEW)
    meal.view(can_see=False)
    assert [cue.kind for cue in meal.wait(20)] == ["status"]
    meal.restart_feedback()
    assert asked(meal.wait(60)) == [("next_step", "peel onion")]
    assert meal.say("Yes.").text == "Thank you; next, cut the onion."
    meal.view()
    meal.view(can_see=False)
    assert meal.wait(30) == []


def test_a_blink_is_not_blindness(cooking):
    meal = cooking(STEW)
    meal.view(can_see=False)
    meal.wait(3)
    meal.view()
    assert [(cue.kind, cue.question) for cue in meal.wait(80)] == [("next_step", False)]
