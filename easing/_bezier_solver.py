"""Finding the height of a cubic Bézier at a given x. Hot: the compiled build includes it.

That takes the root s of x(s) = a s^3 + b s^2 + c s = t. The cubic formula gives it directly, and a
search takes over where the formula would lose digits. Which one is used depends only on the curve
and on t.
"""

import math
from typing import Any

from ._built import BuiltCurve

_THIRD_TURN = math.tau / 3.0


class BezierSolver:
    """The curve from (0, 0) to (1, 1) with two control points, whose x lie within 0..1."""

    __slots__ = (
        *("_high", "_low", "_x1", "_x2", "_y1", "_y2"),
        *("_bend", "_bend_x", "_gain", "_gap_end", "_gap_start", "_p", "_phase", "_radius"),
    )

    def __init__(self, x1: float, y1: float, x2: float, y2: float) -> None:
        self._x1, self._y1, self._x2, self._y2 = x1, y1, x2, y2
        self._low = min(0.0, y1, y2)
        self._high = max(1.0, y1, y2)

        self._gap_start, self._gap_end = 0.0, 1.0  # The range of t that needs the search.
        c = 3.0 * x1
        b = 3.0 * x2 - 2.0 * c
        a = 1.0 - b - c
        if -1e-3 < a < 1e-3:  # It is nearly a quadratic, and the formula divides by `a`.
            return
        # With u = s - bend, measured from the inflection, the equation is u^3 + 3 p u = 2 q.
        bend = -b / (3.0 * a)
        slope = c + b * bend
        self._bend, self._bend_x = bend, ((a * bend + b) * bend + c) * bend
        self._gain, self._p = 0.5 / a, slope / (3.0 * a)
        # Of three real roots, ours is on the rising stretch of the cubic that holds s = 0..1.
        self._radius = 2.0 * math.sqrt(abs(self._p))
        self._phase = -_THIRD_TURN if a < 0.0 else _THIRD_TURN if bend > 0.5 else 0.0
        # The formula's rounding error grows with x(bend), and is magnified where x(s) is flat. So
        # it is used only for t at least 1e-4 from the ends and from a flat middle. The slope there
        # is over 1e-3, which keeps y within 1e-8.
        if (1.0 + abs(self._bend_x)) * (self._high - self._low) < 3e3:
            self._gap_start = 1.0
            if 0.0 < bend < 1.0 and a > 0.0 and slope < 1e-3:
                self._gap_start, self._gap_end = self._bend_x - 1e-4, self._bend_x + 1e-4

    def __call__(self, progress: Any, /) -> Any:
        if type(progress) is float and (t := progress) > 0.0 and t < 1.0:
            return self._scalar(t)
        return BuiltCurve.__call__(self, progress)  # type: ignore[arg-type]

    def _scalar(self, t: float) -> float:
        if 0.0001 < t < 0.9999 and (t <= self._gap_start or t >= self._gap_end):
            p, q = self._p, (t - self._bend_x) * self._gain
            discriminant = q * q + p * p * p
            if discriminant > 0.0:
                root = math.sqrt(discriminant)
                w = math.cbrt(q + root if q > 0.0 else q - root)
                s = self._bend + (w - p / w)
            else:
                angle = math.atan2(math.sqrt(-discriminant), q) / 3.0
                s = self._bend + self._radius * math.cos(angle + self._phase)
        elif t == 0.0 or t == 1.0:
            return t
        else:
            s = self._search(t)
        rest = 1.0 - s
        y = 3.0 * s * rest * (rest * self._y1 + s * self._y2) + s * s * s
        # A Bézier stays between its control points; rounding alone could leave them.
        return self._low if y < self._low else self._high if y > self._high else y

    def _search(self, t: float) -> float:
        # x(s) can only be flat at s = 0, 0.5 or 1. Measuring s from the nearest of those keeps the
        # digits that a flat stretch would magnify into error.
        c = 3.0 * self._x1
        b = 3.0 * self._x2 - 2.0 * c
        a = 1.0 - b - c
        if t < 0.25:
            origin, goal = 0.0, t
        elif t > 0.75:
            origin, goal = 1.0, t - 1.0
        else:
            origin, goal = 0.5, t - (0.125 + 0.375 * (self._x1 + self._x2))
        c += origin * (2.0 * b + 3.0 * a * origin)
        b += 3.0 * a * origin

        # Newton's method, kept inside a shrinking bracket so that it cannot reach a wrong root.
        below, above, u = -origin, 1.0 - origin, t - origin
        for _ in range(100):
            miss = ((a * u + b) * u + c) * u - goal
            if miss > 0.0:
                above = u
            elif miss < 0.0:
                below = u
            else:
                break
            slope = (3.0 * a * u + 2.0 * b) * u + c
            step = miss / slope if slope > 0.0 else 2.0
            enough = 1e-10 + 1e-6 * slope  # The error after a Newton step is about its square.
            if not below <= u - step <= above:
                step, enough = u - 0.5 * (below + above), 1e-10
            u -= step
            if -enough < step < enough:
                break
        return origin + u
