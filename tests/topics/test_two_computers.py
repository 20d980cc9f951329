"""Two simulated computers: network namespaces joined by a veth pair, each with its own shared memory and identity."""

import shutil
import signal
import subprocess
import sys
import threading
from contextlib import ExitStack
from uuid import uuid4

import pytest

from kitchen_core.store import Store
from kitchen_tools.simulation.scenes import ACTIONS, RECIPE, WAITING
from kitchen_tools.simulation.video import write_video

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ("ip", "tcpdump", "unshare", "nsenter")))
    or subprocess.run(["unshare", "--net", "--mount", "true"], capture_output=True).returncode != 0,
    reason="needs root, iproute2 and tcpdump",
)

OUTAGE = 10
BOOT = 'mount -t tmpfs none /dev/shm && mount --bind "$0" /etc/machine-id && ip link set lo up && echo up && exec cat'


class Computer:
    def __init__(self, folder, stack):
        folder.mkdir()
        (folder / "machine-id").write_text(uuid4().hex)
        self.home, self._stack = folder / "home", stack
        self.pid = self._start("unshare", "--net", "--mount", "sh", "-c", BOOT, folder / "machine-id", until="up").pid

    def start(self, *command, until=""):
        inside = ["nsenter", "-t", self.pid, "--net", "--mount", "env", f"KITCHEN_ASSISTANT_HOME={self.home}"]
        return self._start(*inside, *command, until=until)

    def ip(self, words):
        subprocess.run(["nsenter", "-t", str(self.pid), "--net", "ip", *words.split()], check=True)

    def assistant(self, *arguments, until=""):
        """Runs with the product's own default for discovery. The namespace is what keeps its traffic in."""
        command = ["-u", "ROS_AUTOMATIC_DISCOVERY_RANGE", sys.executable, "-m", "kitchen_tools", "run", *arguments]
        return self.start("env", *command, until=until)

    def _start(self, *command, until):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        process = self._stack.enter_context(subprocess.Popen(list(map(str, command)), text=True, **pipes))
        deadline = threading.Timer(300, process.terminate)
        deadline.start()
        self._stack.callback(deadline.cancel)
        self._stack.callback(process.terminate)
        if until:
            read_until(process, until)
        return process


def read_until(process, text):
    for line in process.stdout:
        print(line, end="")
        if text in " ".join(line.split()):
            return
    pytest.fail(f"ended before it printed {text!r}")


@pytest.fixture
def computers(tmp_path):
    with ExitStack() as stack:
        first, second = Computer(tmp_path / "first", stack), Computer(tmp_path / "second", stack)
        first.ip(f"link add wire type veth peer name wire netns {second.pid}")
        for number, computer in enumerate((first, second), start=1):
            computer.ip("link set wire addrgenmode none")  # Or the kernel itself would announce an IPv6 address.
            computer.ip(f"address add 192.0.2.{number}/24 dev wire")
            computer.ip("link set wire up")
            computer.ip("route add default dev wire")
        yield first, second


def test_a_meal_completes_across_two_computers_despite_an_outage(computers, tmp_path):
    cameras, robot = computers
    write_video(tmp_path / "meal.mp4", [(WAITING, 3), *((action, 6) for action in ACTIONS)])
    everywhere = ("--discovery", "subnet", "--nodes")
    rest = robot.assistant("--recipe", RECIPE, *everywhere, "planner", "feedback", until="cooking")
    cameras.assistant("--overhead", tmp_path / "meal.mp4", *everywhere, "perception")
    read_until(rest, f"seen {ACTIONS[0]}")

    cameras.ip("link set wire down")
    store = robot.home / "meals.sqlite3"
    threading.Event().wait(OUTAGE)
    assert len(Store.copy_of(store).cooked_at("/", 1)[0].done) == 1
    cameras.ip("link set wire up")

    read_until(rest, "finished")
    assert tuple(entry.action for entry in Store.copy_of(store).cooked_at("/", 1)[0].done) == ACTIONS


def test_by_default_no_packet_leaves_the_computer(computers, tmp_path):
    first, second = computers
    write_video(tmp_path / "meal.mp4", [(ACTIONS[0], 5)])
    capture = second.start("tcpdump", "-n", "-l", "--immediate-mode", "-i", "wire", until="listening on")
    assistant = first.assistant("--recipe", RECIPE, "--overhead", tmp_path / "meal.mp4", until=f"seen {ACTIONS[0]}")
    read_until(assistant, "finished")
    assert assistant.wait() == 0
    capture.send_signal(signal.SIGINT)
    assert capture.stdout.read().split()[:3] == ["0", "packets", "captured"]
