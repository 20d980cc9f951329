"""What the benchmarks of the whole assistant share: real nodes in a scratch home, and a camera that never stops."""

import os
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil

from kitchen_tools.live.nodes import NodeProcesses
from kitchen_tools.simulation.scenes import ACTIONS, WAITING, draw
from kitchen_tools.testing import Kitchen

TURN = 8.0
"""Seconds from one simulated action's start to the next one's. The last two are a pause."""


@contextmanager
def live_kitchen() -> Iterator[Kitchen]:
    namespace = f"/benchmark_{os.getpid()}"
    with tempfile.TemporaryDirectory() as home, (log := Path(home, "nodes.log")).open("ab") as output:
        os.environ.update(ROS_AUTOMATIC_DISCOVERY_RANGE="LOCALHOST", KITCHEN_ASSISTANT_HOME=home)
        with NodeProcesses(namespace=namespace, output=output) as nodes, Kitchen(nodes, namespace, log) as kitchen:
            yield kitchen


@contextmanager
def filming(kitchen: Kitchen) -> Iterator[float]:
    """Shows the simulated actions in turn at 5 Hz, over and over, and gives the time at which they began."""
    began, stop = kitchen.now(), threading.Event()

    def film() -> None:
        while not stop.wait(0.2 - time.time() % 0.2):
            turn, within = divmod(kitchen.now() - began, TURN)
            scene = ACTIONS[int(turn) % len(ACTIONS)] if within < TURN - 2 else WAITING
            kitchen.show("overhead", draw(scene, turn * TURN + within))

    thread = threading.Thread(target=film, daemon=True)
    thread.start()
    try:
        yield began
    finally:
        stop.set()
        thread.join()


def megabytes(kitchen: Kitchen) -> dict[str, int]:
    """Each node's resident memory, with its child processes."""
    processes = {node: psutil.Process(process.pid) for node, process in kitchen.nodes.processes.items()}
    return {
        node: round(sum(part.memory_info().rss for part in (process, *process.children(recursive=True))) / 1e6)
        for node, process in processes.items()
    }
