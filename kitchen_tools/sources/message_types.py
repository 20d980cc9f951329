"""The message definitions that bags are read and written with."""

from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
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


def image_message(picture: NDArray[np.uint8], camera: str, stamp: float) -> Any:
    """An RGB picture as a `sensor_msgs/Image` that `standard_types` can serialise."""
    types, (height, width, _) = standard_types().types, picture.shape
    time = types["builtin_interfaces/msg/Time"](*divmod(round(stamp * 1e9), 10**9))
    header = types["std_msgs/msg/Header"](time, camera)
    return types["sensor_msgs/msg/Image"](header, height, width, "rgb8", 0, width * 3, picture.ravel())


def recorded_types(name: str, definition: str) -> Typestore:
    """One of this package's types as the bag defines it, which may be with other fields than today's."""
    if not definition:
        return own_types()
    types = get_typestore(Stores.EMPTY)
    types.register(get_types_from_msg(definition, name))
    return types
