"""`MotionPath`: along a route at an even speed."""

import math
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise
from typing import Any, TypeVar

from easing import CurveLike, as_curve, linear
from easing._shared.checks import finite, flag, listed, non_negative

from .._values.choose import vector_codec
from .._values.coords import Coords, along, difference, length
from .call import Call, given, unless_default
from .motion import Motion

T = TypeVar("T")

_CHORDS = 48  # For each span of a smooth path. Following chords keeps the speed exactly even.


class MotionPath(Motion[T]):
    """Travels through `points` in `duration_ms` milliseconds, at an even speed along its length.

    The curve eases the distance covered. With `smooth`, the route is a centripetal Catmull-Rom
    spline, which has no corners or stray loops, and joins up if it ends where it starts.

    >>> MotionPath([(0, 0), (30, 0), (30, 10)], 400).at(350)
    (30.0, 5.0)
    """

    __slots__ = ("_codec", "_corners", "_curve", "_distances", "_is_smooth", "_points")

    def __init__(
        self,
        points: Iterable[T],
        duration_ms: float,
        easing: CurveLike = linear,
        *,
        smooth: bool = False,
    ) -> None:
        rows = listed("points", points, "numbers or vectors")
        if not rows:
            raise ValueError("points is empty; pass at least one point")
        codec = self._codec = vector_codec("points[0]", rows[0])
        self._points = [codec.read(f"points[{index}]", row) for index, row in enumerate(rows)]
        self._curve, self._is_smooth = as_curve(easing), flag("smooth", smooth)
        corners = [coords for coords, _ in self._points]
        extent = max(length(difference("between points", at, corners[0])) for at in corners)
        if self._is_smooth:
            # Points that were computed can miss each other by rounding, even that of a float32.
            near = 1e-6 * extent + 1e-14 * length(corners[0])
            if len(corners := _distinct(corners, near)) > 2:
                corners = list(_spline(corners, near))
        self._corners = corners = _distinct(corners, 1e-12 * extent)
        self._distances = [0.0, *accumulate(length(b - a) for a, b in pairwise(corners))]
        finite("the length of the path", self._distances[-1])
        self._define(non_negative("duration_ms", duration_ms), codec.shape)

    def _at(self, time_ms: float) -> Any:
        if not 0.0 < time_ms < self._deadline or len(self._corners) == 1:
            return self._codec.exact(self._points[-1 if time_ms >= self._deadline else 0])
        distances = self._distances
        distance = self._curve(time_ms / self._duration) * distances[-1]
        # Overshoot carries on along the first or last piece.
        index = bisect_right(distances, distance, 1, len(distances) - 1) - 1
        span = self._corners[index + 1] - self._corners[index]
        coords = along(self._corners[index], span, (distance - distances[index]) / length(span))
        return self._codec.decode(coords, self._corners[0], self._points[-1])

    def _call(self) -> Call:
        points = [given(self._codec, point) for point in self._points]
        curve = () if self._curve is linear else (self._curve,)
        options = unless_default(smooth=self._is_smooth)
        return Call(MotionPath, (points, self._duration, *curve), options)


def _distinct(points: list[Coords], near: float) -> list[Coords]:
    kept = points[:1]
    for point in points:
        if length(point - kept[-1]) > near:
            kept.append(point)
    return kept


def _spline(points: list[Coords], near: float) -> Iterator[Coords]:
    first, last = points[0], points[-1]
    if length(last - first) <= near:
        padded = [points[-2], *points, points[1]]
    else:
        padded = [first + (first - points[1]), *points, last + (last - points[-2])]
    spans = [b - a for a, b in pairwise(padded)]
    knots = [math.sqrt(length(span)) or 1.0 for span in spans]
    tangents = [
        (before * (b / a) + after * (a / b)) * (1.0 / (a + b))
        for (before, after), (a, b) in zip(pairwise(spans), pairwise(knots), strict=True)
    ]
    for index, point in enumerate(points[:-1]):
        span, knot = spans[index + 1], knots[index + 1]
        leaving, arriving = tangents[index] * knot, tangents[index + 1] * knot
        cubic = leaving + arriving - span * 2.0
        square = span - leaving - cubic
        for step in range(_CHORDS):
            t = step / _CHORDS
            yield along(point, along(leaving, along(square, cubic, t), t), t)
    yield last
