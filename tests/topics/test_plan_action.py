"""The `plan` action, background refinement and the planner's faults, over DDS."""

import pytest
from action_msgs.msg import GoalStatus
from rclpy.action import ActionClient
from sensor_msgs.msg import Image

from kitchen_assistant.action import Plan
from kitchen_core.messages import ActionEvent, Prediction
from kitchen_tools.simulation.scenes import ACTIONS, RECIPE, draw

SMALL = "HuggingFaceTB/SmolLM2-135M-Instruct"


@pytest.fixture
def ask(kitchen):
    """Sends a goal, and returns its handle. The plans that were reported on the way collect in `ask.reports`."""
    client = ActionClient(kitchen.node, Plan, "plan")

    def send(**fields):
        kitchen.wait_until(client.server_is_ready, "the plan action")
        return finish(kitchen, client.send_goal_async(Plan.Goal(**fields), lambda m: send.reports.append(m.feedback)))

    send.reports = []
    return send


def finish(kitchen, future):
    kitchen.wait_until(future.done, "the plan action's answer")
    return future.result()


def health(kitchen, part, level):
    def found():
        status = kitchen.health.get("planner", {}).get(part)
        return status if status and status.level == level else None

    return kitchen.wait_until(found, f"{part} to be {level}").message


def test_plans_are_refined_made_on_request_and_cancelled(kitchen, ask):
    kitchen.start(planner={"recipe": "tea", "language_model": SMALL})
    kitchen.publish(ActionEvent(action="fill kettle"))
    at_once, refined = (kitchen.wait_for(Prediction, lambda p, r=r: (p.revision, p.refined) == (1, r)) for r in (0, 1))
    assert refined.next == at_once.next
    assert "switch on kettle" in refined.plan

    current = finish(kitchen, ask().get_result_async())
    assert (current.status, tuple(current.result.plan)) == (GoalStatus.STATUS_SUCCEEDED, refined.plan)
    other = finish(kitchen, ask(goal="pasta salad", done=["pour water into pot"], horizon=2).get_result_async())
    assert other.result.plan == ["turn on stove", "boil pasta"]
    refused = finish(kitchen, ask(method="guess").get_result_async())
    assert refused.status == GoalStatus.STATUS_ABORTED
    assert "unknown method 'guess'" in refused.result.message

    slow = ask(goal="soup", actions=["chop", "stir"], horizon=200, method="llm-ic")
    kitchen.wait_until(lambda: any({"chop", "stir"} & set(report.plan) for report in ask.reports), "progress")
    kitchen.publish(ActionEvent(action="switch on kettle"))
    kitchen.wait_for(Prediction, lambda prediction: prediction.revision == 2)
    slow.cancel_goal_async()
    assert finish(kitchen, slow.get_result_async()).status == GoalStatus.STATUS_CANCELED


def test_two_pictures_give_the_plans_ends(kitchen, ask):
    def image(action):
        height, width, _ = (picture := draw(action, 1.0)).shape
        return Image(height=height, width=width, encoding="rgb8", step=3 * width, data=picture.tobytes())

    kitchen.start("perception", planner={"language_model": "/no/such/model"})
    goal = ask(goal=RECIPE, start_image=image(ACTIONS[0]), goal_image=image(ACTIONS[-1]))
    plan = finish(kitchen, goal.get_result_async()).result.plan
    assert plan[-1] == ACTIONS[-1]
    assert ACTIONS[0] not in plan


def test_with_no_model_and_a_damaged_store_the_cook_still_gets_predictions(kitchen, home):
    home.mkdir()
    (home / "meals.sqlite3").write_bytes(b"damaged" * 100)
    kitchen.start(planner={"recipe": "tea", "language_model": "/no/such/model"})
    kitchen.publish(ActionEvent(action="fill kettle"))
    assert kitchen.wait_for(Prediction, lambda prediction: prediction.revision == 1).next
    assert "/no/such/model" in health(kitchen, "language model", "warn")
    assert "not a database" in health(kitchen, "store", "error")
    assert (home / "meals.sqlite3").read_bytes() == b"damaged" * 100
