import numpy as np
import pytest

from kitchen_core.errors import KitchenError
from kitchen_tools.simulation.scenes import ACTIONS, WAITING, draw
from perception_node.encoder.embedding import Embedding
from perception_node.lessons import Example, Lesson
from perception_node.vectors import unit
from perception_node.wording import close_ups, descriptions


def lesson(recognizer, labels, actions=None):
    """`labels` gives each drawn scene's label."""
    examples = [
        Example(recognizer.encoder.embed([draw(scene, time)])[0], label)
        for scene, label in labels.items()
        for time in (0.0, 0.5)
    ]
    return Lesson(source="test", actions=actions or tuple(labels.values()), examples=tuple(examples))


def best(recognizer, scene, actions, *lessons):
    seen = recognizer.rank(draw(scene, 1.0), actions, lessons)
    return seen.ranking[0].action if seen.ranking[0].probability > seen.none else None


def test_every_action_is_ranked_and_the_chances_sum_to_one(recognizer):
    seen = recognizer.rank(draw("pour oil", 1.0), ACTIONS)
    chances = [ranked.probability for ranked in seen.ranking]
    assert sorted(ranked.action for ranked in seen.ranking) == sorted(ACTIONS)
    assert chances == sorted(chances, reverse=True)
    assert sum(chances) + seen.none == pytest.approx(1, abs=1e-4)


def test_long_sentences_with_quantities(recognizer):
    steps = [
        "Finely slice 2 ripe tomatoes (about 250 g), " + "taking care " * 60,
        "Drizzle 1 tbsp of olive oil over it.",
    ]
    assert [best(recognizer, scene, steps) for scene in ("cut tomato", "pour oil")] == steps


def test_an_action_outside_the_recipe_is_none(recognizer):
    assert best(recognizer, "cut carrot", ["boil pasta", "pour oil", "cut tomato"]) is None


def test_a_close_up_is_read_by_the_wording_and_a_counter_by_the_tools(recognizer):
    """Made-up embeddings: the whole picture suggests the first step, and what is around the hands the second."""
    encoder, actions = recognizer.encoder, ["grind garlic in a mortar", "cut tomato"]
    tools, wording = encoder.embed_texts([descriptions(actions[1])[1][0], close_ups(actions[0])[0]])

    def chances(framing):
        frame = encoder.embed_texts([framing])[0]
        overall, around_hands = unit(wording + frame), unit(3 * tools + frame)
        seen = Embedding(unit(overall + around_hands), unit(np.tile(around_hands, 2)), hands=10.0)
        return recognizer.scorer(actions).log_chances([seen])[0, :-1]

    assert chances("a close-up of food.").argmax() == 0
    assert chances("first-person view of hands in a kitchen.").argmax() == 1


def test_steps_that_look_the_same_are_twins(recognizer):
    assert recognizer.scorer(["turn on stove", "cut tomato", "turn off stove", "cut onion"]).twins == [[0, 2], [1], [3]]


@pytest.mark.parametrize("actions", [[], ["cut tomato", " "]])
def test_blank_actions_are_refused(recognizer, actions):
    with pytest.raises(KitchenError, match="none of them blank"):
        recognizer.scorer(actions)


def test_a_step_that_no_wording_describes_is_learned_and_the_others_still_work(recognizer):
    actions = ["Oma's trick", "cut tomato", "pour oil"]
    taught = lesson(recognizer, {"mix salad": "OMA'S TRICK"})
    assert best(recognizer, "mix salad", actions) != "Oma's trick"
    assert [best(recognizer, scene, actions, taught) for scene in ("mix salad", *actions[1:])] == actions
    assert best(recognizer, WAITING, actions, taught) is None


def test_a_lesson_carries_over_to_other_wording(recognizer):
    taught = lesson(recognizer, {"cut cucumber": "cut tomato"})
    assert best(recognizer, "cut cucumber", ["Slice the tomatoes", "cut cucumber"], taught) == "Slice the tomatoes"


def test_a_rejected_step_is_not_seen_there_again(recognizer):
    taught = lesson(recognizer, {"cut carrot": ""}, actions=("cut carrot",))
    assert best(recognizer, "cut carrot", ACTIONS, taught) != "cut carrot"
    assert best(recognizer, "cut tomato", ACTIONS, taught) == "cut tomato"


@pytest.mark.parametrize("scene", ACTIONS)
def test_a_lesson_on_one_step_costs_the_others_nothing(recognizer, scene):
    pictures = recognizer.encoder.embed([draw(action, 1.0) for action in ACTIONS])
    untaught, taught = (
        np.exp(recognizer.scorer(ACTIONS, lessons).log_chances(pictures)).diagonal()
        for lessons in ([], [lesson(recognizer, {scene: scene})])
    )
    assert (taught > untaught - 0.03).all()


def test_an_unlabelled_stretch_says_nothing_about_other_recipes(recognizer):
    taught = lesson(recognizer, {"pour oil": "pour oil", "cut carrot": ""}, actions=("pour oil",))
    assert best(recognizer, "cut carrot", ACTIONS, taught) == "cut carrot"


def test_a_new_lesson_counts_in_a_kitchen_with_too_many_examples(recognizer, monkeypatch):
    monkeypatch.setattr("perception_node.taught.MOST_EXAMPLES", 4)
    old = [lesson(recognizer, {"pour oil": "pour oil"}) for _ in range(5)]
    scorer = recognizer.scorer(["step 1", "pour oil"], [*old, lesson(recognizer, {"mix salad": "step 1"})])
    assert np.argmax(scorer.log_chances(recognizer.encoder.embed([draw("mix salad", 1.0)]))) == 0
