"""`doctor` against real publishers and files."""

from rclpy.qos import qos_profile_sensor_data
from sensor_msgs.msg import Image

from kitchen_core.store import store_path


def test_cameras_are_reported_with_their_qos_and_faults(kitchen, cli):
    picture = Image(height=48, width=64, step=192, encoding="rgb8", data=bytes(48 * 192))
    good = kitchen.node.create_publisher(Image, "webcam", qos_profile_sensor_data)
    silent = kitchen.node.create_publisher(Image, "silent", 1)
    kitchen.node.create_timer(0.1, lambda: good.publish(picture))
    code, out, _ = cli("doctor", "--only", "ros", "cameras")
    assert code == 1
    assert f"{good.topic_name} (best-effort): 64x48 at" in out
    assert f"{silent.topic_name} (reliable): no frame" in out
    assert "Fix: launch with overhead_topic:=" in out


def test_a_missing_model_fails_with_its_fix(cli, tmp_path):
    (tmp_path / "p.yaml").write_text("/**/perception: {ros__parameters: {model: nobody/nothing}}")
    code, out, _ = cli("doctor", "--only", "models", "--params-file", tmp_path / "p.yaml")
    assert code == 1
    assert "'nobody/nothing' has not been downloaded" in out
    assert "doctor --download" in out


def test_a_damaged_store_fails_and_is_kept(cli, home):
    assert cli("doctor", "--only", "store")[0] == 0
    assert not home.exists()
    home.mkdir()
    store_path().write_bytes(damage := b"not a database" * 100)
    code, out, _ = cli("doctor", "--only", "store")
    assert (code, "Fix: keep the file" in out, store_path().read_bytes()) == (1, True, damage)
