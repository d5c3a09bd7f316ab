import math
import pickle
from fractions import Fraction

import numpy as np
import pytest

import easing
from easing import CURVES

GRID = [index / 200 for index in range(201)]
every_curve = pytest.mark.parametrize("curve", CURVES.values(), ids=CURVES)


def back(s):
    return lambda t: (s + 1) * t**3 - s * t**2


def elastic(period):
    return lambda t: -(2 ** (10 * (t - 1))) * math.sin((t - 1 - period / 4) * math.tau / period)


def bounce(t):
    """The highest of four parabolas, each given by where it leaves and meets the floor."""
    x = 2.75 * (1 - t)
    return max((x - a) * (b - x) for a, b in [(-1, 1), (1, 2), (2, 2.5), (2.5, 2.75)])


EASE_IN = {
    "quad": lambda t: t**2,
    "cubic": lambda t: t**3,
    "quart": lambda t: t**4,
    "quint": lambda t: t**5,
    "sine": lambda t: 1 - math.cos(t * math.pi / 2),
    "expo": lambda t: 1024 ** (t - 1),
    "circ": lambda t: 1 - (1 - t**2) ** 0.5,
    "back": back(1.70158),
    "elastic": elastic(0.3),
    "bounce": bounce,
}
HALVES = EASE_IN | {"back": back(1.70158 * 1.525), "elastic": elastic(0.45)}


@pytest.mark.parametrize("family", EASE_IN)
def test_each_form_is_a_reflection_of_the_textbook_ease_in(family):
    form, half = EASE_IN[family], HALVES[family]
    for t in GRID[1:-1]:
        both = half(2 * t) / 2 if t < 0.5 else 1 - half(2 - 2 * t) / 2
        assert CURVES[f"ease_in_{family}"](t) == pytest.approx(form(t), abs=1e-12)
        assert CURVES[f"ease_out_{family}"](t) == pytest.approx(1 - form(1 - t), abs=1e-12)
        assert CURVES[f"ease_in_out_{family}"](t) == pytest.approx(both, abs=1e-12)


@pytest.mark.parametrize("family", EASE_IN)
def test_in_out_has_no_jump_halfway(family):
    curve = CURVES[f"ease_in_out_{family}"]
    assert [curve(0.5 + step) for step in (-1e-14, 0, 1e-14)] == pytest.approx([0.5] * 3, abs=1e-6)


def test_smooth_steps_are_the_hermite_polynomials():
    for t in GRID:
        assert easing.smoothstep(t) == pytest.approx(3 * t**2 - 2 * t**3)
        assert easing.smootherstep(t) == pytest.approx(6 * t**5 - 15 * t**4 + 10 * t**3)


def test_the_catalogue_lists_every_exported_curve():
    assert len(CURVES) == 37
    assert all(getattr(easing, name) is curve for name, curve in CURVES.items())


@every_curve
def test_ends_are_exact_floats_and_input_is_clamped(curve):
    inputs = [-math.inf, -3, 0, 0.0, 1, 1.0, 1.0000000000000007, 10**400, math.inf]
    assert [repr(curve(t)) for t in inputs] == ["0.0"] * 4 + ["1.0"] * 5
    assert curve(np.array([-1, 0, 1, 2])).tolist() == [0, 0, 1, 1]


@pytest.mark.parametrize("name", [n for n in CURVES if "back" not in n and "elastic" not in n])
def test_rounding_never_overshoots(name):
    near = [10.0**-power * digit for power in range(2, 18) for digit in range(1, 10)]
    inputs = near + [1 - t for t in near]
    assert all(0 <= CURVES[name](t) <= 1 for t in inputs)
    assert all(0 <= eased <= 1 for eased in CURVES[name](np.array(inputs)))


@every_curve
def test_any_real_number_gives_a_plain_float(curve):
    for t in (np.float32(0.25), np.float64(0.25), Fraction(1, 4)):
        assert type(curve(t)) is float
        assert curve(t) == curve(0.25)


@every_curve
def test_arrays_match_numbers_and_are_left_alone(curve):
    t = np.array(GRID).reshape(3, 67)
    eased = curve(t)
    assert eased.shape == t.shape
    assert not np.shares_memory(eased, t)
    assert t.ravel().tolist() == GRID
    assert eased.ravel() == pytest.approx([curve(x) for x in GRID], abs=1e-9)
    for shape in [(), (0,), (1,)]:
        assert curve(np.full(shape, 0.5, dtype="float32")).shape == shape


@every_curve
def test_bad_progress_is_refused(curve):
    for nan in (math.nan, np.array([0.5, math.nan])):
        with pytest.raises(ValueError, match=r"progress.*NaN"):
            curve(nan)
    for wrong in ("0.5", None, [0.5], 1j, np.array(["a"])):
        with pytest.raises(TypeError, match="progress"):
            curve(wrong)


@every_curve
def test_curves_pickle(curve):
    assert pickle.loads(pickle.dumps(curve)) == curve
