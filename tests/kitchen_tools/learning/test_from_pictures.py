"""The real models, on the simulated kitchen."""

import json
import re

import cv2
import numpy as np
import pytest

from kitchen_core.recipe_file import read_recipe
from kitchen_tools.learning.options import CAPTIONER
from kitchen_tools.learning.script.keyframes import find_shots
from kitchen_tools.learning.script.samples import Sample
from kitchen_tools.learning.script.writer import ScriptWriter
from kitchen_tools.options import Settings
from kitchen_tools.simulation.scenes import WAITING, draw
from kitchen_tools.simulation.video import write_video
from kitchen_tools.sources import open_recording
from perception_node.vectors import unit


@pytest.fixture(scope="module")
def writer():
    return ScriptWriter(Settings.read(), CAPTIONER)


def film(path, *script):
    write_video(path, script, rate=2)
    return path


def test_one_demonstration_is_enough_to_catch_a_skipped_step(cli, tmp_path):
    steps = ("cut tomato", "cut cucumber", "pour oil", "mix salad")
    first = film(tmp_path / "first.mp4", ("", 3), (steps[0], 7), (WAITING, 5), *((step, 7) for step in steps[1:]))
    goal, file = "<b>garden</b> salad", tmp_path / "salad.yaml"
    assert cli("learn", first, "--goal", goal, "-o", file, "--kitchen", "home")[0] == 0

    recipe = read_recipe(file)
    tomato, cucumber, oil, mix = recipe.steps
    assert ["tomato" in tomato.action, "cucumber" in cucumber.action, "oil" in oil.action] == [True] * 3
    assert not cucumber.after
    assert tomato.id in recipe.ancestors[mix.id]
    assert tomato.duration == 7
    page = file.with_suffix(".review.html").read_text()
    assert [part.count("data:image/jpeg") > 0 for part in page.split("<section>")[1:]] == [True] * 4
    assert not re.search("<b>|https?:", page)

    second = film(tmp_path / "second.mp4", ("", 2), ("cut cucumber", 7), ("pour oil", 7), ("mix salad", 7), ("", 9))
    code, printed, _ = cli("replay", second, "--recipe", file, "--kitchen", "home", "--json")
    assert code == 0
    meal = json.loads(printed)
    assert [seen["action"] for seen in meal["actions"]] == [cucumber.action, oil.action, mix.action]
    assert {cue["action"] for cue in meal["cues"] if cue["kind"] == "missed_step"} == {tomato.action}


def test_what_the_picture_shows_wins_over_caption_and_knowledge(writer):
    [seen] = writer.encoder.embed([draw("cut cucumber", 1.0)])
    wrong = ["Fry the bacon for 5 minutes", "Chop the onion"]
    step = writer.generator.write(seen.meaning, goal="carbonara", caption="boil the pasta", knowledge=wrong)
    assert "cucumber" in step
    assert not re.search("bacon|pasta", step)


def test_a_later_demonstration_keeps_the_earlier_words(writer):
    [seen] = writer.encoder.embed([draw("cut tomato", 1.0)])
    known = ["cut carrot", "cut tomato"]
    assert writer.generator.write(seen.meaning, goal="salad", caption="", knowledge=[], known=known) == "cut tomato"


def test_of_two_cameras_the_one_that_sees_cooking_writes_the_steps(writer, tmp_path, write_bag):
    scenes = {"/overhead/image_raw/compressed": "", "/egocentric/image_raw/compressed": "pour oil"}
    rows = [(time, topic, draw(scene, time)) for time in range(3) for topic, scene in scenes.items()]
    with open_recording(write_bag(tmp_path / "bag", rows)) as recording:
        [step] = writer.write(recording, "salad")
    assert ("oil" in step.action, step.start, step.end) == (True, 0, 3)


def write_frames(path, frames):
    video = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"mp4v"), 1, (320, 240))
    for frame in frames:
        video.write(frame)
    video.release()


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda path: path.touch(), "not a video"),
        (lambda path: write_frames(path, np.zeros((5, 240, 320, 3), np.uint8)), "dark or blank"),
        (
            lambda path: write_frames(path, np.random.default_rng(0).integers(0, 256, (4, 240, 320, 3), np.uint8)),
            "no cooking",
        ),
        (lambda path: film(path, ("", 5), (WAITING, 5)), "no cooking"),
    ],
    ids=["empty", "black", "noise", "idle"],
)
def test_no_recipe_is_made_up(cli, tmp_path, make, message):
    make(video := tmp_path / "video.mp4")
    code, printed, error = cli("learn", video, "--goal", "pancakes", "-o", tmp_path / "r.yaml")
    assert (code, printed) == (1, "")
    assert message in error
    assert list(tmp_path.glob("r.*")) == []


@pytest.mark.parametrize("noise", [0.0, 0.02])
def test_shots_are_cut_where_the_look_changes(noise):
    chance = np.random.default_rng(0)
    looks = unit(chance.normal(size=(3, 256)) + 2)
    order = [0] * 12 + [1] * 5 + [0] * 20 + [2] * 8
    samples = [
        Sample(time, unit(looks[look] + noise * chance.normal(size=256)), b"") for time, look in enumerate(order)
    ]
    assert [shot.samples[0].time for shot in find_shots(samples)] == [0, 12, 17, 37]
