"""Builds the project's dataclasses from JSON objects and ROS messages, by field name."""

from collections.abc import Callable, Mapping
from dataclasses import is_dataclass
from functools import cache
from typing import Any, Literal, get_args, get_origin, get_type_hints

from kitchen_core.errors import KitchenError

_field_types: Callable[[Any], dict[str, Any]] = cache(get_type_hints)


def seconds(stamp: Any) -> float:
    """A `builtin_interfaces/Time` in seconds."""
    return float(stamp.sec + stamp.nanosec * 1e-9)


def from_mapping[T](kind: type[T], source: Mapping[str, Any]) -> T:
    """A field that the mapping lacks takes its default, so that records can gain fields."""
    return kind(
        **{name: _value(name, hint, source[name]) for name, hint in _field_types(kind).items() if name in source}
    )


def to_mapping(record: Any) -> dict[str, Any]:
    """A record's own fields, as `json.dumps` wants of its `default`. It is much quicker than `asdict`."""
    return {name: getattr(record, name) for name in _field_types(type(record))}


def from_message[T](kind: type[T], message: Any) -> T:
    """Works on rclpy's messages and on those that `rosbags` reads."""
    values = {name: getattr(message, name) for name in _field_types(kind) if hasattr(message, name)}
    if hasattr(message, "header"):
        values["stamp"] = seconds(message.header.stamp)
    return from_mapping(kind, values)


def _value(name: str, hint: Any, value: Any) -> Any:
    if hint in (str, float, int, bool):
        return value
    if is_dataclass(hint) and isinstance(hint, type):
        return from_mapping(hint, value) if isinstance(value, Mapping) else from_message(hint, value)
    if get_origin(hint) is tuple:
        return tuple(_value(name, get_args(hint)[0], item) for item in value)
    if get_origin(hint) is Literal and value not in get_args(hint):
        raise KitchenError(f"`{name}` is {value!r}, not one of {', '.join(get_args(hint))}")
    return value
