"""A SigLIP checkpoint's files, read without PyTorch."""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from safetensors import SafetensorError, safe_open

from kitchen_core.errors import KitchenError, one_line
from perception_node.vectors import Floats

EPSILON = 1e-6
"""Of every layer normalisation."""


@dataclass(frozen=True)
class Shape:
    """One tower's size. A checkpoint's configuration leaves out what equals these defaults."""

    hidden_size: int = 768
    num_hidden_layers: int = 12
    num_attention_heads: int = 12
    image_size: int = 224
    patch_size: int = 16

    @property
    def grid(self) -> int:
        return self.image_size // self.patch_size

    @property
    def inner_layers(self) -> int:
        """After this many layers the tokens still show poses and textures, which the last ones trade for words."""
        return self.num_hidden_layers * 2 // 3


class Checkpoint:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        try:
            config = json.loads((folder / "config.json").read_bytes())
            if config.get("model_type") != "siglip":
                raise KitchenError(f"{folder}: perception needs a SigLIP model of fixed resolution")
            self.vision, self.text = (
                Shape(**{name: value for name, value in config[tower].items() if name in Shape.__annotations__})
                for tower in ("vision_config", "text_config")
            )
            marks = [self[name].tobytes() for name in ("vision_model.post_layernorm.bias", "text_model.head.bias")]
        except (OSError, ValueError, KeyError, TypeError, SafetensorError) as error:
            raise KitchenError(f"{folder}: not a usable SigLIP model: {one_line(error)}") from None
        self.fingerprint = hashlib.sha256(b"".join(marks)).hexdigest()[:12]
        """The same for the same weights, wherever they are kept and whatever they are called."""

    def __getitem__(self, name: str) -> Floats:
        with self._open() as file:
            return file.get_tensor(name).astype(np.float32, copy=False)

    def layer(self, name: str) -> tuple[Floats, Floats]:
        """A layer's weight and bias."""
        return self[f"{name}.weight"], self[f"{name}.bias"]

    def rows(self, name: str, numbers: list[int]) -> Floats:
        """Some rows of a table that is too large to load."""
        with self._open() as file:
            table = file.get_slice(name)
            found = {number: table[number : number + 1][0] for number in set(numbers)}
        return np.array([found[number] for number in numbers], np.float32)

    def _open(self) -> safe_open:
        """Each read opens the file anew, since the pages of an open one count as the process's memory."""
        return safe_open(self.folder / "model.safetensors", "np")
