import json
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from kitchen_core.cookbook import find_recipe
from kitchen_core.errors import KitchenError
from kitchen_core.recipe_file import format_recipe, parse_recipe
from kitchen_tools.importing.convert import import_recipe

SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture
def imported(tmp_path):
    def run(text, suffix=".txt"):
        (file := tmp_path / f"dish{suffix}").write_text(text)
        return import_recipe(file)

    return run


@pytest.mark.parametrize("sample", sorted(SAMPLES.iterdir()), ids=lambda path: path.suffix)
def test_every_format_gives_the_same_recipe(sample):
    recipe = import_recipe(sample)
    assert recipe.name == "Eggs on toast"
    assert [(step.action, step.timer) for step in recipe.steps] == [
        ("peel the onion", 0),
        ("chop the onion", 0),
        ("melt the butter in a pan", 0),
        ("fry the onion", 180),
        ("add the eggs", 0),
        ("stir", 90),
        ("turn off stove", 0),
        ("sprinkle with chives", 0),
    ]
    steps = recipe.by_id
    assert "10 g butter" in steps["melt the butter in a pan"].say
    assert "2 eggs" in steps["add the eggs"].say
    assert steps["stir"].say == "Stir for 90 seconds. They should still be soft."
    assert steps["sprinkle with chives"].optional
    assert not steps["melt the butter in a pan"].after
    assert {"chop the onion", "melt the butter in a pan"} <= recipe.ancestors["fry the onion"]
    assert (steps["turn off stove"].safety, steps["turn off stove"].added) == (True, True)


@pytest.mark.parametrize(
    ("instruction", "actions"),
    [
        ("Mix the flour, salt and brown sugar.", ["mix the flour, salt and brown sugar"]),
        ("In a bowl, whisk 2 eggs; then add ½ tsp. salt.", ["whisk eggs", "add salt"]),
        ("Rinse the rice and drain it.", ["rinse the rice", "drain the rice"]),
        ("Knead until it is smooth and pull apart easily.", ["knead"]),
        ("Add the milk (warm it first, then stir).", ["add the milk"]),
        ("Make the sauce. Whisk the oil. Be careful!", ["whisk the oil"]),
        ("Chop the leek. With a sharp knife, chop the leek into rings.", ["chop the leek into rings"]),
        ("Butter a 9 x 5 inch tin, and heat the oven to 180C/gas 4.", ["butter tin", "heat the oven", "turn off oven"]),
        ("Add the sugar and butter a little at a time.", ["add the sugar and butter a little at a time"]),
        ("Whisk for a few minutes. Salt and pepper to taste.", ["whisk", "salt and pepper"]),
        ("Rinse the rice. Note: it is small. Drain the rice.", ["rinse the rice", "drain the rice"]),
        ("Rinse the rice. Don't forget to drain the rice.", ["rinse the rice", "drain the rice"]),
        ("Warning: the knife is sharp. Slice the leek.", ["slice the leek"]),
        ("Spritz the fish with lime. Add salt.", ["spritz the fish with lime", "add salt"]),
        ("Add salt. Pop it in the oven.", ["add salt", "pop it in the oven", "turn off oven"]),
        ("Add salt. Watch the colour. Resting the meat helps. Perhaps a day.", ["add salt"]),
        ("Use a ladle to add the stock. Use a big one.", ["add the stock"]),
        ("In a large bowl mix the flour. Add salt.", ["mix the flour", "add salt"]),
        ("While it cools slice the leek. When you slice it, it splits.", ["slice the leek"]),
        ("Oil and heat a pan. Add salt.", ["heat a pan", "add salt", "turn off stove"]),
        ("Meanwhile, in a jug, beat the egg. Sift the flour 2-3 times.", ["beat the egg", "sift the flour"]),
        ("Stirring well, add the milk. Keep it warm and add the egg.", ["add the milk", "add the egg"]),
        ("Zwiebeln schälen.", ["zwiebeln schälen"]),
    ],
)
def test_compound_instructions_are_split_and_no_others(imported, instruction, actions):
    assert [step.action for step in imported(f"1. {instruction}\n2. Finished.").steps] == actions


