from kitchen_core.messages import Cue

HOUR = 3600
TEA = ("fill kettle", "switch on kettle", "put tea bag into mug", "pour hot water into mug", "take out tea bag")


def test_tomorrows_cook_is_not_welcomed_back_to_todays_meal(cooking):
    meal = cooking("tea")
    meal.do("fill kettle")
    meal.view(moving=False)
    meal.wait(2 * HOUR)
    assert meal.meal.cooking
    assert meal.wait(2 * HOUR) == []
    meal.view(moving=True)
    assert (meal.wait(600), meal.meal.state) == ([], "abandoned")


def test_a_complete_meal_is_finished_sooner_and_without_a_question(cooking):
    meal = cooking("tea")
    meal.do(*TEA, confidence=0.4)
    meal.wait(HOUR / 4)
    assert (meal.wait(HOUR / 2), meal.meal.state) == ([], "finished")


def test_a_meal_from_before_a_night_switched_off_ends_before_anything_is_said(cooking):
    meal = cooking("tea")
    meal.do("fill kettle")
    meal.assistant.now += 12 * HOUR
    meal.restart_feedback()
    assert (meal.wait(600), meal.meal.state) == ([], "abandoned")


def test_a_long_wait_in_the_recipe_keeps_the_meal_open(cooking):
    meal = cooking("steps: [{action: soak beans, say: Soak for 8 hours.}, {action: stew beans, timer: 5 h}, serve]")
    for action, hours in (("soak beans", 9), ("stew beans", 6)):
        meal.do(action)
        meal.wait(hours * HOUR)
        assert meal.meal.cooking


def test_a_safety_step_is_still_pressed(cooking):
    meal = cooking("porridge", close_after=600)
    meal.do("pour milk into pot", "turn on stove")
    meal.wait(700)
    assert meal.meal.state == "abandoned"
    assert {(type(cue), cue.kind) for cue in meal.wait(120)} == {(Cue, "safety")}
