"""Plays a bag into the live nodes as one meal, and then ends. It changes no cook and no kitchen."""

import atexit
import shutil
import tempfile

from launch import LaunchDescription

from kitchen_core.folders import home
from kitchen_tools.launch_description import describe
from kitchen_tools.launching import REPLAY_ARGUMENTS, replay_programs


def generate_launch_description() -> LaunchDescription:
    copy = tempfile.mkdtemp(prefix="kitchen_assistant")
    atexit.register(shutil.rmtree, copy, ignore_errors=True)
    if home().is_dir():
        shutil.copytree(home(), copy, dirs_exist_ok=True)
    return describe(REPLAY_ARGUMENTS, replay_programs, {"KITCHEN_ASSISTANT_HOME": copy})
