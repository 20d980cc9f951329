def brewing(cooking):
    meal = cooking("tea")
    meal.do("fill kettle", "switch on kettle", "put tea bag into mug", "pour hot water into mug")
    return meal


def test_a_timer_explains_the_wait_and_then_says_what_to_do(cooking):
    meal = brewing(cooking)
    assert meal.wait(165) == []
    assert [cue.text for cue in meal.wait(10)] == ["The timer has finished; next, take out the tea bag."]
    meal.say("Done.")
    assert "take out tea bag" in meal.meal.progress.done


def test_what_a_timer_holds_back_is_not_suggested(cooking):
    meal = brewing(cooking)
    meal.do("pour milk", "add sugar")
    assert meal.say("What's next?").text == "The next step can wait for the timer, which has about 2 minutes to go."


def test_a_timer_rings_once_through_quiet_and_restarts(cooking):
    meal = brewing(cooking)
    meal.say("Set a timer for five minutes.")
    meal.say("Be quiet.")
    cues = []
    for _ in range(10):
        meal.restart_feedback()
        cues += meal.wait(60)
    assert [(cue.kind, cue.stamp) for cue in cues] == [("timer", 1210), ("timer", 1340)]


def test_a_timer_is_dropped_once_the_cook_has_moved_on(cooking):
    meal = brewing(cooking)
    meal.do("take out tea bag")
    assert "timer" not in [cue.kind for cue in meal.wait(600)]


def test_a_spoken_timer_needs_no_meal_and_outlives_the_start_of_one(cooking):
    meal = cooking()
    assert meal.say("Set a timer.").text == "How long shall I set the timer for?"
    assert meal.say("A minute and a half.").text == "I have set a timer for 1 minute and 30 seconds."
    meal.wait(30)
    meal.start("tea")
    meal.restart_feedback()
    assert meal.say("How long is left?").text == "The timer has about 1 minute to go."
    assert [(cue.kind, cue.stamp) for cue in meal.wait(70)] == [("timer", 1090)]


def test_a_timer_can_be_stopped(cooking):
    meal = cooking()
    meal.say("Set a timer for ten minutes.")
    meal.say("Cancel the timer.")
    assert meal.wait(700) == []
