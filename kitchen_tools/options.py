"""Options that several commands share, and the nodes' parameters that follow from them."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from feedback_node.parameters import FeedbackParameters
from kitchen_core.folders import share
from kitchen_core.messages import CAMERAS
from kitchen_core.models import Model
from kitchen_core.parameters import read_parameters
from perception_node.parameters import PerceptionParameters
from planner_node.parameters import PlannerParameters

NODES = ("perception", "planner", "feedback")


def params_file_named(name: str) -> Path:
    """A parameter file. No name means the installed defaults, and `gpu` the installed GPU profile."""
    installed = {"": "assistant.yaml", "gpu": "gpu.yaml"}
    return share() / "config" / installed[name] if name in installed else Path(name).expanduser()


def positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ArgumentTypeError(f"{text!r} is not a whole number above zero")
    return int(text)


_SHARED: dict[str, dict[str, Any]] = {
    "recipe": {"metavar": "R", "help": "a cookbook name or a YAML file"},
    "cook": {"metavar": "C", "default": "", "help": "whose habits to use"},
    "kitchen": {"metavar": "K", "default": "", "help": "a taught kitchen"},
    "params-file": {
        "metavar": "F.yaml",
        "type": params_file_named,
        "help": "a ROS parameter file, or gpu for that profile",
    },
    "page": {
        "metavar": "[HOST:]PORT",
        "nargs": "?",
        "const": "8750",
        "help": "serve the live page (default port 8750)",
    },
    "namespace": {"default": "", "help": "the ROS namespace of the nodes and topics"},
    "device": {"default": "", "help": "where models run: auto, cpu, cuda or cuda:N"},
    "language-model": {"metavar": "NAME", "default": "", "help": "a Hugging Face name, a folder, or the server's name"},
    "server": {"metavar": "URL", "default": "", "help": "an OpenAI-compatible API to ask instead of a local model"},
}


def add_options(parser: ArgumentParser, *names: str, required: tuple[str, ...] = ()) -> None:
    for name in names:
        parser.add_argument(f"--{name}", required=name in required, **_SHARED[name])


def add_topic_options(parser: ArgumentParser) -> None:
    for camera in CAMERAS:
        parser.add_argument(f"--{camera}-topic", metavar="T", help=f"a bag's {camera} camera, where it is unclear")


def chosen_topics(options: Namespace) -> dict[str, str]:
    return {camera: topic for camera in CAMERAS if (topic := getattr(options, f"{camera}_topic"))}


@dataclass(frozen=True)
class Settings:
    """The three nodes' parameters."""

    perception: PerceptionParameters
    planner: PlannerParameters
    feedback: FeedbackParameters

    def models(self) -> list[Model]:
        return [*self.perception.models(), *self.planner.models(), *self.feedback.models()]

    @classmethod
    def read(cls, path: Path | None = None, *, device: str = "") -> "Settings":
        overrides = {"device": device} if device else {}
        return cls(
            read_parameters(PerceptionParameters, path, **overrides),
            read_parameters(PlannerParameters, path, **overrides),
            read_parameters(FeedbackParameters, path, **overrides),
        )

    @classmethod
    def of(cls, options: Namespace) -> "Settings":
        """From `--params-file`, `--device`, `--language-model` and `--server`, where the command has them."""
        settings = cls.read(getattr(options, "params_file", None), device=getattr(options, "device", ""))
        given = {name: value for name in ("language_model", "server") if (value := getattr(options, name, None))}
        return replace(settings, planner=replace(settings.planner, **given))
