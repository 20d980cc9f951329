"""Watching one meal: from each moment's samples to recognitions and actions, in the meal's kitchen."""

import logging
from collections.abc import Sequence

import numpy as np

from kitchen_core.errors import KitchenError
from kitchen_core.logic import Health
from kitchen_core.meal import Meal
from perception_node.announcer import Announcer
from perception_node.camera import Sample
from perception_node.durations import usual_durations
from perception_node.fusion import fuse
from perception_node.kitchens import Kitchens
from perception_node.lessons import Lesson
from perception_node.meal_lessons import MealLessons
from perception_node.parameters import PerceptionParameters
from perception_node.recognizer import Recognizer

_log = logging.getLogger(__name__)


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
        self.announcer = Announcer(parameters, meal, self._scorer.twins)
        self.announcer.follow(meal, usual_durations(meal, self.lessons))

    def follow(self, meal: Meal, now: float) -> None:
        self.meal = meal
        for lesson in self._meal_lessons.follow(meal, now) if self._learns else ():
            self._learn(lesson)
        self.announcer.follow(meal, usual_durations(meal, self.lessons))

    def see(self, time: float, samples: Sequence[Sample], now: float) -> list[object]:
        """The views that changed go to the model together."""
        looks = [sample.look for sample in samples if sample.look]
        if not looks or not self.announcer.wanted:
            return []
        new = [(look, look.picture) for look in looks if look.picture is not None]
        for (look, _), embedding in zip(new, self._encoder.embed([picture for _, picture in new]), strict=True):
            look.embedding, look.picture = embedding, None
        embeddings = [look.embedding for look in looks if look.embedding]
        views = self._scorer.log_chances(embeddings)
        for view, embedding in zip(views, embeddings, strict=True):
            self._meal_lessons.remember(time, embedding, np.exp(view))
        still = [sample.still for sample in samples if sample.look]
        chances = fuse(views, embeddings, [look.glimpse.clarity for look in looks], still)
        return [self._scorer.recognition(chances, min(time, now)), *self.announcer.see(time, chances, now)]

    def start_over(self, then: float) -> list[object]:
        self._meal_lessons.forget()
        return [*self.announcer.start_over(then)]

    def health(self) -> Health:
        values = {"name": self.meal.kitchen, "examples": str(sum(len(lesson.examples) for lesson in self.lessons))}
        return Health("kitchen", "warn", self._fault, values) if self._fault else Health("kitchen", values=values)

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
