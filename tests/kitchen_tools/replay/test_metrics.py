"""Each metric against a small example that is worked out here."""

from collections import Counter

import pytest

from kitchen_core.action_log import LoggedAction, LoggedMeal
from kitchen_core.messages import Cue, Prediction, Ranked
from kitchen_core.recipe_file import parse_recipe
from kitchen_tools.replay.metrics.figures import Bootstrap, figures
from kitchen_tools.replay.metrics.segments import Segment, segments
from kitchen_tools.replay.metrics.tally import Tally, tally
from kitchen_tools.replay.metrics.verdict import judge
from kitchen_tools.replay.report.errors import find_errors
from kitchen_tools.replay.trace import Action, Trace

RECIPE = parse_recipe("""
name: soup
steps:
  - cut
  - {action: boil, after: [cut], timer: 100 s}
  - {action: salt, once: true}
  - {action: serve, after: [boil]}
""")


def labels(*rows):
    return LoggedMeal(actions=tuple(LoggedAction(start=a, end=b, action=action) for a, b, action in rows))


def saw(start, end, action, announced=None, expected=()):
    return Action(start=start, end=end, action=action, announced=announced or start, expected=ranking(expected))


def ranking(actions):
    return tuple(Ranked(action, 0.5**place) for place, action in enumerate(actions, start=1))


def cue(time, kind, action=""):
    return Cue(stamp=time, kind=kind, action=action, text=f"{kind} {action}")


def scored(truth, end, **trace):
    trace = Trace(end=end, finished=end, **trace)
    return figures([tally(trace, judge(trace, truth, RECIPE, stall=60))])


def test_where_actions_overlap_the_later_one_has_the_frames():
    found = segments([(1, 8, "boil"), (2, 4, "cut"), (8, 9, "boil"), (9.5, 9.5, "salt")], 0, 10)
    spans = [(0, 1, ""), (1, 2, "boil"), (2, 4, "cut"), (4, 9, "boil"), (9, 10, "")]
    assert found == [Segment(a * 1000, b * 1000, action) for a, b, action in spans]


def test_recognition():
    # second  0    10   20   30   40   50   60   70   80   90   100
    # truth   |cut......|    |boil.....|    |salt.....|    |serve|      and "wash up", which is no step, at 50
    # seen    |cut.....|          |bo|      |s|serve.|
    truth = labels((0, 20, "Cut"), (30, 50, "boil"), (50, 60, "wash up"), (60, 80, "salt"), (90, 100, "serve"))
    seen = [saw(0, 18, "cut", 1), saw(40, 46, "boil", 42), saw(60, 63, "salt", 62), saw(63, 78, "serve", 65)]
    found = scored(truth, 100, actions=seen)
    assert found["frame_accuracy"] == 18 + 6 + 3 + 30  # The three steps, and the 30 s in which neither has one.
    assert found["edit_score"] == 100  # The orders are the same.
    # The overlaps are 18/20, 6/20, 3/20 and 0, among 4 true and 4 recognised segments.
    assert (found["f1_10"], found["f1_25"], found["f1_50"]) == (75, 50, 25)
    assert found["delay"] == 2  # The median of 1, 12 and 2. "serve" was never seen while it was done.
    assert found["false_per_hour"] == 36  # One in 100 s.


def test_a_step_that_is_seen_in_two_pieces_counts_once_and_costs_an_edit():
    seen = [saw(0, 9, "cut"), saw(11, 20, "cut"), saw(20, 30, "boil")]
    found = scored(labels((0, 20, "cut"), (20, 30, "boil")), 30, actions=seen)
    assert found["edit_score"] == pytest.approx(100 * (1 - 1 / 3), abs=1e-3)
    assert found["f1_25"] == 80  # Precision 2/3, recall 2/2.
    assert found["f1_50"] == 40  # Each piece has only 9/20: precision 1/3, recall 1/2.


def test_seeing_nothing_scores_zero_and_has_no_delay():
    found = scored(labels((0, 10, "cut")), 40)
    assert (found["frame_accuracy"], found["edit_score"], found["f1_10"]) == (75, 0, 0)
    assert "delay" not in found


