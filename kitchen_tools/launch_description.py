"""Turns `launching`'s programs into a description for `ros2 launch`."""

from collections.abc import Callable, Mapping
from typing import Any

from launch import LaunchDescription
from launch.actions import DeclareLaunchArgument, OpaqueFunction, Shutdown
from launch.substitutions import TextSubstitution
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue

from kitchen_tools.launching import Program, environment


def describe(
    declared: Mapping[str, tuple[str, str]],
    programs: Callable[[Mapping[str, str]], list[Program]],
    extra_environment: Mapping[str, str] | None = None,
) -> Any:
    def start(context: Any) -> list[Any]:
        arguments = {name: context.launch_configurations[name] for name in declared}
        added = {**environment(arguments, context.environment), **(extra_environment or {})}
        return [_node(program, arguments["namespace"], added) for program in programs(arguments)]

    return LaunchDescription(
        [
            *(DeclareLaunchArgument(name, default_value=[d], description=text) for name, (d, text) in declared.items()),
            OpaqueFunction(function=start),
        ]
    )


def _node(program: Program, namespace: str, added: dict[str, str]) -> Any:
    # Launch reads plain text as YAML, which would make a cook called `no` a flag.
    values = {
        name: ParameterValue([TextSubstitution(text=value)], value_type=str) if isinstance(value, str) else value
        for name, value in program.parameters.items()
    }
    return Node(
        package="kitchen_assistant",
        executable=program.executable,
        name=program.executable.removesuffix("_node"),
        namespace=namespace or None,
        arguments=program.arguments,
        parameters=[source for source in (program.params_file, values) if source],
        remappings=program.remappings,
        additional_env=added,
        respawn=program.respawn,
        respawn_delay=1.0,
        on_exit=Shutdown() if program.ends_launch else None,
        output="screen",
    )
