"""The planner's logic: it owns the meal, stores every change, and predicts what comes next."""

from dataclasses import replace
from uuid import uuid4

from kitchen_core.cookbook import find_recipe
from kitchen_core.errors import KitchenError
from kitchen_core.logic import Health
from kitchen_core.meal import Meal
from kitchen_core.messages import ActionEvent, AddNote, Correct, FinishMeal, Prediction, Ranked, StartMeal
from kitchen_core.recipe import key
from kitchen_core.store import Store
from planner_node import meal_edits
from planner_node.parameters import PlannerParameters


class Planner:
    def __init__(self, parameters: PlannerParameters, store: Store, *, station: str = "") -> None:
        self._parameters = parameters
        self._store = store
        self._station = station
        self._recipe = find_recipe(parameters.recipe) if parameters.recipe else None
        self.meal = store.last(station)
        self._earlier = store.meals_of(self.meal.cook) if self.meal else []

    def resume(self, now: float) -> list[object]:
        """What to publish on activation: the meal that the `recipe` parameter starts, or else the stored one."""
        recipe, self._recipe = self._recipe, None
        if recipe and not self._carries_on(recipe.name, now):
            self._start(StartMeal(recipe=recipe, id=self._parameters.meal_id), now)
        return [self.meal, self._predict(self.meal, now)] if self.meal else []

    def handle(self, message: object, now: float) -> list[object]:
        if isinstance(message, StartMeal):
            return self._start(message, now)
        if not self.meal:
            if isinstance(message, FinishMeal | Correct | AddNote):
                raise KitchenError("no meal has started")
            return []
        match message:
            case ActionEvent():
                meal = meal_edits.with_action(self.meal, message, now)
            case Correct():
                meal = meal_edits.with_correction(self.meal, message, now)
            case AddNote():
                meal = meal_edits.with_note(self.meal, message.note)
            case FinishMeal():
                meal = meal_edits.ended(self.meal, now, abandoned=message.abandoned)
            case _:
                return []
        return [] if meal == self.meal else self._commit(replace(meal, revision=meal.revision + 1), now)

    def tick(self, now: float) -> list[object]:
        return []

    def health(self, now: float) -> list[Health]:
        return []

    def _carries_on(self, dish: str, now: float) -> bool:
        meal = self.meal
        if not meal or not meal.cooking or (key(meal.cook), meal.recipe.name) != (key(self._parameters.cook), dish):
            return False
        changed = max([meal.start, *(entry.end for entry in meal.entries)])
        return 0 <= now - changed < self._parameters.resume_within

    def _start(self, request: StartMeal, now: float) -> list[object]:
        recipe = find_recipe(request.recipe) if isinstance(request.recipe, str) else request.recipe
        if request.id and self._store.has(request.id):
            return []
        out = self.handle(FinishMeal(abandoned=True), now) if self.meal else []
        cook = request.cook or self._parameters.cook
        self._earlier = self._store.meals_of(cook)
        meal = Meal(
            id=request.id or uuid4().hex,
            cook=cook,
            kitchen=request.kitchen or self._parameters.kitchen,
            recipe=recipe,
            start=now,
            profile=self._earlier[-1].lasting_notes() if self._earlier else (),
        )
        return out + self._commit(meal, now)

    def _commit(self, meal: Meal, now: float) -> list[object]:
        self._store.save(meal, station=self._station)
        self.meal = meal
        return [meal, self._predict(meal, now)]

    def _predict(self, meal: Meal, now: float) -> Prediction:
        usual = [m for m in self._earlier if m.state == "finished" and m.recipe.name == meal.recipe.name]
        order = [entry.step for entry in usual[-1].done] if usual else []
        order += [step.id for step in meal.recipe.steps]
        ready = sorted(meal.progress.ready, key=lambda step: order.index(step.id)) if meal.cooking else []
        ranked = tuple(Ranked(step.action, 0.5 ** (place + 1)) for place, step in enumerate(ready))
        finished = 1 - sum(item.probability for item in ranked)
        plan = tuple(item.action for item in ranked[:1])
        return Prediction(stamp=now, meal=meal.id, revision=meal.revision, next=ranked, finished=finished, plan=plan)
