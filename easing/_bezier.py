"""CSS's `cubic-bezier()`."""

from collections.abc import Callable
from typing import Any

from ._arrays import Array, numpy
from ._bezier_solver import BezierSolver
from ._built import BuiltCurve
from ._checks import finite, fraction


def _coordinate(s: Array, first: float, second: float) -> Array:
    result: Array = 3.0 * s * (1.0 - s) * ((1.0 - s) * first + s * second) + s * s * s
    return result


class _CubicBezier(BezierSolver, BuiltCurve):
    __slots__ = ()

    def _recipe(self) -> tuple[Callable[..., Any], tuple[float, ...]]:
        return cubic_bezier, (self._x1, self._y1, self._x2, self._y2)

    def _array(self, t: Array) -> Array:
        np = numpy()
        # A lookup table and two Newton steps solve nearly every element. The rest, where x(s) is
        # nearly flat, go through the scalar solver.
        x1, x2 = self._x1, self._x2
        knots = np.linspace(0.0, 1.0, 513)
        s = np.interp(t, _coordinate(knots, x1, x2), knots)
        for _ in range(2):
            slope = 3.0 * ((1.0 - s) * ((1.0 - s) * x1 + 2.0 * s * (x2 - x1)) + s * s * (1.0 - x2))
            step = (_coordinate(s, x1, x2) - t) / np.maximum(slope, 1e-4)
            s = (s - step).clip(0.0, 1.0)
        eased = _coordinate(s, self._y1, self._y2).clip(self._low, self._high)
        unsettled = ((np.abs(step) > 1e-8) | (slope < 1e-3)) & (t > 0.0) & (t < 1.0)
        eased[unsettled] = super()._array(t[unsettled])
        return eased

    def _css(self) -> str:
        numbers = (repr(number).removesuffix(".0") for number in self._recipe()[1])
        return f"cubic-bezier({', '.join(numbers)})"


def cubic_bezier(x1: float, y1: float, x2: float, y2: float) -> BuiltCurve:
    """The CSS curve with these two control points, accurate to 1e-7.

    Each x lies within 0..1. A y outside that range makes the curve overshoot.

    >>> round(cubic_bezier(0, 0, 0.58, 1)(0.8964), 6)
    0.981788
    """
    return _CubicBezier(fraction("x1", x1), finite("y1", y1), fraction("x2", x2), finite("y2", y2))
