import cv2
import numpy as np
import pytest

from kitchen_core.action_log import read_log
from kitchen_tools.simulation.video import write_video
from kitchen_tools.sources import open_recording
from perception_node.glimpse import Glimpse


@pytest.fixture
def stills(tmp_path):
    """Two stills, told apart by their red."""
    for name, red in (("a", 60), ("b", 200)):
        picture = cv2.resize(np.random.default_rng(red).integers(0, 255, (12, 16, 3), np.uint8), (320, 240))
        picture[..., 2] = red
        cv2.imwrite(str(tmp_path / f"{name}.png"), picture)
    return tmp_path / "a.png", tmp_path / "b.png"


def frames_of(bag):
    with open_recording(bag) as recording:
        return [(round(time, 3), frame.camera, frame.read()) for time, frame in recording.frames()]


def reds(bag):
    return [round(picture[..., 0].mean(), -1) for *_, picture in frames_of(bag)]


@pytest.mark.parametrize("options", [(), ("--encoding", "yuyv", "--storage", "sqlite3", "--noise", 3)])
def test_stills_are_held_with_a_little_sway(cli, stills, tmp_path, options):
    assert cli("bag", *stills, "-o", tmp_path / "bag", "--seconds", 1, "--rate", 2, *options)[0] == 0
    first, second, *_ = (Glimpse(picture) for *_, picture in frames_of(tmp_path / "bag"))
    assert reds(tmp_path / "bag") == [60, 60, 200, 200]
    assert first.checksum != second.checksum and second.shows_the_same_as(first)


def test_a_frame_list_keeps_its_true_times_and_gives_labels(cli, stills, tmp_path):
    (tmp_path / "list.csv").write_text("file,start,end,action\na.png,1,3,cut\nb.png,1,3,cut\na.png,5,6,mix\n")
    assert cli("bag", tmp_path / "list.csv", "-o", tmp_path / "bag", "--rate", 1)[0] == 0
    assert reds(tmp_path / "bag") == [0, 60, 200, 200, 200, 60]
    (labels,) = read_log(tmp_path / "bag" / "labels.csv")
    assert [(row.start, row.end, row.action) for row in labels.actions] == [(1, 3, "cut"), (5, 6, "mix")]


def test_two_videos_become_two_cameras_by_their_names(cli, tmp_path):
    write_video(tmp_path / "egocentric.mp4", [("", 2)])
    write_video(tmp_path / "other.mp4", [("", 1)])
    videos = tmp_path / "egocentric.mp4", tmp_path / "other.mp4"
    assert cli("bag", *videos, "-o", tmp_path / "bag", "--rate", 1, "--size", "64x48")[0] == 0
    assert sorted((time, camera, picture.shape[:2]) for time, camera, picture in frames_of(tmp_path / "bag")) == [
        (0, "egocentric", (48, 64)),
        (0, "overhead", (48, 64)),
        (1, "egocentric", (48, 64)),
    ]


def test_a_failure_leaves_no_bag_and_none_is_replaced(cli, stills, tmp_path):
    code, _, error = cli("bag", stills[0], tmp_path / "gone.png", "-o", tmp_path / "bag")
    assert (code, sorted(tmp_path.iterdir())) == (1, list(stills))
    assert "gone.png" in error
    assert "already exists" in cli("bag", stills[0], "-o", stills[1])[2]


@pytest.mark.parametrize("option", [("--rate", "0"), ("--seconds", "nan"), ("--size", "big")])
def test_bad_options_are_refused(cli, stills, tmp_path, option):
    code, _, error = cli("bag", *stills, "-o", tmp_path / "bag", *option)
    assert code == 2 and option[0] in error
