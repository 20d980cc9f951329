"""The planner's logic: it owns the meal, stores every change, and predicts what comes next."""

from dataclasses import replace
from uuid import uuid4

from kitchen_core.cookbook import find_recipe
from kitchen_core.errors import KitchenError
from kitchen_core.logic import Health
from kitchen_core.meal import Meal
from kitchen_core.messages import ActionEvent, AddNote, ClockJump, Correct, FinishMeal, StartMeal
from kitchen_core.recipe import key
from kitchen_core.store import Store
from planner_node import meal_edits
from planner_node.forecast import Forecast
from planner_node.keeper import Keeper
from planner_node.memory import with_memory
from planner_node.parameters import PlannerParameters
from planner_node.query import Query


class Planner:
    def __init__(self, parameters: PlannerParameters, store: Store, *, station: str = "") -> None:
        self._parameters = parameters
        self._keeper = Keeper(store, station)
        self._recipe = find_recipe(parameters.recipe) if parameters.recipe else None
        self._previous, self.meal = self._keeper.last_two()
        self._forecast = self._prepare(self.meal) if self.meal else None

    def resume(self, now: float) -> list[object]:
        """What to publish on activation: the meal that the `recipe` parameter starts, or else the stored one."""
        recipe, self._recipe = self._recipe, None
        if recipe and not self._carries_on(recipe.name, now):
            self._start(StartMeal(recipe=recipe, id=self._parameters.meal_id), now)
        return self._news(now)

    def handle(self, message: object, now: float) -> list[object]:
        if isinstance(message, StartMeal):
            return self._start(message, now)
        if not self.meal:
            if isinstance(message, FinishMeal | Correct | AddNote):
                raise KitchenError("no meal has started")
            return []
        match message:
            case ActionEvent():
                meal = meal_edits.with_action(self.meal, message, now, self._previous)
            case Correct():
                meal = meal_edits.with_correction(self.meal, message, now)
            case AddNote():
                meal = meal_edits.with_note(self.meal, message.note)
            case ClockJump():
                meal = self.meal.shifted(message.by)
            case FinishMeal():
                meal = meal_edits.ended(self.meal, now, abandoned=message.abandoned)
            case _:
                return []
        return [] if meal == self.meal else self._commit(replace(meal, revision=meal.revision + 1), now)

    def tick(self, now: float) -> list[object]:
        self._keeper.catch_up()
        return []

    def health(self, now: float) -> list[Health]:
        return [self._keeper.health()]

    def question(self) -> Query | None:
        """The query for the rest of the meal, while one is being cooked."""
        return self._forecast.query(self.meal) if self._forecast and self.meal and self.meal.cooking else None

    def completed(self, query: Query) -> Query:
        """The query with all that the planner knows. An empty goal means the current meal."""
        if query.goal:
            return self._remembering(query.grounded(), self.meal.cook if self.meal else self._parameters.cook)
        if not (current := self.question()):
            raise KitchenError("no meal is being cooked: give a `goal`")
        if query.actions:
            current = replace(current, recipe=None, actions=query.actions)
        return replace(current, done=query.done or current.done, horizon=query.horizon, last=query.last)

    def _carries_on(self, dish: str, now: float) -> bool:
        meal = self.meal
        if not meal or not meal.cooking or (key(meal.cook), meal.recipe.name) != (key(self._parameters.cook), dish):
            return False
        changed = max([meal.start, *(entry.end for entry in meal.entries)])
        return 0 <= now - changed < self._parameters.resume_within

    def _start(self, request: StartMeal, now: float) -> list[object]:
        recipe = find_recipe(request.recipe) if isinstance(request.recipe, str) else request.recipe
        meal_id, cook = request.id or uuid4().hex, request.cook or self._parameters.cook
        if not self._keeper.is_new(meal_id):
            return []
        out = self.handle(FinishMeal(abandoned=True), now) if self.meal else []
        earlier = self._keeper.read(lambda store: store.meals_of(cook, 1), list[Meal]())
        meal = Meal(
            id=meal_id,
            cook=cook,
            kitchen=request.kitchen or self._parameters.kitchen,
            recipe=recipe,
            start=now,
            profile=earlier[-1].lasting_notes() if earlier else (),
        )
        self._previous, self._forecast = self.meal, self._prepare(meal)
        return out + self._commit(meal, now)

    def _prepare(self, meal: Meal) -> Forecast:
        return Forecast(self._remembering(Query(goal=meal.recipe.name, recipe=meal.recipe), meal.cook))

    def _remembering(self, query: Query, cook: str) -> Query:
        return self._keeper.read(lambda store: with_memory(query, store, cook), query)

    def _commit(self, meal: Meal, now: float) -> list[object]:
        self._keeper.save(meal)
        self.meal = meal
        return self._news(now)

    def _news(self, now: float) -> list[object]:
        return [self.meal, self._forecast.predict(self.meal, now)] if self.meal and self._forecast else []
