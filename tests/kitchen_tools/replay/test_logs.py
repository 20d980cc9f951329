"""`replay` on sources that need no vision model."""

import csv
import json

import pytest

from kitchen_core import __version__
from kitchen_core.action_log import read_log

STEPS = ["fill kettle", "switch on kettle", "put tea bag into mug", "pour hot water into mug", "take out tea bag"]


def write(path, meals):
    """Each meal is its name, its cook, its actions and the pause after each."""
    rows = [
        (name, cook, "tea", 100 + number * (10 + pause), 110 + number * (10 + pause), action)
        for name, cook, actions, pause in meals
        for number, action in enumerate(actions)
    ]
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([("meal", "cook", "goal", "start", "end", "action"), *rows])
    return path


def lines(out):
    return [json.loads(line) for line in out.splitlines()]


@pytest.fixture
def study(tmp_path):
    meals = [(f"{cook}{n}", cook, STEPS[: 5 - n], 30) for cook in ("ann", "bo", "cy", "di", "ed") for n in range(2)]
    return write(tmp_path / "study.csv", meals)


def test_a_log_keeps_its_times_and_a_step_left_at_the_end_is_missed(cli, tmp_path, home):
    log = write(tmp_path / "log.csv", [("tuesday", "", ["Fill Kettle", "feed cat", *STEPS[1:4]], 5)])
    code, out, _ = cli("replay", log, "--recipe", "tea", "--json")
    (meal,) = lines(out)
    assert (code, meal["meal"]) == (0, "tuesday")
    assert meal["actions"][:2] == [
        {"start": 100, "end": 110, "action": "fill kettle", "confidence": 1},
        {"start": 115, "end": 125, "action": "feed cat", "confidence": 1},
    ]
    ((time, kind, action),) = [(cue["time"], cue["kind"], cue["action"]) for cue in meal["cues"]]
    assert (170 <= time <= 175, kind, action) == (True, "missed_step", "take out tea bag")
    assert (meal["metrics"]["mistakes_caught"], "f1_50" in meal["metrics"]) == (100, False)
    assert (meal["version"], meal["seed"], meal["parameters"]["perception"]["sample_period"]) == (__version__, 0, 0.5)
    assert "google/siglip2-base-patch16-224" in meal["models"]
    assert not home.exists()


def test_the_number_of_processes_changes_nothing(cli, study):
    alone, shared = (cli("replay", study, "--json", "--jobs", jobs)[1] for jobs in (1, 3))
    assert alone == shared
    assert [meal["meal"] for meal in lines(alone)][:3] == ["ann0", "ann1", "bo0"]


def test_a_cooks_later_meals_learn_from_the_earlier_ones(cli, tmp_path):
    order = [STEPS[2], *STEPS[:2], *STEPS[3:]]
    log = write(tmp_path / "log.csv", [*((f"m{n}", "ann", order, 5) for n in range(3)), ("m3", "", order, 5)])
    first, _, third, stranger = (meal["metrics"]["top_1"] for meal in lines(cli("replay", log, "--json")[1]))
    assert stranger == first < third


def test_metrics_are_given_for_each_meal_each_cook_and_overall(cli, study, tmp_path):
    files = tmp_path / "m.json", tmp_path / "m.csv"
    assert cli("replay", study, "--labels", study, "--seed", 7, "--metrics", files[0], "--metrics", files[1])[0] == 0
    (run,) = json.loads(files[0].read_text())["runs"]
    assert (len(run["meals"]), len(run["cooks"]), run["resampled"], run["seed"]) == (10, 5, "cook", 7)
    assert run["overall"]["f1_50"] == {"value": 100, "interval": [100, 100]}
    assert run["overall"]["planner_ms"]["value"] > 0
    rows = list(csv.DictReader(files[1].open()))
    assert [row["scope"] for row in rows] == ["meal"] * 10 + ["cook"] * 5 + ["overall", "overall_low", "overall_high"]
    assert [float(rows[index]["steps"]) for index in (0, 1, 10, 15)] == [5, 4, 9, 45]
    assert json.loads(rows[0]["parameters"]) == run["parameters"]


def test_two_parameter_files_side_by_side_with_a_threshold(cli, study, tmp_path, caplog):
    (hasty := tmp_path / "hasty.yaml").write_text("/**/feedback: {ros__parameters: {stall_after: 10}}")
    limit = ("--at-most", "needless_per_hour=1")
    assert cli("replay", study, *limit)[0] == 0
    code, out, _ = cli("replay", study, *limit, "--compare", hasty, "--metrics", tmp_path / "m.json")
    assert (code, out.split("\n")[0].split()[2:]) == (3, ["defaults", str(hasty), "change"])
    assert "must be at most 1" in caplog.text
    compared = json.loads((tmp_path / "m.json").read_text())
    assert compared["change"]["needless_per_hour"]["interval"][0] > 0
    assert compared["change"]["top_1"] == {"value": 0, "interval": [0, 0]}
    assert compared["runs"][1]["parameters"]["feedback"]["stall_after"] == 10


