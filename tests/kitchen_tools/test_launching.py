"""The launch files' programs against the install, with no `ros2 launch` needed."""

import os
import subprocess
from dataclasses import fields

import pytest

from kitchen_core.errors import KitchenError
from kitchen_core.folders import share
from kitchen_tools.cli import build_parser
from kitchen_tools.launching import ASSISTANT_ARGUMENTS, REPLAY_ARGUMENTS, assistant_programs, replay_programs
from kitchen_tools.options import Settings, params_file_named


def given(declared, **arguments):
    return {name: default for name, (default, _) in declared.items()} | arguments


def test_every_executable_is_installed_and_every_parameter_declared():
    everything = {"recipe": "tea", "cook": "Ann", "kitchen": "flat", "page": "8750", "record": "bag"}
    programs = assistant_programs(given(ASSISTANT_ARGUMENTS, autostart="false", **everything))
    programs += replay_programs(given(REPLAY_ARGUMENTS, bag="bag", **everything))
    assert len({program.executable for program in programs}) == 6
    for program in programs:
        assert os.access(share().parents[1] / "lib" / "kitchen_assistant" / program.executable, os.X_OK)
        node = getattr(Settings.read(program.params_file), program.executable.removesuffix("_node"), None)
        assert set(program.parameters) <= {"use_sim_time", *(field.name for field in (fields(node) if node else ()))}
    assert {path.name for path in (share() / "launch").glob("*.py")} == {"assistant.launch.py", "replay.launch.py"}


def test_an_executable_runs_the_python_that_has_the_libraries_whatever_the_path():
    player = share().parents[1] / "lib" / "kitchen_assistant" / "player"
    ran = subprocess.run([player, "--help"], env=os.environ | {"PATH": "/usr/bin:/bin"}, capture_output=True, text=True)
    assert (ran.returncode, ran.stdout.split()[:2]) == (0, ["usage:", "player"])


def test_the_installed_parameter_files_are_the_defaults_and_a_gpu_profile():
    assert Settings.read(params_file_named("")) == Settings.read()
    assert Settings.read(params_file_named("gpu")).perception.device == "cuda"


def test_perception_can_be_left_out_and_cameras_renamed():
    programs = assistant_programs(given(ASSISTANT_ARGUMENTS, perception="off", overhead_topic="/cam/image/compressed"))
    assert [program.executable for program in programs] == ["planner_node", "feedback_node"]
    assert ("overhead/image_raw/compressed", "/cam/image/compressed") in programs[0].remappings
    assert all(program.respawn for program in programs)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [({"recipe": "gruel"}, "unknown recipe"), ({"perception": "maybe"}, "true or false"), ({"page": "x"}, "HOST:PORT")],
)
def test_a_bad_argument_starts_nothing(arguments, cause):
    with pytest.raises(KitchenError, match=cause):
        assistant_programs(given(ASSISTANT_ARGUMENTS, **arguments))


def test_run_takes_the_launch_files_main_arguments():
    options = vars(build_parser().parse_args(["run"]))
    assert {"recipe", "cook", "kitchen", "namespace", "params_file", "discovery", "page", "record"} <= set(options)
