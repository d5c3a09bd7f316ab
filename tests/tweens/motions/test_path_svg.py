import math
import pickle
import re
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest

from tweens import MotionPath

pytest.importorskip("svg.path", reason="from_svg needs the svg extra")

T = np.linspace(0, 1, 20_001)


def drawn(data):
    return MotionPath.from_svg(data, 100)


def cubic(a, b, c, d):
    return (1 - T) ** 3 * a + 3 * (1 - T) ** 2 * T * b + 3 * (1 - T) * T**2 * c + T**3 * d


def quadratic(a, b, c):
    return (1 - T) ** 2 * a + 2 * (1 - T) * T * b + T**2 * c


def ellipse(centre, rx, ry, start, turn, tilt=0):
    angles = np.radians(start + turn * T)
    return centre + (rx * np.cos(angles) + 1j * ry * np.sin(angles)) * np.exp(1j * np.radians(tilt))


@pytest.mark.parametrize(
    ("data", "curves"),
    [
        ("M0 0C0 90 10 90 99 0", [cubic(0, 90j, 10 + 90j, 99)]),
        ("M0 0C90 90 0 90 90 0", [cubic(0, 90 + 90j, 90j, 90)]),
        ("M0 0C200 0-100 0 100 0", [cubic(0, 200, -100, 100)]),
        ("M0 0C90 90-90 90 0 0", [cubic(0, 90 + 90j, -90 + 90j, 0)]),
        ("M0 0c0 9 9 9 9 0s9-9 9 0", [cubic(0, 9j, 9 + 9j, 9), cubic(9, 9 - 9j, 18 - 9j, 18)]),
        ("M0 0q20 60 40 0t40 0", [quadratic(0, 20 + 60j, 40), quadratic(40, 60 - 60j, 80)]),
        ("M9 0A9 9 0 0 1 0 9", [ellipse(0, 9, 9, 0, 90)]),
        ("M9 0A9 9 0 1 0 0 9", [ellipse(0, 9, 9, 0, -270)]),
        ("M9 0A9 9 0 0 0 0 9", [ellipse(9 + 9j, 9, 9, -90, -90)]),
        ("M9 0A-9 9 0 1 1 0 9", [ellipse(9 + 9j, 9, 9, -90, 270)]),
        ("M0 50A50 5 90 0 1-5 0", [ellipse(0, 50, 5, 0, 90, tilt=90)]),
        ("M0 0A2 1 0 0 1 80 0", [ellipse(40, 40, 20, 180, 180)]),
        ("M0 0a5 5 0 1 1 1e-9 0", [ellipse(-5j, 5, 5, 90, 360)]),
        ("M0 0A0 5 0 0 1 9 0A1e-200 1 0 0 1 18 0", [18 * T]),
        ("M0 0A1e11 1e11 0 0 0 9 0", [9 * T]),
    ],
)
def test_a_curve_is_followed_at_an_even_speed(data, curves):
    points = np.concatenate(curves)
    distances = np.concatenate([[0], np.cumsum(abs(np.diff(points)))])
    path, length = drawn(data), distances[-1]
    for ms in range(101):
        wanted = np.interp(length * ms / 100, distances, points)
        assert abs(complex(*path.at(ms)) - wanted) < 0.001 * length


def test_a_path_of_thousands_of_curves_is_as_true():
    path = MotionPath.from_svg("M0 0" + "a1 1 0 0 1 2 0" * 3000 + "v9424.778", 100)
    assert path.at(50) == pytest.approx((6000, 0), abs=0.001 * 2 * 9424.778)
    path = drawn("M9 0A9 9 0 0 1-9 0" + "h1e-9" * 20_000)
    assert all(math.hypot(*path.at(ms)) == pytest.approx(9, abs=0.01) for ms in range(100))


def test_a_moveto_takes_no_time_and_the_ends_are_those_of_the_drawing():
    path = drawn("M7 7 M0 0 H10 M50 50 v10 M99 99")
    assert [path.at(ms) for ms in (0, 25, 75, 100)] == [(0, 0), (5, 0), (50, 55), (50, 60)]
    assert path.at(50 - 1e-13) == pytest.approx((50, 50))
    assert [path.heading.at(ms) for ms in (49, 51)] == [0, 90]
    assert [drawn("M3 4").at(50), drawn("M3 4z").heading.at(50)] == [(3, 4), 0]


