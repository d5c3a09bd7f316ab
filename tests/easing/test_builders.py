import math
import pickle
import sys
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import easing
from easing import (
    back,
    cubic_bezier,
    elastic,
    exponential,
    flip,
    in_out,
    interval,
    piecewise_linear,
    power,
    steps,
)

GRID = np.linspace(0, 1, 241)
BUILT = [
    cubic_bezier(0.3, -0.5, 0.2, 1.4),
    cubic_bezier(1, 0, 0, 1),
    steps(6),
    steps(3, "jump-both"),
    steps(3, "jump-none"),
    piecewise_linear([(0.1, 0), (0.5, 0.2), (0.5, 0.8), (0.9, 1)]),
    power(0.5),
    exponential(-4),
    exponential(0),
    exponential(5000),
    back(3),
    elastic(1.5, 0.2),
    flip(power(2.5)),
    in_out(easing.ease_in_bounce),
    interval(steps(2, "start"), 0.25, 0.75),
]


def exact_bezier(x1, y1, x2, y2, t):
    def at(s, p, q):
        return 3 * (1 - s) ** 2 * s * Fraction(p) + 3 * (1 - s) * s**2 * Fraction(q) + s**3

    low, high = Fraction(0), Fraction(1)
    for _ in range(45):
        middle = (low + high) / 2
        low, high = (middle, high) if at(middle, x1, x2) < Fraction(t) else (low, middle)
    return float(at(low, y1, y2))


xs = st.sampled_from([0, 1]) | st.floats(0, 1)
ys = st.floats(-3, 3)


@given(xs, ys, xs, ys, st.floats(0, 1))
@example(1, 0, 0, 1, 0.5 + 2**-53)
@example(1, 0, 0, 1, 0.5 - 1e-12)
@example(0, 1, 0, 1, 1e-18)
@example(1, 0, 1, 0, 1 - 2**-53)
@example(1, 10, 0.0001, -60, 0.941)
def test_bezier_agrees_with_bisection_in_exact_fractions(x1, y1, x2, y2, t):
    curve, expected = cubic_bezier(x1, y1, x2, y2), exact_bezier(x1, y1, x2, y2, t)
    assert curve(t) == pytest.approx(expected, abs=1e-7)
    assert curve(np.array([t]))[0] == pytest.approx(expected, abs=1e-7)


@pytest.mark.parametrize("x1", [0, 0.1, 0.25, 1 / 3, 0.33, 0.6, 1])
@pytest.mark.parametrize("x2", [0, 0.25, 0.434, 2 / 3, 0.94, 1])
def test_bezier_is_accurate_for_each_shape_of_cubic_and_where_its_methods_meet(x1, x2):
    curve = cubic_bezier(x1, -2, x2, 3)
    for t in (0.0001, 0.000101, 0.3, 0.49989, 0.49991, 0.50011, 0.8, 0.999899, 0.9999):
        assert curve(t) == pytest.approx(exact_bezier(x1, -2, x2, 3, t), abs=1e-8)


@pytest.mark.parametrize(
    ("position", "expected"),
    [
        ("jump-end", [0, 0, 1 / 2, 1]),
        ("start", [1 / 2, 1 / 2, 1, 1]),
        ("jump-none", [0, 0, 1, 1]),
        ("jump-both", [1 / 3, 1 / 3, 2 / 3, 1]),
    ],
)
def test_step_positions(position, expected):
    assert [steps(2, position)(t) for t in (0, 0.499999, 0.5, 1)] == expected


def test_summed_progress_takes_each_step_on_its_frame():
    progress = np.cumsum([1 / 49] * 49)
    assert [round(steps(49)(t) * 49) for t in progress] == list(range(1, 50))


@pytest.mark.parametrize(
    "curve",
    [
        easing.parse("linear(0, 0 50%, 1 50%, 1)"),
        interval("step-start", 0.5, 1),
        interval(lambda t: 0, 0, 0.5),
        in_out(lambda t: 0),
        flip(steps(2)),
    ],
    ids=repr,
)
def test_rounding_does_not_decide_the_side_of_a_jump(curve):
    around = np.array([0.5 - 1e-15, 0.5, 0.5 + 1e-15])
    assert {*curve(around), *map(curve, around)} == {curve(0.5)}


