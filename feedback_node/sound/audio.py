"""The loudspeaker and the microphone together. Where a device is missing, its model is never loaded."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from typing import TYPE_CHECKING, Literal

from feedback_node.listening.vocabulary import vocabulary
from feedback_node.parameters import FeedbackParameters
from feedback_node.sound.devices import Device, find_device
from feedback_node.sound.speaker import Speaker
from kitchen_core.errors import KitchenError
from kitchen_core.logic import Health
from kitchen_core.meal import Meal
from kitchen_core.messages import Cue

if TYPE_CHECKING:
    from feedback_node.sound.microphone import Microphone

_WITHOUT = {
    "output": ("speaker", "so cues are not spoken; they still go to `cues` and `cues/text`"),
    "input": ("microphone", "so nothing is listened to; `heard` still works"),
}


class Audio:
    def __init__(self, parameters: FeedbackParameters) -> None:
        self._missing: list[Health] = []
        self._speaker: Speaker | None = None
        self._microphone: Microphone | None = None
        self._output = self._find("output", parameters.speaker) if parameters.speak else None
        self._input = self._find("input", parameters.microphone) if parameters.listen else None
        if self._output:
            from feedback_node.sound.voice import Voice

            self._voice = Voice(parameters)
        if self._input:
            from feedback_node.sound.transcriber import Transcriber

            self._transcriber = Transcriber(parameters)
            self._transcriber.vocabulary = vocabulary(None)

    @contextmanager
    def running(self, heard: Callable[[str], None]) -> Iterator[None]:
        """The devices are open only within this block. `heard` is called from another thread."""
        with ExitStack() as stack:
            if self._output:
                self._speaker = stack.enter_context(closing(Speaker(self._output, self._voice.speak)))
            if self._input:
                from feedback_node.sound.microphone import Microphone

                speaking = self._speaker.audible if self._speaker else lambda: False
                microphone = Microphone(self._input, self._transcriber.text, heard, speaking)
                self._microphone = stack.enter_context(closing(microphone))
            yield

    def say(self, cue: Cue) -> None:
        if self._speaker:
            self._speaker.say(cue)

    def follow(self, meal: Meal) -> None:
        if self._input:
            self._transcriber.vocabulary = vocabulary(meal)
        if self._speaker:
            undone = {"", *(step.action for step in meal.progress.undone)}
            self._speaker.drop(lambda cue: cue.kind == "next_step" and not cue.question and cue.action not in undone)

    def health(self) -> list[Health]:
        return self._missing + [part.health for part in (self._speaker, self._microphone) if part]

    def _find(self, kind: Literal["input", "output"], name: str) -> Device | None:
        try:
            return find_device(kind, name)
        except KitchenError as error:
            part, consequence = _WITHOUT[kind]
            self._missing.append(Health(part, "warn", f"{error}, {consequence}"))
            return None
