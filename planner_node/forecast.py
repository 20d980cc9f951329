"""The immediate prediction for a meal. It uses no model and no clock, so it is the same on every computer."""

from dataclasses import replace

from kitchen_core.meal import Meal
from kitchen_core.messages import Prediction
from planner_node.bank import Bank
from planner_node.fusion.predictor import Predictor
from planner_node.fusion.search import outline
from planner_node.query import Answer, Query


class Forecast:
    """Made when the meal starts, from a query that holds its recipe and the earlier meals."""

    def __init__(self, known: Query) -> None:
        self._known = known
        self._predictor = Predictor(known, Bank(known))
        self._latest: tuple[object, Answer] = (None, Answer())

    def query(self, meal: Meal) -> Query:
        return replace(self._known, done=tuple(entry.action for entry in meal.done), left_out=frozenset(meal.left_out))

    def predict(self, meal: Meal, now: float) -> Prediction:
        answer = self._answer(meal) if meal.cooking else Answer(finished=1.0)
        return Prediction(stamp=now, meal=meal.id, revision=meal.revision, **vars(answer))

    def _answer(self, meal: Meal) -> Answer:
        """Notes and finished actions change the meal but mostly not the answer, which is then not worked out again."""
        bank = self._predictor.bank
        history = [bank.places[entry.step] for entry in meal.done]
        certainty = [1.0 if entry.status == "confirmed" else entry.confidence for entry in meal.done]
        if (state := (history, certainty, meal.left_out)) != self._latest[0]:
            bank.left_out = frozenset(meal.left_out)
            answer = self._predictor.rank(history, certainty)
            ready = {step.action for step in meal.progress.ready}
            likely = (item for item in answer.next if meal.progress.left or item.probability > answer.finished)
            step = next((meal.progress.step_for(item.action) for item in likely if item.action in ready), None)
            plan = outline(self._predictor, history, bank.places[step.id] if step else None)
            self._latest = state, replace(answer, plan=bank.names(plan))
        return self._latest[1]
