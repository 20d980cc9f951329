"""Finds pretrained models. A model that is already on disk never causes a network request."""

import ctypes
import gc
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from platformdirs import user_cache_path

from kitchen_core.errors import KitchenError, one_line

if TYPE_CHECKING:
    import torch

_log = logging.getLogger(__name__)

_LONGEST_WAIT = 86_400
"""Seconds. People set a huge time-out to mean none, and the hub's client cannot connect with one above 24 days."""


@dataclass(frozen=True)
class Model:
    """A Hugging Face name or a local folder, and the patterns of the files that are needed from it."""

    name: str
    files: Sequence[str] = ("*.json", "*.txt", "*.model", "*.jinja", "model*.safetensors")

    def folder(self, *, download: bool = True) -> Path:
        """Where the model's files are. Downloads them, with progress shown, if they are not there."""
        if (local := Path(self.name).expanduser()).is_dir():
            return local
        from huggingface_hub import constants, snapshot_download

        constants.HF_HUB_ETAG_TIMEOUT = min(constants.HF_HUB_ETAG_TIMEOUT, _LONGEST_WAIT)
        for offline in (True, False):
            if not offline:
                _log.info("Downloading %s", self.name)
            try:
                return Path(snapshot_download(self.name, allow_patterns=list(self.files), local_files_only=offline))
            except Exception as error:  # The hub's errors have no common base.
                if not download:
                    raise KitchenError(f"model {self.name!r} has not been downloaded") from None
                cause = one_line(error)[:160]
        raise KitchenError(f"model {self.name!r} is neither a folder nor available from Hugging Face: {cause}")


@contextmanager
def loading() -> Iterator[None]:
    """Importing transformers makes so many objects that the garbage collector would spend seconds going over them."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


def model_cache() -> Path:
    """The folder for what is derived from models, such as converted weights. It can be deleted at any time."""
    return user_cache_path("kitchen_assistant", ensure_exists=True)


def may_use_cuda(name: str) -> bool:
    """False where a `device` parameter surely means the CPU. It answers without the seconds of importing PyTorch."""
    if name != "auto":
        return name != "cpu"
    try:
        ctypes.CDLL("libcuda.so.1")
    except OSError:
        return False
    return True


def torch_device(name: str) -> "torch.device":
    """The device that a `device` parameter means."""
    import torch

    if name == "auto":
        name = "cuda" if torch.cuda.is_available() else "cpu"
    try:
        device = torch.device(name)
    except RuntimeError:
        raise KitchenError(f"device {name!r} is not auto, cpu, cuda or cuda:N") from None
    if device.type == "cuda" and (device.index or 0) >= torch.cuda.device_count():
        raise KitchenError(f"device {name!r} was asked for, but PyTorch sees no such GPU")
    return device


def fast_precision(device: "torch.device") -> "torch.dtype":
    """Half precision where the hardware has instructions for it. Emulated, it is slower than float32."""
    import torch

    if device.type == "cuda":
        return torch.bfloat16 if torch.cuda.is_bf16_supported(including_emulation=False) else torch.float16
    return torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32
