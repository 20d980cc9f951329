from kitchen_core.messages import ActionEvent

TOAST = """
name: toast
steps:
  - slice bread
  - {action: toast bread, after: [slice bread], say: Toast it for 2 minutes. Watch that it does not burn.}
  - {action: spread jam, after: [toast bread]}
"""


def ladder(cues):
    return [(cue.kind, cue.level, cue.action) for cue in cues]


def first_cue_after(meal):
    began = meal.now
    while not (cues := meal.wait(1)):
        assert meal.now - began < 1000
    return cues[0].stamp - began, cues[0]


def test_help_rises_from_a_hint_to_the_detail_and_then_stops(cooking):
    meal = cooking(TOAST)
    meal.do("slice bread")
    assert meal.wait(70) == []
    assert [(cue.level, cue.text) for cue in meal.wait(3600)] == [
        (1, "The next step involves the bread."),
        (2, "Next, toast it for 2 minutes."),
        (3, "You are making toast; next, toast it for 2 minutes. Watch that it does not burn."),
    ]


def test_help_stops_rising_once_the_cook_acts(cooking):
    meal = cooking(TOAST)
    assert ladder(meal.wait(80)) == [("next_step", 1, "slice bread")]
    assert meal.do("slice bread", seconds=600) == []


def test_an_action_outside_the_recipe_is_no_stall(cooking):
    assert cooking(TOAST).do("wash up", seconds=300) == []


def test_the_wait_starts_when_other_work_ends(cooking):
    meal = cooking(TOAST)
    meal.view(busy=True)
    assert meal.wait(200) == []
    meal.view(busy=False)
    assert 73 < first_cue_after(meal)[0] < 76


def test_a_sidetracked_cook_is_brought_back_to_the_meal(cooking):
    meal = cooking(TOAST)
    meal.view(busy=True)
    for level in (1, 2):
        waited, cue = first_cue_after(meal)
        assert (cue.level, 355 < waited < 380) == (level, True)


def test_time_spent_on_other_work_is_not_learned_as_a_slow_pace(cooking):
    meal = cooking(TOAST)
    meal.view(busy=True)
    meal.wait(150)
    meal.do("slice bread")
    meal.finish()
    meal.view(busy=False)
    meal.start(TOAST)
    assert 73 < first_cue_after(meal)[0] < 76


def test_an_action_whose_finish_was_lost_does_not_silence_it_for_ever(cooking):
    meal = cooking(TOAST)
    meal.send(ActionEvent(action="slice bread"))
    assert ladder(meal.wait(1000)) == [("next_step", 1, "toast bread")]


def test_a_time_in_the_steps_own_words_explains_the_wait(cooking):
    meal = cooking("steps: [simmer for ten minutes, {action: serve, after: [simmer for ten minutes]}]")
    meal.do("simmer for ten minutes")
    assert 590 < first_cue_after(meal)[0] < 620


def test_a_restart_neither_repeats_a_level_nor_starts_again(cooking):
    meal = cooking(TOAST)
    meal.wait(80)
    meal.restart_feedback()
    assert [cue.level for cue in meal.wait(600)] == [2, 3]


def test_the_next_meal_starts_at_the_level_that_helped_and_eases_off(cooking):
    meal = cooking(TOAST)
    assert meal.wait(140)[-1].level == 2
    meal.do("slice bread")
    levels = []
    for _ in range(4):
        meal.start(TOAST)
        levels.append(first_cue_after(meal)[1].level)
        meal.do("slice bread")
    assert levels == [2, 2, 2, 1]
    meal.start(TOAST, cook="Bob")
    assert first_cue_after(meal)[1].level == 1


def test_the_wait_shortens_after_a_step_where_a_cue_helped_at_once(cooking):
    meal = cooking(TOAST)
    meal.do("slice bread")
    usual, _ = first_cue_after(meal)
    meal.do("toast bread")
    meal.start(TOAST)
    meal.do("slice bread")
    assert first_cue_after(meal)[0] < 0.9 * usual


def test_the_wait_lengthens_only_after_the_step_where_the_cook_went_on_unaided(cooking):
    meal = cooking("salad")
    meal.do("cut cheese")
    cued = meal.wait(110)[0].action
    meal.do("cut tomato" if cued != "cut tomato" else "cut lettuce")
    for step, least, most in (("cut cheese", 130, 145), ("cut cucumber", 70, 75)):
        meal.start("salad")
        meal.do(step)
        assert least < first_cue_after(meal)[0] < most


def test_a_cook_who_is_slow_throughout_is_given_longer_in_other_dishes(cooking):
    meal = cooking(f"steps: {list('abcdefg')}")
    meal.say("Be quiet.")
    for step in "abcdefg":
        meal.wait(100)
        meal.do(step)
    meal.finish()
    meal.start(TOAST)
    assert first_cue_after(meal)[0] == 125


def test_a_cook_who_left_is_not_cued_and_is_told_where_they_were(cooking):
    meal = cooking(TOAST)
    meal.view()
    meal.do("slice bread")
    meal.view(moving=False)
    assert ladder(meal.wait(900)) == [("status", 1, "")]
    meal.view()
    assert [cue.text for cue in meal.wait(30)] == ["Welcome back, you are making toast; next, toast it for 2 minutes."]


def test_a_cook_who_returns_and_gets_on_is_left_in_peace(cooking):
    meal = cooking(TOAST)
    meal.view(moving=False)
    meal.wait(300)
    meal.view()
    meal.wait(1)
    assert meal.do("slice bread") == []


def test_a_cook_who_stands_still_gets_the_step_by_saying_yes(cooking):
    meal = cooking(TOAST)
    meal.view(moving=False)
    assert meal.wait(80)[0].question
    assert meal.say("Yes please.").text == "Next, slice the bread."


def test_a_cook_who_moves_about_but_does_no_step_has_stalled(cooking):
    meal = cooking(TOAST)
    meal.view()
    assert ladder(meal.wait(75)) == [("next_step", 1, "slice bread")]


def test_cues_go_on_after_the_clock_jumps_back(cooking):
    meal = cooking(TOAST)
    meal.do("slice bread")
    meal.assistant.now = 100.0
    assert ladder(meal.wait(80)) == [("next_step", 1, "toast bread")]
