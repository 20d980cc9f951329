"""The nodes as child processes, for where there is no `ros2 launch`."""

import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import IO, Any

import yaml

_STOP_WITHIN = 5.0


class NodeProcesses:
    """Each node gets this process's environment. Leaving the `with` block stops them all."""

    def __init__(self, *, namespace: str = "", params_file: Path | None = None, output: IO[Any] | None = None) -> None:
        self.processes: dict[str, subprocess.Popen[bytes]] = {}
        self._ros_arguments = ["--ros-args", "-r", f"__ns:=/{namespace.strip('/')}"]
        self._params_file = params_file
        self._output = output or sys.stderr
        self._folder = tempfile.TemporaryDirectory(prefix="kitchen_assistant")

    def __enter__(self) -> "NodeProcesses":
        return self

    def __exit__(self, *_: object) -> None:
        self.stop(*self.processes)
        self._folder.cleanup()

    def start(self, node: str, parameters: Mapping[str, Any] | None = None, remappings: Sequence[str] = ()) -> None:
        overrides = Path(self._folder.name) / f"{node}.yaml"
        values = parameters or {"autostart": True}  # ROS refuses an empty section.
        lines = "".join(f"    {name}: {_scalar(value)}\n" for name, value in values.items())
        overrides.write_text(f"/**/{node}:\n  ros__parameters:\n{lines}", encoding="utf-8")
        command = [sys.executable, "-P", "-m", f"{node}_node", *self._ros_arguments]
        for file in filter(None, (self._params_file, overrides)):
            command += ["--params-file", str(file)]
        for rule in remappings:
            command += ["-r", rule]
        self._spawn(node, command)

    def start_tool(self, tool: str, *arguments: str) -> None:
        """Starts the `dashboard` or the `recorder` beside the nodes."""
        self._spawn(tool, [sys.executable, "-P", "-m", f"kitchen_tools.{tool}", *arguments, *self._ros_arguments])

    def restart(self, node: str) -> None:
        self.stop(node)
        self._spawn(node, self.processes[node].args)

    def exited(self) -> list[str]:
        return [node for node, process in self.processes.items() if process.poll() is not None]

    def stop(self, *nodes: str, using: signal.Signals = signal.SIGTERM) -> None:
        for node in nodes:
            self.processes[node].send_signal(using)
        for node in nodes:
            try:
                self.processes[node].wait(_STOP_WITHIN)
            except subprocess.TimeoutExpired:
                self.processes[node].kill()
                self.processes[node].wait()

    def _spawn(self, node: str, command: Any) -> None:
        environment = {"RCUTILS_CONSOLE_OUTPUT_FORMAT": "[{name}] {message}", **os.environ}
        environment["KITCHEN_ASSISTANT_PARENT"] = str(os.getpid())
        self.processes[node] = subprocess.Popen(
            command, env=environment, stdin=subprocess.DEVNULL, stdout=self._output, stderr=self._output
        )


def _scalar(value: Any) -> str:
    """ROS reads unquoted `y` as a flag and `1e3` as a number, so text is always quoted."""
    style = '"' if isinstance(value, str) else None
    return yaml.safe_dump(value, default_style=style, allow_unicode=True, width=sys.maxsize).splitlines()[0]
