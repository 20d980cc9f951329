import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from perception_node.tracker import Tracker

NONE = 3
SCRIPTS = st.lists(st.tuples(st.integers(0, NONE), st.sampled_from([0.5, 1, 3, 8])), max_size=12)


def track(script, *, prior=(0, 0, 0), durations=(6, 6, 6), chance=0.85, period=0.5):
    """Returns each change, and when it was announced."""
    tracker, found, time = Tracker(NONE, period, 0.35), [], 0.0
    tracker.expect(durations, prior)
    for state, seconds in [*script, (NONE, 6 + 4 * period)]:
        chances = np.where(np.arange(NONE + 1) == state, chance, (1 - chance) / NONE)
        for _ in range(round(seconds / period)):
            found += [(change, time) for change in tracker.see(time, chances)]
            time += period
    return found


def started(found):
    return [change.state for change, _ in found if change.started]


@pytest.mark.parametrize("period", [0.1, 0.5, 1.0])
def test_an_action_is_announced_soon_with_its_true_times(period):
    (start, announced), (finish, _) = track([(NONE, 4), (1, 6)], period=period)
    assert (start.state, start.time, finish.time) == (1, pytest.approx(4, abs=0.11), pytest.approx(10, abs=0.11))
    assert announced <= 5.5


def test_a_glitch_neither_starts_nor_splits_an_action():
    assert started(track([(NONE, 3), (2, 0.5), (NONE, 2), (0, 4), (1, 0.5), (0, 3), (NONE, 1.5), (0, 3)])) == [0]


def test_a_repeat_and_a_step_out_of_order_come_through():
    assert started(track([(2, 4), (NONE, 5), (2, 4), (1, 4)], prior=(1, 0, 0))) == [2, 2, 1]


def test_the_prior_makes_up_no_step():
    assert track([(0, 120)], prior=(1, 0, 0), chance=0.38) == []


def test_a_brief_step_is_announced_sooner_and_an_unexpected_one_no_later():
    def announced(**options):
        return track([(NONE, 4), (0, 10)], period=0.25, **options)[0][1]

    assert announced(prior=(1, 0, 0), chance=0.6) == announced(prior=(0, 1, 0), chance=0.6)
    assert announced(durations=(2, 6, 6), chance=0.97) < announced(durations=(60, 6, 6), chance=0.97)


def test_the_prior_hastens_a_step_that_is_hard_to_tell_from_none():
    def announced(prior):
        tracker = Tracker(NONE, 0.5, 0.35)
        tracker.expect((6, 6, 6), prior)
        return next(time for time in np.arange(0, 20, 0.5) if tracker.see(time, np.array([0.62, 0, 0, 0.38])))

    assert announced((1, 0, 0)) < announced((0, 1, 0))


def test_an_action_out_of_sight_ends_when_it_was_last_seen():
    tracker = Tracker(NONE, 0.5, 0.35)
    for time in np.arange(0, 4, 0.5):
        tracker.see(time, np.array([0.9, 0, 0, 0.1]))
    assert tracker.wait(7) == []
    assert [(change.started, change.time) for change in tracker.wait(11)] == [(False, 4)]


@given(SCRIPTS, st.sampled_from([(0, 0, 0), (1, 0, 0)]))
def test_starts_and_finishes_alternate_in_time_and_were_shown(script, prior):
    changes = [change for change, _ in track(script, prior=prior)]
    assert [change.started for change in changes] == [True, False] * (len(changes) // 2)
    assert [change.time for change in changes] == sorted(change.time for change in changes)
    assert {change.state for change in changes} <= {state for state, _ in script} - {NONE}
