"""The way that a route in a plane points."""

import math
from bisect import bisect_right
from collections.abc import Callable
from typing import Any

from .._values.named_spaces import DEGREES
from .._values.shape import Shape
from .call import Call
from .motion import Motion
from .route import Route

_WIDEST_BEND = 45.0  # Degrees. A tangent further than this from its chord is at a cusp.


class Heading(Motion[float]):
    """It turns evenly along each chord of a curve, from one true tangent to the next."""

    __slots__ = ("_angles", "_curve", "_path", "_route")

    def __init__(self, path: Motion[Any], route: Route, curve: Callable[[float], float]) -> None:
        self._path, self._route, self._curve = path, route, curve
        self._angles: list[tuple[float, float]] = []
        last = 0.0
        for (_, span, _, _), (leaving, arriving) in zip(route.pieces, route.tangents, strict=True):
            first = _angle(_trusted(leaving, span), last)
            last = _angle(_trusted(arriving, span), first)
            self._angles.append((first, last))
        self._define(path._duration, Shape(float, space=DEGREES))

    def _at(self, time_ms: float) -> float:
        if not self._angles:
            return 0.0
        if not 0.0 < time_ms < self._deadline:
            return self._angles[-1][1] if time_ms >= self._deadline else self._angles[0][0]
        route = self._route
        distance = self._curve(time_ms / self._duration) * route.length
        index = bisect_right(route.bounds, distance)
        (_, _, passed, reach), (first, last) = route.pieces[index], self._angles[index]
        return first + (last - first) * min(max((distance - passed) / reach, 0.0), 1.0)

    def _call(self) -> Call:
        return Call(getattr, (self._path, "heading"), {})

    def __repr__(self) -> str:
        return f"{self._path!r}.heading"


def _trusted(tangent: Any, span: Any) -> complex:
    """The tangent, or the chord's span where a curve stops and its tangent is only rounding."""
    way, chord = (v if type(v) is complex else complex(*v) for v in (tangent, span))
    ratio = way / chord
    is_sound = ratio.real > 1e-12 and abs(_angle(ratio, 0.0)) < _WIDEST_BEND
    return way if is_sound else chord


def _angle(way: complex, near: float) -> float:
    """The degrees of `way` that are nearest to `near`. A half turn, to rounding, is positive."""
    angle = math.degrees(math.atan2(way.imag, way.real))
    return angle + 360.0 * math.floor((near - angle) / 360.0 + 0.5 + 1e-7)
