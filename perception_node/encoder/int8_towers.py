"""The two towers on a CPU, through ONNX Runtime. Each is converted on first use, and loaded only when needed."""

import logging
import os
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from onnxruntime.capi.onnxruntime_pybind11_state import Fail, InvalidArgument, InvalidProtobuf, NoSuchFile

from kitchen_core.models import model_cache
from perception_node.encoder.checkpoint import Checkpoint
from perception_node.encoder.window import squared
from perception_node.frames import Picture
from perception_node.vectors import Floats

_log = logging.getLogger(__name__)
_GRAPH_VERSION = 2


class Int8Towers:
    """Each picture or text gets a thread of its own. Splitting one among threads gains little, and needs idle cores."""

    description = "int8 on the CPU"

    def __init__(self, checkpoint: Checkpoint, threads: int) -> None:
        self._checkpoint = checkpoint
        self._threads = threads or int(os.environ.get("OMP_NUM_THREADS") or len(os.sched_getaffinity(0)))

    def patches(self, pictures: list[Picture]) -> tuple[Floats, Floats]:
        last, inner = self._run(self._vision, [squared(one, self._checkpoint.vision.image_size) for one in pictures])
        return last, inner

    def texts(self, words: NDArray[np.int64]) -> Floats:
        rows = self._checkpoint.rows("text_model.embeddings.token_embedding.weight", words.ravel().tolist())
        return self._run(self._text, list(rows.reshape(*words.shape, -1)))[0]

    def _run(self, tower: onnxruntime.InferenceSession, inputs: list[Any]) -> list[Floats]:
        with ThreadPoolExecutor(self._threads) as threads:
            results = threads.map(lambda one: tower.run(None, {"input": one[None]}), inputs)
            return [np.concatenate(outputs) for outputs in zip(*results, strict=True)]

    @cached_property
    def _vision(self) -> onnxruntime.InferenceSession:
        return self._load("vision")

    @cached_property
    def _text(self) -> onnxruntime.InferenceSession:
        return self._load("text")

    def _load(self, tower: str) -> onnxruntime.InferenceSession:
        path = model_cache() / f"siglip-{self._checkpoint.fingerprint}-{tower}-{_GRAPH_VERSION}.onnx"
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        session = partial(onnxruntime.InferenceSession, sess_options=options, providers=["CPUExecutionProvider"])
        with suppress(NoSuchFile, InvalidProtobuf, InvalidArgument, Fail):  # A damaged file is made again.
            return session(path)
        from perception_node.encoder.int8_graph import text_graph, vision_graph

        _log.info("Converting the %s model to 8-bit integers, once", tower)
        graph = (vision_graph if tower == "vision" else text_graph)(self._checkpoint)
        try:
            _save(graph, path)
        except OSError as error:
            _log.warning("The converted model cannot be kept, so the next start will be slow too: %s", error)
            return session(graph)
        return session(path)


def _save(graph: bytes, path: Path) -> None:
    """Another process, or a power cut, never meets half a file."""
    with tempfile.TemporaryDirectory(dir=path.parent) as folder, (Path(folder) / path.name).open("wb") as file:
        file.write(graph)
        file.flush()
        os.fsync(file.fileno())
        Path(file.name).replace(path)
