"""Embeds pictures and texts."""

import hashlib
import logging
from collections.abc import Sequence
from functools import cached_property
from typing import Protocol

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from kitchen_core.models import Model, may_use_cuda, model_cache, torch_device
from perception_node.encoder.checkpoint import Checkpoint
from perception_node.encoder.embedding import Embedding
from perception_node.encoder.int8_towers import Int8Towers
from perception_node.encoder.pooling import HANDS, NOT_HANDS, Pooling
from perception_node.encoder.text_cache import TextCache
from perception_node.encoder.window import reduced, work_area
from perception_node.frames import Picture
from perception_node.parameters import PerceptionParameters
from perception_node.vectors import Floats, unit

_log = logging.getLogger(__name__)

_VERSION = 1
"""Rises with any change that makes new embeddings unlike stored ones."""
BATCH = 8
"""Callers with many pictures should bring this many at once."""
_TEXTS_AT_ONCE = 32
_WORDS = 64


class PictureCache(Protocol):
    """Embeddings by a hash of the model and the pixels. A `dict` will do."""

    def get(self, name: bytes, /) -> bytes | None: ...

    def __setitem__(self, name: bytes, embedding: bytes, /) -> None: ...


class Towers(Protocol):
    description: str

    def patches(self, pictures: list[Picture]) -> tuple[Floats, Floats]:
        """The last and the inner tokens, each pictures x patches x width."""

    def texts(self, words: NDArray[np.int64]) -> Floats: ...


class Encoder:
    """Loads each part of the model when it is first needed, so work that is cached loads nothing."""

    def __init__(self, parameters: PerceptionParameters, cache: PictureCache | None = None) -> None:
        self.name = parameters.model
        self.checkpoint = Checkpoint(Model(parameters.model).folder())
        self.space = f"{self.checkpoint.fingerprint}-{_VERSION}"
        """Embeddings can be compared when this is the same."""
        self.cache = cache
        self.fault = ""
        self._on_cpu = Int8Towers(self.checkpoint, parameters.threads)
        self.towers: Towers = self._on_cpu
        self._texts = TextCache(model_cache() / f"siglip-{self.space}-texts.sqlite", self._new_texts)
        if may_use_cuda(parameters.device) and (device := torch_device(parameters.device)).type == "cuda":
            from perception_node.encoder.torch_towers import TorchTowers

            try:
                self.towers = TorchTowers(self.checkpoint, device)
            except MemoryError as error:
                self._leave_gpu(error)

    def embed_texts(self, texts: Sequence[str]) -> Floats:
        """Unit vectors, to compare with `Embedding.meaning`. A text is cut off at about 60 words."""
        return self._texts([text.lower() for text in texts])

    def embed(self, pictures: Sequence[Picture]) -> list[Embedding]:
        if self.cache is None:
            return self._new_pictures(pictures)
        names = [self._name(picture) for picture in pictures]
        known = [self.cache.get(name) for name in names]
        new = iter(self._new_pictures([picture for picture, data in zip(pictures, known, strict=True) if not data]))
        found = [Embedding.from_bytes(data) if data else next(new) for data in known]
        for name, data, embedding in zip(names, known, found, strict=True):
            if not data:
                self.cache[name] = embedding.to_bytes()
        return found

    def load_tokenizer(self) -> None:
        """Loading it holds Python's lock for most of a second, which would stall a running node's cameras."""
        self._tokenizer.encode("")

    def _name(self, picture: Picture) -> bytes:
        pixels = np.ascontiguousarray(reduced(picture, self.checkpoint.vision.image_size))
        return hashlib.sha256(f"{self.space} {picture.shape}".encode() + pixels.tobytes()).digest()

    def _new_pictures(self, pictures: Sequence[Picture]) -> list[Embedding]:
        """Looks at the work area. Where that shows no hands, the whole picture may."""
        found = self._look([work_area(picture) for picture in pictures])
        empty = [index for index, embedding in enumerate(found) if not embedding.shows_hands]
        for index, whole in zip(empty, self._look([pictures[index] for index in empty]), strict=True):
            if whole.shows_hands:
                found[index] = whole
        return found

    def _look(self, pictures: list[Picture]) -> list[Embedding]:
        found: list[Embedding] = []
        try:
            for first in range(0, len(pictures), BATCH):
                found.extend(map(self.pooling, *self.towers.patches(pictures[first : first + BATCH])))
        except MemoryError as error:
            self._leave_gpu(error)
            return self._look(pictures)
        return found

    def _new_texts(self, texts: list[str]) -> Floats:
        words = np.array([encoded.ids for encoded in self._tokenizer.encode_batch(texts)])
        batches = np.split(words, range(_TEXTS_AT_ONCE, len(words), _TEXTS_AT_ONCE))
        try:
            return unit(np.concatenate([self.towers.texts(batch) for batch in batches]))
        except MemoryError as error:
            self._leave_gpu(error)
            return self._new_texts(texts)

    def _leave_gpu(self, error: MemoryError) -> None:
        if self.fault:
            raise error
        self.towers, self.fault = self._on_cpu, f"{error}, so the model now runs on the CPU"
        _log.warning("%s", self.fault)

    @cached_property
    def pooling(self) -> Pooling:
        return Pooling(self.checkpoint, self.embed_texts(HANDS), self.embed_texts(NOT_HANDS))

    @cached_property
    def _tokenizer(self) -> Tokenizer:
        tokenizer = Tokenizer.from_file(str(self.checkpoint.folder / "tokenizer.json"))
        tokenizer.enable_truncation(_WORDS)
        tokenizer.enable_padding(**(tokenizer.padding or {}) | {"length": _WORDS})
        return tokenizer
