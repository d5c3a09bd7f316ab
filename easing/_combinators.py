"""Curves made from other curves."""

from collections.abc import Callable
from typing import Any

from . import _reflections
from ._arrays import Array, numpy
from ._built import NUDGE, BuiltCurve, Combined
from ._checks import fraction
from ._text.parse import as_curve
from ._types import CurveLike


class _Interval(Combined):
    __slots__ = ("_end", "_start")

    def __init__(self, inner: Any, start: float, end: float) -> None:
        super().__init__(inner)
        self._start, self._end = start, end

    def _recipe(self) -> tuple[Callable[..., Any], tuple[Any, ...]]:
        return interval, (self._inner, self._start, self._end)

    def _scalar(self, t: float) -> float:
        if t + NUDGE < self._start:
            return 0.0
        if t - NUDGE > self._end:
            return 1.0
        return float(self._inner((t - self._start) / (self._end - self._start)))

    def _array(self, t: Array) -> Array:
        np = numpy()
        start, end = self._start, self._end
        eased = self._inner((t.clip(start, end) - start) / (end - start))
        result: Array = np.where(t + NUDGE < start, 0.0, np.where(t - NUDGE > end, 1.0, eased))
        return result


def flip(f: CurveLike) -> BuiltCurve:
    """Turn an ease-in into its ease-out, or the reverse: `1 - f(1 - t)`.

    >>> flip("ease-in-quad")(0.5)
    0.75
    """
    return _reflections.flip(as_curve(f, "f"))


def in_out(f: CurveLike) -> BuiltCurve:
    """Play the ease-in `f` to halfway, and its flip from there.

    >>> in_out(lambda t: t * t)(0.75)
    0.875
    """
    return _reflections.in_out(as_curve(f, "f"))


def interval(f: CurveLike, start: float, end: float) -> BuiltCurve:
    """Stay at 0 until progress `start`, play `f` up to `end`, and stay at 1 from there.

    >>> [interval("linear", 0.5, 1)(t) for t in (0.25, 0.75)]
    [0.0, 0.5]
    """
    start, end = fraction("start", start), fraction("end", end)
    if start >= end:
        raise ValueError(f"start ({start}) is not before end ({end}); pass a start below the end")
    return _Interval(as_curve(f, "f"), start, end)
