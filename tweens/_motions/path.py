"""`MotionPath`: along a route at an even speed."""

import math
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise
from typing import Any, TypeVar

from easing import CurveLike, as_curve, linear
from easing._shared.checks import flag, listed, non_negative

from .._values.coords import Coords, along, length
from .._values.space import vector_codec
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

    __slots__ = ("_codec", "_corners", "_curve", "_distances", "_ends")

    def __init__(
        self,
        points: Iterable[T],
        duration_ms: float,
        easing: CurveLike = linear,
        *,
        smooth: bool = False,
    ) -> None:
        given = listed("points", points, "numbers or vectors")
        if not given:
            raise ValueError("points is empty; pass at least one point")
        codec = self._codec = vector_codec("points[0]", given[0])
        coords = [codec.encode(f"points[{index}]", point) for index, point in enumerate(given)]
        self._ends = codec.keep(given[0], coords[0]), codec.keep(given[-1], coords[-1])
        self._curve = as_curve(easing, "easing")
        corners = _distinct(coords)
        if flag("smooth", smooth) and len(corners) > 2:
            corners = _distinct(list(_spline(corners)))
        self._corners = corners
        self._distances = [0.0, *accumulate(length(b - a) for a, b in pairwise(corners))]
        super().__init__(non_negative("duration_ms", duration_ms), codec.shape)

    def _at(self, time_ms: float) -> Any:
        if not 0.0 < time_ms < self._deadline or len(self._corners) == 1:
            return self._codec.copy(self._ends[time_ms >= self._deadline])
        distances = self._distances
        distance = self._curve(time_ms / self._duration) * distances[-1]
        # Overshoot carries on along the first or last piece.
        index = bisect_right(distances, distance, 1, len(distances) - 1) - 1
        span = self._corners[index + 1] - self._corners[index]
        share = (distance - distances[index]) / length(span)
        return self._codec.decode(along(self._corners[index], span, share))

    def __repr__(self) -> str:
        return f"MotionPath([{self._ends[0]!r}, ..., {self._ends[1]!r}], {self._duration!r})"


def _distinct(points: list[Coords]) -> list[Coords]:
    return [points[0], *(b for a, b in pairwise(points) if length(b - a) > 0.0)]


def _spline(points: list[Coords]) -> Iterator[Coords]:
    first, last = points[0], points[-1]
    if length(last - first) == 0.0:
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
