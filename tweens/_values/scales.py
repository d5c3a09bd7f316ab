"""Numbers that do not lie along a plain line: angles, which wrap, and ratios."""

import math
from collections.abc import Callable
from typing import Any

from easing._shared.arrays import is_array, numpy

from .codec import Point, Reading
from .coords import Coords, Vec


def each(function: Callable[..., float], first: Any, *others: Any) -> Any:
    """Apply a function of numbers to numbers, rows or arrays of one shape."""
    if is_array(first):
        return numpy().vectorize(function, otypes=[float])(first, *others)
    if hasattr(first, "__len__"):
        return (Vec if type(first) is Vec else tuple)(map(function, first, *others))
    return function(first, *others)


def nearest_angle(turn: float, angle: float, reference: float) -> float:
    # The small excess keeps a half turn positive when rounding has made it a little more or less.
    return angle - turn * math.ceil(angle / turn - reference / turn - 0.5 - 1e-12)


def log(value: float) -> float:
    if value <= 0.0:
        raise ValueError(f"space=LOG cannot reach {value}; pass a number above 0")
    return math.log(value)


def exp(power: float, end_power: float | None = None, end: float = 0.0) -> float:
    """What does not change does not move by a rounding, and overshoot stops at the last float."""
    return end if power == end_power else math.exp(min(max(power, -744.0), 709.0))


class Angles(Reading[Coords]):
    __slots__ = ()

    def read(self, name: str, value: Any) -> Point[Coords]:
        point = self._inner.read(name, value)
        return point[0], point

    def decode(self, coords: Coords, start: Coords, end: Point[Coords]) -> Any:
        return self._rebuild(coords, end)


class Ratios(Reading[Coords]):
    __slots__ = ()

    def read(self, name: str, value: Any) -> Point[Coords]:
        point = self._inner.read(name, value)
        try:
            return each(log, point[0]), point
        except ValueError as error:
            raise ValueError(f"{name}: {error}") from None

    def decode(self, coords: Coords, start: Coords, end: Point[Coords]) -> Any:
        return self._rebuild(each(exp, coords, end[0], end[1][0]), end)
