import shutil

import numpy as np
import pytest
from mcap.writer import Writer
from rosbags.rosbag1 import Reader

from kitchen_core.errors import KitchenError
from kitchen_core.messages import ActionEvent, Heard
from kitchen_tools.sources import open_recording
from kitchen_tools.sources.kinds import bag_files, find_sources

TOPIC = "/overhead/image_raw"
FORMATS = [
    *(("meal", storage, mode) for storage in ("mcap", "sqlite3") for mode in ("", "file", "message")),
    ("meal", "mcap", "storage"),
    *(("meal.bag", "", mode) for mode in ("", "lz4", "bz2")),
]


def picture(number):
    return np.random.default_rng(number).integers(0, 256, (96, 128, 3), np.uint8)


def rows(numbers, topic=TOPIC):
    return [(number / 5, topic, picture(number)) for number in numbers]


def numbers_read(recording):
    """Checks that each frame holds the picture of its time."""
    numbers = []
    for time, frame in recording.frames():
        numbers.append(round(time * 5))
        assert np.array_equal(frame.read(), picture(numbers[-1]))
    return numbers


@pytest.mark.parametrize(("name", "storage", "compression"), FORMATS)
def test_every_format_gives_the_same_frames_and_words(tmp_path, write_bag, name, storage, compression):
    path = write_bag(
        tmp_path / name, [*rows(range(10)), (2, "/heard", "what now?")], storage=storage, compression=compression
    )
    for source in {path, *bag_files(path)}:
        with open_recording(source) as bag:
            assert (bag.cameras, bag.origin, bag.duration) == ({"overhead": TOPIC}, 1_700_000_000, 2)
            assert numbers_read(bag) == list(range(10))
            assert list(bag)[-1] == (2, Heard("what now?"))
            assert not bag.damage


