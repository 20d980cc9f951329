"""The live node with two 720p cameras at 30 Hz: its delay, its memory, and how soon actions are announced.

The cameras show EGTEA stills of the 18 steps, each for 6 s. They pan all the time, so the model is never skipped.
"""

import os
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np
import yaml
from egtea import STEPS, options_parser, read_stills

from kitchen_core.messages import CAMERAS, ActionEvent, Recognition, StartMeal
from kitchen_tools.live.client import Client
from kitchen_tools.live.nodes import NodeProcesses
from perception_node.frames import read_picture

RATE, SHOWN, WIDTH, HEIGHT, PAN = 30, 6, 1280, 720, 240


def megabytes(pid: int, field: str) -> float:
    status = dict(line.split(":", 1) for line in Path(f"/proc/{pid}/status").read_text().splitlines())
    return int(status[field].split()[0]) * 1024 / 1e6


def film(client: Client, file: Path, began: float) -> int:
    """Shows one still to both cameras, and returns the frames sent to each."""
    wide, sent = cv2.resize(read_picture(file), (WIDTH + PAN, HEIGHT)), 0
    while (age := client.now() - began) < SHOWN:
        left = round(PAN * (age * 1.1 % 1))
        for camera, start in zip(CAMERAS, (PAN - left, left), strict=True):
            client.show(camera, wide[:, start : start + WIDTH].copy())
        sent += 1
        time.sleep(max(began + sent / RATE - client.now(), 0))
    return sent


def main() -> None:
    parser = options_parser(__doc__)
    parser.add_argument("--minutes", type=float, default=10)
    options = parser.parse_args()
    stills = [still for still in read_stills(options.data) if still.row.action in STEPS]
    stills = [
        stills[i] for i in np.random.default_rng(0).permutation(len(stills))[: round(options.minutes * 60 / SHOWN)]
    ]
    namespace = f"benchmark_{os.getpid()}"
    with (
        TemporaryDirectory() as home,
        NodeProcesses(namespace=namespace) as nodes,
        Client(namespace=namespace) as client,
    ):
        os.environ["KITCHEN_ASSISTANT_HOME"] = home
        (recipe := Path(home) / "steps.yaml").write_text(yaml.safe_dump({"name": "EGTEA", "steps": list(STEPS)}))
        for node in ("perception", "planner"):
            nodes.start(node)
        client.wait_active("perception", "planner")
        client.call(StartMeal(recipe=str(recipe)))
        heard: list[tuple[float, object]] = []
        client.listeners.append(lambda message: heard.append((client.now(), message)))
        for camera in CAMERAS:
            client.show(camera, np.zeros((HEIGHT, WIDTH, 3), np.uint8))
        pid, began, sent, memory = nodes.processes["perception"].pid, client.now(), 0, []
        for number, still in enumerate(stills):
            sent += film(client, still.file, began + number * SHOWN)
            memory.append(megabytes(pid, "VmRSS"))
        peak, camera = megabytes(pid, "VmHWM"), client.health["perception"][f"{CAMERAS[0]} camera"].values

    seconds, tenth = len(stills) * SHOWN, max(len(stills) // 10, 1)
    delays = np.array([at - message.stamp for at, message in heard if isinstance(message, Recognition)])
    print(f"{sent / seconds:.1f} frames a second from each camera; {len(delays) / seconds:.2f} recognitions a second")
    print(f"Samples dropped by one camera: {camera['samples dropped']}")
    print(
        "Delay of recognitions by tenth, median ms:", *(f"{np.median(d) * 1e3:.0f}" for d in np.array_split(delays, 10))
    )
    announced: dict[int, float] = {}
    for at, message in heard:
        number, age = divmod(at - began, SHOWN)
        started = isinstance(message, ActionEvent) and message.phase == "started"
        if started and number < len(stills) and message.action == stills[int(number)].row.action:
            announced.setdefault(int(number), age)
    low, median, high = np.percentile(list(announced.values()), [25, 50, 75])
    print(f"Announced {len(announced)} of {len(stills)}, after {median:.2f} s (quartiles {low:.2f} and {high:.2f})")
    print(f"Memory: {memory[tenth]:.0f} MB after a tenth, {memory[-1]:.0f} MB at the end, {peak:.0f} MB at most")


if __name__ == "__main__":
    main()
