"""Finding the height of a cubic Bézier at a given x. Hot: the compiled build includes it."""

from typing import Any

from ._built import BuiltCurve


class BezierSolver:
    """The curve from (0, 0) to (1, 1) with two control points, whose x lie within 0..1."""

    __slots__ = ("_high", "_low", "_x1", "_x2", "_y1", "_y2")

    def __init__(self, x1: float, y1: float, x2: float, y2: float) -> None:
        self._x1, self._y1, self._x2, self._y2 = x1, y1, x2, y2
        self._low = min(0.0, y1, y2)
        self._high = max(1.0, y1, y2)

    def __call__(self, progress: Any, /) -> Any:
        if type(progress) is float and 0.0 < (t := progress) < 1.0:
            return self._scalar(t)
        return BuiltCurve.__call__(self, progress)  # type: ignore[arg-type]

    def _scalar(self, t: float) -> float:
        if t == 0.0 or t == 1.0:
            return t
        # x(s) = a s^3 + b s^2 + c s can only be flat at s = 0, 0.5 or 1. Measuring s from the
        # nearest of those keeps the digits that a flat stretch would magnify into error.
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
            enough = 1e-10 + 1e-5 * slope  # The error after a Newton step is about its square.
            if not below <= u - step <= above:
                step, enough = u - 0.5 * (below + above), 1e-10
            u -= step
            if -enough < step < enough:
                break

        s = origin + u
        y = 3.0 * s * (1.0 - s) * ((1.0 - s) * self._y1 + s * self._y2) + s * s * s
        # A Bézier stays between its control points; rounding alone could leave them.
        return self._low if y < self._low else self._high if y > self._high else y
