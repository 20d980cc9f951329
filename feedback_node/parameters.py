"""The feedback node's parameters."""

from dataclasses import dataclass
from pathlib import Path

from kitchen_core.errors import KitchenError
from kitchen_core.models import Model
from kitchen_core.parameters import Parameters, parameter

_SECONDS = (1.0, 3600.0)


@dataclass(frozen=True, kw_only=True)
class FeedbackParameters(Parameters):
    node = "feedback"

    stall_after: float = parameter(74.0, "Idle seconds before a cue, until the cook's own are known.", bounds=_SECONDS)
    rise_after: float = parameter(60.0, "Seconds after a cue before the next level of help.", bounds=_SECONDS)
    sidetracked_after: float = parameter(300.0, "Seconds that other work may put off a cue.", bounds=(0.0, 3600.0))
    away_after: float = parameter(45.0, "Seconds with no movement that mean the cook has left.", bounds=_SECONDS)
    overdue_after: float = parameter(90.0, "Seconds that a safety step may wait once it is due.", bounds=_SECONDS)
    press_every: float = parameter(60.0, "Seconds between cues for an unconfirmed safety step.", bounds=(1.0, 300.0))
    close_after: float = parameter(10800.0, "Idle seconds that end a meal; 0 for never.", bounds=(0.0, 604800.0))
    sure_above: float = parameter(0.5, "An action seen with less confidence is asked about.", bounds=(0.0, 1.0))

    speak: bool = parameter(True, "Speak cues on this computer's sound device.")
    speaker: str = parameter("", "Part of the output device's name; empty for the default one.")
    voice: str = parameter("en_US-ljspeech-medium", "A Piper voice's name, or its .onnx file.")
    rate: float = parameter(0.9, "Speed of speech; 1 is the voice's own.", bounds=(0.5, 2.0))
    volume: float = parameter(1.0, "Loudness; 1 is full scale.", bounds=(0.05, 1.0))

    listen: bool = parameter(True, "Listen on this computer's microphone. `heard` works either way.")
    microphone: str = parameter("", "Part of the input device's name; empty for the default one.")
    whisper_model: str = parameter("openai/whisper-base.en", "The Whisper model that turns speech into text.")
    intent_model: str = parameter("Xenova/all-MiniLM-L6-v2", "The ONNX sentence model that reads what was heard.")

    def models(self) -> list[Model]:
        return [self.intent_files()] + [self.voice_files()] * self.speak + [Model(self.whisper_model)] * self.listen

    def intent_files(self) -> Model:
        return Model(self.intent_model, ("tokenizer.json", "onnx/model.onnx"))

    def voice_files(self) -> Model:
        """The voice's network, then its configuration."""
        if self.voice.endswith(".onnx"):
            file = Path(self.voice).expanduser()
            if not file.is_file():
                raise KitchenError(f"feedback parameter `voice`: there is no file {file}")
            return Model(str(file.parent), (file.name, f"{file.name}.json"))
        if len(parts := self.voice.split("-")) != 3:
            raise KitchenError(f"feedback parameter `voice` must be like en_US-john-medium, not {self.voice!r}")
        name = "/".join([parts[0].partition("_")[0], *parts, f"{self.voice}.onnx"])
        return Model("rhasspy/piper-voices", (name, f"{name}.json"))
