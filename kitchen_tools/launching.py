"""What the launch files start. It needs no `launch` package, so it can be tested where there is none."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from uuid import uuid4

from kitchen_core.cookbook import find_recipe
from kitchen_core.dds import dds_environment
from kitchen_core.errors import KitchenError
from kitchen_core.messages import CAMERAS
from kitchen_tools.live.tools import tool_arguments
from kitchen_tools.options import Settings, params_file_named

_SHARED = {
    "recipe": ("", "A cookbook name or a YAML file. With it, a meal starts at once."),
    "cook": ("", "Whose meal it is."),
    "kitchen": ("", "A taught kitchen."),
    "namespace": ("", "The namespace of all nodes, topics and services."),
    "params_file": ("", "A parameter file, or `gpu` for the GPU profile. What it leaves out keeps its default."),
    "discovery": ("localhost", "How far DDS reaches: localhost or subnet."),
    "perception": ("true", "false leaves `actions` to an experimenter or another recogniser."),
    "page": ("", "PORT or HOST:PORT for the live page. Empty for none."),
    "record": ("", "A new folder to record an MCAP bag into. Empty for none."),
    "record_pictures": ("false", "Record the cameras too."),
}
ASSISTANT_ARGUMENTS = {
    **_SHARED,
    **{f"{c}_topic": (f"{c}/image_raw", f"The {c} camera's images, raw or on .../compressed.") for c in CAMERAS},
    "planner": ("true", "false leaves the planner to another computer."),
    "feedback": ("true", "false leaves feedback to another computer."),
    "use_sim_time": ("false", "Follow /clock."),
    "autostart": ("true", "false leaves the nodes unconfigured, for a lifecycle manager."),
    "respawn": ("true", "Start a node again if it dies."),
}
REPLAY_ARGUMENTS = {
    "bag": ("", "The rosbag2 folder or file to play."),
    **_SHARED,
    "recipe": ("", "A cookbook name or a YAML file."),
    **{f"{c}_topic": ("", f"The {c} camera's topic in the bag. Empty to find it.") for c in CAMERAS},
    "use_sim_time": ("true", "Follow the player's /clock."),
    "rate": ("1.0", "How many times faster than real time to play."),
}
"""Each launch argument's default and description."""


@dataclass(frozen=True)
class Program:
    """An executable of this package. `parameters` override `params_file`."""

    executable: str
    arguments: list[str] = field(default_factory=list)
    params_file: Path | None = None
    parameters: dict[str, Any] = field(default_factory=dict)
    remappings: list[tuple[str, str]] = field(default_factory=list)
    respawn: bool = False
    ends_launch: bool = False


def environment(arguments: Mapping[str, str], environ: Mapping[str, str]) -> dict[str, str]:
    return dds_environment(environ, arguments["discovery"])


def assistant_programs(arguments: Mapping[str, str]) -> list[Program]:
    """The nodes and tools that these launch arguments ask for. A bad argument is refused before any starts."""
    params_file = params_file_named(arguments["params_file"])
    Settings.read(params_file)
    if arguments["recipe"]:
        find_recipe(arguments["recipe"])
    clock = {"use_sim_time": _flag(arguments, "use_sim_time")}
    common = clock | ({} if _flag(arguments, "autostart") else {"autostart": False})
    meal = {name: arguments[name] for name in ("recipe", "cook", "kitchen") if arguments[name]}
    parameters: dict[str, dict[str, Any]] = {
        "perception": {**common},
        "planner": {**common, **meal, "meal_id": uuid4().hex},
        "feedback": {**common},
    }
    cameras = [(f"{c}/image_raw", arguments[f"{c}_topic"].removesuffix("/compressed")) for c in CAMERAS]
    cameras += [(f"{ours}/compressed", f"{theirs}/compressed") for ours, theirs in cameras]
    respawn = _flag(arguments, "respawn")
    nodes = [
        Program(f"{node}_node", [], params_file, values, cameras, respawn, ends_launch=not respawn)
        for node, values in parameters.items()
        if _flag(arguments, node)
    ]
    pictures = _flag(arguments, "record_pictures")
    tools = tool_arguments(page=arguments["page"], record=arguments["record"], pictures=pictures)
    return nodes + [Program(tool, words, parameters=clock, remappings=cameras) for tool, words in tools.items()]


def replay_programs(arguments: Mapping[str, str]) -> list[Program]:
    """The assistant and the player, which starts the meal and ends the launch."""
    for required in ("bag", "recipe"):
        if not arguments[required]:
            raise KitchenError(f"replay needs {required}:=...")
    find_recipe(arguments["recipe"])
    player = [str(Path(arguments["bag"]).expanduser())]
    for name in ("recipe", "cook", "kitchen", "rate", *(f"{camera}_topic" for camera in CAMERAS)):
        if arguments[name]:
            player.append(f"--{name.replace('_', '-')}={arguments[name]}")
    if not _flag(arguments, "perception"):
        player.append("--no-perception")
    defaults = {name: default for name, (default, _) in ASSISTANT_ARGUMENTS.items()}
    passed_on = {name: arguments[name] for name in (*_SHARED, "use_sim_time")}
    assistant = assistant_programs(defaults | passed_on | {"recipe": "", "respawn": "false"})
    for program in assistant:
        if program.executable == "feedback_node":
            program.parameters["close_after"] = 0.0  # The bag says when its meal ends.
    return [*assistant, Program("player", player, ends_launch=True)]


def _flag(arguments: Mapping[str, str], name: str) -> bool:
    word = arguments[name].lower()
    if word not in ("true", "on", "1", "false", "off", "0"):
        raise KitchenError(f"{name} must be true or false, not {arguments[name]!r}")
    return word in ("true", "on", "1")