def test_prediction_is_what_was_expected_just_before_each_true_start():
    expected = {0: ["cut", "salt"], 12: ["salt", "serve", "boil"], 19: ["salt", "serve"], 45: ["boil", "cut", "salt"]}
    predictions = [Prediction(stamp=time, next=ranking(actions)) for time, actions in expected.items()]
    # "boil" is announced a second before its label starts, by when the prediction has moved on.
    seen = [saw(10, 15, "cut", 12), saw(18, 25, "boil", 19, expected[12])]
    truth = labels((10, 15, "cut"), (20, 25, "boil"), (30, 35, "salt"), (50, 55, "serve"))
    found = scored(truth, 60, actions=seen, predictions=predictions)
    assert (found["steps"], found["top_1"], found["top_3"]) == (4, 50, 75)  # First, third, first and absent.


def test_cues():
    truth = labels(
        (0, 10, "salt"),
        (20, 30, "boil"),  # Mistake 1, until 50: "cut" was skipped.
        (50, 60, "cut"),
        (200, 210, "salt"),  # Mistake 2: a stall, from the timer's end at 120. Mistake 3: "salt" a second time.
    )  # Mistake 4: the meal ends at 240 without "serve".
    cues = [
        cue(5, "next_step", "cut"),  # Needless: the cook is busy.
        cue(24, "missed_step", "cut"),  # Helps with 1 after 4 s.
        cue(90, "next_step", "serve"),  # Needless: the timer explains the wait.
        cue(100, "answer", "serve"),
        cue(150, "next_step", "cut"),  # Needless: it is done.
        cue(190, "next_step", "serve"),  # Helps with 2 after 70 s.
        cue(195, "status"),
        cue(241, "missed_step", "serve"),  # Helps with 4 after 1 s.
    ]
    found = scored(truth, 240, cues=cues)
    assert (found["mistakes"], found["mistakes_caught"], found["time_to_help"]) == (4, 75, 4)
    assert (found["needless_per_hour"], found["cues_per_hour"]) == (3 * 15, 6 * 15)


def test_labels_past_the_end_of_a_truncated_source_are_left_out():
    found = scored(labels((0, 20, "cut"), (30, 40, "boil")), 10, actions=[saw(0, 10, "cut")])
    assert (found["frame_accuracy"], found["f1_50"], found["steps"]) == (100, 100, 1)


def test_latency_needs_no_labels():
    trace = Trace(latency={"planner": Counter({1.0: 10, 3.0: 8, 9.0: 2})})
    assert figures([tally(trace, None)]) == {"planner_ms": 2, "planner_ms_p95": 9}


def test_meals_are_pooled_but_edit_scores_are_averaged():
    one = Tally({"frames_right": 10, "frames": 10, "edit": 1.0, "meals_recognised": 1}, {"delay": Counter([1, 2])})
    other = Tally({"frames_right": 0, "frames": 30, "edit": 0.5, "meals_recognised": 1}, {"delay": Counter([7])})
    assert figures([one, other]) == {"frame_accuracy": 25, "edit_score": 75, "delay": 2}


def test_intervals_resample_cooks_and_differences_are_paired():
    before = [Tally({"top_1": right, "steps": 100}, {}) for right in range(20, 70, 2) for _ in range(4)]
    after = [Tally({"top_1": one.sums["top_1"] + 3, "steps": 100}, {}) for one in before]
    bootstrap = Bootstrap([meal // 4 for meal in range(100)], seed=0)
    estimate = bootstrap.estimates(before)["top_1"]
    # 25 cooks with a mean of 44 and a deviation of 14.4: 1.96 x 14.4 / 5 = 5.7 each way.
    assert (estimate.value, estimate.interval) == (44, pytest.approx((38.3, 49.7), abs=0.5))
    assert bootstrap.differences(before, after)["top_1"].interval == (3, 3)
    assert Bootstrap(["ann"], seed=0).estimates(before[:1])["top_1"].interval is None


def test_errors_come_worst_first_each_with_its_reason():
    truth = labels((0, 10, "cut"), (20, 30, "boil"), (40, 50, "serve"))
    seen = [saw(0, 10, "cut", expected=["cut"]), saw(20, 30, "salt")]
    trace = Trace(end=50, finished=50, actions=seen, cues=[cue(42, "missed_step", "boil")])
    errors = find_errors(trace, judge(trace, truth, RECIPE, stall=60), RECIPE)
    assert [(error.kind, error.what) for error in errors[:4]] == [
        ("False step", "Saw “salt” for 10 s"),
        ("Mistake not caught", "No cue when “salt” was missed"),
        ("Needless cue", "Said “missed_step boil”"),
        ("Missed action", "Did not see “boil”"),
    ]
    reasons = ["the labels show “boil”", "took it for done", "done 22 s earlier", "It saw “salt” instead"]
    assert all(reason in error.reason for reason, error in zip(reasons, errors, strict=False))
