import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from feedback_node.listening.lengths import length_in
from feedback_node.sound.pronounce import pronounced
from feedback_node.wording import sentences
from kitchen_core.cookbook import find_recipe, recipe_files
from kitchen_core.recipe import Recipe, Step


def all_sentences(step):
    recipe = Recipe(name="lunch", steps=(step,))
    plain = ("hint", "instruction", "did_you", "repeating", "already_done", "press_now", "please_check", "noted")
    plain += ("cannot_leave_out", "was_confirmed", "was_not_seen", "was_left_out", "still_to_do", "left_out")
    said = [getattr(sentences, name)(step) for name in plain] + [sentences.press(step, level) for level in (1, 2, 3)]
    return [*said, sentences.welcome_back(recipe, step, doubt=True), sentences.steps_left([step])]


@pytest.mark.parametrize(
    ("action", "topic", "told", "asked"),
    [
        ("put potato into oven", "the potato", "put the potato into the oven", "put the potato into the oven"),
        ("turn_off_stove", "the stove", "turn off the stove", "turn off the stove"),
        ("Cut Tomato", "the tomato", "cut the tomato", "cut the tomato"),
        ("wash hand", "your hands", "wash your hands", "wash your hands"),
        ("cut potato open", "the potato", "cut the potato open", "cut the potato open"),
        ("2. Then stir well.", "", "stir well", "stir well"),
        ("season to taste", "", "season to taste", "season to taste"),
        ("Julienne the leeks", "the leeks", "julienne the leeks", "julienne the leeks"),
        ("Toast 2 slices of rye", "the rye", "toast 2 slices of rye", "toast 2 slices of rye"),
        ("In a jug, whisk 1 egg (large). Chill.", "the egg", "in a jug, whisk 1 egg (large)", "whisk 1 egg"),
        ("Add 1 tsp. Dijon mustard", "the Dijon mustard", "add 1 tsp. Dijon mustard", "add 1 tsp. Dijon mustard"),
    ],
)
def test_commands_are_fitted_into_sentences(action, topic, told, asked):
    step = Step(action=action)
    assert sentences.hint(step) == (topic and f"The next step involves {topic}.")
    assert sentences.instruction(step) == f"Next, {told}."
    assert sentences.did_you(step) == f"Just checking: did you {asked}?"


@pytest.mark.parametrize("action", ["Tomatoes", "Butter goes in first", "Do not overfill", "Zwiebel schneiden", "=1+1"])
def test_other_wording_is_quoted(action):
    assert sentences.instruction(Step(action=action)) == f"Next: {action}."
    assert sentences.did_you(Step(action=action)) == f"Just checking: is this step done: {action}?"


def test_the_cookbooks_sentences_are_single_short_and_blameless():
    fixed = [text for name, text in vars(sentences).items() if name.isupper() and isinstance(text, str)]
    steps = [step for name in recipe_files() for step in find_recipe(name).steps]
    for text in filter(None, fixed + [text for step in steps for text in all_sentences(step)]):
        assert re.fullmatch(r"[A-Z][^.?!]*[.?]", text), text
        assert len(text.split()) <= 27, text
        assert not re.search(r"forg[eo]t|wrong|mistake|should have|you missed|fail", text), text


@settings(derandomize=True, max_examples=300)
@given(
    st.text()
    | st.lists(
        st.sampled_from(
            ["add", "Cut", "1/2", "tsp", "of", ",", ".", "(", ")", "in", "the", "or", "off", "slowly", "0", "/"]
        )
    ).map(" ".join)
)
def test_any_text_can_be_said_and_no_number_is_invented(action):
    for text in all_sentences(Step(action=action)):
        assert set(re.findall(r"\d+", text)) <= set(re.findall(r"\d+", action))
        assert isinstance(pronounced(text), str)


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("Add 1/2 tsp of salt.", "Add half a teaspoon of salt."),
        ("Add ¼ cup milk", "Add a quarter of a cup of milk"),
        ("1½ Tbsp. oil", "1 and a half tablespoons of oil"),
        ("1-1/2 cups flour", "1 and a half cups of flour"),
        ("3/4 lb beef", "3 quarters of a pound of beef"),
        ("Chop 1/2 onion and 1/3 of the leek", "Chop half an onion and a third of the leek"),
        ("Heat to 180 °C, or 350F.", "Heat to 180 degrees Celsius, or 350 degrees Fahrenheit."),
        ("200g rice and 1.5 l water", "200 grams of rice and 1.5 litres of water"),
        ("Cook 2-3 min.", "Cook 2 to 3 minutes."),
        ("a 6-oz. dish", "a 6 ounce dish"),
        ("2 large eggs and 1 lemon", "2 large eggs and 1 lemon"),
        ("salt & [[pepper]]", "salt and pepper"),
    ],
)
def test_quantities_are_read_properly(written, spoken):
    assert pronounced(written) == spoken


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("a twenty-five minute timer", 1500),
        ("two and a half minutes", 150),
        ("half an hour", 1800),
        ("an hour and a half", 5400),
        ("three quarters of an hour", 2700),
        ("one hour fifteen", 4500),
        ("1 minute 20 seconds, or until it rises", 80),
        ("an hour and ten", 4200),
        ("a half hour", 1800),
        ("a ten-minute timer", 600),
        ("thirty seconds", 30),
        ("a thirty second timer", 30),
        ("5 to 6 more minutes", 360),
        ("a couple of minutes", 120),
        ("add a second egg", 0),
    ],
)
def test_lengths_of_time_as_people_say_them(text, seconds):
    assert length_in(text) == seconds
