import math

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation, Slerp

from helpers import Source, play
from tests.tweens.values.movers import MOVERS
from tweens import QUATERNION, Follower, Playback, Ramp, Speed, Spring, lerp

quaternions = st.tuples(*[st.integers(-100, 100).map(lambda n: n / 50)] * 4).filter(any)


def apart(a, b):
    """In degrees."""
    return math.degrees((Rotation.from_quat(a).inv() * Rotation.from_quat(b)).magnitude())


def about_z(degrees):
    return tuple(Rotation.from_euler("z", degrees, degrees=True).as_quat().tolist())


@given(quaternions, quaternions, st.integers(1, 99), st.sampled_from(MOVERS))
def test_they_agree_with_scipy_and_have_unit_length_between_exact_ends(a, b, ms, start):
    assume(1e-6 < apart(a, b) < 179.999)  # Half a turn has two shortest arcs.
    mover = start(a, b, QUATERNION)
    assert play(mover, 0).value == a
    expected = Slerp([0, 100], Rotation.from_quat([a, b]))(ms).as_quat()
    assert apart(play(mover, ms).value, expected) < 1e-9
    assert math.hypot(*mover.value) == pytest.approx(1, abs=1e-14)
    assert play(mover, 100).value == b


@given(quaternions, quaternions, st.permutations(range(4)))
def test_the_order_of_the_components_does_not_matter(a, b, order):
    mixed = lerp(a, b, 0.3, space=QUATERNION)
    shuffled = lerp([a[n] for n in order], [b[n] for n in order], 0.3, space=QUATERNION)
    assert apart(shuffled, [mixed[n] for n in order]) < 1e-9


def test_the_speed_is_even_and_counts_degrees():
    assert apart(about_z(0), lerp(about_z(0), about_z(170), 0.25, space=QUATERNION)) == (
        pytest.approx(42.5)
    )
    assert Speed(90).move(about_z(0), about_z(315), space=QUATERNION).duration_ms == (
        pytest.approx(500)
    )


def test_the_other_sign_is_no_turn_at_all():
    a = about_z(40)
    assert apart(a, lerp(a, tuple(-x for x in a), 0.5, space=QUATERNION)) < 1e-12


def test_each_row_of_an_array_is_a_rotation():
    starts, ends = np.array([about_z(0), about_z(20)]), np.array([about_z(80), about_z(300)])
    assert lerp(starts, ends, 0.5, space=QUATERNION) == pytest.approx(
        np.array([about_z(40), about_z(-20)])
    )


@given(quaternions, quaternions, quaternions, st.floats(10, 400))
def test_a_springs_spin_survives_a_new_target(a, b, c, ms):
    def spin():
        """Radians a second about each axis, measured from the values alone."""
        before = Rotation.from_quat(follower.value)
        after = Rotation.from_quat(play(follower, 1e-4).value)
        return (after * before.inv()).as_rotvec() * 1e7

    source = Source(b)
    follower = play(Follower(source, Spring(200, 6), space=QUATERNION, initial=a), ms)
    before = spin()
    source.value = c
    assert spin() == pytest.approx(before, abs=1e-3)
    assert play(follower, 1e4).value == c


def test_a_blend_makes_no_jump_while_the_new_motion_turns_far():
    playback = Playback(Ramp(about_z(60), about_z(60), 1, space=QUATERNION), blend_ms=600)
    legs = [Ramp(about_z(x), about_z(x + 120), 100, space=QUATERNION) for x in (0, 120, 240)]
    playback.play(legs[0].then(legs[1]).then(legs[2]))
    values = [playback.value] + [play(playback, 1).value for _ in range(600)]
    assert max(map(apart, values, values[1:])) < 2


@pytest.mark.parametrize(
    ("b", "error", "text"),
    [
        ((0, 0, 0, 0), ValueError, "b is .*no rotation"),
        ((0, 0, 1), ValueError, "b has the shape"),
        ((0, 0, 1, math.nan), ValueError, r"b\[3\] is nan"),
    ],
)
def test_what_is_no_rotation_is_refused(b, error, text):
    with pytest.raises(error, match=text):
        lerp((0, 0, 0, 1), b, 0.5, space=QUATERNION)


def test_any_length_will_do():
    mixed = lerp((1e308, 1e308, 0, 0), (5e-324, -5e-324, 0, 0), 1e-9, space=QUATERNION)
    assert mixed == pytest.approx((0.5**0.5, 0.5**0.5, 0, 0))