def test_a_misspelt_label_is_pointed_out(cli, tmp_path, caplog):
    log = write(tmp_path / "log.csv", [("a", "", STEPS, 5)])
    cli("replay", log, "--labels", write(tmp_path / "labels.csv", [("a", "", ["fill ketle", *STEPS[1:]], 5)]))
    assert "name no step, and count as background, such as 'fill ketle'" in caplog.text


def test_a_threshold_on_what_was_not_measured_fails(cli, study, caplog):
    assert cli("replay", study, "--at-least", "f1_50=0")[0] == 3
    assert "f1_50 could not be measured" in caplog.text


def test_a_folder_goes_on_past_a_bad_source_and_finds_labels_by_name(cli, tmp_path, write_bag, caplog):
    (folder := tmp_path / "week").mkdir()
    rows = [(0, "/heard", "hm"), (5, "/actions", {"action": "fill kettle"}), (20, "/heard", "hm")]
    write_bag(folder / "p1", rows)
    (folder / "p1.csv").write_text("cook,start,end,action\nann,5,20,fill kettle\n")
    (write_bag(folder / "p2", rows) / "labels.csv").write_text("start,end,action\n5,20,pour milk\n")
    (folder / "p3.mcap").write_text("broken")
    write(folder / "p4.csv", [("a", "bo", STEPS, 5)])
    code, out, _ = cli("replay", folder, "--recipe", "tea", "--json")
    found = [(meal["meal"], meal["cook"], meal["metrics"].get("f1_50")) for meal in lines(out)]
    assert (code, found) == (1, [("p1", "ann", 100), ("p2", "", 0), ("p4/a", "bo", None)])
    assert "p3.mcap" in caplog.text


def test_text_stays_text_in_csv_and_an_exported_log_imports_unchanged(cli, tmp_path):
    names = ["<script>alert(1)</script>", "=1+1", 'sauté, "lightly"']
    (recipe := tmp_path / "r.yaml").write_text(json.dumps({"name": "@dish", "steps": names}))
    log = write(tmp_path / "log.csv", [("=2+2", "-cook", names, 5)])
    exported, again, metrics = (tmp_path / name for name in ("a.csv", "b.csv", "m.csv"))
    cli("replay", log, "--recipe", recipe, "--actions", exported, "--metrics", metrics)
    cells = [cell for file in (exported, metrics) for row in csv.reader(file.open()) for cell in row]
    assert {"'=1+1", "'=2+2", "'-cook", names[0]} <= set(cells)
    assert not [cell for cell in cells if cell.startswith(("=", "@", "+", "-"))]
    (before,), (after,) = read_log(log), read_log(exported)
    assert (after.id, after.cook, after.actions) == (before.id, before.cook, before.actions)
    cli("replay", exported, "--recipe", recipe, "--actions", again)
    assert again.read_bytes() == exported.read_bytes()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["absent.mcap"], "no such file"),
        (["log.csv", "--recipe", "gruel"], "unknown recipe"),
        (["bare.csv"], "give --recipe"),
        (["long.csv", "--recipe", "tea"], "over the limit of 24"),
        (["log.csv", "--labels", "other.csv"], "no labels for 'a'"),
        (["log.csv", "--actions", "log.csv"], "is an input"),
        (["log.csv", "--actions", "other.csv"], "exists already"),
        (["log.csv", "--report", "absent/r.html"], "no such folder"),
        (["log.csv", "--metrics", "m.xlsx"], ".json or .csv"),
        (["log.csv", "--at-least", "luck=1"], "METRIC=NUMBER"),
        (["empty"], "no bag, video or action log"),
    ],
)
def test_bad_input_gets_one_line(cli, tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    write(tmp_path / "log.csv", [("a", "", STEPS, 5)])
    write(tmp_path / "other.csv", [("b", "", STEPS, 5), ("c", "", STEPS, 5)])
    (tmp_path / "bare.csv").write_text("start,end,action\n0,1,stir")
    (tmp_path / "long.csv").write_text("start,end,action\n0,600000,stir")
    (tmp_path / "empty").mkdir()
    code, out, error = cli("replay", *arguments)
    assert (code > 0, out, len(error.splitlines())) == (True, "", 1)
    assert cause in error
