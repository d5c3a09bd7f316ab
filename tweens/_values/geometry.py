"""Which way is straight between two coordinates, how far it is, and what a velocity is."""

from collections.abc import Callable
from typing import Any

from easing._arrays import is_array, numpy
from easing._recipes import Immutable

from .coords import Coords, along, exported, length, shaped_like

Endpoints = tuple[Coords, Coords, Coords | None]  # A start, a goal, and a velocity if there is one.

_NO_LENGTH = 1e-300  # Dividing by less could overflow.


class Geometry(Immutable):
    """How to get from one coordinate to another. This base is flat, and goes straight."""

    __slots__ = ()

    is_flat = True

    def align(self, start: Any, goal: Any, velocity: Any) -> Endpoints:
        """A start, goal and velocity, in coordinates where the shortest way is straight."""
        return start, goal, velocity

    def shifted(self, coords: Any, gap: Any, share: float, origin: Any) -> Any:
        """`coords`, moved by a share of a gap that was measured from `origin`."""
        return along(self.align(origin, coords, None)[1], gap, share)

    def distance(self, gap: Any) -> float:
        """How far the field with furthest to go must travel. Each row of an array is a field."""
        if is_array(gap):
            rows = numpy().hypot.reduce(gap.astype(float, copy=False), axis=-1, initial=0.0)
            return float(rows.max(initial=0.0))
        return length(gap)

    def velocity_between(self, before: Any, after: Any, before_ms: float, after_ms: float) -> Any:
        """The velocity, per millisecond, with which to pass smoothly from one span to the next.

        It heads half-way between the two, at a weighted harmonic mean of their speeds. So it is 0
        if either span is, and a number never overshoots its keys: for one, this is Fritsch and
        Butland's monotone cubic. Each row of an array is a field.
        """
        if is_array(before) and before.ndim > 1:
            rows = zip(before, after, strict=True)
            return numpy().array([self.velocity_between(*row, before_ms, after_ms) for row in rows])
        first, second = length(before), length(after)
        if first < _NO_LENGTH or second < _NO_LENGTH:
            return before * 0.0
        weight = (before_ms + 2.0 * after_ms) / (3.0 * (before_ms + after_ms))
        speed = 1.0 / (weight * before_ms / first + (1.0 - weight) * after_ms / second)
        return (before * (0.5 / first) + after * (0.5 / second)) * speed

    def velocity_out(self, coords: Any, velocity: Any) -> Any:
        """A velocity at `coords`, as users see it."""
        return exported(velocity)

    def velocity_in(self, name: str, given: Any, coords: Any) -> Coords:
        """The reverse of `velocity_out`, checked."""
        if callable(getattr(given, "x", None)):  # One of Qt's vectors.
            given = [getattr(given, axis)() for axis in "xyzw" if hasattr(given, axis)]
        velocity: Coords = shaped_like(name, given, coords)
        return velocity


FLAT = Geometry()


class Wrapping(Geometry):
    """Many coordinates mean one value, as with angles, and a move goes to the nearest."""

    __slots__ = ("_nearest",)

    is_flat = False

    def __init__(self, nearest: Callable[[Any, Any], Any]) -> None:
        self._nearest = nearest

    def align(self, start: Any, goal: Any, velocity: Any) -> Endpoints:
        found = self._nearest(exported(goal), exported(start))
        return start, shaped_like("nearest(...)", found, goal), velocity
