"""Names a sentence's intent, by kernel ridge regression on the examples.

The kernel has two parts. Sentence vectors carry meaning to words that no example has. Word sequences carry what
those vectors blur: "did I", "I did" and "I did not".
"""

import math
from collections import Counter, defaultdict
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from feedback_node.listening.encoder import Encoder
from feedback_node.listening.examples import examples, general
from feedback_node.listening.request import Intent
from kitchen_core.models import model_cache

_INTENTS: tuple[Intent, ...] = get_args(Intent)
_SHARPNESS = 2.0
_WORDS_WEIGHT = 0.5
_RIDGE = 0.05


class Classifier:
    def __init__(self, folder: Path) -> None:
        self._encoder = Encoder(folder)
        labelled = {general(said, ()): intent for intent, said in examples()}
        self._texts = list(labelled)
        counts = Counter(gram for text in labelled for gram in _grams(text))
        self._rarity = {gram: math.log(1 + len(labelled) / count) for gram, count in counts.items()}
        index = defaultdict(list)
        for row, text in enumerate(labelled):
            for gram, weight in self._weights(text).items():
                index[gram].append((row, weight))
        self._index = dict(index)
        fingerprint = sha256(repr((labelled, folder, _SHARPNESS, _WORDS_WEIGHT, _RIDGE)).encode()).hexdigest()
        file = model_cache() / f"intents-{fingerprint[:16]}.npy"
        try:
            fitted = np.load(file)
        except (OSError, ValueError, EOFError):  # Not there yet, or cut short by a power cut or a full disk.
            fitted = self._fit(list(labelled.values()))
            with suppress(OSError):
                np.save(file, fitted)
        self._vectors, self._coefficients = np.hsplit(fitted, [-len(_INTENTS)])

    def rank(self, text: str) -> list[tuple[Intent, float]]:
        """Each intent with its score, the best first. A clear case scores near 1, and the others near 0."""
        scores = self._kernel(text, self._encoder.embed([text])[0]) @ self._coefficients
        return sorted(zip(_INTENTS, scores.tolist(), strict=True), key=lambda item: -item[1])

    def _fit(self, intents: list[Intent]) -> NDArray[np.float32]:
        self._vectors = self._encoder.embed(self._texts)
        kernel = np.stack([self._kernel(text, vector) for text, vector in zip(self._texts, self._vectors, strict=True)])
        targets = np.array(intents)[:, None] == np.array(_INTENTS)
        coefficients = np.linalg.solve(kernel + _RIDGE * np.eye(len(kernel)), targets.astype(float))
        return np.hstack([self._vectors, coefficients]).astype(np.float32)

    def _kernel(self, text: str, vector: NDArray[np.float32]) -> NDArray[np.float64]:
        shared = [0.0] * len(self._texts)
        for gram, weight in self._weights(text).items():
            for row, other in self._index.get(gram, ()):
                shared[row] += weight * other
        return np.exp(_SHARPNESS * (self._vectors @ vector - 1)) + _WORDS_WEIGHT * np.array(shared)

    def _weights(self, text: str) -> dict[str, float]:
        weights = {gram: self._rarity.get(gram, math.log(len(self._texts))) for gram in _grams(text)}
        norm = math.hypot(*weights.values())
        return {gram: weight / norm for gram, weight in weights.items()}


def _grams(text: str) -> list[str]:
    padded = ["^", *text.split(), "$"]
    runs = (" ".join(padded[start : start + size]) for size in (2, 3) for start in range(len(padded) - size + 1))
    return list(dict.fromkeys([*padded[1:-1], *runs]))
