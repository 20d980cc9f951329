import os
import random

import pytest
from hypothesis import settings

pytest_plugins = ["kitchen_tools.testing"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

os.environ["ROS_AUTOMATIC_DISCOVERY_RANGE"] = "LOCALHOST"
os.environ["ROS_DOMAIN_ID"] = str(random.randint(1, 100))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's own cooks and kitchens."""
    monkeypatch.setenv("KITCHEN_ASSISTANT_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def cli(capsys):
    """Runs a command line in this process, and returns its exit code, standard output and standard error."""
    from kitchen_tools.cli import execute

    def run(*arguments):
        try:
            code = execute([str(argument) for argument in arguments])
        except SystemExit as ended:
            code = ended.code
        return code, *capsys.readouterr()

    return run


@pytest.fixture(scope="session")
def write_bag():
    """Writes `(seconds, topic, value)` rows as a bag that starts at `origin`. A path that ends in .bag is ROS 1.

    A value is an RGB picture (JPEG on a topic that ends in /compressed), text, or the fields of an `ActionEvent`.
    """
    import cv2
    from rosbags import rosbag1, rosbag2

    from kitchen_tools.sources.message_types import own_types, standard_types

    def message(types, topic, value, nanoseconds):
        kinds = {name.rpartition("/")[2]: kind for name, kind in types.types.items() if "/msg/" in name}
        sequence = {"seq": 0} if "seq" in kinds["Header"].__annotations__ else {}
        stamp = types.types["builtin_interfaces/msg/Time"](*divmod(nanoseconds, 10**9))
        header = kinds["Header"](**sequence, stamp=stamp, frame_id="")
        if isinstance(value, str):
            return kinds["String"](value)
        if isinstance(value, dict):
            return kinds["ActionEvent"](header, **{"phase": "started", "confidence": 1, "id": "", "meal": ""} | value)
        if topic.endswith("/compressed"):
            return kinds["CompressedImage"](header, "jpeg", cv2.imencode(".jpg", value[..., ::-1])[1].ravel())
        return kinds["Image"](header, *value.shape[:2], "rgb8", 0, value.shape[1] * 3, value.ravel())

    def write(path, rows, *, storage="mcap", compression="", origin=1_700_000_000):
        ros1 = path.suffix == ".bag"
        types = standard_types(ros1=True) if ros1 else own_types()
        if ros1:
            writer = rosbag1.Writer(path)
            if compression:
                writer.set_compression(writer.CompressionFormat[compression.upper()])
        else:
            writer = rosbag2.Writer(path, version=9, storage_plugin=rosbag2.StoragePlugin[storage.upper()])
            writer.set_compression(
                rosbag2.CompressionMode[compression.upper() or "NONE"], rosbag2.CompressionFormat.ZSTD
            )
        connections = {}
        with writer:
            for seconds, topic, value in rows:
                nanoseconds = origin * 10**9 + round(seconds * 1e9)
                made = message(types, topic, value, nanoseconds)
                if topic not in connections:
                    connections[topic] = writer.add_connection(topic, made.__msgtype__, typestore=types)
                data = (types.serialize_ros1 if ros1 else types.serialize_cdr)(made, made.__msgtype__)
                writer.write(connections[topic], nanoseconds, data)
        return path

    return write
