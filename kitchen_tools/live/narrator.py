"""Tells the terminal what the assistant saw, predicted and said."""

import time

from kitchen_core.meal import Meal
from kitchen_core.messages import ActionEvent, Alert, Cue, Heard, Prediction, Ranked


class Narrator:
    def __init__(self) -> None:
        self._began = time.monotonic()
        self._meal = ("", "")
        self._next = ""

    def __call__(self, message: object) -> None:
        match message:
            case Meal() if (message.id, message.state) != self._meal:
                self._meal = (message.id, message.state)
                self.tell("meal", f"{message.recipe.name}: {message.state}")
            case ActionEvent(phase="started"):
                self.tell("seen", f"{message.action} ({message.confidence:.0%})")
            case Prediction(next=(first, *_)):
                best = first if first.probability > message.finished else Ranked("the meal's end", message.finished)
                if best.action != self._next:
                    self._next = best.action
                    self.tell("predicted", f"{best.action} ({best.probability:.0%})")
            case Heard():
                self.tell("heard", f'"{message.data}"')
            case Cue():
                self.tell("alert" if isinstance(message, Alert) else "said", f'"{message.text}" ({message.kind})')

    def tell(self, what: str, text: str) -> None:
        print(f"{time.monotonic() - self._began:6.1f} s  {what:<9}  {text}\n", end="", flush=True)
