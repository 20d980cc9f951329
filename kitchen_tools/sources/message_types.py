"""The message definitions that bags are read and written with."""

from functools import cache

from rosbags.typesys import Stores, get_types_from_msg, get_typestore
from rosbags.typesys.store import Typestore

from kitchen_core.folders import share

PACKAGE = "kitchen_assistant"


@cache
def standard_types(*, ros1: bool = False) -> Typestore:
    return get_typestore(Stores.ROS1_NOETIC if ros1 else Stores.ROS2_JAZZY)


@cache
def own_types() -> Typestore:
    """The standard types, and this package's as they are installed."""
    types = get_typestore(Stores.ROS2_JAZZY)
    found = {}
    for file in (share() / "msg").glob("*.msg"):
        found.update(get_types_from_msg(file.read_text(encoding="utf-8"), f"{PACKAGE}/msg/{file.stem}"))
    types.register(found)
    return types


def recorded_types(name: str, definition: str) -> Typestore:
    """One of this package's types as the bag defines it, which may be with other fields than today's."""
    if not definition:
        return own_types()
    types = get_typestore(Stores.EMPTY)
    types.register(get_types_from_msg(definition, name))
    return types
