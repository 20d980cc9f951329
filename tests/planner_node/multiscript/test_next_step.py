import re
from types import SimpleNamespace
from unittest.mock import patch

import pytest
import torch

from kitchen_core.errors import KitchenError
from planner_node.language.local import LocalModel
from planner_node.language.model import Cancelled, Completion, Prompt
from planner_node.methods import Methods
from planner_node.multiscript.entailment import Entailment
from planner_node.multiscript.free_plan import plan_freely
from planner_node.multiscript.fusion import Fusion, write_fused
from planner_node.multiscript.knowledge import usual_steps
from planner_node.multiscript.next_step import Knowledge, NextStep
from planner_node.parameters import PlannerParameters
from planner_node.query import Query

OMELETTE = ["Crack the eggs", "Whisk the eggs", "Pour the eggs into a hot pan", "Fold the omelette", "Serve"]
LEMONADE = ["Squeeze the lemons", "Stir in the sugar", "Top up with ice water"]


@pytest.fixture(scope="module")
def entailment():
    return Entailment(PlannerParameters().entailment_model, "cpu")


@pytest.fixture(scope="module")
def predictor(small_model, sentences, entailment):
    return NextStep(small_model, sentences, entailment)


class Scripted:
    """A model with no token distributions, as a server is."""

    def __init__(self, *answers):
        self.answers, self.prompts = iter(answers), []

    def complete(self, prompts, **_):
        self.prompts += prompts
        return [[Completion(next(self.answers), None)] for _ in prompts]


def test_knowledge_of_the_wrong_dish_gets_no_weight(predictor):
    assert predictor.gated("Make an omelette", OMELETTE).weight > 0.8
    assert predictor.gated("Make an omelette", LEMONADE).weight == 0
    assert predictor.gated("Make an omelette", []).weight == 0


def test_the_weight_decides_between_the_two_distributions(small_model):
    plain, informed = (
        Prompt(start="".join(f"{n}. {word} soup.\n" for n in (1, 2, 3)) + "4.") for word in ("Leek", "Bean")
    )
    fusions = [Fusion(plain, informed, weight) for weight in (0, 0.1, 10)]
    written = write_fused(small_model, fusions).values()
    assert [max(drafts, key=drafts.get) for drafts in written] == ["Leek soup", "Leek soup", "Bean soup"]
    assert all(len(drafts) > 1 for drafts in written)


def test_only_the_knowledge_after_the_cooks_last_step_is_shown(predictor):
    assert predictor.ahead([], OMELETTE) == OMELETTE
    assert predictor.ahead(["get a bowl", "beat the eggs with a whisk"], OMELETTE) == OMELETTE[2:]
    assert predictor.ahead(["serve"], OMELETTE) == ["Serve"]


def test_a_plan_in_free_text_has_its_horizon_and_no_amounts(predictor):
    reported = []
    query = Query(goal="banana bread", done=("mash the bananas",), horizon=3, last="bake")
    answer = plan_freely(predictor, query, report=lambda plan: reported.append(len(plan)))
    assert (len(set(answer.plan)), answer.plan[-1], answer.next[0].action) == (3, "bake", answer.plan[0])
    assert not re.search(r"\d", " ".join(answer.plan))
    assert reported == [1, 2]


def test_it_can_be_cancelled(predictor):
    def check():
        raise Cancelled

    with pytest.raises(Cancelled):
        plan_freely(predictor, Query(goal="toast"), check)


def test_an_open_plan_ends_at_serving_and_repeats_no_step(sentences, entailment):
    model = Scripted("Crack the eggs.\n2. Whisk the eggs.", "crack the eggs", "Fry for 3 minutes", "Serve hot")
    predictor = NextStep(model, sentences, entailment)
    answer = plan_freely(predictor, Query(goal="omelette", done=("Crack the eggs",)))
    assert answer.plan == ("Whisk the eggs", "Fry", "Serve hot")
    assert plan_freely(predictor, Query(goal="omelette", done=answer.plan)).finished == 1


def test_a_heading_is_no_step(sentences, entailment):
    predictor = NextStep(Scripted("Crack the eggs.", "Ingredients:"), sentences, entailment)
    assert plan_freely(predictor, Query(goal="omelette", done=("get a pan",), horizon=1)).plan == ("Crack the eggs",)