def test_a_closing_remark_is_no_step_that_the_cook_could_miss(imported):
    [step] = imported("1. Slice the loaf.\n2. Wrapped well, it will keep for 4 days.").steps
    assert step.say == "Slice the loaf. Wrapped well, it will keep for 4 days."


def test_a_prohibition_is_no_step(imported):
    [step] = imported("1. Rest the rice.\n2. Do not stir.").steps
    assert step.say == "Rest the rice. Do not stir."


def test_what_follows_a_tip_is_neither_required_nor_lost(imported):
    recipe = imported("1. Rest the dough. Tip: Add raisins. Knead the dough.\n2. Warning: it sticks.\n3. Roll it out.")
    assert [(step.action.split()[0], step.optional) for step in recipe.steps] == [
        ("rest", False),
        ("knead", True),
        ("roll", False),
    ]


def test_a_bare_verb_is_said_with_its_food(imported):
    assert imported("1. Meanwhile peel and dice the carrot.").steps[0].say == "Meanwhile peel the carrot."


def test_the_butter_for_the_batter_does_not_go_on_the_tin(imported):
    recipe = imported("Ingredients\n- 80 g butter ((soft))\nSteps\n1. Butter the tin.\n2. Beat in the butter.")
    assert [step.say for step in recipe.steps] == [
        "Butter the tin.",
        "Beat in the butter. You need 80 g butter (soft).",
    ]


def test_a_wait_before_a_step_times_the_one_before(imported):
    assert [step.timer for step in imported("1. Soak the beans.\n2. After 2 hours, drain.").steps] == [7200, 0]


def test_a_quantity_at_the_start_of_a_line_is_no_step_number(imported):
    [step] = imported("1. Pour in\n1.5 l of water.").steps
    assert step.say == "Pour in 1.5 l of water."


def test_unnumbered_steps_under_a_heading(imported):
    recipe = imported("Tea\nINGREDIENTS:\n1 tea bag\nDirections:\nFill the kettle.\nAdd the tea bag.\n")
    assert [step.say for step in recipe.steps] == ["Fill the kettle.", "Add the tea bag. You need 1 tea bag."]


def test_an_ingredient_that_no_step_names_is_kept(imported):
    recipe = imported("Ingredients\n- 3 tbsp tahini\nSteps\n1. Get a bowl.\n2. Mix all the ingredients.")
    assert "3 tbsp tahini" in recipe.steps[1].say


def test_no_step_is_lost_for_its_type_or_its_markup(imported):
    steps = [{"text": "<p>Peel it.</p><p>Slice it.</p>"}, {"@type": "HowToDirection", "name": "Serve."}]
    recipe = imported(json.dumps({"@type": "Recipe", "recipeInstructions": steps}), ".json")
    assert recipe.actions == ("peel it", "slice it", "serve")


def test_json_ld_in_a_page_and_in_a_graph(imported):
    recipe = {"@type": ["Recipe"], "name": "Mac &amp; cheese", "recipeInstructions": "1. Grate cheese. 2. Serve."}
    graph = json.dumps({"@context": "https://schema.org", "@graph": [{"@type": "WebSite"}, recipe]})
    for found in imported(graph, ".jsonld"), imported(f'<script type="application/ld+json">{graph}</script>', ".html"):
        assert (found.name, found.actions) == ("Mac & cheese", ("grate cheese", "serve"))


