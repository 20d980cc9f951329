"""The assistant on a robot. `ros2 launch kitchen_assistant assistant.launch.py --show-args` lists the arguments."""

from launch import LaunchDescription

from kitchen_tools.launch_description import describe
from kitchen_tools.launching import ASSISTANT_ARGUMENTS, assistant_programs


def generate_launch_description() -> LaunchDescription:
    return describe(ASSISTANT_ARGUMENTS, assistant_programs)
