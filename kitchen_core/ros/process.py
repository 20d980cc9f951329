"""The life of a ROS process: it ends promptly and quietly on Ctrl-C or SIGTERM, even while a model loads."""

import logging
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from hashlib import sha256
from importlib import import_module
from typing import NoReturn

from kitchen_core.dds import dds_environment
from kitchen_core.errors import KitchenError, one_line
from kitchen_core.ros.shared_memory import free_dead_segments

_GRACE = 2.5
_NODE_GRACE = 1.0
"""A node has nothing unsaved. Loading a model can hold the interpreter for a second or two, on top of this."""


def run_process(work: Callable[[threading.Event], int], *, grace: float = _GRACE) -> NoReturn:
    """Exits with what `work` returns. On a signal its event is set, and it has `grace` seconds to tidy up."""
    stop = threading.Event()
    status: list[int] = []
    signals: list[int] = []

    def run() -> None:
        try:
            os.environ.update(dds_environment(os.environ))
            free_dead_segments()
            status.append(work(stop))
        except SystemExit as ended:  # From a tool's argument parser.
            status.append(int(ended.code or 0))
        except Exception as error:
            if not signals:
                print(one_line(error), file=sys.stderr)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda number, _: signals.append(number))
    logging.basicConfig(format="%(message)s")
    for package in ("kitchen_core", "kitchen_tools"):
        logging.getLogger(package).setLevel(logging.INFO)
    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    parent = os.environ.pop("KITCHEN_ASSISTANT_PARENT", "")  # Set by a tool whose nodes must not outlive it.
    while thread.is_alive() and not signals:
        thread.join(0.1)
        if parent and parent != str(os.getppid()):
            signals.append(signal.SIGHUP)
    stop.set()
    thread.join(grace)
    sys.stdout.flush()
    # Python's own exit would wait for a model that is still running in another thread, or abort inside it.
    os._exit(0 if signals else status[0] if status else 1)


def split_arguments(words: Sequence[str]) -> tuple[list[str], list[str]]:
    """A tool's own arguments, and those from `--ros-args` on."""
    first = words.index("--ros-args") if "--ros-args" in words else len(words)
    return list(words[:first]), list(words[first:])


def _claim(name: str, domain: int) -> socket.socket:
    """Two nodes of one name would each take every action. Linux frees an abstract socket however its process ends."""
    claim = socket.socket(socket.AF_UNIX)
    try:
        claim.bind(f"\0kitchen_assistant/{domain}/{sha256(name.encode()).hexdigest()}")
    except OSError:
        raise KitchenError(f"{name} is already running: stop it, or use another namespace or ROS_DOMAIN_ID") from None
    return claim


def run_node(module: str, name: str) -> NoReturn:
    """Runs the `KitchenNode` class of this name. It is imported only once signals are handled."""

    def spin(stop: threading.Event) -> int:
        import rclpy
        from rclpy.executors import SingleThreadedExecutor

        with ExitStack() as stack:
            rclpy.init(signal_handler_options=rclpy.SignalHandlerOptions.NO)
            stack.callback(rclpy.shutdown)
            node = getattr(import_module(module), name)()
            stack.callback(node.destroy_node)
            stack.enter_context(_claim(node.get_fully_qualified_name(), node.context.get_domain_id()))
            if node.settings.autostart:
                succeeded = rclpy.lifecycle.TransitionCallbackReturn.SUCCESS
                if node.trigger_configure() != succeeded or node.trigger_activate() != succeeded:
                    return 1
            executor = SingleThreadedExecutor()
            executor.add_node(node)
            spin_once = node.guarded(executor.spin_once)  # An invalid lifecycle transition raises from here.
            while not stop.is_set():
                spin_once(0.2)
            node.on_shutdown(None)
            return 0

    run_process(spin, grace=_NODE_GRACE)
