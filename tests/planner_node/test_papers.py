"""VidAssist and Tecson et al.: their logic with a scripted model, and the whole with a real one."""

from dataclasses import replace

import pytest

from planner_node.language.model import Completion
from planner_node.parameters import VALUE_FUNCTIONS
from planner_node.query import Query
from planner_node.tecson import Tecson, shared_context
from planner_node.vidassist.search import Search, VidAssist
from planner_node.vidassist.values import TaskGraph

STEPS = ("boil water", "add pasta", "drain pasta", "grate cheese", "serve")
PASTA = Query(goal="cook pasta", actions=STEPS, done=STEPS[:1], examples=(STEPS,) * 3, horizon=3)
FULL = Search(proposals=4, beam=2, values=VALUE_FUNCTIONS)


class Scripted:
    """Each of its proposals is the best by a different value function."""

    def __init__(self):
        self.proposing, self.assessing, self.choosing = [], [], []

    def fits(self, prompt):
        return True

    def complete(self, prompts, **_):
        self.proposing.append(prompts)
        texts = (("grate some cheese now", -0.1), ("serve", -3), ("drain the pasta", -2), ("add the pasta", -2))
        return [[Completion(*text) for text in texts]] * len(prompts)

    def agreement(self, prompts, check):
        self.assessing.append(prompts)
        return [0.9 if "drain" in prompt.request else 0.1 for prompt in prompts]

    def choose(self, prompt, options, check):
        self.choosing.append(prompt)
        return ["I would drain the pasta", "end of meal", "SERVE", "add pasta"][len(self.choosing) - 1]


@pytest.mark.parametrize(
    ("value", "best"), list(zip(VALUE_FUNCTIONS, ["grate cheese", "serve", "drain pasta", "add pasta"], strict=True))
)
def test_each_value_function_alone_decides(sentences, value, best):
    model = Scripted()
    answer = VidAssist(model, sentences, replace(FULL, values=[value]), replace(PASTA, horizon=1)).answer()
    assert answer.plan == (best,) == (answer.next[0].action,)
    assert bool(model.assessing) == (value == "partial_plan")


def test_the_search_prunes_to_the_beam_and_reports_each_level(sentences):
    model, reports = Scripted(), []
    answer = VidAssist(model, sentences, FULL, replace(PASTA, last="serve")).answer(report=reports.append)
    assert answer.plan == ("add pasta", "drain pasta", "serve")
    assert [len(prompts) for prompts in model.proposing] == [1, 2]
    assert [len(prompts) for prompts in model.assessing] == [4, 8, 2]
    assert [len(plan) for plan in reports] == [1, 2]


def test_the_task_graph_multiplies_transition_frequencies():
    graph = TaskGraph([[0, 1, 2], [0, 1, 0, 2]])
    assert graph.chance([0], [1, 2]) == pytest.approx(2 / 3 * 1 / 2)
    assert graph.chance([], [1]) == 0


def test_the_top_three_are_asked_for_in_turn(sentences):
    model = Scripted()
    answer = Tecson(model, lambda: sentences, "llm-ic", replace(PASTA, horizon=1)).answer()
    assert [item.action for item in answer.next[:3]] == ["drain pasta", "serve", "add pasta"]
    assert answer.next[0].probability > answer.finished > answer.next[1].probability
    assert "Your best guess was: drain pasta" in model.choosing[1].request
    assert not any("Another cook" in prompt.request for prompt in model.choosing)


@pytest.mark.parametrize(
    ("method", "own", "cooks"),
    [
        ("llm-ic", 0, ""),
        ("llm-sc1", 4, "ab"),
        ("llm-sc2", 4, "aab"),
        ("llm-adaptive", 1, "ab"),
        ("llm-adaptive", 2, ""),
    ],
)
def test_each_variant_shares_its_own_context(method, own, cooks):
    query = Query(goal="x", examples=tuple(map(tuple, "aaab")), example_cooks=tuple("aaab"), own=(("z",),) * own)
    assert "".join(meal[0] for meal in shared_context(method, query)) == cooks


def both(model, sentences, query):
    yield VidAssist(model, sentences, FULL, query).answer()
    yield Tecson(model, lambda: sentences, "llm-sc1", query, top=1).answer()


def test_a_real_model_follows_the_examples(small_model, sentences):
    for answer in both(small_model, sentences, replace(PASTA, horizon=2)):
        assert answer.plan == STEPS[1:3]


def test_a_history_longer_than_the_context_is_still_answered(small_model, sentences, monkeypatch):
    monkeypatch.setattr(small_model, "context", 256)
    for answer in both(small_model, sentences, replace(PASTA, done=STEPS * 200, examples=(STEPS,) * 50, horizon=1)):
        assert answer.plan[0] in STEPS


def test_the_recipes_rules_bind_the_papers_methods_too(sentences):
    query = Query(goal="pasta salad", horizon=1).grounded()
    for answer in both(Scripted(), sentences, query):
        assert "drain pasta" not in (*answer.plan, *(item.action for item in answer.next))
