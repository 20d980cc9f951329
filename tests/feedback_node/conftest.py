"""The real planner and feedback in one process, on a clock that the test advances."""

import itertools

import pytest

from feedback_node.feedback import Feedback
from feedback_node.parameters import FeedbackParameters
from kitchen_core.messages import ActionEvent, Alert, Cue, FinishMeal, Heard, StartMeal, View
from kitchen_core.recipe_file import parse_recipe
from kitchen_core.store import Store
from kitchen_tools.replay.assistant import Assistant
from planner_node.parameters import PlannerParameters
from planner_node.planner import Planner


class Cooking:
    """Each method that lets time pass, or speaks, returns the cues that it caused."""

    def __init__(self, recipe=None, **parameters):
        self.parameters = FeedbackParameters(**parameters)
        self.planner = Planner(PlannerParameters(), Store())
        self.nodes = [self.planner, Feedback(self.parameters)]
        self.messages = []
        self.assistant = Assistant(self.nodes, lambda message, _: self.messages.append(message), now=1000.0)
        self._ids = itertools.count()
        if recipe:
            self.start(recipe)

    @property
    def now(self):
        return self.assistant.now

    @property
    def meal(self):
        return self.planner.meal

    @property
    def cues(self):
        return [message for message in self.messages if type(message) is Cue]

    @property
    def alerts(self):
        return [message for message in self.messages if type(message) is Alert]

    def start(self, recipe, cook="Ann"):
        """A cookbook name, YAML with `steps`, or a recipe."""
        recipe = parse_recipe(recipe) if isinstance(recipe, str) and "steps:" in recipe else recipe
        return self.send(StartMeal(recipe=recipe, cook=cook))

    def send(self, message):
        before = len(self.cues)
        self.assistant.send(message)
        return self.cues[before:]

    def wait(self, seconds):
        before = len(self.cues)
        self.assistant.advance(self.now + seconds)
        return self.cues[before:]

    def do(self, *actions, seconds=10.0, confidence=1.0):
        before = len(self.cues)
        for action in actions:
            name = str(next(self._ids))
            self.send(ActionEvent(stamp=self.now, action=action, id=name, confidence=confidence))
            self.wait(seconds)
            self.send(ActionEvent(stamp=self.now, action=action, id=name, confidence=confidence, phase="finished"))
        return self.cues[before:]

    def say(self, text):
        """The reply, or None."""
        return next(iter(self.send(Heard(text))), None)

    def view(self, *, can_see=True, moving=True, busy=False):
        self.send(View(stamp=self.now, can_see=can_see, moving=moving, busy=busy))

    def finish(self):
        self.send(FinishMeal())

    def stop_feedback(self):
        del self.nodes[1:]

    def restart_feedback(self):
        """The new node gets only the latched messages."""
        self.nodes[1:] = [Feedback(self.parameters)]
        latched = {type(m): m for m in self.messages if type(m).__name__ in ("Meal", "Prediction", "View")}
        for message in latched.values():
            self.assistant.send(*self.nodes[1].handle(message, self.now))


@pytest.fixture(scope="session")
def cooking():
    """`cooking("tea", stall_after=30)` starts a meal."""
    return Cooking
