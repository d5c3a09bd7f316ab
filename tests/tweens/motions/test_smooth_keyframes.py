"""Smooth keyframes, against SciPy's Hermite splines."""

import pickle
from dataclasses import dataclass

import numpy as np
import pytest
from coloraide import Color
from hypothesis import given
from hypothesis import strategies as st
from scipy.interpolate import CubicHermiteSpline, PchipInterpolator

import tweens as tw
from tweens import Keyframes

TIMES = [0, 300, 1000, 1200, 2000]
SAMPLES = np.linspace(1, 1999, 61)


def smooth(values, times=TIMES, **options):
    return Keyframes(zip(times, values, strict=True), smooth=True, **options)


def monotone_spline(values, times=TIMES):
    """SciPy's monotone cubic, but at rest at both ends."""
    slopes = PchipInterpolator(times, values).derivative()(times)
    return CubicHermiteSpline(times, values, [0, *slopes[1:-1], 0])


def velocity(motion, ms, step):
    return (np.array(motion.at(ms + step)) - motion.at(ms)) / step


def assert_is_a_hermite_spline(motion, times, values):
    """It is the spline through these values, with the velocity at which it arrives at each."""
    slopes = [velocity(motion, ms, -1e-4) for ms in times]
    assert np.abs([slopes[0], slopes[-1]]).max() < 1e-5
    samples = np.linspace(times[0], times[-1], 61)
    expected = CubicHermiteSpline(times, values, slopes)(samples)
    assert np.array([motion.at(ms) for ms in samples]) == pytest.approx(expected, abs=1e-3)


@given(st.lists(st.integers(-100, 100), min_size=5, max_size=5))
def test_numbers_follow_the_monotone_cubic(values):
    motion = smooth(values)
    assert [motion.at(ms) for ms in TIMES] == values
    shown = [motion.at(ms) for ms in SAMPLES]
    assert shown == pytest.approx(monotone_spline(values)(SAMPLES), abs=1e-9)
    assert min(values) <= min(shown) <= max(shown) <= max(values)


@given(st.lists(st.tuples(*[st.integers(-100, 100)] * 3), min_size=5, max_size=5))
def test_vectors_follow_a_hermite_spline(points):
    assert_is_a_hermite_spline(smooth(points), TIMES, points)


def test_a_camera_turns_a_corner_with_no_kink_and_no_stop():
    camera = smooth([(0, 0), (300, 0), (300, 100)], [0, 1000, 3000])
    arriving, leaving = (1000 * velocity(camera, 1000, step) for step in (-1e-3, 1e-3))
    assert camera.at(1000) == (300, 0)
    # Half-way between east and south, at the harmonic mean of 300 and 50, weighted 5 to 4.
    assert [*arriving, *leaving] == pytest.approx([0.5 * 9 / (5 / 300 + 4 / 50)] * 4, abs=0.01)


def test_each_row_of_an_array_moves_as_a_vector_would():
    first, second = (
        [(0, 0), (3, 0), (3, 1), (9, 9), (0, 0)],
        [(1, 1), (1, 1), (5, 2), (0, 2), (7, 7)],
    )
    both = smooth([np.array(rows) for rows in zip(first, second, strict=True)])
    for ms in SAMPLES:
        assert both.at(ms) == pytest.approx(np.array([smooth(first).at(ms), smooth(second).at(ms)]))


@pytest.mark.parametrize(
    ("angles", "unwrapped"),
    [
        ([350, 10, 100, 40, 300], [350, 370, 460, 400, 300]),
        ([0, 180, 0, 180, 0], range(0, 721, 180)),
    ],
)
def test_angles_go_the_short_way_round(angles, unwrapped):
    motion = smooth(angles, space=tw.DEGREES)
    errors = [motion.at(ms) for ms in SAMPLES] - monotone_spline(list(unwrapped))(SAMPLES)
    assert (errors + 180) % 360 == pytest.approx(180)


def test_colours_follow_a_hermite_spline_in_oklab():
    colours = [(0.7, 0.3, 0.3), (0.4, 0.6, 0.3), (0.3, 0.4, 0.7), (0.5, 0.5, 0.5), (0.8, 0.7, 0.4)]

    def oklab(colour):
        return tuple(Color("srgb", colour).convert("oklab").coords())

    motion = smooth(colours, space=tw.RGB_UNIT)
    assert [motion.at(ms) for ms in TIMES] == colours
    assert_is_a_hermite_spline(motion.map(oklab), TIMES, [*map(oklab, colours)])


@dataclass
class Pose:
    at: tuple
    zoom: float
    turn: float
    tint: str


def test_each_field_of_a_pose_moves_as_it_would_alone():
    fields = {
        "at": [(0, 0), (3, 0), (3, 0), (9, 9), (0, 1)],
        "zoom": [1, 2, 8, 8, 1],
        "turn": [350, 10, 100, 40, 300],
        "tint": ["#f00", "#0f0", "#00f", "#888", "#888"],
    }
    spaces = {"zoom": tw.LOG, "turn": tw.DEGREES}
    motion = smooth(list(map(Pose, *fields.values())), space=spaces)
    alone = [smooth(values, space=spaces.get(name)) for name, values in fields.items()]
    for ms in SAMPLES:
        assert motion.at(ms) == Pose(*(field.at(ms) for field in alone))
    assert (motion.at(700).at, motion.at(1100).zoom, motion.at(1500).tint) == ((3, 0), 8, "#888888")


def test_it_holds_its_first_value_until_its_first_time():
    motion = smooth([1, 3], [100, 300])
    assert [motion.at(ms) for ms in (0, 100, 150, 200, 300)] == [1, 1, 1.3125, 2, 3]


@pytest.mark.parametrize("frames", [[(50, 1)], [(0, 1), (0, 2), (0, 3)], [(0, 1), (5, 2), (9, 0)]])
def test_it_prints_and_pickles_as_its_call(frames):
    motion = Keyframes(frames, smooth=True)
    assert eval(repr(motion)) == pickle.loads(pickle.dumps(motion)) == motion != Keyframes(frames)


EITHER_SIGN = tw.Space(float, float, nearest=lambda x, near: x if x * near > 0 else -x)
TURNS = [(0, (1, 0, 0, 0)), (100, (0, 1, 0, 0)), (200, (0, 0, 1, 0))]


@pytest.mark.parametrize(
    ("frames", "space", "message"),
    [
        ([(0, 0), (100, 1, "ease")], None, r"frames\[1\] has an easing.*smooth"),
        ([(0, 0), (100, 1), (100, 2)], None, r"frames\[2\] is a cut.*then"),
        (TURNS, tw.QUATERNION, "quaternions.*Timeline"),
        ([(ms, {"q": q}) for ms, q in TURNS], {"q": tw.QUATERNION}, "quaternions"),
        ([(0, 1), (100, -2), (200, -3)], EITHER_SIGN, r"frames\[1\].*mirrors"),
        ([(0, -1e308), (1e-3, 0), (2e-3, 1e308)], None, "too great"),
    ],
)
def test_it_refuses_what_it_cannot_smooth(frames, space, message):
    with pytest.raises(ValueError, match=message):
        Keyframes(frames, space, smooth=True)
