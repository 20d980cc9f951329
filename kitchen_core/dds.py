"""The environment that keeps DDS on this computer and lets camera frames through."""

from collections.abc import Mapping

from kitchen_core.errors import KitchenError
from kitchen_core.folders import share

DISCOVERY = ("localhost", "subnet")
_RANGE = "ROS_AUTOMATIC_DISCOVERY_RANGE"
_PROFILES = ("FASTDDS_DEFAULT_PROFILES_FILE", "FASTRTPS_DEFAULT_PROFILES_FILE")


def dds_environment(environ: Mapping[str, str], discovery: str = "") -> dict[str, str]:
    """The variables to add to `environ`. With no `discovery`, a range that is already set stays."""
    if discovery and discovery.lower() not in DISCOVERY:
        raise KitchenError(f"discovery must be {' or '.join(DISCOVERY)}, not {discovery!r}")
    added = {_RANGE: discovery.upper() or environ.get(_RANGE) or "LOCALHOST"}
    if not any(environ.get(name) for name in (*_PROFILES, "FASTDDS_BUILTIN_TRANSPORTS")):
        # Fast DDS 3 (Kilted) warns about the name that Fast DDS 2 (Jazzy) reads.
        added[_PROFILES[environ.get("ROS_DISTRO") == "jazzy"]] = str(share() / "config" / "fastdds.xml")
    return added
