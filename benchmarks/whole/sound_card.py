"""A simulated sound card, made of ALSA's file device, so that feedback speaks and listens as it does on a robot."""

import os
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np

from feedback_node.sound.devices import Samples
from feedback_node.sound.utterances import RATE

_BLOCK = 1024


@contextmanager
def sound_card(folder: Path) -> Iterator[Callable[[Samples], None]]:
    """Nodes that start within the block use it. Gives a function that plays into the microphone, in real time."""
    os.mkfifo(microphone := folder / "microphone")
    card = f'{{type file; file /dev/null; infile "{microphone}"; format raw; slave.pcm {{type null}}}}'
    slave = f"{{format FLOAT_LE; rate {RATE}; channels 1; pcm {card}}}"
    (folder / "alsa.conf").write_text(f"pcm.default {{type plug; slave {slave}}}")
    os.environ["ALSA_CONFIG_PATH"] = str(folder / "alsa.conf")
    waiting: deque[Samples] = deque()
    pipe, stop = os.open(microphone, os.O_RDWR | os.O_NONBLOCK), threading.Event()

    def feed() -> None:
        while not stop.wait(_BLOCK / RATE - time.time() % (_BLOCK / RATE)):
            with suppress(BlockingIOError):  # Nothing is listening.
                os.write(pipe, (waiting.popleft() if waiting else np.zeros(_BLOCK, np.float32)).tobytes())

    thread = threading.Thread(target=feed, daemon=True)
    thread.start()
    try:
        yield lambda sound: waiting.extend(np.pad(sound, (0, -len(sound) % _BLOCK)).reshape(-1, _BLOCK))
    finally:
        stop.set()
        thread.join()
        os.close(pipe)
