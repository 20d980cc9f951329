from fractions import Fraction

import av
import numpy as np
import pytest

from kitchen_tools.sources import open_recording


def film(path, milliseconds, *, rotation=0, **options):
    """Each frame is noise, with a bright top-left corner."""
    with av.open(str(path), "w", options=options) as container:
        stream = container.add_stream("mpeg4", rate=10, width=96, height=64, time_base=Fraction(1, 1000))
        stream.cctx.time_base = Fraction(1, 1000)
        if rotation:
            stream.set_display_rotation(rotation)
        for time in milliseconds:
            picture = np.random.default_rng(time).integers(0, 90, (64, 96, 3), np.uint8)
            picture[:16, :16] = 255
            frame = av.VideoFrame.from_ndarray(picture, format="rgb24")
            frame.pts, frame.time_base = time, Fraction(1, 1000)
            container.mux(stream.encode(frame))
        container.mux(stream.encode())
    return path


def test_frames_keep_their_own_times_and_can_be_read_later(tmp_path):
    with open_recording(film(tmp_path / "glasses: 1.mkv", [500, 600, 1500, 1600])) as video:
        frames = list(video.frames())
    assert [time for time, _ in frames] == pytest.approx([0, 0.1, 1.0, 1.1])
    assert {frame.camera for _, frame in frames} == {"egocentric"}
    assert frames[0][1].read()[:8, :8].min() > 200
    assert not video.damage


def test_a_phones_portrait_video_is_turned_upright(tmp_path):
    with open_recording(film(tmp_path / "meal.mp4", [0, 100], rotation=-90)) as video:
        picture = next(video.frames())[1].read()
    assert picture.shape == (96, 64, 3)
    assert picture[:8, -8:].min() > 200


def test_a_truncated_video_says_where_it_broke(tmp_path):
    path = film(tmp_path / "meal.mp4", range(0, 10_000, 100), movflags="faststart")
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 3 // 4])
    with open_recording(path) as video:
        frames = list(video.frames())
    assert 10 < len(frames) < 85
    assert f"breaks off at {video.duration:.1f} s of 10.0 s" in video.damage[-1]
