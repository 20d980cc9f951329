"""Feedback's ROS shell."""

from collections.abc import Iterable

from feedback_node.feedback import Feedback
from feedback_node.parameters import FeedbackParameters
from kitchen_core.meal import Meal
from kitchen_core.messages import AddNote, Alert, Correct, Cue, CueText, FinishMeal, Heard, Prediction, StartMeal, View
from kitchen_core.ros.node import KitchenNode


class FeedbackNode(KitchenNode[FeedbackParameters, Feedback]):
    publishes = (Cue, Alert, CueText)
    subscribes = (Meal, Prediction, View, Heard)
    calls = (StartMeal, FinishMeal, Correct, AddNote)

    def __init__(self) -> None:
        super().__init__(FeedbackParameters)

    def build(self) -> Feedback:
        return Feedback(self.settings)

    def send(self, messages: Iterable[object]) -> None:
        for message in messages:
            super().send([message, CueText(message.text)] if type(message) is Cue else [message])
