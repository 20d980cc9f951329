"""`replay` with the real vision model, on the simulated kitchen."""

import json

import numpy as np
import pytest

from kitchen_tools.replay.picture_cache import PictureCache
from kitchen_tools.simulation.scenes import RECIPE, draw
from kitchen_tools.simulation.video import write_video
from perception_node.encoder.int8_towers import Int8Towers

SCRIPT = [("cut tomato", 4), ("pour oil", 4)]
TOPIC = "/overhead/image_raw/compressed"


def frames():
    scenes = [scene for scene, seconds in SCRIPT for _ in range(2 * seconds)]
    return [(n / 2, TOPIC, draw(scene, n / 2)) for n, scene in enumerate(scenes)]


def replayed(cli, *arguments):
    code, out, _ = cli("replay", *arguments, "--recipe", RECIPE, "--json")
    assert code == 0
    return [json.loads(line) for line in out.splitlines()]


def actions(meal):
    return [action["action"] for action in meal["actions"]]


@pytest.fixture
def model_runs(monkeypatch):
    runs, patches = [], Int8Towers.patches
    monkeypatch.setattr(Int8Towers, "patches", lambda self, pictures: runs.append(1) or patches(self, pictures))
    return runs


def test_a_bag_gives_the_same_twice_and_other_settings_do_not_run_the_model_again(
    cli, tmp_path, write_bag, model_runs, home
):
    bag = write_bag(tmp_path / "meal", frames())
    (first,) = replayed(cli, bag, "--no-cache")
    once = len(model_runs)
    assert (actions(first), first["metrics"], once > 0) == (["cut tomato", "pour oil"], {}, True)
    assert first["actions"][1]["start"] == pytest.approx(4, abs=0.6)

    (hasty := tmp_path / "hasty.yaml").write_text("/**/feedback: {ros__parameters: {stall_after: 1}}")
    second, other = replayed(cli, bag, "--no-cache", "--compare", hasty)
    assert (second, other["actions"], len(model_runs)) == (first, first["actions"], 2 * once)

    replayed(cli, bag)
    model_runs.clear()
    assert (replayed(cli, bag), model_runs) == ([first], [])
    assert not home.exists()


def test_a_video_is_scored_against_labels(cli, tmp_path):
    write_video(tmp_path / "meal.mp4", SCRIPT)
    (tmp_path / "meal.csv").write_text("start,end,action\n0,4,cut tomato\n4,8,pour oil\n")
    (meal,) = replayed(cli, tmp_path / "meal.mp4", "--labels", tmp_path / "meal.csv")
    assert (meal["metrics"]["f1_50"], meal["metrics"]["delay"] <= 2, meal["metrics"]["perception_ms"] > 0) == (
        100,
        True,
        True,
    )


def test_perception_replaces_its_own_recorded_actions_but_not_an_experimenters(cli, tmp_path, write_bag):
    recorded = [(8, "/actions", {"action": "cut carrot", "meal": "then"}), (8, "/actions", {"action": "mix salad"})]
    bag = write_bag(tmp_path / "meal", [*frames(), *recorded])
    assert actions(*replayed(cli, bag)) == ["cut tomato", "pour oil", "mix salad"]
    assert actions(*replayed(cli, bag, "--no-perception")) == ["cut carrot", "mix salad"]


def test_a_corrupt_frame_and_a_cut_off_end_are_named_and_the_rest_is_replayed(cli, tmp_path, write_bag, caplog):
    rows = frames()
    rows[1] = (0.5, TOPIC, np.zeros((2, 2, 3), np.uint8))
    file = write_bag(tmp_path / "meal", rows) / "meal.mcap"
    file.write_bytes(file.read_bytes()[: file.stat().st_size * 6 // 10])
    (meal,) = replayed(cli, file)
    assert (actions(meal)[0], "is damaged after 4." in meal["damage"][0]) == ("cut tomato", True)
    assert "0.5 s into the meal: overhead camera" in caplog.text


def test_an_untaught_kitchen_is_refused(cli, tmp_path, write_bag):
    code, _, error = cli("replay", write_bag(tmp_path / "meal", frames()[:1]), "--recipe", RECIPE, "--kitchen", "flat")
    assert (code, "'flat'" in error) == (1, True)


def test_the_cache_is_private_and_bounded_and_a_damaged_one_only_costs_time(tmp_path, monkeypatch):
    monkeypatch.setattr("kitchen_tools.replay.picture_cache.MOST_PICTURES", 2)
    cache = PictureCache(tmp_path)
    for name in (b"a", b"b", b"c"):
        cache[name] = name * 2
    assert [PictureCache(tmp_path).get(name) for name in (b"a", b"b", b"c")] == [None, b"bb", b"cc"]
    (file,) = tmp_path.iterdir()
    assert file.stat().st_mode & 0o777 == 0o600
    file.write_text("not a database" * 100)
    assert PictureCache(tmp_path).get(b"c") is None
