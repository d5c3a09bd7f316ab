"""Curves made from other curves."""

from collections.abc import Callable
from typing import Any

from ._built import NUDGE, BuiltCurve
from ._resolve import as_curve
from ._shared.arrays import Array
from ._shared.checks import fraction
from ._types import CurveLike


def flip_array(formula: Callable[[Array], Array], t: Array) -> Array:
    return 1.0 - formula(1.0 - t)


def in_out_array(formula: Callable[[Array], Array], t: Array) -> Array:
    import numpy as np

    half = 0.5 * formula(2.0 * np.minimum(t, 1.0 - t))
    return np.where(t + NUDGE < 0.5, half, 1.0 - half)


class _Flip(BuiltCurve):
    __slots__ = ("_inner",)

    def __init__(self, inner: Any) -> None:
        self._inner = inner

    def _recipe(self) -> tuple[Callable[..., Any], tuple[Any, ...]]:
        return flip, (self._inner,)

    def _scalar(self, t: float) -> float:
        return float(1.0 - self._inner(1.0 - t))

    def _array(self, t: Array) -> Array:
        return flip_array(self._inner, t)


class _InOut(BuiltCurve):
    __slots__ = ("_inner",)

    def __init__(self, inner: Any) -> None:
        self._inner = inner

    def _recipe(self) -> tuple[Callable[..., Any], tuple[Any, ...]]:
        return in_out, (self._inner,)

    def _scalar(self, t: float) -> float:
        half: float = 0.5 * self._inner(2.0 * min(t, 1.0 - t))
        return half if t + NUDGE < 0.5 else 1.0 - half

    def _array(self, t: Array) -> Array:
        return in_out_array(self._inner, t)


class _Interval(BuiltCurve):
    __slots__ = ("_end", "_inner", "_start")

    def __init__(self, inner: Any, start: float, end: float) -> None:
        self._inner, self._start, self._end = inner, start, end

    def _recipe(self) -> tuple[Callable[..., Any], tuple[Any, ...]]:
        return interval, (self._inner, self._start, self._end)

    def _scalar(self, t: float) -> float:
        if t + NUDGE < self._start:
            return 0.0
        if t - NUDGE > self._end:
            return 1.0
        return float(self._inner((t - self._start) / (self._end - self._start)))

    def _array(self, t: Array) -> Array:
        import numpy as np

        start, end = self._start, self._end
        eased = self._inner((t.clip(start, end) - start) / (end - start))
        return np.where(t + NUDGE < start, 0.0, np.where(t - NUDGE > end, 1.0, eased))


def flip(f: CurveLike) -> BuiltCurve:
    """Turn an ease-in into its ease-out, or the reverse: `1 - f(1 - t)`.

    >>> flip("ease-in-quad")(0.5)
    0.75
    """
    return _Flip(as_curve(f, "f"))


def in_out(f: CurveLike) -> BuiltCurve:
    """Play the ease-in `f` to halfway, and its flip from there.

    >>> in_out(lambda t: t * t)(0.75)
    0.875
    """
    return _InOut(as_curve(f, "f"))


def interval(f: CurveLike, start: float, end: float) -> BuiltCurve:
    """Stay at 0 until progress `start`, play `f` up to `end`, and stay at 1 from there.

    >>> [interval("linear", 0.5, 1)(t) for t in (0.25, 0.75)]
    [0.0, 0.5]
    """
    start, end = fraction("start", start), fraction("end", end)
    if start >= end:
        raise ValueError(f"start ({start}) is not before end ({end}); pass a start below the end")
    return _Interval(as_curve(f, "f"), start, end)
