"""Sentence vectors through ONNX Runtime. PyTorch alone would take most of this node's memory and start-up time."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from kitchen_core.errors import KitchenError, one_line

_BATCH = 32
_MOST_TOKENS = 64


class Encoder:
    """One thread on the CPU: a short sentence takes a few milliseconds, which a GPU would not better."""

    def __init__(self, folder: Path) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        try:
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
            self._session = onnxruntime.InferenceSession(folder / "onnx/model.onnx", options, ["CPUExecutionProvider"])
        except Exception as error:  # Neither library has a common base for its errors.
            raise KitchenError(f"{folder} is not an ONNX sentence model: {one_line(error)[:160]}") from None
        self._tokenizer.enable_padding()
        self._tokenizer.enable_truncation(_MOST_TOKENS)

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """A unit vector for each text."""
        rows = []
        for first in range(0, len(texts), _BATCH):
            encoded = self._tokenizer.encode_batch(list(texts[first : first + _BATCH]))
            ids, mask = np.array([e.ids for e in encoded]), np.array([e.attention_mask for e in encoded])
            known = {"input_ids": ids, "attention_mask": mask, "token_type_ids": np.zeros_like(ids)}
            tokens = self._session.run(None, {item.name: known[item.name] for item in self._session.get_inputs()})[0]
            rows.append(np.einsum("btd,bt->bd", tokens, mask.astype(np.float32)))
        vectors = np.concatenate(rows)
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
