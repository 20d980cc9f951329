"""The computer's sound devices, through PortAudio."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from kitchen_core.errors import KitchenError

Samples = NDArray[np.float32]
"""One channel, from -1 to 1."""

_READ_SECONDS = 0.064
_INPUT_BUFFER_SECONDS = 0.2


@dataclass(frozen=True)
class Device:
    """It runs at its own `rate`, since many take no other."""

    index: int
    name: str
    rate: int

    @contextmanager
    def playing(self) -> Iterator[Callable[[Samples], object]]:
        """A function that plays samples, and returns when the device can take more."""
        import sounddevice

        with sounddevice.OutputStream(self.rate, device=self.index, channels=1, dtype="float32") as stream:
            yield stream.write

    @contextmanager
    def recording(self) -> Iterator[Callable[[], Samples]]:
        """A function that waits for the next few samples."""
        import sounddevice

        settings = {"device": self.index, "channels": 1, "dtype": "float32", "latency": _INPUT_BUFFER_SECONDS}
        with sounddevice.InputStream(self.rate, **settings) as stream:
            yield lambda: stream.read(int(self.rate * _READ_SECONDS))[0][:, 0]


def find_device(kind: Literal["input", "output"], name: str = "") -> Device:
    """The device with `name` in its name, or the default one."""
    try:
        import sounddevice
    except OSError:
        raise KitchenError("PortAudio is not installed (libportaudio2)") from None
    try:
        found = sounddevice.query_devices(name or None, kind)
    except sounddevice.PortAudioError:
        raise KitchenError(f"no sound device for {kind}") from None
    except ValueError as error:
        raise KitchenError(" ".join(str(error).split())) from None
    return Device(found["index"], found["name"], round(found["default_samplerate"]))
