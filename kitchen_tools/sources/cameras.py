"""Works out which of a bag's topics is which camera."""

import re
from collections.abc import Mapping, Sequence

from kitchen_core.errors import KitchenError
from kitchen_core.messages import CAMERAS
from kitchen_tools.sources.salvage import Topic

IMAGE, COMPRESSED = "sensor_msgs/msg/Image", "sensor_msgs/msg/CompressedImage"

_WORDS = {
    "overhead": {"overhead", "ceiling", "top", "topdown"},
    "egocentric": {"egocentric", "ego", "head", "headcam", "wearable", "glasses", "fpv", "pov"},
}
_NOT_A_VIEW = re.compile(r"depth|disparity|infra|mask|segment|/ir/", re.IGNORECASE)


def camera_named_in(name: str) -> str | None:
    words = set(re.split(r"[^a-z]+", name.lower()))
    named = [camera for camera in CAMERAS if words & _WORDS[camera]]
    return named[0] if len(named) == 1 else None


def find_cameras(topics: Sequence[Topic], chosen: Mapping[str, str]) -> dict[str, str]:
    """Each camera's topic. Once one is `chosen`, only the chosen ones are used."""
    images = [topic for topic in topics if topic.type in (IMAGE, COMPRESSED)]
    # A raw topic and its `/compressed` are one camera. The fuller of the two stands for it.
    ranked = sorted(images, key=lambda topic: (topic.count, topic.type == IMAGE))
    views = {_base(topic.name): topic.name for topic in ranked}
    if wanted := {camera: name for camera, name in chosen.items() if name}:
        exact = {"/" + topic.name.strip("/"): topic.name for topic in images}
        found = {camera: _chosen(name, views | exact) for camera, name in wanted.items()}
        if len(set(found.values())) < len(found):
            raise KitchenError("one topic cannot be both cameras")
        return found
    views = {base: name for base, name in sorted(views.items()) if not _NOT_A_VIEW.search(base)}
    ours = {base: name for base, name in views.items() if base.endswith(tuple(f"/{c}/image_raw" for c in CAMERAS))}
    names = list((ours or views).values())
    cameras = [camera_named_in("/".join(_base(name).split("/")[-2 if ours else 0 :])) for name in names]
    if len(names) == 1:
        return {cameras[0] or CAMERAS[0]: names[0]}
    if None in cameras or len(set(cameras)) < len(names):
        raise KitchenError(
            f"which camera is which? Name --overhead-topic, --egocentric-topic or both, from {', '.join(names)}"
        )
    return {camera: names[cameras.index(camera)] for camera in CAMERAS if camera in cameras}


def _base(name: str) -> str:
    return "/" + name.strip("/").removesuffix("/compressed")


def _chosen(name: str, known: Mapping[str, str]) -> str:
    if found := known.get("/" + name.strip("/")):
        return found
    raise KitchenError(f"no camera topic {name}; it has {', '.join(sorted(set(known.values()))) or 'none'}")
