import pytest

from kitchen_core.cookbook import user_folder
from kitchen_core.messages import StartMeal


def test_a_whole_meal_by_voice(cooking):
    meal = cooking()
    meal.view(can_see=False)
    assert "making tea" in meal.say("Let's make some tea.").text
    assert meal.say("What do I do first?").action == "fill kettle"
    for words in (
        *("Done.", "I've put the kettle on.", "The teabag's in the mug.", "No sugar for me."),
        *("I poured the hot water in.", "I've taken the tea bag out.", "I'm finished."),
    ):
        meal.wait(10)
        assert meal.say(words), words
    assert (meal.meal.state, meal.meal.progress.left, meal.meal.left_out) == ("finished", (), ("add sugar",))
    assert meal.wait(600) == []


def test_a_request_that_is_delivered_twice_starts_one_meal(cooking):
    meal = cooking()
    meal.say("Let's make tea.")
    (request,) = [message for message in meal.messages if isinstance(message, StartMeal)]
    meal.do("fill kettle")
    meal.send(request)
    assert meal.meal.progress.done == {"fill kettle"}


@pytest.mark.parametrize(("reply", "dish"), [("Yes.", "porridge"), ("No.", "tea"), ("Lovely weather today.", "tea")])
def test_it_asks_before_giving_up_a_meal_for_another(cooking, reply, dish):
    meal = cooking("tea")
    assert meal.say("Let's make porridge.").text == "Shall we stop making tea, and make porridge instead?"
    meal.say(reply)
    assert meal.meal.recipe.name == dish


def test_unknown_partly_named_and_unreadable_dishes(cooking):
    user_folder().mkdir(parents=True)
    (user_folder() / "gruel.yaml").write_text("steps: [")
    meal = cooking()
    assert meal.say("Let's make a curry.").text.startswith("Sorry, I don't have that recipe")
    assert meal.say("Let's make fruit salad.").text == "Would you like to make salad?"
    assert meal.say("Let's make gruel.").text == "Sorry, I can't read the recipe for gruel."
    assert meal.meal is None


def test_it_asks_before_finishing_with_steps_left(cooking):
    meal = cooking("tea")
    assert meal.say("I'm done.").question
    assert meal.meal.cooking
    meal.say("Yes.")
    assert meal.meal.state == "finished"


def test_did_i_says_only_what_is_known(cooking):
    meal = cooking("pasta salad")
    assert meal.say("Did I add the salt?").text == "I did not see you add the salt, but I can miss things."
    meal.do("add salt", confidence=0.6)
    assert meal.say("Did I add the salt?").text.startswith("I am not certain, but I think I saw you add the salt")
    meal.do("cut tomato", seconds=120)
    assert meal.say("Have I chopped the tomatoes?").text == "Yes, I saw you cut the tomato about 2 minutes ago."
    meal.say("I did add the salt.")
    assert meal.say("Is the salt in?").text == "Yes, you did add the salt."
    assert meal.say("Did I add the paprika?").text == "Sorry, I can't find that in this recipe."


def test_the_cooks_word_changes_the_meal_and_can_be_taken_back(cooking):
    meal = cooking("pasta salad")
    meal.say("I've sliced the tomatoes and the cucumber.")
    assert meal.meal.progress.done == {"cut tomato", "cut cucumber"}
    meal.say("I haven't cut the cucumber.")
    assert meal.meal.progress.done == {"cut tomato"}
    meal.say("Leave it out.")
    assert meal.meal.left_out == ("cut cucumber",)


@pytest.mark.parametrize("words", ["I washed the tomato.", "I think I cut the tomato.", "I did the tomato."])
def test_a_doubtful_phrase_changes_nothing_until_it_is_confirmed(cooking, words):
    meal = cooking("salad")
    assert meal.say(words).text == "Just checking: did you cut the tomato?"
    assert meal.meal.progress.done == set()
    meal.say("Yes.")
    assert meal.meal.progress.done == {"cut tomato"}


def test_left_more_and_again(cooking):
    meal = cooking("tea")
    assert meal.say("What's left?").text == "I have 5 steps left on my list, and the first is to fill the kettle."
    told = meal.say("What's next?")
    assert meal.say("Pardon?").text == told.text
    assert meal.say("Tell me more.").level == 3
    assert "1 tsp of sugar" in meal.say("How much sugar?").text


def test_a_step_that_is_done_is_not_said_again(cooking):
    meal = cooking("tea")
    told = meal.say("What's next?")
    meal.do(told.action)
    assert meal.say("Say that again.").action not in ("", told.action)


def test_a_repeated_question_can_still_be_answered(cooking):
    meal = cooking("tea")
    meal.do("switch on kettle")
    assert meal.say("Sorry, what?").question
    meal.say("Hang on.")
    meal.say("Yes.")
    assert "fill kettle" in meal.meal.progress.done


def test_wait_and_quiet(cooking):
    meal = cooking("tea")
    meal.say("Give me five minutes.")
    assert meal.wait(299) == []
    assert meal.wait(5)
    meal.say("Please be quiet.")
    meal.restart_feedback()
    assert meal.do("switch on kettle") + meal.wait(600) == []
    assert meal.say("What's next?")
    meal.say("You can talk again.")
    assert meal.wait(100)


@pytest.mark.parametrize(
    "words",
    [
        *("Yes.", "No.", "Did you ring the dentist?", "I've fed the cat.", "I haven't.", "Milk is so dear these days."),
        *("", "   ", "?!", "\x00", "你好", "what's next " * 5000, "9" * 5000, "Don't set a timer."),
    ],
    ids=lambda words: repr(words[:20]),
)
def test_talk_that_is_not_for_it_gets_no_reply_and_changes_nothing(cooking, words):
    meal = cooking("tea")
    before = meal.meal
    assert meal.say(words) is None
    assert meal.meal == before


def test_a_yes_long_after_the_question_is_not_its_answer(cooking):
    meal = cooking("tea", stall_after=600)
    meal.do("switch on kettle")
    meal.wait(120)
    assert meal.say("Yes.") is None


def test_it_ignores_its_own_voice_but_not_an_answer_in_its_words(cooking):
    meal = cooking("porridge")
    meal.say("What's next?")
    assert meal.say("next pour half a cup of oats into the pot") is None
    meal.do("turn on stove")
    assert meal.say("Did you pour the milk into the pot?") is None
    assert meal.say("I did pour the milk into the pot.")
    assert "pour milk into pot" in meal.meal.progress.done


def test_a_report_and_a_question_in_one_breath(cooking):
    meal = cooking("tea")
    assert meal.say("I've filled the kettle, what's next?").action in ("switch on kettle", "put tea bag into mug")
    assert meal.meal.progress.done == {"fill kettle"}
    meal.do("pour hot water into mug")
    skipped = meal.cues[-1].action
    meal.say("No, leave it out.")
    assert meal.meal.left_out == (skipped,)


@pytest.mark.parametrize(
    "action", ["Microwave for 1 minute 20 seconds", "Cook, mixing everything", "Zwiebel schneiden"]
)
def test_any_step_can_be_named_in_the_recipes_own_words(cooking, action):
    meal = cooking(f"steps: ['{action}', Microwave for 2 minutes, mix everything]")
    assert meal.say(f"Did I already {action}?").action == action
    meal.wait(20)
    meal.say(f"I did {action}.")
    assert meal.meal.progress.done == {action}
