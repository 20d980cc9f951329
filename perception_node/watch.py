"""Watching one meal: from each moment's samples to recognitions and actions, in the meal's kitchen."""

import logging
from collections.abc import Mapping, Sequence

import numpy as np

from kitchen_core.errors import KitchenError
from kitchen_core.logic import Health
from kitchen_core.meal import Meal
from kitchen_core.messages import ActionEvent
from perception_node.announcer import Announcer
from perception_node.camera import Look, Sample
from perception_node.durations import usual_durations
from perception_node.fusion import Fusion, Sight
from perception_node.kitchens import Kitchens
from perception_node.lessons import Lesson
from perception_node.meal_lessons import MealLessons
from perception_node.parameters import PerceptionParameters
from perception_node.recognizer import Recognizer
from perception_node.vectors import Floats

_log = logging.getLogger(__name__)

_MOST_PUT_OFF = 2
"""Pictures. Catching up on more would take long enough to delay an action."""
_LONGEST_PUT_OFF, _FRAMES_STOPPED = 1.0, 2.0
"""Seconds."""


class Watch:
    def __init__(self, parameters: PerceptionParameters, recognizer: Recognizer, meal: Meal, *, keep: bool) -> None:
        self.meal = meal
        self.lessons: tuple[Lesson, ...] = ()
        self._recognizer, self._encoder = recognizer, recognizer.encoder
        self._learns, self._keeps = parameters.learn_from_meals, keep
        self._kitchens = Kitchens()
        self._fault = ""
        try:
            self.lessons = tuple(self._kitchens.lessons(meal.kitchen, self._encoder.space))
            self._report(self._kitchens.unusable(meal.kitchen, self._encoder.space) if meal.kitchen else "")
        except KitchenError as error:
            self._report(f"{error}; going on untaught")
        self._scorer = recognizer.scorer(meal.recipe.actions, self.lessons)
        self._meal_lessons = MealLessons(meal)
        self._period = parameters.sample_period
        self._fusion = Fusion(recognizer.like_work)
        self._chances: Floats | None = None
        self._seen = 0.0
        self._put_off: list[tuple[float, Mapping[str, Sample]]] = []
        self.announcer = Announcer(parameters, meal, self._scorer.twins)
        self.announcer.follow(meal, usual_durations(meal, self.lessons))

    def follow(self, meal: Meal, now: float) -> None:
        self.meal = meal
        for lesson in self._meal_lessons.follow(meal, now) if self._learns else ():
            self._learn(lesson)
        self.announcer.follow(meal, usual_durations(meal, self.lessons))

    def see(self, time: float, samples: Mapping[str, Sample], now: float) -> list[object]:
        """While the pictures only bear out what is known, moments are put off, and judged only if that changes.

        An action must last longer than that to be announced, so it is announced no later.
        """
        if not any(sample.look for sample in samples.values()) or not self.announcer.wanted:
            return []
        self._seen = time
        if self._chances is not None and self._may_put_off(samples) and self.announcer.knows(self._chances):
            self._put_off.append((time, samples))
            return [self._scorer.recognition(self._chances, min(time, now))]
        chances = self._chances = self._judge(time, samples)
        earlier = self._catch_up(now, chances if self.announcer.knows(chances) else None)
        return [self._scorer.recognition(chances, min(time, now)), *earlier, *self.announcer.see(time, chances, now)]

    def wait(self, now: float) -> list[ActionEvent]:
        if now - self._seen < _FRAMES_STOPPED:
            return self.announcer.wait(now)
        self._chances = None
        return [*self._catch_up(now), *self.announcer.wait(now)]

    def finish(self, now: float) -> list[ActionEvent]:
        return [*self._catch_up(now), *self.announcer.finish(now)]

    def start_over(self, then: float) -> list[object]:
        events = [*self._catch_up(then), *self.announcer.start_over(then)]
        self._meal_lessons.forget()
        self._chances = None
        return [*events]

    def health(self) -> Health:
        values = {"name": self.meal.kitchen, "examples": str(sum(len(lesson.examples) for lesson in self.lessons))}
        return Health("kitchen", "warn", self._fault, values) if self._fault else Health("kitchen", values=values)

    def _may_put_off(self, samples: Mapping[str, Sample]) -> bool:
        moments = [samples, *(earlier for _, earlier in self._put_off)]
        pictures = sum(len(_unembedded(moment)) for moment in moments)
        return len(moments) <= pictures <= _MOST_PUT_OFF and len(moments) * self._period <= _LONGEST_PUT_OFF

    def _catch_up(self, now: float, assumed: Floats | None = None) -> list[ActionEvent]:
        """Gives the tracker the moments that were put off, with `assumed` chances or else their own."""
        put_off, self._put_off = self._put_off, []
        if assumed is None:
            self._embed([look for _, samples in put_off for look in _unembedded(samples)])
        moments = [(time, self._judge(time, samples) if assumed is None else assumed) for time, samples in put_off]
        return [event for time, chances in moments for event in self.announcer.see(time, chances, now)]

    def _judge(self, time: float, samples: Mapping[str, Sample]) -> Floats:
        self._embed(_unembedded(samples))
        sights = [sight for camera, sample in samples.items() if (sight := Sight.of(camera, sample))]
        views = self._scorer.log_chances([sight.embedding for sight in sights])
        for sight, view in zip(sights, views, strict=True):
            self._meal_lessons.remember(time, sight.embedding, np.exp(view))
        return self._fusion.fuse(sights, views)

    def _embed(self, looks: Sequence[Look]) -> None:
        """They go to the model together."""
        pictures = {look: look.picture for look in looks if look.picture is not None}
        for look, embedding in zip(pictures, self._encoder.embed(list(pictures.values())), strict=True):
            look.embedding, look.picture = embedding, None

    def _learn(self, lesson: Lesson) -> None:
        others = tuple(known for known in self.lessons if known.entry != lesson.entry)
        if not lesson.examples and others == self.lessons:
            return
        self.lessons = (*others, lesson)
        self._scorer = self._recognizer.scorer(self.meal.recipe.actions, self.lessons)
        if self._keeps and self.meal.kitchen:
            try:
                self._kitchens.add(self.meal.kitchen, lesson, model=self._encoder.name, space=self._encoder.space)
            except KitchenError as error:
                self._report(f"{error}; what this meal teaches will not last")

    def _report(self, fault: str) -> None:
        if fault and fault != self._fault:
            self._fault = fault
            _log.warning("%s", fault)


def _unembedded(samples: Mapping[str, Sample]) -> list[Look]:
    return [sample.look for sample in samples.values() if sample.look and not sample.look.embedding]
