"""The default method."""

from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kitchen_core.progress import Progress
from kitchen_core.recipe import Recipe, Step
from planner_node.fusion.reader import read
from planner_node.language.model import Cancelled
from planner_node.methods import Methods
from planner_node.parameters import PlannerParameters
from planner_node.query import NoPlan, Query

LETTER = ("write the letter", "fold the letter", "put the letter in an envelope", "seal the envelope", "post it")


@pytest.fixture(scope="module")
def immediate():
    methods = Methods(PlannerParameters())
    methods.immediate = True
    return methods


@st.composite
def meals(draw):
    """A recipe, in which an action may be needed twice, and any actions so far."""
    steps = []
    for number in range(draw(st.integers(1, 7))):
        after = draw(st.sets(st.sampled_from([step.id for step in steps]), max_size=2)) if steps else ()
        action, optional, once = draw(st.tuples(st.sampled_from("abcdefghij"), st.booleans(), st.booleans()))
        steps.append(Step(action=action, id=str(number), after=tuple(after), optional=optional, once=once))
    recipe = Recipe(name="dish", steps=tuple(draw(st.permutations(steps))))
    some = st.lists(st.sampled_from(recipe.actions), max_size=6).map(tuple)
    return Query(goal="dish", recipe=recipe, done=draw(some), own=tuple(draw(st.lists(some, max_size=2))))


def check_allowed(progress, action):
    step = progress.step_for(action)
    assert not progress.waits_for(step)
    assert not (step.once and step.id in progress.done)


@settings(max_examples=150, deadline=None, derandomize=True)
@given(meals())
def test_it_keeps_the_rules_and_plans_every_required_step(immediate, query):
    answer, progress = immediate.answer(query), Progress(query.recipe)
    for action in query.done:
        progress = progress.then(action)
    assert sum(item.probability for item in answer.next) + answer.finished == pytest.approx(1)
    assert {step.action for step in progress.ready} <= {item.action for item in answer.next}
    for item in answer.next:
        check_allowed(progress, item.action)
    for action in answer.plan:
        check_allowed(progress, action)
        progress = progress.then(action)
    assert not progress.left


def test_a_habit_with_repeats_is_planned_in_full(immediate):
    habit = ("cut", "place", "cut", "place", "season", "mix", "season", "serve")
    assert immediate.answer(Query(goal="salad bowl", own=(habit, habit))).plan == habit


def test_a_bare_bank_is_planned_to_its_end(immediate):
    assert sorted(immediate.answer(Query(goal="x", actions=LETTER, done=LETTER[:1])).plan) == sorted(LETTER[1:])


def test_both_ends_may_lie_in_mid_meal(immediate):
    query = Query(goal="send a letter", examples=(LETTER,) * 3, done=LETTER[1:2], last=LETTER[3])
    assert immediate.answer(query).plan == LETTER[2:4]
    steer = Query(goal="pasta salad", done=("turn on stove",), horizon=2, last="Drain Pasta")
    assert immediate.answer(steer).plan == ("boil pasta", "drain pasta")


def test_a_horizon_is_kept_exactly_or_refused(immediate):
    assert len(immediate.answer(Query(goal="send a letter", actions=LETTER[:2], horizon=5)).plan) == 5
    with pytest.raises(NoPlan):
        immediate.answer(Query(goal="x", recipe=Recipe(name="x", steps=(Step(action="a", once=True),)), horizon=2))


def test_a_plan_longer_than_the_rest_of_the_meal_starts_with_that_rest(immediate):
    query = Query(goal="send a letter", examples=(LETTER,) * 3, done=LETTER[:3], horizon=4)
    assert immediate.answer(query).plan[:2] == LETTER[3:]


def test_a_cook_is_expected_to_go_on_like_those_who_started_alike(immediate):
    early, late = ("wash", "dry", "peel", "chop", "grate", "serve"), ("dry", "wash", "peel", "grate", "chop", "serve")
    for meal in (early, late):
        query = Query(goal="x", examples=(early, late) * 6, done=meal[:3], horizon=1)
        assert immediate.answer(query).plan == meal[3:4]


def test_a_cook_who_works_in_batches_is_expected_to_go_on_so(immediate):
    orders = list(permutations(("leek", "pear", "fig", "kale", "yam")))[::7]
    in_turn = [tuple(f"{verb} {food}" for food in order for verb in ("cut", "place")) for order in orders[:12]]
    batched = [tuple(f"{verb} {food}" for verb in ("cut", "place") for food in order) for order in orders[12:15]]

    def expected(*done):
        return immediate.answer(Query(goal="x", examples=(*in_turn, *batched), done=done, horizon=1)).plan[0]

    assert expected("cut fig", "place fig", "cut yam", "place yam", "cut pear") == "place pear"
    assert expected("cut fig", "cut yam", "cut pear") in ("cut leek", "cut kale")


def test_the_banks_order_and_case_change_nothing(immediate):
    first = immediate.answer(Query(goal="x", actions=LETTER, done=("Write  THE letter",)))
    assert first == immediate.answer(Query(goal="x", actions=LETTER[::-1], done=LETTER[:1]))


def test_thousands_of_actions_and_a_long_history(immediate):
    things = [f"{verb} thing {number}" for number in range(1000) for verb in ("take", "put")]
    query = Query(goal="kitchen work", actions=tuple(things), own=(tuple(things[:60]),) * 3, horizon=2)
    answer = immediate.answer(Query(**vars(query) | {"done": tuple(things[1000:] * 3 + things[:20])}))
    assert (len(answer.next), answer.plan) == (2000, tuple(things[20:22]))


def test_a_search_can_be_cancelled(immediate):
    def check():
        raise Cancelled

    with pytest.raises(Cancelled):
        immediate.answer(Query(goal="tea"), check=check)


def test_the_language_model_orders_an_unknown_dish_and_is_asked_only_once(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    steps = ("peel the beetroot", "boil the beetroot", "serve on a plate")
    query = Query(goal="cook beetroot", actions=steps, horizon=3)
    answer = Methods(PlannerParameters()).answer(query)
    assert answer.plan == steps
    monkeypatch.delattr(Methods, "model")
    assert Methods(PlannerParameters()).answer(query) == answer


def test_a_model_without_probes_is_read_by_its_probabilities(small_model):
    assert read(small_model, "bake a cake", ["serve and enjoy", "gather the ingredients"]).odds[1, 0] > 0


def test_without_its_model_it_still_answers_and_says_why(immediate, tmp_path):
    faults = []
    methods = Methods(PlannerParameters(language_model=str(tmp_path)), on_fault=faults.append)
    assert methods.answer(Query(goal="tea")) == immediate.answer(Query(goal="tea"))
    assert faults == [methods.fault]
    assert "not a causal language model" in methods.fault
