import math
import pickle
from collections import namedtuple
from dataclasses import dataclass
from decimal import Decimal

import numpy as np
import pytest
from coloraide import Color
from hypothesis import example, given
from hypothesis import strategies as st

from helpers import play
from tests.tweens.values.movers import every_mover
from tweens import (
    DEGREES,
    INTEGER,
    LOG,
    RADIANS,
    RGB255,
    RGB_UNIT,
    Ramp,
    Space,
    clamp,
    inverse_lerp,
    lerp,
    remap,
)

Point = namedtuple("Point", "x y")


@dataclass
class Box:
    width: float


BOXES = Space(lambda box: [box.width], lambda coords: Box(*coords))


@every_mover
@pytest.mark.parametrize(
    ("a", "b", "space", "expected"),
    [
        (0, 3, None, [0.0, 1.5, 3.0]),
        ((0, 1), (3, 2), None, [(0.0, 1.0), (1.5, 1.5), (3.0, 2.0)]),
        ([0], [3], None, [[0.0], [1.5], [3.0]]),
        (Point(0, 0), (2, 4), None, [Point(0.0, 0.0), Point(1.0, 2.0), Point(2.0, 4.0)]),
        (np.uint8([200]), np.uint8([100]), None, [np.array([x]) for x in (200.0, 150.0, 100.0)]),
        (" #000\n", "#FFF", None, ["#000000", "#636363", "#ffffff"]),
        ([0, 0, 0], [255] * 3, RGB255, [[0] * 3, [99] * 3, [255] * 3]),
        (350, 10, DEGREES, [350.0, 360.0, 10.0]),
        ((0, 90), (270, 100), DEGREES, [(0.0, 90.0), (-45.0, 95.0), (270.0, 100.0)]),
        (0, 7.0, INTEGER, [0, 4, 7]),
        ((0, 0), (8, -8), INTEGER, [(0, 0), (4, -4), (8, -8)]),
        (np.array([0]), np.array([8]), INTEGER, [np.array([x]) for x in (0, 4, 8)]),
        (0.25, 4, LOG, [0.25, 1.0, 4.0]),
        (Box(0), Box(3), BOXES, [Box(0), Box(1.5), Box(3)]),
        (Decimal(0), Decimal(3), Space(float, Decimal), [Decimal(x) for x in (0, 1.5, 3)]),
    ],
)
def test_each_kind_keeps_its_type_and_its_ends(start, a, b, space, expected):
    mover = start(a, b, space)
    assert repr([play(mover, ms).value for ms in (0, 50, 50)]) == repr(expected)


@every_mover
@pytest.mark.parametrize(
    ("build", "spoil", "space"),
    [
        (lambda x: [x], lambda value: value.clear(), None),
        (lambda x: np.array([x]), lambda value: value.fill(99), None),
        (Box, lambda value: setattr(value, "width", 99), BOXES),
    ],
)
def test_mutable_values_are_copied_in_and_out(start, build, spoil, space):
    a, b = build(0.0), build(8.0)
    mover = start(a, b, space)
    mover.update(0)
    spoil(a)
    for ms, expected in [(0, 0), (50, 4), (50, 8), (50, 8)]:
        spoil(play(mover, ms).value)
        assert mover.value == build(expected)
    assert b == build(8)


channels = st.tuples(*[st.integers(0, 255)] * 3, st.integers(1, 255))


@given(channels, channels, st.floats(0, 1), st.sampled_from([3, 4]))
def test_colours_agree_with_coloraide(a, b, t, size):
    a, b = a[:size], b[:size]
    ends = [Color("srgb", [x / 255 for x in c[:3]], c[3] / 255 if size == 4 else 1) for c in (a, b)]
    mixed = Color.interpolate(ends, space="oklab", premultiplied=True)(t).convert("srgb").clip()
    expected = [255 * x for x in mixed[:size]]
    unit = lerp(*([x / 255 for x in c] for c in (a, b)), t, space=RGB_UNIT)
    assert [255 * x for x in unit] == pytest.approx(expected, abs=0.01)
    assert lerp(a, b, t, space=RGB255) == pytest.approx(expected, abs=0.51)


