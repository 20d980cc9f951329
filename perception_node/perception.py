"""Perception's logic: samples the cameras, pairs their frames by time, and says what they can see."""

import math
from dataclasses import replace

from kitchen_core.errors import KitchenError
from kitchen_core.logic import Health
from kitchen_core.meal import Meal
from kitchen_core.messages import CAMERAS, CameraView, ClockJump, Prediction, View
from perception_node.camera import HOLD, Camera
from perception_node.frames import Frame
from perception_node.parameters import PerceptionParameters
from perception_node.recognizer import Recognizer
from perception_node.stamps import Sampler
from perception_node.watch import Watch
from perception_node.work import Work

_PATIENCE = 0.9
"""Seconds that a moment waits for the other camera's frame."""
_WENT_BACK = 0.25
_FIRST_FRAMES_WITHIN = 5.0


class Perception:
    """What a meal teaches is used at once, but stored only with `keep_lessons`, so that a replay changes no kitchen."""

    def __init__(
        self, parameters: PerceptionParameters, recognizer: Recognizer | None = None, *, keep_lessons: bool = False
    ) -> None:
        self.recognizer = recognizer or Recognizer(parameters)
        self.watch: Watch | None = None
        self.view: View | None = None
        self._parameters, self._period, self._keep_lessons = parameters, parameters.sample_period, keep_lessons
        self._samplers = {name: Sampler(self._period) for name in CAMERAS}
        self._work = Work(self.recognizer.like_work)
        self._prediction = Prediction()
        self._now = -math.inf
        self._began: float | None
        self._closed: float
        self._start_over()

    def wants(self, frame: Frame, now: float) -> bool:
        """Only a wanted frame is decoded. It goes to `handle`, which may run in another thread."""
        return self._samplers[frame.camera].wants(frame.stamp, now)

    def handle(self, message: object, now: float) -> list[object]:
        if isinstance(message, Frame):
            return self._take(message, now)
        if isinstance(message, Meal):
            return self._follow(message, now)
        if isinstance(message, ClockJump):  # Carries on as after a restart, with the meal on the new clock.
            watch, self.watch, self._now = self.watch, None, now
            self._start_over()
            return self._follow(watch.meal.shifted(message.by), now) if watch else []
        if isinstance(message, Prediction) and not message.refined:
            self._prediction = message
            self._predict()
        return []

    def tick(self, now: float) -> list[object]:
        out = [*self._advance(now), *self._close_moments(now)]
        return [*out, *(self.watch.wait(now) if self.watch else ()), *self._view(now)]

    def health(self, now: float) -> list[Health]:
        encoder = self.recognizer.encoder
        values = {"name": encoder.name, "runs in": encoder.towers.description}
        model = Health("model", "warn" if encoder.fault else "ok", encoder.fault or "ok", values)
        return [model, *([self.watch.health()] if self.watch else ())]

    def _follow(self, meal: Meal, now: float) -> list[object]:
        out = self._advance(now)
        if self.watch and (self.watch.meal.id, self.watch.meal.recipe) == (meal.id, meal.recipe):
            ended = self.watch.meal.cooking and not meal.cooking
            self.watch.follow(meal, now)
            return [*out, *(self.watch.finish(now) if ended else ())]
        if self.watch:
            out += self.watch.finish(now)
        self.watch = None  # So that a recipe which is refused leaves no other recipe's actions being announced.
        self.watch = Watch(self._parameters, self.recognizer, meal, keep=self._keep_lessons)
        self._predict()
        return [*out, *(self.watch.announcer.resume(now) if now else ())]

    def _predict(self) -> None:
        if self.watch and self._prediction.meal == self.watch.meal.id:
            self.watch.announcer.predict(self._prediction)

    def _take(self, frame: Frame, now: float) -> list[object]:
        try:  # Before anything changes, so that a corrupt frame loses no message.
            picture = frame.read()
        except KitchenError as error:
            raise KitchenError(f"{frame.camera} camera: {error}") from None
        out = self._advance(now)
        sample = self._cameras[frame.camera].take(picture, frame.stamp, now)
        # A slow camera's last sample stands in for the moments that it has passed over.
        passed = range(sample.moment - int(HOLD / self._period), sample.moment + 1)
        self._open.update(moment for moment in passed if moment > self._closed)
        return [*out, *self._close_moments(now), *self._view(now)]

    def _close_moments(self, now: float) -> list[object]:
        """A moment is judged once each camera that keeps pace has given its frame."""
        out: list[object] = []
        for moment in sorted(self._open):
            time = moment * self._period
            if now - time < _PATIENCE and any(camera.is_awaited(moment) for camera in self._cameras.values()):
                break
            self._open.remove(moment)
            self._closed = moment
            if self.watch:
                samples = {name: one for name, camera in self._cameras.items() if (one := camera.sample_at(moment))}
                out += self.watch.see(time, samples, now)
                for name, sample in samples.items():
                    if sample.look:
                        self._work.see(name, sample.look, now)
        return out

    def _view(self, now: float) -> list[View]:
        """Only when it changes. At the start, the cameras get a little time before they are called absent."""
        cameras = tuple(CameraView(name, camera.state(now)) for name, camera in self._cameras.items())
        if self._began is None:
            self._began = now
        if now - self._began < _FIRST_FRAMES_WITHIN and all(camera.state == "absent" for camera in cameras):
            return []
        view = View(
            stamp=now,
            can_see=any(camera.can_see(now) for camera in self._cameras.values()),
            moving=any(camera.moving(now) for camera in self._cameras.values()),
            busy=self._work.busy(now),
            cameras=cameras,
        )
        if self.view and replace(self.view, stamp=now) == view:
            return []
        self.view = view
        return [view]

    def _advance(self, now: float) -> list[object]:
        then, self._now = self._now, now
        if self.watch and now and not then:  # A simulated clock reads zero until it is first heard.
            return [*self.watch.announcer.resume(now)]
        if now >= then - _WENT_BACK:
            return []
        self._start_over()
        return self.watch.start_over(then) if self.watch else []

    def _start_over(self) -> None:
        self._cameras = {name: Camera(self._period) for name in CAMERAS}
        self._open: set[int] = set()
        self._closed = -math.inf
        self._began = None
