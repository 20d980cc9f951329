import json

import cv2
import pytest

from kitchen_tools.evaluation.next_steps import read_articles
from kitchen_tools.simulation.scenes import draw
from kitchen_tools.simulation.video import write_video


@pytest.fixture
def small(tmp_path):
    (file := tmp_path / "small.yaml").write_text(
        "/**/planner:\n  ros__parameters: {language_model: HuggingFaceTB/SmolLM2-135M-Instruct}"
    )
    return "--params-file", file


def test_next_reads_a_partial_video(cli, tmp_path, small):
    write_video(tmp_path / "so_far.mp4", [("cut tomato", 4)], rate=1)
    code, printed, _ = cli("next", tmp_path / "so_far.mp4", "--goal", "tomato soup", "--done", "heat oil", *small)
    answer = json.loads(printed)
    assert (code, "tomato" in answer["done"][0], answer["done"][1:]) == (0, True, ["heat oil"])
    assert answer["next"] not in ("", *answer["done"])


def test_plan_writes_free_text_for_a_goal_with_no_recipe(cli, small):
    code, printed, _ = cli("plan", "--goal", "guacamole", "--done", "halve the avocados", "--horizon", 2, *small)
    assert (code, len(set(json.loads(printed)["plan"]))) == (0, 2)


def test_articles_keep_their_first_method_only(tmp_path):
    rows = ["Tea,A,Boil.", "Tea,A,Pour.", "Tea,A,Wait.", "Tea,A,Finished.", "Tea,B,Microwave.", "Toast,none,Toast."]
    (file := tmp_path / "taxonomy.csv").write_text("\n".join(["activity,variation,headline", *rows]))
    assert read_articles(file) == [("Tea", ["Boil", "Pour", "Wait"])]


def test_metrics_agree_with_a_worked_example():
    pytest.importorskip("bert_score")
    from kitchen_core.sentences import Sentences
    from kitchen_tools.evaluation.text_metrics import TextMetrics

    metrics = TextMetrics(Sentences("sentence-transformers/all-MiniLM-L6-v2"))
    scores = metrics.score(["chop the red onion", "Chop the big onion.", ""], ["chop the red onion"] * 3)
    assert all(same > 99 and same > near > empty for same, near, empty in scores.values())
    # Three of four words match, and one of three pairs of words.
    assert [scores[name][1] for name in ("BLEU-1", "BLEU-2", "ROUGE-L")] == pytest.approx([75, 50, 75])


def test_eval_prints_each_ablation(cli, tmp_path, small):
    pytest.importorskip("bert_score")
    rows = ["file,meal,goal,action"]
    for meal, action in enumerate(("cut tomato", "pour oil")):
        cv2.imwrite(str(tmp_path / f"{meal}.png"), draw(action, 1.0)[..., ::-1])
        rows += [f"{meal}.png,{meal},salad {meal},{step}" for step in (action, "mix", "serve")]
    (tmp_path / "frames.csv").write_text("\n".join(rows))

    code, printed, _ = cli("eval", "scripts", tmp_path, "--cases", ":1", "--texts", *small)
    assert code == 0
    assert "tomato" in json.loads(printed.splitlines()[0])["video + captions + knowledge"]
    assert "language model alone" in printed

    code, printed, _ = cli("eval", "next-steps", tmp_path / "frames.csv", *small)
    assert (code, "wrong dish, ungated" in printed, "2 cases" in printed) == (0, True, True)
