"""`teach` and `recognize`, with steps whose names say nothing, so that only teaching can tell them apart."""

import csv
import json

import cv2
import pytest

from kitchen_tools.simulation.scenes import draw
from kitchen_tools.simulation.video import write_video


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, scene in (("a.jpg", "cut tomato"), ("b.png", "mix salad")):
        cv2.imwrite(name, draw(scene, 0.3)[..., ::-1])
    (tmp_path / "r.yaml").write_text("name: r\nsteps: [Step A, Step B]\n")
    (tmp_path / "list.csv").write_text("file,action\na.jpg,step a\nb.png,=step b\nb.png,step b\n")
    (tmp_path / "labels.csv").write_text("start,end,action\n0,2,step b\n5,7,step a\n")
    return tmp_path


def recognized(cli, *files):
    code, output, _ = cli("recognize", "--recipe", "r.yaml", "--kitchen", "flat", *files)
    assert code == 0
    return [json.loads(line)["ranking"][0]["action"] for line in output.splitlines()]


def test_a_frame_list_teaches_and_can_be_listed_and_undone(cli, folder, home):
    assert cli("teach", "list.csv", "--kitchen", "Flat")[:2] == (
        0,
        "Lesson 1 of kitchen 'Flat': 3 pictures of 3 actions.\n",
    )
    assert recognized(cli, "a.jpg", "b.png") == ["Step A", "Step B"]
    (listed,) = csv.DictReader(cli("teach", "--list")[1].splitlines())
    assert (listed["kitchen"], listed["source"], listed["pictures"]) == ("Flat", "list.csv", "3")
    assert [file.name for file in home.iterdir()] == ["kitchens.sqlite"]
    assert "no lesson 7" in cli("teach", "--kitchen", "flat", "--undo", 7)[2]
    assert cli("teach", "--kitchen", "flat", "--undo")[0] == 0
    assert "has not been taught" in cli("recognize", "--recipe", "r.yaml", "--kitchen", "flat", "a.jpg")[2]


@pytest.mark.parametrize("source", ["meal.mp4", "bag"])
def test_a_labelled_recording_teaches(cli, folder, source):
    write_video(folder / "meal.mp4", [("cut tomato", 2), ("", 3), ("mix salad", 2)])
    write_video(folder / "clip.mp4", [("mix salad", 0.6)])
    cli("bag", "meal.mp4", "-o", "bag")
    assert "5 pictures of 2 actions" in cli("teach", source, "--labels", "labels.csv", "--kitchen", "flat")[1]
    assert recognized(cli, "a.jpg", "clip.mp4") == ["Step B", "Step A"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["list.csv"], "--kitchen"),
        (["labels.csv", "--kitchen", "k"], "`file` column"),
        (["broken.csv", "--kitchen", "k"], "r.yaml: not a JPEG"),
        (["short.mp4", "--kitchen", "k"], "needs --labels"),
        (["short.mp4", "--kitchen", "k", "--labels", "late.csv"], "nothing was taught"),
        (["short.mp4", "--kitchen", "k", "--labels", "two.csv"], "use --meal"),
    ],
)
def test_bad_input_names_its_cause_and_teaches_nothing(cli, folder, home, arguments, cause):
    write_video(folder / "short.mp4", [("", 0.4)])
    (folder / "broken.csv").write_text("file,action\na.jpg,x\nr.yaml,y\n")
    (folder / "late.csv").write_text("start,end,action\n90,99,x\n")
    (folder / "two.csv").write_text("meal,start,end,action\n1,0,1,x\n2,0,1,x\n")
    code, _, error = cli("teach", *arguments)
    assert (code, error.count("\n"), home.exists()) == (1, 1, False)
    assert cause in error


def test_recognize_goes_on_past_a_bad_file(cli, folder):
    code, output, error = cli("recognize", "--recipe", "garden salad", "gone.jpg", "a.jpg")
    line = json.loads(output)
    assert (code, list(line), line["ranking"][0]["action"]) == (1, ["file", "ranking", "none"], "cut tomato")
    assert "gone.jpg" in error
