"""Keeps the whole assistant running without `ros2 launch`."""

import logging
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from kitchen_core.errors import KitchenError
from kitchen_tools.live.client import Client
from kitchen_tools.live.nodes import NodeProcesses
from kitchen_tools.options import Settings

_log = logging.getLogger(__name__)
_RESPAWN_DELAY = 1.0
_START_WITHIN = 900.0  # The first start also converts the models.


@contextmanager
def running(
    nodes: Mapping[str, Mapping[str, Any]],
    tools: Mapping[str, Sequence[str]],
    *,
    namespace: str = "",
    params_file: Path | None = None,
    device: str = "",
) -> Iterator[Client]:
    """Starts nodes with their parameters and tools with their arguments, and waits until the nodes are active.

    From then on, each wait of the client also respawns any node that has died.
    """
    died: dict[str, float] = {}
    nodes = {name: {**values, **({"device": device} if device else {})} for name, values in nodes.items()}
    settings = Settings.read(params_file)
    for name, values in nodes.items():  # Here a download shows its progress, and a bad parameter starts nothing.
        own = getattr(settings, name)
        for model in replace(own, **{key: values[key] for key in values.keys() & vars(own)}).models():
            model.folder()

    def require_all() -> None:
        if exited := processes.exited():
            raise KitchenError(f"{exited[0]} did not start")

    def respawn() -> None:
        for name in set(processes.exited()).intersection(nodes):
            if time.monotonic() - died.setdefault(name, time.monotonic()) > _RESPAWN_DELAY:
                _log.warning("%s ended with code %s; starting it again", name, processes.processes[name].returncode)
                del died[name]
                processes.restart(name)

    with (
        Client(name="supervisor", namespace=namespace, check=require_all) as client,
        NodeProcesses(namespace=namespace, params_file=params_file) as processes,
    ):
        client.processes = processes.processes
        for name, arguments in tools.items():
            processes.start_tool(name, *arguments)
        for name, parameters in nodes.items():
            processes.start(name, {**parameters, "autostart": True})
        client.wait_active(*nodes, timeout=_START_WITHIN)
        client.check = respawn
        yield client
