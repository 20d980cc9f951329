import pytest

from feedback_node.parameters import FeedbackParameters
from kitchen_core.dds import dds_environment
from kitchen_core.errors import KitchenError
from kitchen_core.parameters import read_parameters


def read(tmp_path, text):
    (tmp_path / "p.yaml").write_text(text)
    return read_parameters(FeedbackParameters, tmp_path / "p.yaml")


def test_a_nodes_own_section_wins_over_the_wildcard(tmp_path):
    text = "/**: {ros__parameters: {device: cpu, stall_after: 5, cook: Ann}}\n"
    text += "/**/feedback: {ros__parameters: {stall_after: 9}}"
    assert read(tmp_path, text) == FeedbackParameters(device="cpu", stall_after=9.0)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("/**/feedback: {ros__parameters: {stall_afer: 9}}", "no parameter `stall_afer`"),
        ("/**/feedback: {ros__parameters: {stall_after: soon}}", "must be of type float"),
        ("/**/feedback: {ros__parameters: {stall_after: .nan}}", "must be from"),
        ("stall_after: 9", "ros__parameters"),
        ("a: [", "not YAML"),
    ],
)
def test_a_fault_is_named(tmp_path, text, cause):
    with pytest.raises(KitchenError, match=cause):
        read(tmp_path, text)


def test_dds_stays_on_this_computer_unless_asked():
    reach = "ROS_AUTOMATIC_DISCOVERY_RANGE"
    assert dds_environment({})[reach] == "LOCALHOST"
    assert dds_environment({reach: "SUBNET"}, "localhost")[reach] == "LOCALHOST"
    assert dds_environment({}, "subnet")[reach] == "SUBNET"


def test_the_users_own_dds_profile_is_respected():
    assert dds_environment({})["FASTDDS_DEFAULT_PROFILES_FILE"].endswith("fastdds.xml")
    assert list(dds_environment({"FASTRTPS_DEFAULT_PROFILES_FILE": "mine.xml"})) == ["ROS_AUTOMATIC_DISCOVERY_RANGE"]
