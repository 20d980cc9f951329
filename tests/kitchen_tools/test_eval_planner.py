import json

import pytest

from kitchen_tools.evaluation.planner.corpus import Cooked, Corpus, read_corpus
from kitchen_tools.evaluation.planner.protocols import Case, next_action_cases, planning_cases
from kitchen_tools.evaluation.planner.runs import Outcome
from kitchen_tools.evaluation.planner.scores import calibration_error, plan_metrics
from planner_node.query import Query


@pytest.fixture
def log(tmp_path):
    """Three cooks go one way and Di the other, twice each."""
    orders = {"Al": "abcd", "Bo": "abcd", "Cy": "abcd", "Di": "badc"}
    rows = [f"{n},{cook},soup,{t},{t},{a}" for cook in orders for n in (1, 2) for t, a in enumerate(orders[cook])]
    (tmp_path / "log.csv").write_text("\n".join(["meal,cook,goal,start,end,action", *rows]))
    return tmp_path / "log.csv"


def figures(out, metric):
    return {(r["row"], r["method"]): r["figures"][metric]["value"] for r in map(json.loads, out.splitlines())}


def test_metrics_of_a_worked_example():
    case = Case(Query(goal="x"), tuple("abac"), "1", 0, ())
    assert plan_metrics(case, Outcome((), 0, "abda", 0)) == {"SR": False, "mAcc": 2 / 4, "mIoU": 2 / 4}
    assert plan_metrics(case, Outcome((), 0, "abacd", 0))["SR"]
    assert calibration_error([0.95, 0.95, 0.5, 0.5], [True, False, True, False]) == pytest.approx(22.5)


def test_the_protocols_points_and_windows():
    corpus = Corpus("x", [Cooked("1", "1", "x", tuple("abcd"))], [Cooked("2", "2", "x", tuple("ae"))])
    points = list(planning_cases(corpus, 0, horizons=[3], examples=3, both_ends=False))
    assert [("".join(c.query.done), "".join(c.truth), "T=3" in c.rows) for c in points] == [
        *(("a", "bcd", True), ("ab", "cd", False), ("abc", "d", False))
    ]
    assert (sorted(points[0].query.actions), points[0].query.examples) == (list("abcde"), (("a", "e"),))
    windows = planning_cases(corpus, 0, horizons=[3], examples=0, both_ends=True)
    assert [(*c.query.done, c.query.horizon, c.query.last) for c in windows] == [("a", 2, "c"), ("b", 2, "d")]


def test_a_cook_is_left_out_and_knows_only_earlier_meals(log):
    cases = [case for case in next_action_cases(read_corpus(log), 0) if case.meal.startswith("Di")]
    assert {case.query.examples for case in cases} == {(tuple("abcd"),) * 6}
    assert {(case.rows[1], len(case.query.own)) for case in cases} == {("meal 1", 0), ("meal 2", 1)}


def test_only_a_method_that_learns_from_the_cook_follows_the_odd_one(cli, log):
    options = ("--methods", "immediate", "lstm", "moe", "--epochs", 60, "--seeds", 1, "--json")
    top = figures(cli("eval", "next-action", log, *options)[1], "top-1")
    assert top["meal 2", "immediate"] > 90
    assert 75 <= top["meal 2", "lstm"] == top["meal 1", "lstm"] < 90
    assert 60 <= top["meal 2", "moe"] == top["meal 1", "moe"] < 90  # Its first guess is any one expert's.


def test_a_run_that_is_out_of_time_is_resumed(cli, log, tmp_path):
    command = ("eval", "planning", log, "--methods", "bigram", "--seeds", 1, "--horizons", 1)
    for done in (1, 2):
        assert f"after {done} of 24 cases" in cli(*command, "--minutes", 0, "--resume", tmp_path / "run")[1]
    resumed = cli(*command, "--resume", tmp_path / "run", "--json")[1]
    assert figures(resumed, "SR") == figures(cli(*command, "--json")[1], "SR")
    assert "not a run" in cli(*command, "--resume", log)[2]


def test_coin_is_printed_beside_its_published_figures(cli, tmp_path):
    steps = [{"label": label, "segment": [start, 9]} for label, start in (("wipe", 2), ("spray", 1))]
    videos = {name: {"class": "CleanTVScreen", "annotation": steps} for name in "ab"}
    (tmp_path / "COIN.json").write_text(json.dumps({"database": videos}))
    (tmp_path / "splits" / "vlamp").mkdir(parents=True)
    for split, name in (("train", "a"), ("test", "b")):
        (tmp_path / "splits" / "vlamp" / f"{split}.txt").write_text(name)
    assert read_corpus(tmp_path).scored == [Cooked("b", "b", "clean tv screen", ("spray", "wipe"))]
    out = cli("eval", "planning", tmp_path, "--methods", "bigram", "--horizons", 1)[1]
    assert all(text in out for text in ("100.0 [100.0, 100.0]", "65.96", "cannot be compared"))


def test_crosstask_is_read_in_time_order(tmp_path):
    (tmp_path / "tasks_primary.txt").write_text("7\nMake Tea\nurl\n2\nboil,pour\n\n")
    for folder in ("annotations", "splits/vlamp"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "annotations" / "7_a_b.csv").write_text("2,10.5,11\n1,9,10\n")
    for split in ("train", "test"):
        (tmp_path / "splits" / "vlamp" / f"{split}.txt").write_text("a_b" * (split == "test"))
    assert read_corpus(tmp_path).scored == [Cooked("a_b", "a_b", "make tea", ("boil", "pour"))]