@pytest.mark.parametrize(("name", "storage", "compression"), FORMATS)
def test_a_truncated_bag_gives_what_can_be_read_and_says_where_it_broke(
    tmp_path, write_bag, name, storage, compression
):
    path = write_bag(tmp_path / name, rows(range(60)), storage=storage, compression=compression)
    (file,) = bag_files(path)
    file.write_bytes(file.read_bytes()[: file.stat().st_size * 3 // 4])
    with open_recording(path) as bag:
        numbers = numbers_read(bag)
    assert numbers == list(range(len(numbers)))
    assert 28 <= len(numbers) <= 45
    assert f"{file} is damaged after {numbers[-1] / 5:.1f} s" in bag.damage[-1]


def test_an_mcap_that_was_converted_from_ros_1_is_read(tmp_path, write_bag):
    with Reader(write_bag(tmp_path / "old.bag", rows(range(3)))) as old, (tmp_path / "new.mcap").open("wb") as file:
        new = Writer(file)
        new.start(profile="ros1")
        channel = new.register_channel(TOPIC, "ros1", new.register_schema("sensor_msgs/Image", "ros1msg", b""))
        for _, time, data in old.messages():
            new.add_message(channel, time, data, time)
        new.finish()
    with open_recording(tmp_path / "new.mcap") as bag:
        assert (numbers_read(bag), bag.damage) == ([0, 1, 2], [])


def test_a_corrupt_chunk_is_passed_over(tmp_path, write_bag):
    (file,) = bag_files(write_bag(tmp_path / "meal", rows(range(100)), compression="storage"))
    data = bytearray(file.read_bytes())
    second = data.index(b"\x28\xb5\x2f\xfd", 500_000)
    data[second : second + 4] = b"oops"
    file.write_bytes(data)
    with open_recording(file) as bag:
        numbers = numbers_read(bag)
    assert (numbers[0], numbers[-1]) == (0, 99)
    assert 60 < len(numbers) < 100
    assert "is corrupt" in bag.damage[0]


def test_a_split_bag_is_one_recording_even_without_its_metadata(tmp_path, write_bag):
    (tmp_path / "meal").mkdir()
    for part in range(11):
        (file,) = bag_files(write_bag(tmp_path / f"part{part}", rows(range(2 * part, 2 * part + 2))))
        shutil.move(file, tmp_path / "meal" / f"meal_{part}.mcap")
    assert find_sources(tmp_path / "meal") == [tmp_path / "meal"]
    with open_recording(tmp_path / "meal") as bag:
        assert numbers_read(bag) == list(range(22))


def test_a_missing_part_is_named(tmp_path, write_bag):
    path = write_bag(tmp_path / "meal", rows(range(3)))
    metadata = path / "metadata.yaml"
    metadata.write_text(metadata.read_text().replace("  - meal.mcap", "  - meal.mcap\n  - meal_1.mcap"))
    with open_recording(path) as bag:
        assert bag.damage == [f"{path / 'meal_1.mcap'} is missing"]
        assert numbers_read(bag) == [0, 1, 2]


def test_recorded_actions_are_read_in_any_namespace(tmp_path, write_bag):
    path = write_bag(tmp_path / "meal", [(0, "/flat/heard", "hello"), (3, "/flat/actions", {"action": "stir"})])
    with open_recording(path) as bag:
        assert list(bag)[1] == (3, ActionEvent(stamp=1_700_000_003, action="stir"))
        with pytest.raises(KitchenError, match="no camera topic"):
            bag.frames()


@pytest.mark.parametrize(
    ("topics", "chosen", "cameras"),
    [
        (["/usb_cam/image_raw"], {}, {"overhead": "/usb_cam/image_raw"}),
        (["/head_cam/image/compressed"], {}, {"egocentric": "/head_cam/image/compressed"}),
        (["/cam/color/image", "/cam/depth/image"], {}, {"overhead": "/cam/color/image"}),
        (["/cam/image", "/cam/image/compressed"], {}, {"overhead": "/cam/image"}),
        (["/glasses/rgb", "/ceiling/rgb"], {}, {"overhead": "/ceiling/rgb", "egocentric": "/glasses/rgb"}),
        (["/top/egocentric/image_raw", "/debug"], {}, {"egocentric": "/top/egocentric/image_raw"}),
        (["/a", "/b/compressed"], {"egocentric": "b"}, {"egocentric": "/b/compressed"}),
    ],
)
def test_cameras_are_found(tmp_path, write_bag, topics, chosen, cameras):
    with open_recording(write_bag(tmp_path / "meal", [(0, topic, picture(0)) for topic in topics]), chosen) as bag:
        assert bag.cameras == cameras


@pytest.mark.parametrize(
    ("written", "chosen", "cause"),
    [
        ([*rows([0], "/a"), *rows([0], "/b")], {}, "which camera is which.*--overhead-topic.*/a, /b"),
        (rows([0], "/a"), {"overhead": "/c"}, "no camera topic /c; it has /a"),
        (rows([0], "/a"), {"overhead": "/a", "egocentric": "/a"}, "both cameras"),
        ([(0, "/chatter", "hello")], {}, "no camera topic.*/chatter"),
        ([], {}, "holds no messages"),
    ],
)
def test_a_bag_with_no_clear_camera_is_refused(tmp_path, write_bag, written, chosen, cause):
    with pytest.raises(KitchenError, match=cause):
        open_recording(write_bag(tmp_path / "meal", written), chosen)


@pytest.mark.parametrize("name", ["a.mcap", "a.db3", "a.bag", "a.db3.zstd", "a.mp4", "a.pdf"])
@pytest.mark.parametrize("content", [b"", b"not what its name says"])
def test_another_kind_of_file_is_refused_by_name(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(KitchenError, match=name):
        open_recording(tmp_path / name)


def test_a_folder_lists_its_sources_in_natural_order(tmp_path, write_bag):
    (tmp_path / "week" / "more").mkdir(parents=True)
    write_bag(tmp_path / "week" / "p10", rows([0]))
    for name in ("p2.mcap", "p9.MP4", "more/log.csv", "notes.md", "._p2.mcap"):
        (tmp_path / "week" / name).touch()
    assert [path.name for path in find_sources(tmp_path / "week")] == ["log.csv", "p2.mcap", "p9.MP4", "p10"]
