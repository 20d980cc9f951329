import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitchen_core.action_log import LoggedAction, LoggedMeal, write_log
from kitchen_core.cookbook import find_recipe
from kitchen_core.recipe_file import format_recipe, parse_recipe
from kitchen_tools.learning.from_meals import recipe_from_meals


def meal(actions, cook="", seconds=10, **fields):
    rows = (LoggedAction(start=i * 100, end=i * 100 + seconds, action=a) for i, a in enumerate(actions.split(", ")))
    return LoggedMeal(cook=cook, actions=tuple(rows), **fields)


def learn(*meals):
    return recipe_from_meals("dish", [meal(one) if isinstance(one, str) else one for one in meals])


def save(path, *meals):
    with path.open("w") as file:
        write_log(meals, file)
    return path


def test_one_meal_hardens_only_what_the_words_imply():
    recipe = learn("peel onion, chop onion, cut tomato, add onion to bowl, add tomato to bowl, add salt, mix")
    assert {step.id: set(step.after) for step in recipe.steps} == {
        "peel onion": set(),
        "chop onion": {"peel onion"},
        "cut tomato": set(),
        "add onion to bowl": {"chop onion"},
        "add tomato to bowl": {"cut tomato"},
        "add salt": set(),
        "mix": {"add onion to bowl", "add tomato to bowl", "add salt"},
    }


def test_nothing_is_drained_before_it_is_boiled_even_if_one_meal_says_so():
    assert "boil pasta" in learn("drain pasta, boil pasta", "boil pasta, drain pasta").ancestors["drain pasta"]
    assert not learn("drain pasta, boil pasta").by_id["boil pasta"].after


def test_many_cooks_make_a_rule_that_one_cooks_habit_does_not():
    def rules(cooks):
        return learn(*(meal("cut tomato, pour oil, mix salad", cook) for cook in cooks)).steps[1].after

    assert not rules("a" * 10)
    assert rules("abcdefghij")


def test_an_order_that_cooks_often_break_is_no_rule():
    recipe = learn(*["add oil, mix"] * 12, *["mix, add oil"] * 6)
    assert not any(step.after for step in recipe.steps)


def test_steps_in_an_unknown_language_are_ordered_by_the_counts():
    recipe = learn(*["切る, 洗う, 炒める", "洗う, 切る, 炒める"] * 4)
    assert recipe.ancestors == {"切る": set(), "洗う": set(), "炒める": {"切る", "洗う"}}


def test_a_left_out_seasoning_is_optional_but_a_forgotten_boil_is_not():
    recipe = learn("boil pasta, add salt, serve", "boil pasta, serve", "add salt, serve")
    assert [step.id for step in recipe.steps if step.optional] == ["add salt"]


def test_durations_are_medians_and_timers_come_from_the_words():
    [step] = learn(*(meal("Wait 2 minutes", seconds=seconds) for seconds in (100, 130, 900))).steps
    assert (step.duration, step.timer) == (130, 120)


def test_only_a_repeated_action_gets_ids_and_no_action_is_reworded():
    recipe = learn(*["START, Microwave_Mug, stir, microwave_mug, END"] * 3, "Microwave_Mug, stir, stir, Microwave_Mug")
    assert [(step.action, step.id) for step in recipe.steps] == [
        ("Microwave_Mug", "Microwave_Mug 1"),
        ("stir", "stir"),
        ("Microwave_Mug", "Microwave_Mug 2"),
    ]


def test_going_back_to_the_chopping_is_no_second_step():
    assert learn("cut tomato, add oil, cut tomato, mix, mix").actions == ("cut tomato", "add oil", "mix")
    assert len(learn("cut tomato, add oil, cut tomato, mix, mix").steps) == 3


