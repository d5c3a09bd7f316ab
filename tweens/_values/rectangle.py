"""Rectangles. An edge, a centre or a size that is not moving is kept free of rounding."""

import math
from collections.abc import Iterable, Sequence
from typing import Any

from easing._checks import show

from .big import plain
from .codec import Point
from .coords import Vec
from .rows import Row


class Rectangle(Row):
    """A corner and then a size, on each axis."""

    __slots__ = ()

    def read(self, name: str, value: Any) -> Point[Vec]:
        point = super().read(name, value)
        if min(point[0][len(point[0]) // 2 :]) < 0.0:
            raise ValueError(f"{name} is {show(value)}, whose size is negative; normalize it")
        return point

    def decode(self, coords: Vec, start: Vec, end: Point[Vec]) -> Any:
        axes, goal = len(coords) // 2, end[0]
        spans = [self._span(coords[n::axes], start[n::axes], goal[n::axes]) for n in range(axes)]
        corners, sizes = zip(*spans, strict=True)
        return self._make(self._fit(corners + sizes))

    def _span(
        self, now: Sequence[float], start: Sequence[float], goal: Sequence[float]
    ) -> tuple[float, float]:
        """The corner and the size on one axis."""
        corner, size = (plain(x, *self._limits) for x in now)
        slide, growth = goal[0] - start[0], goal[1] - start[1]
        # The point that stays put as it grows: 0.5 for the centre, 1 for the far edge, or else 0.
        pivot = next((k for k in (0.5, 1.0) if growth and math.isclose(-slide, k * growth)), 0.0)
        if size < 0.0:
            corner, size = corner + size * pivot, 0.0
        if self._is_whole and pivot == 0.5:
            both_edges = _nearest(2.0 * corner + size)
            corner = min(_nearest(corner), both_edges // 2)
            return corner, both_edges - 2 * corner
        if self._is_whole:
            # Edges are rounded, and not sizes, so that an edge that is still does not shiver.
            near = _nearest(corner)
            return near, size if size == round(size) else _nearest(corner + size) - near
        far = goal[0] + goal[1]
        if pivot == 1.0 and math.isclose(corner + size, far, rel_tol=1e-13):
            return min(corner, far), max(far - corner, 0.0)  # Keep the far edge exactly still.
        return corner, size


def _nearest(coordinate: float) -> int:
    return math.floor(plain(coordinate) + 0.5)  # `round` would send two halves opposite ways.


class ArcadeBox(Rectangle):
    """`Rect` and `Box` list both edges on each axis, then the sizes, then the centres.

    A point keeps the value itself, as working out its edges and centres again could round them.
    """

    __slots__ = ()

    def read(self, name: str, value: Any) -> Point[Vec]:
        return super().read(name, value)[0], value

    def exact(self, point: Point[Vec]) -> Any:
        return point[1]

    def decode(self, coords: Vec, start: Vec, end: Point[Vec]) -> Any:
        # Where an edge or a centre differs from the end's only by rounding, use the end's.
        made, near = super().decode(coords, start, end), 1e-14 * max(map(abs, (*start, *end[0])))
        return made._make(b if abs(a - b) <= near else a for a, b in zip(made, end[1], strict=True))

    def matches(self, value: Any, point: Point[Vec]) -> bool:
        return type(value) is type(point[1]) and value == point[1]

    def _numbers(self, value: Any) -> Iterable[Any]:
        axes = len(value) // 4
        return *value[: 2 * axes : 2], *value[2 * axes : 3 * axes]

    def _make(self, numbers: Sequence[float]) -> Any:
        sizes = numbers[len(numbers) // 2 :]
        axes = list(zip(numbers, sizes, strict=False))
        edges = [edge for low, size in axes for edge in (low, low + size)]
        centres = [low + size / 2 for low, size in axes]
        return super()._make([plain(x) for x in (*edges, *sizes, *centres)])