def test_default_shapes_are_the_named_curves():
    assert power(3)(GRID) == pytest.approx([easing.ease_in_cubic(t) for t in GRID])
    assert back()(GRID) == pytest.approx([easing.ease_in_back(t) for t in GRID])
    assert flip(elastic())(GRID) == pytest.approx([easing.ease_out_elastic(t) for t in GRID])


@pytest.mark.parametrize("rate", [-6, 0.5, 10])
def test_exponential_is_rescaled(rate):
    assert exponential(rate)(GRID) == pytest.approx((2 ** (rate * GRID) - 1) / (2**rate - 1))


def test_elastic_with_a_large_amplitude_follows_penner():
    shift = 0.4 / math.tau * math.asin(1 / 2)
    expected = 2 * 2**-3 * math.sin((0.3 - shift) * math.tau / 0.4) + 1
    assert flip(elastic(2, 0.4))(0.3) == pytest.approx(expected)


def test_piecewise_linear_holds_outside_and_jumps_to_the_later_point():
    curve = piecewise_linear([(0.25, 2), (0.5, 4), (0.5, 0), (0.75, 1)])
    assert [curve(t) for t in (0, 0.375, 0.5, 1)] == [2, 3, 0, 1]


@pytest.mark.parametrize("curve", BUILT, ids=repr)
def test_built_curves_are_values(curve):
    assert eval(repr(curve), vars(easing)) == curve
    assert pickle.loads(pickle.dumps(curve)) in {curve}
    assert BUILT.count(curve) == 1


@pytest.mark.parametrize("curve", [*BUILT, flip(lambda t: math.sqrt(t) if t else 0)], ids=repr)
def test_built_curves_take_arrays_and_clamp(curve):
    assert curve(GRID) == pytest.approx([curve(t) for t in GRID], abs=1e-9)
    assert (curve(-1), curve(2)) == (curve(0), curve(1))
    with pytest.raises(ValueError, match="NaN"):
        curve(math.nan)


@pytest.mark.parametrize(
    ("build", "error", "text"),
    [
        (lambda: cubic_bezier(1.1, 0, 0, 1), ValueError, "x1.*0 to 1"),
        (lambda: cubic_bezier(0, math.nan, 0, 1), ValueError, "y1"),
        (lambda: steps(0), ValueError, "count"),
        (lambda: steps(2.5), TypeError, "count"),
        (lambda: steps(1, "jump-none"), ValueError, "count.*2 or more"),
        (lambda: steps(2, "jump-strat"), ValueError, "position.*jump-start"),
        (lambda: piecewise_linear([(0, 0)]), ValueError, "at least two"),
        (lambda: piecewise_linear([(1, 0), (0, 1)]), ValueError, "sort"),
        (lambda: piecewise_linear([0, 1]), TypeError, r"points\[0\]"),
        (lambda: power(0), ValueError, "exponent"),
        (lambda: elastic(1, 0), ValueError, "period"),
        (lambda: interval("linear", 0.5, 0.5), ValueError, "start"),
        (lambda: flip(3), TypeError, "f must be a curve"),
        (lambda: flip(power), TypeError, "does not work as a curve"),
        (lambda: flip(lambda t: math.nan), ValueError, "<lambda> at 0.5"),
    ],
)
def test_bad_arguments_are_named(build, error, text):
    with pytest.raises(error, match=text):
        build()


@pytest.mark.parametrize("combine", [flip, in_out, lambda f: interval(f, 0, 1)])
def test_nesting_has_a_limit_within_which_everything_works(combine):
    curve = easing.linear
    for _ in range(100):
        curve = combine(curve)
    assert curve(0.25) == curve(np.array([0.25]))[0] == 0.25
    assert pickle.loads(pickle.dumps(curve)) in {curve}
    assert repr(curve).count("(") == 100
    with pytest.raises(ValueError, match="100 combinators deep"):
        combine(curve)


@pytest.mark.parametrize("huge", [sys.float_info.max, -sys.float_info.max])
def test_the_largest_arguments_give_finite_values(huge):
    size = abs(huge)
    for curve in (
        cubic_bezier(0.3, huge, 0.2, huge),
        cubic_bezier(0, huge, 1, -huge),
        piecewise_linear([(0, 0), (1, huge)]),
        *[power(size), exponential(huge), back(huge), elastic(size), elastic(1, size)],
        interval("back.in", 0, 1 / size),
    ):
        for form in (curve, flip(curve), in_out(curve)):
            assert np.isfinite([form(GRID), [form(t) for t in GRID]]).all()