@pytest.mark.parametrize(
    ("suffix", "text", "cause"),
    [
        (".txt", "", "no steps found"),
        (".md", "# Dear Ann\nLovely to see you.", "no steps found"),
        (".html", "<p>Hello</p>", "no schema.org Recipe"),
        (".html", "", "no schema.org Recipe"),
        (".json", '{\n"name": }', "dish.json:2: not JSON"),
        (".json", '{"@type": "Recipe", "name": "x"}', "no instructions"),
        (".json", '{"@type": "Recipe", "recipeInstructions": [1, null]}', "no instructions"),
        (".cook", "Stir.\n\nAdd @{}", "dish.cook:3: not Cooklang"),
        (".pdf", "", "cannot import .pdf"),
        (".txt", "1. Stir.\n" * 1200, "the limit is"),
        (".txt", "x" * 1_000_001, "limit of 1 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_names_its_fault_and_nothing_else_is_printed(imported, capfd, suffix, text, cause):
    with pytest.raises(KitchenError, match=cause):
        imported(text, suffix)
    assert capfd.readouterr() == ("", "")


PIECES = [
    "\n1. ",
    "\n- ",
    "\n",
    "Add ",
    "stir",
    " and ",
    ", then ",
    "(",
    ")",
    ". ",
    "2 cups ",
    "5 min",
    ":",
    "é",
    "#",
    " ",
]


@settings(
    suppress_health_check=[HealthCheck.function_scoped_fixture], deadline=None, derandomize=True, max_examples=300
)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_gives_a_sound_recipe_or_a_message(imported, text):
    try:
        recipe = imported(f"1. {text}")
    except KitchenError:
        return
    assert parse_recipe(format_recipe(recipe)) == recipe


def test_import_fills_the_cookbook_and_overwrites_nothing_unasked(cli):
    assert cli("recipes", "import", SAMPLES / "eggs.md")[0] == 0
    code, _, error = cli("recipes", "import", SAMPLES / "eggs.cook")
    assert (code, "already has" in error) == (1, True)
    assert "You need" in find_recipe("eggs on toast").steps[0].say
    assert cli("recipes", "import", SAMPLES / "eggs.cook", "--force")[0] == 0
    assert "You need" not in find_recipe("eggs on toast").steps[0].say
    assert "eggs on toast" in cli("recipes", "list")[1]


def test_a_title_cannot_lead_out_of_the_cookbook(cli, home):
    assert (
        Path(cli("recipes", "import", SAMPLES / "eggs.md", "--name", "../../x")[1].strip()) == home / "recipes/x.yaml"
    )


def test_one_bad_file_does_not_stop_the_others(cli, tmp_path):
    code, printed, error = cli("recipes", "import", tmp_path / "absent.txt", SAMPLES / "eggs.md")
    assert (code, printed.count("\n"), error.count("\n")) == (1, 1, 1)


def test_check_names_the_line_of_each_fault(cli, tmp_path):
    (file := tmp_path / "bad.yaml").write_text("steps:\n- action: a\n  timer: soon\n- action: b\n  after: [c]\n")
    code, _, error = cli("recipes", "check", file)
    assert code == 1
    assert [line.split(":")[1] for line in error.splitlines()] == ["3", "4"]
    assert cli("recipes", "check")[0] == 0


@pytest.mark.parametrize(
    ("steps", "safety", "after"),
    [
        (["Gas on low.", "Stir the oats.", "Gas off!"], "gas off", "stir the oats"),
        (["Warm the beans in a pan.", "Turn the ring off."], "turn the ring off", "warm the beans in a pan"),
        (["Put the pan on the back ring.", "Lower the egg in.", "Set the timer."], "turn off stove", "set the timer"),
        (["Put a rack in the oven and heat to 425 F.", "Roast the fish."], "turn off oven", "roast the fish"),
    ],
)
def test_a_recipe_in_home_words_has_one_safety_step_after_the_cooking(imported, steps, safety, after):
    recipe = imported("\n".join(f"{number}. {step}" for number, step in enumerate(steps, start=1)))
    [step] = (step for step in recipe.steps if step.safety)
    assert step.action == safety and after in recipe.ancestors[step.id]


def test_a_sentence_in_brackets_does_not_hide_the_next(imported):
    steps = imported("1. Knead it. (It will be sticky.) Leave it for an hour and a quarter.").steps
    assert [(step.action, step.timer) for step in steps] == [("knead it", 0), ("leave it", 4500)]
