"""The two towers through transformers: in half precision on CUDA, where the pictures are also resized."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
import torch
from numpy.typing import NDArray
from transformers import SiglipModel

from perception_node.encoder.checkpoint import Checkpoint
from perception_node.frames import Picture
from perception_node.vectors import Floats


class TorchTowers:
    """Raises `MemoryError` when the GPU is full."""

    def __init__(self, checkpoint: Checkpoint, device: torch.device) -> None:
        self._precision = torch.float16 if device.type == "cuda" else torch.float32
        self.description = f"{str(self._precision).removeprefix('torch.')} on {device}"
        self._side = checkpoint.vision.image_size
        self._inner = checkpoint.vision.inner_layers
        self._device = device
        self._model = SiglipModel.from_pretrained(checkpoint.folder, dtype=self._precision)
        self._model.vision_model.use_head = False
        with _gpu_memory():
            self._model.to(device)

    @torch.inference_mode()
    def patches(self, pictures: list[Picture]) -> tuple[Floats, Floats]:
        with _gpu_memory():
            batch = torch.cat([self._squared(picture) for picture in pictures]) / 127.5 - 1
            seen = self._model.vision_model(batch.to(self._precision), output_hidden_states=True)
            return seen.last_hidden_state.float().cpu().numpy(), seen.hidden_states[self._inner].float().cpu().numpy()

    @torch.inference_mode()
    def texts(self, words: NDArray[np.int64]) -> Floats:
        with _gpu_memory():
            return self._model.text_model(torch.from_numpy(words).to(self._device)).pooler_output.float().cpu().numpy()

    def _squared(self, picture: Picture) -> torch.Tensor:
        pixels = torch.from_numpy(picture.copy()).to(self._device).permute(2, 0, 1)[None].float()
        return torch.nn.functional.interpolate(pixels, (self._side, self._side), mode="bilinear", antialias=True)


@contextmanager
def _gpu_memory() -> Iterator[None]:
    """CUDA and cuBLAS report a full GPU with errors of several types, which differ only in their text."""
    try:
        yield
    except RuntimeError as error:
        if "out of memory" not in str(error) and "ALLOC_FAILED" not in str(error):
            raise
        raise MemoryError("the GPU is out of memory") from None
