"""Turns the project's dataclasses into ROS messages. `kitchen_core.records` goes the other way."""

from dataclasses import fields, is_dataclass
from typing import Any

from builtin_interfaces.msg import Time

from kitchen_assistant import msg


def to_time(seconds: float) -> Time:
    whole, nanoseconds = divmod(round(seconds * 1e9), 10**9)
    return Time(sec=whole, nanosec=nanoseconds)


def to_message(record: Any, message: Any) -> Any:
    """Fills `message` from the record's fields of the same names, and returns it."""
    for field in fields(record):
        value = getattr(record, field.name)
        if field.name == "stamp":
            if hasattr(message, "header"):
                message.header.stamp = to_time(value)
        else:
            setattr(message, field.name, float(value) if field.type is float else _value(value))
    return message


def _value(value: Any) -> Any:
    if isinstance(value, tuple | list):
        return [_value(item) for item in value]
    return to_message(value, getattr(msg, type(value).__name__)()) if is_dataclass(value) else value
