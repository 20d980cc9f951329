"""Parameters, declared once as dataclass fields. ROS, the parameter file and the docs all derive from these."""

from dataclasses import Field, dataclass, field, fields
from pathlib import Path
from typing import Any, ClassVar

import yaml

from kitchen_core.errors import KitchenError, one_line
from kitchen_core.models import Model
from kitchen_core.text_file import read_text

_FROM_ROS = ("use_sim_time", "qos_overrides", "start_type_description_service")


def parameter[T: (bool, int, float, str)](
    default: T, description: str, *, bounds: tuple[T, T] | None = None, choices: tuple[T, ...] = ()
) -> T:
    return field(default=default, metadata={"description": description, "bounds": bounds, "choices": choices})


@dataclass(frozen=True, kw_only=True)
class Parameters:
    """What every node takes. A value of the wrong type or out of bounds is refused."""

    node: ClassVar[str]

    autostart: bool = parameter(True, "Configure and activate without being asked.")
    device: str = parameter("auto", "Where models run: cpu, cuda, cuda:N, or auto for CUDA when it is there.")

    def __post_init__(self) -> None:
        for declared in fields(self):
            object.__setattr__(self, declared.name, self._checked(declared, getattr(self, declared.name)))

    def models(self) -> list[Model]:
        """The models that the node loads with these parameters, so that they can be downloaded ahead of time."""
        raise NotImplementedError

    def _checked(self, declared: Field[Any], value: Any) -> Any:
        kind, bounds, choices = type(declared.default), declared.metadata["bounds"], declared.metadata["choices"]
        if type(value) is int and kind in (float, str):  # YAML reads `30` and `cook:=7` as integers.
            value = kind(value)
        if type(value) is not kind:
            expected = f"of type {kind.__name__}"
        elif bounds and not bounds[0] <= value <= bounds[1]:
            expected = f"from {bounds[0]} to {bounds[1]}"
        elif choices and value not in choices:
            expected = f"one of {', '.join(map(str, choices))}"
        else:
            return value
        raise KitchenError(f"{self.node} parameter `{declared.name}` must be {expected}, not {value!r}")


def read_parameters[P: Parameters](kind: type[P], path: Path | None = None, **overrides: Any) -> P:
    """A node's parameters from a ROS parameter file, for running its logic without ROS."""
    return kind(**(_file_values(kind, path) if path else {}) | overrides)


def _file_values(kind: type[Parameters], path: Path) -> dict[str, Any]:
    try:
        sections = yaml.safe_load(read_text(path, limit_mb=1))
        found = {str(name).rpartition("/")[2]: dict(body["ros__parameters"]) for name, body in sections.items()}
    except yaml.YAMLError as error:
        raise KitchenError(f"{path}: not YAML: {one_line(error)}") from None
    except (AttributeError, KeyError, TypeError, ValueError):
        raise KitchenError(f"{path}: expected sections such as `/**/{kind.node}:` with `ros__parameters:`") from None
    declared = {item.name for item in fields(kind)}
    own = found.get(kind.node, {})
    if unknown := [name for name in own if name not in declared and name not in _FROM_ROS]:
        raise KitchenError(f"{path}: {kind.node} has no parameter `{unknown[0]}`")
    return {name: value for name, value in (found.get("**", {}) | own).items() if name in declared}
