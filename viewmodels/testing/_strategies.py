"""Hypothesis strategies for properties of your own."""

from itertools import pairwise

from hypothesis import strategies as st

import easing
from easing._shared.checks import non_negative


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
