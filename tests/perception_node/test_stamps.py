import pytest

from perception_node.stamps import CameraClock, Sampler

TIMES = [100 + frame / 30 for frame in range(150)]


def test_frames_are_chosen_by_their_stamps_whenever_they_arrive():
    def chosen(arrival):
        sampler = Sampler(0.5)
        return [stamp for stamp in TIMES if sampler.wants(stamp, arrival(stamp))]

    assert chosen(float) == chosen(lambda stamp: 7 + stamp * 3) == TIMES[::15]


@pytest.mark.parametrize("stamp", [0.0, 42.0])
def test_a_camera_with_no_clock_is_sampled_by_arrival(stamp):
    sampler, clock = Sampler(0.5), CameraClock(0.5)
    assert [clock.moment(stamp, now) for now in TIMES if sampler.wants(stamp, now)][-4:] == [206, 207, 208, 209]
    assert not clock.late


def test_a_straggler_is_passed_over_but_a_jump_back_is_not():
    sampler = Sampler(0.5)
    assert [sampler.wants(stamp, 0) for stamp in (10.0, 10.5, 10.4, 10.6, 3.0, 3.5)] == [1, 1, 0, 0, 1, 1]


def test_another_clock_is_mapped_onto_the_nodes_through_its_jumps():
    clock = CameraClock(0.5)
    stamps = [5000.0, 5000.5, 20.0, 20.5, 9000.0, 9000.5]
    assert [clock.moment(stamp, 100.03 + index / 2) for index, stamp in enumerate(stamps)] == list(range(200, 206))


def test_a_new_delay_is_late_until_it_has_lasted():
    clock = CameraClock(0.5)
    clock.moment(100, 100)
    assert (clock.moment(101, 104), clock.late) == (202, True)
    assert (clock.moment(107, 110), clock.late) == (220, False)
