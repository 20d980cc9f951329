"""Speech to text, with Whisper in 8 bits on CTranslate2."""

import logging
import os
import subprocess
import sys
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from ctranslate2 import StorageView
from faster_whisper import WhisperModel
from faster_whisper.tokenizer import Tokenizer

from feedback_node.parameters import FeedbackParameters
from feedback_node.sound.devices import Samples
from feedback_node.sound.utterances import RATE
from kitchen_core.errors import KitchenError, one_line
from kitchen_core.models import Model, may_use_cuda, model_cache

_log = logging.getLogger(__name__)

_WINDOW = 14
"""Seconds. Whisper usually pads to 30, but no utterance is longer than this, and the encoder is most of the cost."""
_BEAM = 3
_MOST_TOKENS = 48
_GARBLED_BELOW = -1.5
_NO_SPEECH_ABOVE = 0.8
# Whisper takes its prompt as the talk that came before, and expects more of the kind. It may also echo the prompt, so
# that holds only questions and names, which change nothing.
_SETTING = "What's next? What's left? Did I already add it? How long is left on the timer? Stove, hob, cooker, oven."


class Transcriber:
    def __init__(self, parameters: FeedbackParameters) -> None:
        folder = _converted(Model(parameters.whisper_model))
        self.vocabulary = ""
        """Words that are likely to be said, such as the recipe's."""
        if may_use_cuda(parameters.device):
            try:
                self._load(folder, "cuda", int(parameters.device.partition(":")[2] or 0))
                return
            except (RuntimeError, ValueError) as error:  # CTranslate2 needs CUDA libraries of its own.
                _log.warning("Whisper runs on the CPU: %s", one_line(error))
        self._load(folder, "cpu", 0)

    def text(self, samples: Samples) -> str:
        """What is said in one utterance at 16 kHz. Empty if that is not clear."""
        padded = np.pad(samples, (0, max(_WINDOW * RATE - len(samples), 0)))[: _WINDOW * RATE]
        features = self._model.feature_extractor(padded, padding=0)
        before = self._tokenizer.encode(f" {_SETTING} {self.vocabulary}".rstrip())
        prompt = self._model.get_prompt(self._tokenizer, before, without_timestamps=True)
        (heard,) = self._model.model.generate(
            StorageView.from_array(np.ascontiguousarray(features[None])),
            [prompt],
            beam_size=_BEAM,
            max_length=len(prompt) + _MOST_TOKENS,
            return_scores=True,
            return_no_speech_prob=True,
        )
        clear = heard.scores[0] > _GARBLED_BELOW and heard.no_speech_prob < _NO_SPEECH_ABOVE
        return self._tokenizer.decode(heard.sequences_ids[0]).strip() if clear else ""

    def _load(self, folder: Path, device: str, index: int) -> None:
        threads = int(os.environ.get("OMP_NUM_THREADS") or min(len(os.sched_getaffinity(0)), 4))
        self._model = WhisperModel(str(folder), device, index, "int8", cpu_threads=threads, local_files_only=True)
        self._tokenizer = Tokenizer(self._model.hf_tokenizer, self._model.model.is_multilingual, "transcribe", "en")
        if device == "cuda":
            self.text(np.zeros(1600, np.float32))  # A missing library shows only now.


def _converted(model: Model) -> Path:
    """Converts once, in another process, so that PyTorch never takes this one's memory."""
    source = model.folder()
    folder = model_cache() / f"whisper-{sha256(str(source.resolve()).encode()).hexdigest()[:16]}"
    if not folder.exists():
        with TemporaryDirectory(dir=folder.parent) as scratch:
            made = Path(scratch) / "model"
            command = [sys.executable, "-m", "ctranslate2.converters.transformers", "--quantization", "int8"]
            command += ["--model", str(source), "--output_dir", str(made)]
            command += ["--copy_files", "tokenizer.json", "preprocessor_config.json"]
            if (ran := subprocess.run(command, capture_output=True, text=True)).returncode:
                cause = ran.stderr.strip().rpartition("\n")[2][:160]
                raise KitchenError(f"{model.name!r} is not a Whisper model: {cause}")
            os.sync()  # A power cut must not leave half a model under the finished one's name.
            if not folder.exists():  # Another assistant may have been quicker.
                made.rename(folder)
    return folder
