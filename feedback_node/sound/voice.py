"""Text to speech, with Piper."""

import json
import re
from collections.abc import Iterator

import onnxruntime
import soxr
from piper_tts import PiperConfig, PiperVoice, SynthesisConfig

from feedback_node.parameters import FeedbackParameters
from feedback_node.sound.devices import Samples
from feedback_node.sound.pronounce import pronounced
from kitchen_core.errors import KitchenError, one_line
from kitchen_core.models import may_use_cuda

# The first clause can be heard while the rest is still to be made. A comma splits only a long one.
_PAUSE = re.compile(r"(?<=[;:]) ")
_COMMA = re.compile(r"(?<=,) ")
_LONG_CLAUSE = 45


class Voice:
    def __init__(self, parameters: FeedbackParameters) -> None:
        model = parameters.voice_files()
        network, config = (model.folder() / name for name in model.files)
        onnxruntime.set_seed(0)  # Piper draws noise, so without this no two runs would sound the same.
        options = onnxruntime.SessionOptions()
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # Leaves the cores to perception.
        options.enable_cpu_mem_arena = False  # One long sentence would hold its memory for good.
        wanted = ["CUDAExecutionProvider"] * may_use_cuda(parameters.device) + ["CPUExecutionProvider"]
        providers = [name for name in wanted if name in onnxruntime.get_available_providers()]
        try:
            described = PiperConfig.from_dict(json.loads(config.read_text(encoding="utf-8")))
            self._piper = PiperVoice(onnxruntime.InferenceSession(network, options, providers), described)
        except Exception as error:  # ONNX Runtime's errors have no common base.
            raise KitchenError(f"voice {parameters.voice!r} cannot be loaded: {one_line(error)[:160]}") from None
        self._style = SynthesisConfig(length_scale=described.length_scale / parameters.rate, volume=parameters.volume)
        next(self.speak("Ready.", described.sample_rate))  # The first sentence is slow.

    def speak(self, text: str, rate: int) -> Iterator[Samples]:
        """The sound of each clause in turn, at `rate` samples a second."""
        for clause in _PAUSE.split(pronounced(text)):
            for part in _COMMA.split(clause, maxsplit=1) if len(clause) > _LONG_CLAUSE else [clause]:
                for chunk in self._piper.synthesize(part, self._style):
                    yield soxr.resample(chunk.audio_float_array, chunk.sample_rate, rate).clip(-1, 1)