def test_heading_follows_a_curves_true_tangent():
    path = drawn("M9 0A9 9 0 0 1-9 0A9 9 0 0 1 9 0")
    for ms in range(101):
        assert path.heading.at(ms) == pytest.approx(90 + 3.6 * ms)
    no_handles = drawn("M0 0C0 0 0 50 50 50C99 50 99 99 99 99").heading
    assert (no_handles.at(0), no_handles.at(100)) == pytest.approx((90, 90), abs=1e-3)


@pytest.mark.parametrize(
    "data",
    [
        "M0 0l.1 0l.2 0v.3H0v-.1v-.2z",
        "M0 0h.1h.2A5 5 0 1 1 .3 0v.3H0V0",
        "M0 0h.1h.2L.3 0C.3 0 .3 0 .3 0v.3H0V0",
        "M0 0h24v24H0v-24.002z",
    ],
)
def test_ends_that_meet_only_to_rounding_add_no_turn(data):
    path = drawn(data)
    turned = [path.heading.at(ms) for ms in range(101)]
    assert {round(angle, 6) for angle in turned} == {0, 90, 180, 270}
    assert all(b >= a - 1e-6 for a, b in pairwise(turned))
    assert path.at(100) == (0, 0)


@pytest.mark.parametrize(
    "data",
    [
        "M.5.5l1e1-.5.5.5a1 1 0 011 1z",
        "m .5,.5 10,-.5 .5,.5, a 1,1 0 0,1 +1,1. Z ",
        "\ufeff\r\n\tM .5\xa0.5\r\n l 1E+1 \u22120.5 0.5 0.5\f a 1 1 0 0 1 1 1 z\n",
    ],
)
def test_any_spelling_draws_the_same(data):
    plain = drawn("M 0.5 0.5 L 10.5 0 L 11 0.5 A 1 1 0 0 1 12 1.5 Z")
    assert [drawn(data).at(ms) for ms in range(0, 101, 5)] == list(map(plain.at, range(0, 101, 5)))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("", "ends at character 1, where M or m belongs"),
        ("L1 1", "has 'L1 1' at character 1, where M or m"),
        ('<path d="M0 0"/>', "between the quotes of a d attribute"),
        ("M0 0L5 5 #junk", "has '#junk' at character 10, after 'M0 0L5 5 ', where a command"),
        ("M0 0L5", "ends at character 7, after 'M0 0L5', where the y of L belongs"),
        ("M0 0\nC1 1 2 2 L3 3", "line 2, character 10"),
        ("M0 0L1,,2", "has ',2' at character 8"),
        ("M0 0L1 1z 4 4", "character 11, after 'M0 0L1 1z ', where a command"),
        ("M0 0L1e999 0", "has '1e999 0' at character 6"),
        ("M0 0LNaN 0", "where the x of L belongs; pass a number"),
        ("M0 0A1 1 0 2 1 5 5", "where the large-arc-flag of A belongs; pass 0 or 1"),
        pytest.param("M0 0" + "h1" * 50_000, "limit of 50,000 segments", id="segments"),
        pytest.param("M0 0" + " " * 10**7, "limit of 10,000,000", id="characters"),
    ],
)
def test_an_error_names_the_place_and_the_cause(data, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        drawn(data)


def test_other_arguments_are_checked():
    with pytest.raises(TypeError, match="data must be text"):
        drawn(b"M0 0")
    with pytest.raises(ValueError, match="duration_ms must be finite"):
        MotionPath.from_svg("M0 0", math.inf)


def test_it_is_a_motion_like_any_other():
    path = MotionPath.from_svg("M0 0Q5 9 9 0", 100, "ease")
    twin = pickle.loads(pickle.dumps(path))
    assert (twin, hash(twin), twin.at(30)) == (path, hash(path), path.at(30))
    assert drawn("M0 0Q5 9 9 0") not in (path, drawn("M0 0Q5 8 9 0"))
    assert repr(drawn("M0 0h9").heading) == "MotionPath.from_svg('M0 0h9', 100.0).heading"
    assert drawn("M0 0h9").then(MotionPath([(9, 0), (9, 8)], 100)).at(150) == (9, 4)


def test_only_from_svg_needs_the_extra_and_its_error_names_it():
    program = (
        "import sys; sys.modules['svg'] = None; from tweens import MotionPath;"
        "print(MotionPath([(0, 0), (0, 1)], 1).heading.at(0)); MotionPath.from_svg('M0 0', 1)"
    )
    root = Path(__file__).parents[3]
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, cwd=root)
    assert run.stdout == "90.0\n"
    assert "MotionPath.from_svg needs the 'svg' extra" in run.stderr
