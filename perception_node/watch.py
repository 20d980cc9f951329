"""Watching one meal: from each moment's samples to recognitions and actions, in the meal's kitchen."""

import logging
from collections.abc import Mapping, Sequence

import numpy as np

from kitchen_core.errors import KitchenError
from kitchen_core.logic import Health
from kitchen_core.meal import Meal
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
_LONGEST_PUT_OFF = 1.0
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
        self._most_put_off = min(int(_LONGEST_PUT_OFF / self._period), _MOST_PUT_OFF)
        self._fusion = Fusion()
        self._chances: Floats | None = None
        self._judged = 0.0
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
        if self._chances is None or time - self._judged > (len(self._put_off) + 1.5) * self._period:
            self._put_off = []
        elif len(self._put_off) < self._most_put_off and _unembedded(samples) and self.announcer.knows(self._chances):
            self._put_off.append((time, samples))
            return [self._scorer.recognition(self._chances, min(time, now))]
        self._chances, self._judged = self._judge(time, samples), time
        put_off, self._put_off = self._put_off, []
        if self.announcer.knows(self._chances):
            moments = [(then, self._chances) for then, _ in put_off]
        else:
            self._embed([look for _, earlier in put_off for look in _unembedded(earlier)])
            moments = [(then, self._judge(then, earlier)) for then, earlier in put_off]
        events = [event for moment in [*moments, (time, self._chances)] for event in self.announcer.see(*moment, now)]
        return [self._scorer.recognition(self._chances, min(time, now)), *events]

    def start_over(self, then: float) -> list[object]:
        self._meal_lessons.forget()
        self._chances = None
        return [*self.announcer.start_over(then)]

    def health(self) -> Health:
        values = {"name": self.meal.kitchen, "examples": str(sum(len(lesson.examples) for lesson in self.lessons))}
        return Health("kitchen", "warn", self._fault, values) if self._fault else Health("kitchen", values=values)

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
