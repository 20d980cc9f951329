from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitchen_core.cookbook import find_recipe, recipe_files, user_folder
from kitchen_core.errors import KitchenError
from kitchen_core.recipe import Recipe, Step, key
from kitchen_core.recipe_file import RecipeError, format_recipe, parse_recipe, read_recipe

SAMPLE = Path(__file__).parents[1] / "samples" / "recipe_v1.yaml"
WORDS = (
    st.text(st.characters(exclude_categories=["C", "Z"]) | st.just(" "), min_size=1)
    .map(lambda t: " ".join(t.split()))
    .filter(key)
)


@st.composite
def recipes(draw):
    steps = []
    for action in draw(st.lists(WORDS, min_size=1, max_size=6, unique_by=key)):
        after = draw(st.lists(st.sampled_from([step.id for step in steps]), unique=True)) if steps else []
        timer, say = float(draw(st.integers(0, 10**5))), draw(WORDS)
        steps.append(Step(action=action, after=tuple(after), once=draw(st.booleans()), timer=timer, say=say))
    return Recipe(name=draw(WORDS), steps=tuple(steps))


def test_format_1_opens_whole():
    assert read_recipe(SAMPLE) == Recipe(
        name="Pasta Salad",
        steps=(
            Step(action="Cut tomato"),
            Step(action="turn on stove"),
            Step(action="boil pasta", after=("turn on stove",), timer=540, duration=20),
            Step(action="stir", id="first stir", after=("boil pasta",)),
            Step(action="stir", id="second stir", after=("first stir",)),
            Step(action="turn off stove", after=("boil pasta",), safety=True, added=True),
            Step(action="add salt", optional=True, once=True, say="Add a pinch of salt."),
        ),
    )


def test_a_file_saved_on_windows_is_the_same_recipe(tmp_path):
    text = SAMPLE.read_text().replace("steps:", "\nSteps:").replace(": true", ":\xa0Yes").replace("\n", "\r\n")
    (tmp_path / "saved.yaml").write_bytes(text.encode("utf-8-sig"))
    assert read_recipe(tmp_path / "saved.yaml") == read_recipe(SAMPLE)


def test_steps_that_look_like_other_types_stay_text():
    assert parse_recipe("steps: [no, on, 1:30, 007, null]").actions == ("no", "on", "1:30", "007", "null")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("steps:\n- {action: a, after: [b]}\n- {action: b, after: [a]}", r":\d: `after` has a cycle: . -> . -> ."),
        ("steps:\n- a\n- {action: b, after: [c]}", ":3: `after` names 'c', which is no step"),
        ("steps:\n- stir\n- Stir", ":3: 'Stir' appears twice"),
        ("steps:\n- {action: a, id: x}\n- {action: a, id: y}\n- {action: b, after: a}", ":4: .* could be x or y"),
        ("steps:\n- action: a\n  safty: true", ":3: unknown field 'safty'; did you mean `safety`"),
        ("steps:\n- {action: a, timer: 9}", ":2: `timer`: give the unit"),
        ("steps:\n- {action: a, once: maybe}", ":2: `once`: expected true or false"),
        ("steps:\n- {action: a, safety: true, safety: false}", ":2: `safety` is given twice"),
        ("steps:\n- a\n\t- b", ":3: not YAML"),
        ("version: 2\nsteps: [a]\ncourses: 3", "format 2 is unknown"),
        ("name: soup", "no `steps`"),
        ("", "a recipe is a map"),
    ],
)
def test_a_fault_is_named_with_its_line(text, cause):
    with pytest.raises(RecipeError, match=cause):
        parse_recipe(text)


@pytest.mark.parametrize(
    ("content", "cause"), [(b"#" * 1_000_001, "limit of 1 MB"), ("é".encode("utf-16"), "UTF-8")], ids=["huge", "utf16"]
)
def test_an_unreadable_file_is_refused(tmp_path, content, cause):
    (tmp_path / "r.yaml").write_bytes(content)
    with pytest.raises(KitchenError, match=cause):
        read_recipe(tmp_path / "r.yaml")


@given(recipes())
def test_what_is_written_reads_back(recipe):
    assert parse_recipe(format_recipe(recipe)) == recipe


@given(st.integers(0, 400), st.integers(0, 20), st.text(":-[]{}&*!|>'\"#, \n\tab1", max_size=6))
def test_a_damaged_recipe_is_read_or_refused_in_one_line(at, cut, put):
    text = SAMPLE.read_text()
    try:
        assert parse_recipe(text[:at] + put + text[at + cut :]).steps
    except RecipeError as error:
        assert "\n" not in str(error)


def test_every_cookbook_recipe_opens_under_its_own_name():
    assert len(recipe_files()) >= 8
    assert all(find_recipe(name.upper()).name == name for name in recipe_files())
    assert (len(find_recipe("salad").steps), len(find_recipe("sandwich").steps)) == (16, 16)


def test_the_users_recipe_hides_the_built_in_one():
    user_folder().mkdir(parents=True)
    (user_folder() / "Tea.yml").write_text("steps: [warm the pot]")
    assert find_recipe("tea").actions == ("warm the pot",)
