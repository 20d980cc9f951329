from dataclasses import replace

import pytest

from kitchen_core.cookbook import find_recipe
from kitchen_core.meal import Meal
from kitchen_core.messages import ActionEvent, View
from kitchen_tools.simulation.scenes import RECIPE, draw
from perception_node.frames import Frame
from perception_node.parameters import PerceptionParameters
from perception_node.perception import Perception
from perception_node.recognizer import Recognizer


@pytest.fixture(scope="session")
def recognizer():
    """The real model. A picture is embedded once for all the tests."""
    return Recognizer(PerceptionParameters(), cache={})


class Studio:
    """Films the drawn kitchen for the real logic. A camera is given a scene's name, or a function of the time."""

    def __init__(self, recognizer, meal=None, now=100.0, keep_lessons=False, **parameters):
        self.perception = Perception(PerceptionParameters(**parameters), recognizer, keep_lessons=keep_lessons)
        self.now, self.said = now, []
        self.meal = meal or Meal(id="m", kitchen="flat", recipe=find_recipe(RECIPE), start=now)
        self.send(self.meal)

    def send(self, message):
        self.said += self.perception.handle(message, self.now)

    def change_meal(self, **changes):
        self.meal = replace(self.meal, **changes)
        self.send(self.meal)

    def film(self, seconds, stamps=None, **cameras):
        for _ in range(round(seconds * 2)):
            self.said += self.perception.tick(self.now)
            for camera, scene in cameras.items():
                picture = draw(scene, self.now % 1) if isinstance(scene, str) else scene(self.now % 1)
                frame = Frame(camera, (stamps or {}).get(camera, float)(self.now), lambda picture=picture: picture)
                if self.perception.wants(frame, self.now):
                    self.send(frame)
            self.now += 0.5

    @property
    def events(self):
        return [message for message in self.said if isinstance(message, ActionEvent)]

    @property
    def actions(self):
        return [event.action for event in self.events if event.phase == "started"]

    @property
    def view(self):
        return [message for message in self.said if isinstance(message, View)][-1]

    @property
    def states(self):
        return tuple(camera.state for camera in self.view.cameras)


@pytest.fixture
def studio(recognizer):
    return lambda **options: Studio(recognizer, **options)