@pytest.mark.parametrize(
    ("actions", "guards"),
    [
        ("turn on stove, fry egg, serve", {"turn off stove": "fry egg"}),
        ("turn_on_stove", {"turn off stove": "turn_on_stove"}),
        ("heat oil in pan, lower the heat", {"turn off stove": "lower the heat"}),
        ("preheat oven, boil leeks, bake pie", {"turn off stove": "boil leeks", "turn off oven": "bake pie"}),
        ("fill kettle, boil water, pour water", {}),
        ("fill kettle, boil water, boil pasta", {"turn off stove": "boil pasta"}),
        ("boil rice, serve, reheat in microwave", {"turn off stove": "boil rice"}),
        ("heat milk, take mug from microwave", {}),
        ("microwave butter, boil potatoes", {"turn off stove": "boil potatoes"}),
        ("put chips in air fryer, cook on high heat", {}),
        ("put potatoes on to boil", {"turn off stove": "put potatoes on to boil"}),
        ("set a pot over a high heat", {"turn off stove": "set a pot over a high heat"}),
        ("stir-fry the vegetables", {"turn off stove": "stir-fry the vegetables"}),
        ("pop the pie in the hot oven", {"turn off oven": "pop the pie in the hot oven"}),
        ("slide it under the grill", {"turn off grill": "slide it under the grill"}),
        ("put beef in slow cooker, cook on low", {"turn off slow cooker": "cook on low"}),
        ("grill corn over a high heat", {"turn off grill": "grill corn over a high heat"}),
        ("put fish in pot, remove from the heat", {"turn off stove": "remove from the heat"}),
        ("boil rice, turn off the heat, let the rice cook", {}),
        ("cook in the oven or air fryer", {"turn off oven": "cook in the oven or air fryer"}),
        ("melt it in a pan or microwave", {"turn off stove": "melt it in a pan or microwave"}),
        ("put beef in a dutch oven, put it on a heat-proof mat", {}),
        ("melt butter in microwave, toast bread", {}),
        ("soften butter, add sugar", {}),
        ("soften leeks in butter, serve", {"turn off stove": "soften leeks in butter"}),
        ("oven on, into the oven", {"turn off oven": "into the oven"}),
        ("cut tomato, add baking powder", {}),
        ("put the kettle on the hob, pour water", {"turn off stove": "put the kettle on the hob"}),
        ("heat oil in a deep kettle", {"turn off stove": "heat oil in a deep kettle"}),
        ("smoke the ribs, add smoked salt", {"turn off smoker": "smoke the ribs"}),
        ("heat the deep fryer, fry chips", {"turn off fryer": "fry chips"}),
        ("heat the deep fryer, fry chips, unplug the fryer", {}),
        ("rinse the fryer chicken, add liquid smoke", {}),
        ("plug in the waffle maker, cook the waffles", {"turn off waffle iron": "cook the waffles"}),
        ("put bread in the toaster oven", {"turn off toaster oven": "put bread in the toaster oven"}),
        ("put soup in the microwave oven", {}),
        ("heat a grill pan, grill the steak", {"turn off stove": "grill the steak"}),
    ],
)
def test_heat_gets_an_added_safety_step(actions, guards):
    recipe = learn(actions)
    added = [step for step in recipe.steps if step.added]
    assert {step.action for step in added} == set(guards)
    assert all(step.safety and guards[step.action] in recipe.ancestors[step.id] for step in added)


def test_the_cooks_own_step_is_the_safety_step_even_if_often_forgotten():
    recipe = learn("light the hob, fry egg, switch the hob off", *["light the hob, fry egg"] * 3)
    [step] = (step for step in recipe.steps if step.safety)
    assert (step.action, step.added, step.optional) == ("switch the hob off", False, False)
    assert "fry egg" in recipe.ancestors[step.id]


def test_the_stove_is_not_left_on_through_a_long_wait():
    recipe = learn("boil potatoes, chill for 2 hours, fry potatoes")
    assert [step.after for step in recipe.steps if step.safety] == [("boil potatoes",), ("fry potatoes",)]


ACTIONS = [
    "cut onion",
    "fry onion",
    "turn off stove",
    "turn on oven",
    "bake",
    "stir",
    "Stir 1",
    "no",
    "serve",
    "wait 1 h",
]


@given(st.lists(st.lists(st.sampled_from(ACTIONS), min_size=1, max_size=12), min_size=1, max_size=5))
def test_any_meals_give_a_sound_recipe_with_all_their_actions(meals):
    recipe = learn(*(", ".join(actions) for actions in meals))
    assert parse_recipe(format_recipe(recipe)) == recipe
    assert {action for actions in meals for action in actions} <= set(recipe.actions)


def test_learn_picks_the_goals_meals_and_writes_to_the_cookbook(cli, tmp_path):
    log = save(tmp_path / "log.csv", meal("toast bread", goal="Toast"), meal("brew", id="2", goal="coffee"))
    assert cli("learn", log, "--goal", "toast")[0] == 0
    assert find_recipe("toast").actions == ("toast bread",)
    code, _, error = cli("learn", log, "--goal", "soup")
    assert code == 1
    assert "no meal has the goal 'soup'" in error


def test_learn_overwrites_nothing_unasked(cli, tmp_path):
    log, recipe = save(tmp_path / "log.csv", meal("cut tomato")), tmp_path / "mine.yaml"
    recipe.write_text("precious")
    assert cli("learn", log, "--goal", "x", "-o", recipe)[0] == 1
    assert cli("learn", log, "--goal", "Pasta Salad")[0] == 1
    assert cli("learn", log, "--goal", "x", "-o", log, "--force")[0] == 1
    assert recipe.read_text() == "precious"
    assert cli("learn", log, "--goal", "x", "-o", recipe, "--force")[0] == 0
    assert "cut tomato" in recipe.read_text()


def test_a_log_cannot_teach_a_kitchen(cli, tmp_path):
    code, _, error = cli("learn", save(tmp_path / "log.csv", meal("cut tomato")), "--goal", "x", "--kitchen", "k")
    assert code == 1
    assert "needs pictures" in error


def test_a_bag_without_pictures_gives_its_recorded_actions(cli, tmp_path, write_bag):
    events = [
        (time, "/actions", {"action": action, "id": action, "phase": phase})
        for action, times in {"Peel egg": (0, 5), "Slice egg": (8, 20)}.items()
        for time, phase in zip(times, ("started", "finished"), strict=True)
    ]
    assert cli("learn", write_bag(tmp_path / "bag", events), "--goal", "egg")[0] == 0
    steps = find_recipe("egg").steps
    assert [(step.action, step.after, step.duration) for step in steps] == [
        ("Peel egg", (), 5),
        ("Slice egg", ("Peel egg",), 12),
    ]