@pytest.mark.parametrize(("usual", "first"), [(OMELETTE, "Crack the eggs"), (LEMONADE, "Get a pan")])
def test_only_trusted_knowledge_gives_the_first_step(sentences, entailment, usual, first):
    listed = "".join(f"{number}. {step}.\n" for number, step in enumerate(usual, start=1))
    predictor = NextStep(Scripted(listed, "Get a pan"), sentences, entailment)
    assert plan_freely(predictor, Query(goal="omelette", horizon=1)).plan == (first,)


def test_a_server_is_shown_only_trusted_knowledge(sentences, entailment):
    model = Scripted("a", "b")
    NextStep(model, sentences, entailment).predict("x", [([], Knowledge(LEMONADE, w)) for w in (0.1, 0.9)])
    assert ["lemons" in prompt.request for prompt in model.prompts] == [False, True]


def test_knowledge_stops_at_the_next_dish_and_at_a_cut_off_line():
    model = Scripted("Peel.\n2. Boil.\n3. Boil.\n\nDish: tea\n1. Brew.", "Peel.\n2. Boil the po")
    assert usual_steps(model, ["a", "b"]) == [["Peel", "Boil"], ["Peel"]]


def test_only_the_default_method_plans_without_a_bank():
    with pytest.raises(KitchenError, match="use the default method"):
        Methods(PlannerParameters()).answer(Query(goal="shakshuka"), "vidassist")


def test_checked_knowledge_cannot_lead_away_from_the_cook(predictor):
    done = ["crack the eggs", "whisk the eggs"]
    astray = [*done, "Polish the silver trumpet"]
    [step] = predictor.predict("omelette", [(done, Knowledge(astray, 20))])
    assert "egg" in step
    assert "trumpet" not in step


def test_the_draft_that_the_others_agree_with_wins_unless_it_is_done(predictor):
    drafts = {"Open the window": 0.3, "Whisk the eggs": 0.25, "Beat the eggs with milk": 0.2, "Salt the eggs": 0.1}
    assert predictor.agreed(list(drafts), drafts, [], Knowledge()) in ("Whisk the eggs", "Beat the eggs with milk")
    assert predictor.agreed(list(drafts), drafts, ["whisk the eggs"], Knowledge()) == "Salt the eggs"
    assert predictor.agreed([], {}, [], Knowledge()) == ""


@pytest.mark.parametrize(("weight", "step"), [(0, "Slice the bread"), (1, "Squeeze a lemon")])
def test_knowledge_helps_to_choose_a_draft_as_far_as_it_is_trusted(predictor, weight, step):
    drafts = {"Slice the bread": 0.4, "Squeeze a lemon": 0.3}
    assert predictor.agreed(list(drafts), drafts, [], Knowledge(LEMONADE, weight)) == step


@pytest.mark.parametrize(
    ("step", "repeats"),
    [
        ("Cut the avocados in half", True),
        ("Dice the onions", True),
        ("Peel the avocados", False),
        ("Fry the onion", False),
    ],
)
def test_a_step_is_done_whatever_its_words(predictor, step, repeats):
    assert predictor.repeats(step, ["halve the avocados", "chop the onion"]) == repeats


def test_the_dish_is_served_when_the_model_has_only_repeats(sentences, entailment):
    predictor = NextStep(Scripted("Whisk the eggs.", "Beat the eggs"), sentences, entailment)
    assert plan_freely(predictor, Query(goal="omelette", done=("whisk the eggs",), horizon=1)).plan == ("Serve",)


def test_guessing_the_line_numbers_saves_passes_and_changes_no_word(small_model):
    with patch("planner_node.language.local.fast_precision", return_value=torch.float32):  # Rounding could flip a tie.
        small_model = LocalModel(small_model.name, "cpu")
    goals = ["tea", "tomato soup"]
    with patch.object(small_model, "next_token", wraps=small_model.next_token) as passes:
        plain = usual_steps(SimpleNamespace(complete=small_model.complete), goals)
        plain_passes = passes.call_count
        assert usual_steps(small_model, goals) == plain
    assert passes.call_count - plain_passes < plain_passes
