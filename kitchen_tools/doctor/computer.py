"""Checks of this computer: the GPU, the models, sound and the store."""

import os
import shutil
from collections.abc import Iterator
from typing import Literal

from kitchen_core.errors import KitchenError, one_line
from kitchen_core.folders import home
from kitchen_core.models import Model, torch_device
from kitchen_core.store import Store, store_path
from kitchen_tools.doctor import Finding
from kitchen_tools.learning.options import CAPTIONER
from kitchen_tools.options import Settings

_LOW_DISK = 100e6


def check_gpu(settings: Settings) -> Iterator[Finding]:
    import torch

    for name in dict.fromkeys(node.device for node in vars(settings).values()):
        try:
            device = torch_device(name)
        except KitchenError as error:
            yield Finding("error", str(error), "set `device` to auto, or install a CUDA build of PyTorch")
            continue
        if device.type == "cuda":
            free, total = torch.cuda.mem_get_info(device)
            yield Finding("ok", f"{torch.cuda.get_device_name(device)}, {free / 1e9:.1f} of {total / 1e9:.1f} GB free")
        elif name == "auto" and shutil.which("nvidia-smi"):
            text = f"there is an NVIDIA driver, but PyTorch {torch.__version__} sees no GPU"
            yield Finding("warn", text, "check `nvidia-smi`, and install a PyTorch build for its CUDA version")
        else:
            yield Finding("ok", f"models run on the CPU ({os.cpu_count()} cores)")


def check_models(settings: Settings, *, download: bool) -> Iterator[Finding]:
    for model in (*settings.models(), Model(settings.planner.entailment_model), Model(CAPTIONER)):
        try:
            model.folder(download=download)
            yield Finding("ok", model.name)
        except KitchenError as error:
            fix = "check the name and the network" if download else "run `kitchen-assistant doctor --download`"
            yield Finding("error", str(error), fix)


def check_sound(settings: Settings) -> Iterator[Finding]:
    feedback = settings.feedback
    yield _sound_device("output", feedback.speaker, wanted=feedback.speak)
    yield _sound_device("input", feedback.microphone, wanted=feedback.listen)


def _sound_device(kind: Literal["input", "output"], name: str, *, wanted: bool) -> Finding:
    from feedback_node.sound.devices import find_device

    part, instead = ("loudspeaker", "speak `cues/text`") if kind == "output" else ("microphone", "publish `heard`")
    try:
        return Finding("ok", f"{part}: {find_device(kind, name).name if wanted else 'not used'}")
    except KitchenError as error:
        fix = f"install libportaudio2, plug one in and join the `audio` group; or let the robot {instead}"
        return Finding("warn", f"no {part}: {error}", fix)


def check_store() -> Iterator[Finding]:
    nearest = next(folder for folder in (home(), *home().absolute().parents) if folder.exists())
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        yield Finding("error", f"{nearest} is no writable folder", "set KITCHEN_ASSISTANT_HOME to a folder of your own")
        return
    if (free := shutil.disk_usage(nearest).free) < _LOW_DISK:
        yield Finding("error", f"only {free / 1e6:.0f} MB are free at {nearest}", "free some space")
    try:
        Store.copy_of(store_path()).close()
    except KitchenError as error:
        yield Finding("error", one_line(error), "keep the file; restore a backup, or move it away to start afresh")
        return
    if store_path().exists() and store_path().stat().st_mode & 0o077:
        yield Finding("warn", f"others can read {store_path()}", f"run `chmod 600 {store_path()}`")
    else:
        yield Finding("ok", str(store_path()) + ("" if store_path().exists() else " (no meals yet)"))
