"""Snap points at every multiple of a gap, and flicks that are seen at only two places."""

import copy
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers import Source, play
from viewmodels import create_drag_view_model


class Finger:
    def __init__(self, **options):
        self.place = None
        self.drag = create_drag_view_model(lambda: self.place, **options)

    def swipe(self, *places, frame_ms=1000 / 30, then_ms=0):
        """Press, go through the places and let go. Return the destination."""
        for self.place in places:
            self.drag.update(frame_ms)
        self.place = None
        return play(self.drag, then_ms).destination


@pytest.mark.parametrize("then_ms", [300, 2000])
def test_five_flicks_through_two_pages_that_loop(then_ms):
    finger = Finger(snap_every=400, paging=True)
    ends = [finger.swipe(300, 240, 180, then_ms=then_ms) for _ in range(5)]
    assert [round(-end / 400) % 2 for end in ends] == [1, 0, 1, 0, 1]
    assert play(finger.drag, 2000).position == -2000


@given(
    st.lists(st.lists(st.integers(-300, 300), min_size=1, max_size=4), max_size=4),
    st.booleans(),
    st.sampled_from([None, (-250, 130)]),
)
def test_it_settles_as_with_a_list_of_the_multiples(swipes, paging, bounds):
    even = Finger(snap_every=97.3, paging=paging, bounds=bounds)
    points = [97.3 * n for n in range(-250, 250)]
    listed = Finger(snap_points=points, paging=paging, bounds=bounds)
    for places in swipes:
        assert even.swipe(*places, then_ms=200) == listed.swipe(*places, then_ms=200)


def test_a_wheel_coasts_past_many_points():
    # At 3,000 a second it coasts 866 further, from 300.
    assert Finger(snap_every=40).swipe(0, 100, 200, 300) == 1160


@pytest.mark.parametrize(("gap", "end"), [(50, (150, -50)), ((100, 30), (100, -60))])
def test_a_grid_has_one_gap_or_one_for_each_axis(gap, end):
    finger = Finger(initial=(0, 0), snap_every=gap)
    assert finger.swipe((0, 0), (130, -70), frame_ms=500) == end


def test_it_keeps_to_its_page_when_the_gap_changes_even_through_0():
    width = Source(400)
    finger = Finger(snap_every=width, paging=True, initial=-1200)
    for width.value, position in [(600, -1800), (0, -1800), (None, -1800), (100, -300)]:
        assert play(finger.drag, 3000).position == position
    assert copy.deepcopy(finger.drag).position == -300


@pytest.mark.parametrize("gap", [0, -1, math.nan, math.inf, "400", True, (1, 2)])
def test_a_bad_gap_is_named(gap):
    with pytest.raises((TypeError, ValueError), match="snap_every"):
        Finger(snap_every=gap)


def test_it_takes_one_kind_of_snap_points():
    with pytest.raises(ValueError, match="snap_points and snap_every"):
        Finger(snap_every=400, snap_points=[0])


@pytest.mark.parametrize("points", [{"snap_every": 400}, {"snap_points": [-400, 0, 400, 800]}])
@pytest.mark.parametrize(("second", "page"), [(150, 400), (60, 400), (59, 0), (-110, -400)])
def test_one_step_of_a_tenth_of_the_gap_turns_a_page(points, second, page):
    assert Finger(paging=True, **points).swipe(20, second) == page


def test_one_step_is_measured_against_the_gap_that_it_is_in():
    assert Finger(snap_points=[-10, 0, 1000]).swipe(0, 99, frame_ms=10) == 0
    assert Finger(snap_points=[-10, 0, 1000]).swipe(0, 100, frame_ms=10) == 1000


def test_one_step_throws_a_card_in_two_dimensions():
    finger = Finger(initial=(0, 0), snap_points=[(-500, 0), (0, 0), (500, 0)])
    assert finger.swipe((0, 0), (-130, 10)) == (-500, 0)


def test_one_step_is_no_throw_after_a_stop_or_without_snap_points():
    assert Finger(snap_every=400, paging=True).swipe(20, 150, frame_ms=150) == 0
    assert Finger().swipe(20, 150) == 130
