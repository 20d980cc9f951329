from dataclasses import replace

import numpy as np
import pytest

from kitchen_core.errors import KitchenError
from kitchen_core.meal import Entry, Meal
from kitchen_core.messages import Prediction, Ranked, Recognition
from kitchen_core.recipe import Recipe, Step
from kitchen_tools.bag_writing.encodings import image_message
from kitchen_tools.simulation.scenes import WAITING, draw
from perception_node.frames import Frame

FAULTS = {
    "dark": lambda time: draw("cut carrot", time) // 16,
    "covered": lambda time: np.full((480, 640, 3), (90, 60, 50 + 2 * time), np.uint8),
    "frozen": lambda _: draw("", 0.0),
}


def timed(studio):
    return [(event.action, event.phase, event.stamp) for event in studio.events]


def test_frames_become_started_and_finished_actions(studio):
    meal = studio()
    for scene, seconds in ((WAITING, 2), ("cut tomato", 4), ("pour oil", 4), ("", 4)):
        meal.film(seconds, overhead=scene)
    assert timed(meal) == [
        ("cut tomato", "started", 102),
        ("cut tomato", "finished", 106),
        ("pour oil", "started", 106),
        ("pour oil", "finished", 110),
    ]
    assert [(event.meal, event.id) for event in meal.events] == [("m", "m/2.0")] * 2 + [("m", "m/6.0")] * 2


@pytest.mark.parametrize("fault", FAULTS)
def test_one_good_view_is_enough_and_the_other_is_reported(studio, fault):
    meal = studio()
    meal.film(5, overhead=FAULTS[fault], egocentric="cut tomato")
    assert (meal.actions, meal.states, meal.view.can_see) == (["cut tomato"], (fault, "ok"), True)


@pytest.mark.parametrize("fault", FAULTS)
def test_a_blind_camera_is_said_to_be_and_recovers(studio, fault):
    meal = studio()
    meal.film(5, overhead=FAULTS[fault])
    assert (meal.actions, meal.view.can_see) == ([], False)
    meal.film(3, overhead="cut tomato")
    assert (meal.actions, meal.view.can_see) == (["cut tomato"], True)


def test_an_empty_counter_does_not_outvote_the_view_with_the_hands(studio):
    meal = studio()
    meal.film(3, overhead="", egocentric="pour oil")
    assert meal.actions == ["pour oil"]


def test_cameras_come_and_go(studio):
    meal = studio()
    meal.film(3, overhead="cut tomato", egocentric="cut tomato")
    meal.film(3, egocentric="cut tomato")
    assert meal.states == ("late", "ok")
    meal.film(3, egocentric="cut tomato")
    assert meal.states == ("absent", "ok")
    meal.film(8)
    assert not meal.view.can_see
    assert timed(meal) == [("cut tomato", "started", 100), ("cut tomato", "finished", 109)]


def test_no_camera_at_all_is_reported(studio):
    meal = studio()
    meal.film(6)
    assert (meal.states, meal.view.can_see) == (("absent", "absent"), False)


@pytest.mark.parametrize("clock", [lambda now: now + 86400, lambda now: now - 37.5, lambda _: 0.0])
def test_actions_are_on_the_nodes_clock_whatever_a_cameras_says(studio, clock):
    meal = studio()
    for scene in (WAITING, "cut tomato"):
        meal.film(3, {"egocentric": clock}, overhead=scene, egocentric=scene)
    assert timed(meal) == [("cut tomato", "started", 103)]
    assert [message.stamp for message in meal.said if isinstance(message, Recognition)] == list(
        np.arange(100, 106, 0.5)
    )


def test_a_late_cameras_old_frames_are_left_out(studio):
    meal = studio()
    meal.film(1, overhead=WAITING, egocentric=WAITING)
    meal.film(3, egocentric="pour oil")
    meal.film(3, {"overhead": lambda now: now - 3}, overhead="cut carrot", egocentric="pour oil")
    assert (meal.actions, meal.states) == (["pour oil"], ("late", "ok"))


def test_time_that_jumps_back_silences_nothing_and_doubles_no_id(studio):
    meal = studio()
    for _ in range(2):
        meal.now = 100.0
        meal.film(4, overhead="cut tomato")
    assert [event.phase for event in meal.events] == ["started", "finished", "started"]
    assert len({event.id for event in meal.events}) == 2


