"""A pytest plugin with the `kitchen` fixture: the real nodes, as processes, over DDS on this computer.

Turn it on with `pytest_plugins = ["kitchen_tools.testing"]` in `conftest.py`.
"""

import signal
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from uuid import uuid4

import pytest

from kitchen_tools.live.client import Client
from kitchen_tools.live.nodes import NodeProcesses


class Kitchen(Client):
    """A client that also starts and stops the nodes. A wait fails at once if a node has died."""

    def __init__(self, nodes: NodeProcesses, namespace: str, log: Path) -> None:
        super().__init__(namespace=namespace, check=self._check_nodes)
        self.nodes = nodes
        self.processes = nodes.processes
        self.namespace = namespace
        self._log = log
        self._running: set[str] = set()

    def start(self, *nodes: str, **parameters: dict[str, Any]) -> None:
        """Starts nodes and waits until they are active: `start("planner", feedback={"stall_after": 2})`.

        Feedback uses neither loudspeaker nor microphone unless its parameters ask for them.
        """
        wanted: dict[str, dict[str, Any]] = {node: {} for node in nodes} | parameters
        for node, values in wanted.items():
            self.nodes.start(node, {"speak": False, "listen": False, **values} if node == "feedback" else values)
            self._running.add(node)
        self.wait_active(*(node for node, values in wanted.items() if values.get("autostart", True)))

    def stop(self, node: str, using: signal.Signals = signal.SIGTERM) -> int:
        """Stops a node, and returns its exit code."""
        self._running.discard(node)
        self.nodes.stop(node, using=using)
        return self.nodes.processes[node].returncode

    def restart(self, node: str, using: signal.Signals = signal.SIGKILL) -> None:
        """Ends a node, forgets all that was received, and starts the node again with the same parameters."""
        self.stop(node, using)
        self.nodes.restart(node)
        self.clear()
        self._running.add(node)
        self.wait_active(node)

    def log(self) -> str:
        """All that the nodes have printed."""
        return self._log.read_text(errors="replace")

    def _check_nodes(self) -> None:
        if dead := self._running.intersection(self.nodes.exited()):
            pytest.fail(f"{' and '.join(dead)} exited:\n{self.log()}")


@pytest.fixture
def kitchen(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Iterator[Kitchen]:
    """Each test gets its own namespace and an empty `KITCHEN_ASSISTANT_HOME`."""
    monkeypatch.setenv("ROS_AUTOMATIC_DISCOVERY_RANGE", "LOCALHOST")
    monkeypatch.setenv("KITCHEN_ASSISTANT_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("ROS_LOG_DIR", str(tmp_path / "ros_log"))
    namespace, log = f"/test_{uuid4().hex[:12]}", tmp_path / "nodes.log"
    with log.open("ab") as output, NodeProcesses(namespace=namespace, output=output) as nodes:
        with Kitchen(nodes, namespace, log) as started:
            yield started
        print(log.read_text(errors="replace"))
