"""Sentences as unit vectors, so that a dot product says how alike two are in meaning."""

import threading
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from kitchen_core.errors import KitchenError, one_line
from kitchen_core.models import Model, loading, torch_device

_KEPT = 20_000


class Sentences:
    """A sentence-transformers model, which loads at once. Recent texts are embedded only once."""

    @loading()
    def __init__(self, name: str, device: str = "auto") -> None:
        folder = Model(name).folder()
        from sentence_transformers import SentenceTransformer
        from transformers.utils.logging import disable_progress_bar

        disable_progress_bar()
        where = str(torch_device(device))
        try:
            self._model = SentenceTransformer(str(folder), device=where, local_files_only=True)
        except (OSError, ValueError) as error:
            raise KitchenError(f"{name!r} is not a sentence model: {one_line(error)[:160]}") from None
        self._known: dict[str, NDArray[np.float32]] = {}
        self._lock = threading.Lock()

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """One row for each text."""
        if not texts:
            return np.zeros((0, self._model.get_embedding_dimension()), dtype=np.float32)
        with self._lock:
            if len(self._known) > _KEPT:
                self._known.clear()
            if new := [text for text in dict.fromkeys(texts) if text not in self._known]:
                vectors = self._model.encode(new, normalize_embeddings=True, show_progress_bar=False)
                self._known.update(zip(new, vectors, strict=True))
            return np.stack([self._known[text] for text in texts])