def test_the_model_rests_while_nothing_changes(studio, recognizer, monkeypatch):
    meal, embed, shown = studio(), recognizer.encoder.embed, []
    monkeypatch.setattr(recognizer.encoder, "embed", lambda pictures: shown.extend(pictures) or embed(pictures))
    meal.film(10, overhead="")
    assert (len(shown), meal.view.moving) == (2, False)
    meal.film(1.5, overhead=WAITING)
    assert len(shown) > 2 and meal.view.moving


@pytest.mark.parametrize(("cameras", "moments"), [(["overhead"], 4), (["overhead", "egocentric"], 6)])
def test_a_step_under_way_is_looked_at_less_often(studio, recognizer, monkeypatch, cameras, moments):
    meal, embed, shown = studio(), recognizer.encoder.embed, []
    meal.film(4, **dict.fromkeys(cameras, "cut carrot"))
    assert meal.actions == ["cut carrot"]
    monkeypatch.setattr(recognizer.encoder, "embed", lambda pictures: shown.extend(pictures) or embed(pictures))
    meal.film(6, **dict.fromkeys(cameras, "cut carrot"))
    assert (len(shown), meal.actions) == (moments * len(cameras), ["cut carrot"])


@pytest.mark.parametrize("waited", [2, 2.5, 3])
def test_moments_that_are_put_off_delay_no_step(studio, waited):
    meal = studio()
    meal.film(waited, overhead=WAITING)
    meal.film(1.5, overhead="cut cucumber")
    assert timed(meal) == [("cut cucumber", "started", 100 + waited)]


def test_a_corrupt_frame_is_refused_and_the_action_goes_on(studio):
    meal = studio()
    meal.film(3, overhead="cut tomato")
    with pytest.raises(KitchenError, match="overhead camera: corrupt frame"):
        meal.send(Frame.of("overhead", replace(image_message(draw("", 0), "rgb8"), step=1)))
    meal.film(2, overhead="cut tomato")
    assert len(meal.events) == 1


def test_a_camera_of_one_frame_a_second_is_enough(studio):
    meal = studio()
    for _ in range(3):
        meal.film(0.5, overhead=lambda _: draw("cut tomato", meal.now))
        meal.film(0.5)
    assert (timed(meal), meal.states[0]) == ([("cut tomato", "started", 100)], "ok")


@pytest.mark.parametrize("clock_at_start", [110.0, 0.0])
@pytest.mark.parametrize("scene", ["cut tomato", WAITING, None])
def test_a_restart_neither_doubles_an_action_nor_leaves_it_open(studio, scene, clock_at_start):
    before = studio()
    entry = Entry(id="m/1.0", action="cut tomato", step="cut tomato", start=101, end=101, under_way=True)
    after = studio(meal=replace(before.meal, entries=(entry,)), now=clock_at_start)
    after.now = 110.0
    after.film(4, **{"overhead": scene} if scene else {})
    after.film(4, **{"overhead": WAITING} if scene else {})
    assert [(event.id, event.phase) for event in after.events] == [("m/1.0", "finished")]


def test_after_the_meal_only_safety_steps_are_watched_for(studio):
    recipe = Recipe(name="r", steps=(Step(action="cut tomato"), Step(action="pour oil", safety=True)))
    meal = studio(meal=Meal(id="m", recipe=recipe, state="finished"))
    for scene in ("cut tomato", "pour oil"):
        meal.film(4, overhead=scene)
    assert timed(meal) == [("pour oil", "started", 104)]


@pytest.mark.parametrize("expected", ["Cut 1 tomato", "Cut 2 tomato"])
def test_the_planner_chooses_between_steps_that_look_the_same(studio, expected):
    meal = studio(
        meal=Meal(id="m", recipe=Recipe(name="r", steps=(Step(action="Cut 1 tomato"), Step(action="Cut 2 tomato"))))
    )
    meal.send(Prediction(meal="m", next=(Ranked(expected, 0.9),)))
    meal.film(3, overhead="cut tomato")
    assert meal.actions == [expected]
    assert meal.events[0].confidence <= 0.5


@pytest.mark.parametrize("seconds", [3, 3.5, 4])
def test_a_step_under_way_at_the_meals_end_lasts_until_then(studio, seconds):
    meal = studio()
    meal.film(seconds, overhead="cut carrot")
    meal.change_meal(state="finished")
    assert timed(meal)[-1] == ("cut carrot", "finished", 100 + seconds)


def test_a_carers_work_under_the_overhead_camera_does_not_hide_the_cooks_step(studio):
    meal = studio()
    meal.film(4, overhead="cut tomato", egocentric="pour oil")
    assert meal.actions == ["pour oil"]
