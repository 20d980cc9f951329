from dataclasses import replace

from kitchen_core.meal import Entry
from kitchen_tools.simulation.scenes import WAITING
from perception_node.kitchens import Kitchens


def cook(studio, status, **options):
    """A meal in which the carrot is seen, and the cook then gives their word on it."""
    meal = studio(**options)
    meal.film(4, overhead="cut carrot")
    meal.film(4, overhead=WAITING)
    start, finish = meal.events
    entry = Entry(id=start.id, action=start.action, step=start.action, start=start.stamp, end=finish.stamp)
    meal.change_meal(entries=(entry,))
    meal.change_meal(entries=(replace(entry, status=status),))
    return meal


def test_a_rejected_step_is_not_announced_in_the_next_meal_until_that_is_undone(studio):
    def announced():
        meal = studio()
        meal.film(4, overhead="cut carrot")
        return "cut carrot" in meal.actions

    cook(studio, "rejected", keep_lessons=True)
    assert not announced()
    Kitchens().remove([lesson.id for lesson in Kitchens().listed("flat")])
    assert announced()


def test_a_confirmed_step_is_seen_more_surely(studio):
    meal = cook(studio, "confirmed")
    meal.film(4, overhead="cut carrot")
    assert meal.events[2].confidence > meal.events[0].confidence


def test_a_change_of_mind_replaces_the_lesson(studio):
    meal = cook(studio, "confirmed", keep_lessons=True)
    meal.change_meal(entries=(replace(meal.meal.entries[0], status="rejected"),))
    assert [lesson.source for lesson in Kitchens().listed()] == ["garden salad: cut carrot was rejected"]


def test_a_step_that_was_missed_is_learned_from_when_it_looked_likeliest(studio, recognizer):
    meal = studio(keep_lessons=True, min_confidence=0.99)
    for scene in ("cut carrot", WAITING):
        meal.film(3, overhead=scene)
    entries = [
        Entry(id=name, action=name, step=name, start=106, end=106, status="confirmed")
        for name in ("cut carrot", "mix salad")
    ]
    meal.change_meal(entries=tuple(entries))
    (lesson,) = Kitchens().lessons("flat", recognizer.encoder.space)
    assert (meal.actions, {example.action for example in lesson.examples}) == ([], {"cut carrot"})


def test_replay_and_the_parameter_store_nothing(studio, home):
    cook(studio, "confirmed")
    cook(studio, "confirmed", keep_lessons=True, learn_from_meals=False)
    assert not home.exists()


def test_a_damaged_file_is_reported_and_kept_and_the_meal_goes_on(studio, home):
    home.mkdir()
    Kitchens().path.write_text("rubbish" * 99)
    meal = cook(studio, "confirmed", keep_lessons=True)
    assert "cannot be used" in meal.perception.health(0)[-1].message
    assert Kitchens().path.read_text() == "rubbish" * 99
