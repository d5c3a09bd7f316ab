"""Tools for tests of your own: two helpers, and Hypothesis strategies."""

import math
from itertools import pairwise
from typing import Any, TypeVar

from hypothesis import strategies as st

import easing
from easing import CurveLike, parse
from easing._checks import is_number, positive
from easing._recipes import name_of
from tweens import Metronome, Updatable
from tweens._checks import non_negative, updatable

U = TypeVar("U", bound=Updatable)


def run_for(subject: U, total_ms: float, step_ms: float = 1000 / 60) -> U:
    """Update `subject` in frames of `step_ms` milliseconds, the last cut short, and return it.

    >>> from tweens import Timer
    >>> run_for(Timer(100), 100).is_expired
    True
    """
    updatable("subject", subject)
    step_ms = positive("step_ms", step_ms)
    beat = Metronome(step_ms)
    beat.update(non_negative("total_ms", total_ms))
    frames, left = beat.count, total_ms - beat.count * step_ms if beat.progress else 0.0
    for _ in range(frames):
        subject.update(step_ms)
    if left or not frames:
        subject.update(left)
    return subject


def check_easing(f: CurveLike) -> None:
    """Assert that a curve is finite and repeatable on 0..1, and runs from 0 to 1 within 1e-9.

    >>> check_easing(lambda t: 1 - 2 ** (-10 * t))
    Traceback (most recent call last):
    AssertionError: ends: <lambda> gives 0.9990234375 at 1.0; make it give 1.0 there
    """
    __tracebackhide__ = True
    curve: Any = f if callable(f) else parse(f)
    near = [10.0**-power for power in range(4, 17)]
    inputs = sorted({*(n / 3000 for n in range(3001)), *near, *(1.0 - t for t in near)})

    def at(t: float) -> Any:
        __tracebackhide__ = True
        try:
            eased = curve(t)
        except (ArithmeticError, ValueError) as error:
            raise AssertionError(f"finite: {name_of(f)} raises {error!r} at {t}") from error
        eased = eased.item() if getattr(eased, "shape", None) == () else eased
        if not (is_number(eased) and math.isfinite(eased)):
            raise AssertionError(f"finite: {name_of(f)} gives {eased!r} at {t}")
        return eased

    first = {t: at(t) for t in inputs}
    for t in reversed(inputs):
        if (again := at(t)) != first[t]:
            raise AssertionError(f"repeatable: {name_of(f)} gives {first[t]}, then {again}, at {t}")
    for end in (0.0, 1.0):
        if abs(first[end] - end) > 1e-9:
            raise AssertionError(
                f"ends: {name_of(f)} gives {first[end]} at {end}; make it give {end} there"
            )


def deltas(max_ms: float = 5000) -> st.SearchStrategy[float]:
    """Frame times in milliseconds: 0, common frame rates, fractions, and stalls up to `max_ms`.

    >>> from hypothesis import find
    >>> find(deltas(), lambda ms: ms > 1000) <= 5000
    True
    """
    max_ms = non_negative("max_ms", max_ms)
    common = [ms for ms in (0.0, 1000 / 60, 1000 / 30, 1000 / 144, 16.0, 17.0) if ms <= max_ms]
    return st.sampled_from(common) | st.floats(0, min(max_ms, 100)) | st.floats(0, max_ms)


def frame_schedules(total_ms: float | None = None) -> st.SearchStrategy[list[float]]:
    """Lists of frame times, steady or uneven. With `total_ms`, each adds up to that, to rounding.

    >>> from hypothesis import find
    >>> round(sum(find(frame_schedules(500), lambda frames: len(frames) > 2)), 6)
    500.0
    """
    if total_ms is None:
        return st.lists(deltas(), min_size=1, max_size=40) | deltas().flatmap(frame_schedules)
    total = non_negative("total_ms", total_ms)
    steady = st.integers(1, 240).map(lambda frames: [total / frames] * frames)
    cuts = st.lists(st.floats(0, total), max_size=30).map(sorted)
    return steady | cuts.map(lambda times: [b - a for a, b in pairwise([0.0, *times, total])])


def easings() -> st.SearchStrategy[easing.ArrayCurve]:
    """Named and built curves that run from 0 to 1. Some overshoot, and some are staircases.

    >>> from hypothesis import find
    >>> find(easings(), lambda curve: curve(0.6) > 1)(1)
    1.0
    """
    x, y = st.floats(0, 1), st.floats(-1, 2)
    ease_ins = st.one_of(
        st.builds(easing.power, st.floats(0.5, 8)),
        st.builds(easing.exponential, st.floats(-12, 12)),
        st.builds(easing.back, st.floats(0, 4)),
        st.builds(easing.elastic, st.floats(1, 2), st.floats(0.1, 1)),
    )
    return st.one_of(
        st.sampled_from(list(easing.CURVES.values())),
        st.builds(easing.cubic_bezier, x, y, x, y),
        st.builds(easing.steps, st.integers(1, 12)),
        ease_ins,
        ease_ins.map(easing.flip),
        ease_ins.map(easing.in_out),
    )
