import json

import cv2
import pytest

from kitchen_tools.simulation.scenes import ACTIONS, RECIPE, draw

GOOD = {
    "goal": "salad",
    "actions": ["Cut Tomato", "add salt", "serve"],
    "done": ["cut tomato"],
    "examples": [["cut tomato", "add salt", "serve"]],
    "own": [],
    "horizon": 2,
    "last": "serve",
}


def plan(cli, path, *lines):
    path.write_text("\n".join(line if isinstance(line, str) else json.dumps(line) for line in lines))
    code, out, err = cli("plan", "--queries", path, "--immediate")
    return code, list(map(json.loads, out.splitlines())), err


def test_a_goal_is_planned_from_its_recipe_and_an_unknown_action_is_named(cli, caplog):
    code, out, _ = cli("plan", "--goal", "Tea", "--done", "fill kettle", "--done", "juggle", "--immediate")
    answer = json.loads(out)
    assert (code, list(answer)) == (0, ["next", "finished", "plan", "ms"])
    assert "switch on kettle" in answer["plan"]
    assert "fill kettle" not in answer["plan"]
    assert "'juggle' is no step of tea" in caplog.text


def test_a_query_keeps_its_own_bank_and_spelling(cli, tmp_path):
    code, [answer], _ = plan(cli, tmp_path / "q", GOOD)
    assert (code, answer["plan"]) == (0, ["add salt", "serve"])
    assert sorted(item["action"] for item in answer["next"]) == GOOD["actions"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("{", "not one JSON object"),
        ("[]", "expected a JSON object"),
        ('{"goal": "a", "goal": "b"}', "'goal' appears twice"),
        ({"done": []}, "`goal` is missing"),
        (GOOD | {"goal": " "}, "`goal` must be"),
        (GOOD | {"done": "cut tomato"}, "`done` must be a list"),
        (GOOD | {"actions": [["a"]]}, "`actions` must be a list"),
        (GOOD | {"examples": ["serve"]}, "`examples` must be a list of meals"),
        (GOOD | {"horizon": True}, "`horizon` must be"),
        (GOOD | {"horizon": 10**9}, "`horizon` must be"),
        (GOOD | {"last": "fry"}, "`last` is 'fry'"),
        (GOOD | {"horizn": 2}, "unknown field 'horizn'"),
        (GOOD | {"example_cooks": ["a", "b"]}, "`example_cooks` must"),
        (GOOD | {"start_image": "missing.png"}, "missing.png"),
    ],
)
def test_a_faulty_line_is_named_and_the_others_are_answered(cli, tmp_path, line, cause):
    code, answers, err = plan(cli, tmp_path / "q", GOOD, "", line, GOOD)
    assert (code, ["plan" in answer for answer in answers]) == (1, [True, False, True])
    assert err == f"kitchen-assistant: {answers[1]['error']}\n"
    assert f"{tmp_path / 'q'}:3: " in err
    assert cause in err


def test_two_pictures_give_the_ends(cli, tmp_path):
    for name, action in (("start.png", ACTIONS[1]), ("goal.png", ACTIONS[-1])):
        cv2.imwrite(str(tmp_path / name), draw(action, 1.0)[..., ::-1])
    query = {"goal": RECIPE, "start_image": "start.png", "goal_image": "goal.png"}
    _, [answer], _ = plan(cli, tmp_path / "q", query)
    assert answer["plan"][-1] == ACTIONS[-1]
    assert ACTIONS[1] not in answer["plan"]
