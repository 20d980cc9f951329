import queue
import threading
from types import SimpleNamespace

from kitchen_core.messages import Prediction, Ranked
from planner_node.query import Answer, Query
from planner_node.refiner import Refiner


def test_a_new_prediction_cancels_the_search_and_only_the_plan_is_refined():
    searching, overtaken, published, completed = threading.Event(), threading.Event(), queue.Queue(), []

    def answer(query, check):
        searching.set()
        overtaken.wait()
        check()
        completed.append(query.goal)
        return Answer(next=(Ranked("other", 1.0),), plan=(query.goal,))

    refiner = Refiner(SimpleNamespace(answer=answer), published.put)
    old, new = (Prediction(revision=revision, next=(Ranked("stir", 1.0),)) for revision in (1, 2))
    refiner.announce(old, Query(goal="old"))
    searching.wait()
    refiner.announce(new, Query(goal="new"))
    overtaken.set()
    refined = Prediction(revision=2, next=new.next, plan=("new",), refined=True)
    assert [published.get(timeout=60) for _ in range(3)] == [old, new, refined]
    assert completed == ["new"]
    refiner.close()
