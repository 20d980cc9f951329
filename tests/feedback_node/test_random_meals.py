"""What must hold for any recipe, whatever the cook does and says."""

from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from feedback_node.floor import URGENT, speaking_time
from kitchen_core.messages import Correct
from kitchen_core.recipe import Recipe, Step

ACTIONS = ("cut leek", "peel pear", "add salt", "stir rice", "turn on stove", "turn off stove", "Ofen aus", "serve")
TALK = ("What's next?", "Be quiet.", "Wait.", "No.", "Not yet.", "Leave it out.", "Say that again.", "Okay.")
TALK += (
    "Tell me more.",
    "Set a timer for two minutes.",
    "I don't know.",
    "I'm finished.",
    "What's left?",
    "Cancel it.",
)
CONFIRMATIONS = ("Yes.", "Done.", "I added the salt.", "The stove is off.", "Did I cut the leek?", "Let's make tea.")

random_meals = settings(max_examples=80, deadline=None, derandomize=True)


@st.composite
def recipes(draw):
    steps = []
    for number, action in enumerate(draw(st.lists(st.sampled_from(ACTIONS), min_size=1, max_size=7))):
        after = draw(st.sets(st.sampled_from([step.id for step in steps]), max_size=3)) if steps else ()
        twins = [step.id for step in steps if step.action == action]  # The recipe says which of two comes first.
        flags = {name: draw(st.integers(0, 3)) == 0 for name in ("optional", "once", "safety")}
        flags["optional"] &= action not in [step.action for step in steps]
        timer = draw(st.sampled_from([0.0, 0.0, 45.0, 200.0]))
        steps.append(Step(action=action, id=f"s{number}", after=tuple(sorted({*after, *twins})), timer=timer, **flags))
    return Recipe(name="dish", steps=tuple(steps))


def events(talk):
    return st.lists(
        st.tuples(st.just("do"), st.sampled_from(ACTIONS), st.floats(0.1, 1.0))
        | st.tuples(st.just("wait"), st.floats(0.0, 200.0))
        | st.tuples(st.just("say"), st.sampled_from(talk))
        | st.tuples(st.just("view"), st.booleans(), st.booleans())
        | st.tuples(st.sampled_from(["restart_feedback", "finish"])),
        max_size=20,
    )


def play(meal, happenings):
    for name, *values in happenings:
        if name == "do":
            meal.do(values[0], seconds=3, confidence=values[1])
        elif name == "view":
            meal.view(can_see=values[0], moving=values[1])
        else:
            getattr(meal, name)(*values)


@random_meals
@given(recipes(), events(TALK), st.sampled_from(["finish", "start another", "start another while down"]))
def test_no_safety_step_is_ever_dropped(cooking, recipe, happenings, ending):
    meal = cooking(recipe)
    play(meal, [*happenings, ("wait", 1)])
    if ending == "finish":
        meal.finish()
    else:
        if "down" in ending:
            meal.stop_feedback()
        meal.start("salad")
    meal.restart_feedback()
    meal.wait(360)
    owed = {step.action for step in recipe.steps if step.safety}
    assert {cue.action for cue in meal.wait(120) if cue.kind == "safety"} == owed
    assert {alert.action for alert in meal.alerts} == owed


@random_meals
@given(recipes(), events(TALK + CONFIRMATIONS))
def test_no_two_cues_overlap(cooking, recipe, happenings):
    """A reply or an urgent cue may cut in, which ends the cue before it in the speaker, as a restart does."""
    meal = cooking(recipe)
    replies, cut_off = [], []
    for happening in [*happenings, ("wait", 400)]:
        before = len(meal.cues)
        play(meal, [happening])
        replies += meal.cues[before:] * (happening[0] == "say")
        cut_off += meal.cues[-1:] * (happening[0] == "restart_feedback")
    for cue, later in pairwise(meal.cues):
        assert cue.text and (cue.kind != "status" or not cue.action)
        if later not in replies and cue not in cut_off:
            cuts_in = later.kind in URGENT and cue.kind not in URGENT and not cue.question
            assert later.stamp - cue.stamp >= (2 if cuts_in else speaking_time(cue.text, meal.parameters.rate)) - 1e-6


@random_meals
@given(recipes(), st.data())
def test_a_meal_in_any_allowed_order_gets_no_missed_step(cooking, recipe, data):
    meal = cooking(recipe)
    while (progress := meal.meal.progress).left:
        step = data.draw(st.sampled_from([s for s in progress.ready if progress.step_for(s.action) == s]))
        meal.wait(data.draw(st.floats(0.0, 150.0)))
        if not step.safety and data.draw(st.integers(0, 5)) == 0:
            meal.send(Correct(action=step.id, mark="left_out"))
        else:
            meal.do(step.action, seconds=data.draw(st.floats(0.5, 30.0)))
    meal.finish()
    meal.wait(120)
    assert [cue for cue in meal.cues if cue.kind == "missed_step"] == []
