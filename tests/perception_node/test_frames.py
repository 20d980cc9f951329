from dataclasses import replace

import cv2
import numpy as np
import pytest
from cv_bridge import CvBridge
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image as Pillow
from sensor_msgs.msg import Image

from kitchen_core.errors import KitchenError
from kitchen_tools.bag_writing import ENCODINGS
from kitchen_tools.bag_writing.encodings import image_message
from kitchen_tools.simulation.scenes import ACTIONS, draw
from perception_node.frames import decode, read_picture

PICTURE = draw("cut tomato", 1.0)
RAW = [name for name in ENCODINGS if name not in ("jpeg", "png")]
COLOUR = [name for name in ENCODINGS if "mono" not in name]


def difference(first, second):
    return np.abs(first.astype(int) - second).mean()


def raw(encoding, rows, **changes):
    data = np.array(rows, np.uint8)
    fields = {"height": len(data), "width": data.shape[1], "step": data[0].size, "data": data.ravel()}
    return replace(image_message(PICTURE, "rgb8"), encoding=encoding, **fields | changes)


@pytest.mark.parametrize("encoding", COLOUR)
def test_every_colour_encoding_gives_the_picture(encoding):
    assert difference(decode(image_message(PICTURE, encoding)), PICTURE) < 3


@pytest.mark.parametrize("encoding", ["rgb8", "bgr8", "rgba8", "bgra8", "mono8"])
def test_agrees_with_cv_bridge(encoding):
    made = image_message(PICTURE, encoding)
    message = Image(height=made.height, width=made.width, step=made.step, encoding=encoding, data=made.data.tobytes())
    bridge = CvBridge()
    # It takes OpenCV 5's type numbers apart as if they were OpenCV 4's.
    bridge.cvtype2_to_dtype_with_channels = lambda kind: ("uint8", int(bridge.cvtype_to_name[kind][-1]))
    pixels = bridge.imgmsg_to_cv2(message)
    conversion = getattr(cv2, f"COLOR_{encoding[:-1].upper().replace('MONO', 'GRAY')}2RGB", None)
    assert np.array_equal(decode(message), pixels if conversion is None else cv2.cvtColor(pixels, conversion))


@pytest.mark.parametrize(
    "message",
    [
        raw("yuyv", [[[81, 90], [81, 240]] * 4] * 8),
        raw("yuv422_yuy2", [[[81, 90], [81, 240]] * 4] * 8),
        raw("yuv422", [[[90, 81], [240, 81]] * 4] * 8),
        raw("nv12", [[81] * 8] * 8 + [[90, 240] * 4] * 4, height=8),
        raw("nv21", [[81] * 8] * 8 + [[240, 90] * 4] * 4, height=8),
        raw("nv12", [[81] * 8] * 8 + [[90, 240] * 4] * 4),
        raw("nv12", [[81] * 8] * 8 + [[90, 240] * 4] * 4, height=8, step=12),
        raw("bayer_rggb8", [[255, 0] * 4, [0, 0] * 4] * 4),
        raw("bayer_gbrg8", [[0, 0] * 4, [255, 0] * 4] * 4),
        raw("8UC3", [[[0, 0, 255]] * 8] * 8),
    ],
    ids=lambda message: f"{message.encoding}-{message.height}-{message.step}",
)
def test_red_written_byte_by_byte_is_red(message):
    assert difference(decode(message), np.full((8, 8, 3), (255, 0, 0))) < 1


@pytest.mark.parametrize("encoding", RAW)
def test_padded_rows_do_not_shear_the_picture(encoding):
    plain = image_message(PICTURE, encoding)
    rows = np.pad(plain.data.reshape(-1, plain.step), ((0, 0), (0, 26)), constant_values=255)
    assert np.array_equal(decode(replace(plain, step=plain.step + 26, data=rows.ravel())), decode(plain))


@pytest.mark.parametrize(("bits", "order"), [(16, "<"), (16, ">"), (12, "<"), (10, "<")])
def test_sixteen_bit_frames_of_any_depth_and_byte_order(bits, order):
    grey = cv2.cvtColor(PICTURE, cv2.COLOR_RGB2GRAY)
    data = (grey.astype(np.uint16) << (bits - 8)).astype(f"{order}u2").ravel().view(np.uint8)
    message = replace(image_message(PICTURE, "mono16"), data=data, is_bigendian=order == ">")
    assert np.array_equal(decode(message)[..., 1], grey)


def test_compressed_frames_as_image_transport_sends_them():
    png = image_message(PICTURE, "png")
    mosaic = image_message(PICTURE, "bayer_grbg8").data.reshape(PICTURE.shape[:2])
    assert np.array_equal(decode(replace(png, format="rgb8; png compressed bgr8")), PICTURE)
    bayer = replace(png, format="bayer_grbg8; png compressed ", data=cv2.imencode(".png", mosaic)[1])
    assert difference(decode(bayer), PICTURE) < 3


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"encoding": "h264"}, "encoding 'h264'"),
        ({"data": np.zeros(10, np.uint8)}, "10 bytes"),
        ({"step": 7}, "rows of 7"),
        ({"height": 1}, "too few"),
        ({"encoding": "16UC1"}, "encoding '16UC1'"),
    ],
)
def test_a_corrupt_frame_names_its_fault(changes, cause):
    with pytest.raises(KitchenError, match=cause):
        decode(replace(image_message(PICTURE, "rgb8"), **changes))


@given(
    st.sampled_from([*RAW, "32FC1", "rgb16", ""]), *[st.integers(0, 40)] * 2, st.integers(0, 170), st.integers(0, 7000)
)
def test_any_header_gives_a_picture_or_a_clear_error(encoding, height, width, step, size):
    try:
        picture = decode(raw(encoding, [[0]], height=height, width=width, step=step, data=np.zeros(size, np.uint8)))
    except KitchenError:
        return
    assert (picture.shape[1:], picture.dtype) == ((width, 3), np.uint8)


@pytest.mark.parametrize("data", [b"", b"not a picture"])
def test_bytes_that_are_no_picture(data):
    with pytest.raises(KitchenError, match="not a JPEG or PNG"):
        decode(replace(image_message(PICTURE, "jpeg"), data=np.frombuffer(data, np.uint8)))


def test_a_photo_is_turned_as_its_exif_says(tmp_path):
    exif = Pillow.Exif()
    exif[274] = 6
    Pillow.fromarray(np.rot90(PICTURE)).save(tmp_path / "é.jpg", exif=exif)
    assert difference(read_picture(tmp_path / "é.jpg"), PICTURE) < 3


@pytest.mark.parametrize("encoding", COLOUR)
def test_every_colour_encoding_gives_the_same_action(recognizer, encoding):
    picture = decode(image_message(draw("cut carrot", 0.5), encoding))
    assert recognizer.rank(picture, ACTIONS).ranking[0].action == "cut carrot"


@pytest.mark.parametrize("size", [(3840, 2160), (721, 1281)])
def test_4k_and_portrait(recognizer, size):
    assert recognizer.rank(cv2.resize(PICTURE, size), ACTIONS).ranking[0].action == "cut tomato"