@given(channels, channels, st.floats(-3, 4))
def test_overshooting_colours_stay_valid(a, b, t):
    assert all(type(x) is int and 0 <= x <= 255 for x in lerp(a, b, t, space=RGB255))
    assert len(bytes.fromhex(lerp(*("#" + bytes(c[:3]).hex() for c in (a, b)), t)[1:])) == 3


@given(st.tuples(*[st.floats(0, 1)] * 3))
@example((0.0, 0.0, 0.04045))
def test_a_colour_does_not_shift_as_it_starts(colour):
    assert lerp(colour, (0, 1, 0), 1e-15, space=RGB_UNIT) == pytest.approx(colour, abs=1e-9)


@given(st.floats(-1e4, 1e4), st.floats(-1e4, 1e4))
def test_angles_go_the_short_way(a, b):
    turned = 2 * (lerp(a, b, 0.5, space=DEGREES) - a)
    assert abs(turned) <= 180 + 1e-6
    assert math.remainder(a + turned - b, 360) == pytest.approx(0, abs=1e-6)


@pytest.mark.parametrize("start", [0, 0.1, -77.7, 180, 1000.3])
@pytest.mark.parametrize("sign", [1, -1])
def test_half_a_turn_goes_the_positive_way(start, sign):
    assert lerp(start, start + sign * 180, 0.5, space=DEGREES) == pytest.approx(start + 90)
    end = start + sign * math.pi
    assert lerp(start, end, 0.5, space=RADIANS) == pytest.approx(start + math.pi / 2)


def test_a_users_space_can_wrap():
    hours = Space(
        lambda h: [h], lambda c: c[0] % 24, lambda c, r: [r[0] + (c[0] - r[0] + 12) % 24 - 12]
    )
    assert lerp(22, 4, 0.5, space=hours) == 1


@pytest.mark.parametrize("space", [None, RGB255, DEGREES])
def test_motions_pickle_with_their_spaces(space):
    ramp = Ramp((0, 0, 0), (200, 100, 0), 10, space=space)
    assert pickle.loads(pickle.dumps(ramp)).at(5) == ramp.at(5)


@pytest.mark.parametrize(
    "value", ["red", None, {}, {1}, 1j, Decimal(1), (), range(2), b"ab", np.array(["a"])]
)
def test_other_values_ask_for_a_space(value):
    with pytest.raises(TypeError, match="space="):
        lerp(value, value, 0.5)


@pytest.mark.parametrize(
    ("a", "b", "space", "error", "text"),
    [
        ((0, 0), (1, 1, 1), None, ValueError, r"b has the shape \(3,\)"),
        (0, (1, 1), None, ValueError, "shape"),
        (np.zeros(3), np.zeros((3, 1)), None, ValueError, "shape"),
        ((0, 0), (1, math.nan), None, ValueError, "b must be finite"),
        (np.array([np.inf]), np.zeros(1), None, ValueError, "a holds NaN or infinity"),
        ("#fff", (0, 0, 0), None, TypeError, "hex colour"),
        ("#ff880080", "#fff", None, ValueError, "alpha.*RGB255"),
        ("#ggg", "#fff", None, ValueError, "not a hex colour"),
        ((0, 0, 0), (0, 0, 256), RGB255, ValueError, "b.*0 to 255"),
        ((0, 0, 0), (0, 0, 255), RGB_UNIT, ValueError, "0 to 1"),
        ((0, 0, 0), (0, 0, 0, 0), RGB255, ValueError, "shape"),
        (0, 1, RGB255, TypeError, "RGB255"),
        (1, 0, LOG, ValueError, "above 0"),
        (0, 1, "RGB255", TypeError, "space must be a Space"),
        (-1e308, 1e308, None, ValueError, "distance"),
    ],
)
def test_bad_values_are_named(a, b, space, error, text):
    with pytest.raises(error, match=text):
        lerp(a, b, 0.5, space=space)


def test_ranges_extrapolate_and_refuse_what_has_no_answer():
    assert (lerp(10, 20, 1.5), inverse_lerp(20, 10, 25), remap(15, 0, 10, 1, 0)) == (25, -0.5, -0.5)
    for act in (lambda: inverse_lerp(1, 1, 1), lambda: clamp(0, 2, 1), lambda: clamp(math.nan)):
        with pytest.raises(ValueError, match=r"pass|swap"):
            act()
