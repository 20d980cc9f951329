"""Feedback's ROS shell."""

from collections.abc import Iterable

from feedback_node.feedback import Feedback
from feedback_node.listening.understanding import load_understanding
from feedback_node.parameters import FeedbackParameters
from feedback_node.sound.audio import Audio
from kitchen_core.logic import Health
from kitchen_core.meal import Meal
from kitchen_core.messages import AddNote, Alert, Correct, Cue, CueText, FinishMeal, Heard, Prediction, StartMeal, View
from kitchen_core.ros.node import KitchenNode


class FeedbackNode(KitchenNode[FeedbackParameters, Feedback]):
    publishes = (Cue, Alert, CueText, Heard)
    subscribes = (Meal, Prediction, View, Heard)
    calls = (StartMeal, FinishMeal, Correct, AddNote)

    def __init__(self) -> None:
        super().__init__(FeedbackParameters)

    def build(self) -> Feedback:
        load_understanding(self.settings.intent_files())
        self._audio = Audio(self.settings)
        self.configured.callback(delattr, self, "_audio")
        return Feedback(self.settings)

    def connect(self) -> None:
        self.activated.enter_context(self._audio.running(lambda text: self.send([Heard(text)])))

    def deliver(self, message: object) -> None:
        if isinstance(message, Meal):
            self._audio.follow(message)
        super().deliver(message)

    def send(self, messages: Iterable[object]) -> None:
        for message in messages:
            if type(message) is Cue:
                super().send([message, CueText(message.text)])
                self._audio.say(message)
            else:
                super().send([message])

    def health(self) -> Iterable[Health]:
        return [*super().health(), *self._audio.health()]
