"""`Route`: straight pieces end to end, measured so that any distance along them is quick to find.

A place in a plane may be a complex number, whose arithmetic is far quicker than a `Vec`'s.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import accumulate, compress, pairwise
from operator import sub
from typing import Any

from easing._checks import finite

from .._values.coords import Vec, length

Chord = tuple[Any, Any, Any, Any]
"""A start, an end, and the tangents at those of the curve that the chord stands for."""

Tangents = Iterable[tuple[Any, Any]]  # At the start and at the end of each chord.
Cubic = tuple[Any, Any, Any, Any]  # The coefficients of a curve, from the constant upwards.

_CHORDS = 48  # For each span of a spline. Following chords keeps the speed exactly even.
_STEPS = [step / _CHORDS for step in range(_CHORDS)]


def size(span: Any) -> float:
    return math.hypot(span.real, span.imag) if type(span) is complex else length(span)


class Route:
    """Chords in order. One need not start where the last ended, and the gap has no length.

    Only a heading needs the tangents, so they are worked out when it asks.
    """

    __slots__ = ("_get_tangents", "_reaches", "bounds", "length", "pieces")

    def __init__(
        self, starts: Sequence[Any], ends: Sequence[Any], get_tangents: Callable[[], Tangents]
    ) -> None:
        spans = list(map(sub, ends, starts))
        measure: Callable[[Any], float] = abs if spans and type(spans[0]) is complex else length
        try:
            reaches = list(map(measure, spans))
        except OverflowError:
            reaches = [math.inf]
        passed = list(accumulate(reaches, initial=0.0))
        self.length = finite("the length of the path", passed.pop())
        # Each piece has a start, a span, the distance at which it starts, and a length above 0.
        pieces = zip(starts, spans, passed, reaches, strict=True)
        self.pieces: list[tuple[Any, Any, float, float]] = list(compress(pieces, reaches))
        # Bisecting these gives a distance's piece, or the first or last piece for an overshoot.
        # Each is a little early, so that rounding cannot leave a distance just short of a corner.
        early = 1e-12 * self.length
        self.bounds = [piece[2] - early for piece in self.pieces[1:]]
        self._get_tangents, self._reaches = get_tangents, reaches

    def tangents(self) -> Tangents:
        """The tangents at the start and at the end of each piece."""
        return compress(self._get_tangents(), self._reaches)


def along_chords(chords: Sequence[Chord]) -> Route:
    starts, ends = [chord[0] for chord in chords], [chord[1] for chord in chords]
    return Route(starts, ends, lambda: (chord[2:] for chord in chords))


def distinct(points: list[Any], near: float) -> list[Any]:
    """`points` without those that are `near` the one before, but with both ends."""
    kept = points[:1]
    for point in points:
        if size(point - kept[-1]) > near:
            kept.append(point)
    kept[-1] = points[-1]
    return kept


def lines(points: list[Any]) -> Route:
    return Route(points[:-1], points[1:], lambda: ((b - a, b - a) for a, b in pairwise(points)))


def spline(points: list[Any], near: float) -> Route:
    """A centripetal Catmull-Rom spline, which joins up if its ends are `near` each other."""
    first, last = points[0], points[-1]
    if size(last - first) <= near:
        padded = [points[-2], *points, points[1]]
    else:
        padded = [first + (first - points[1]), *points, last + (last - points[-2])]
    spans = [b - a for a, b in pairwise(padded)]
    knots = [math.sqrt(size(span)) or 1.0 for span in spans]
    tangents = [
        (before * (b / a) + after * (a / b)) * (1.0 / (a + b))
        for (before, after), (a, b) in zip(pairwise(spans), pairwise(knots), strict=True)
    ]
    cubics = []
    for index, point in enumerate(points[:-1]):
        span, knot = spans[index + 1], knots[index + 1]
        leaving, arriving = tangents[index] * knot, tangents[index + 1] * knot
        cubic = leaving + arriving - span * 2.0
        cubics.append((point, leaving, span - leaving - cubic, cubic))
    stops = [stop for cubic in cubics for stop in _stops(*cubic)]
    return Route(stops, [*stops[1:], last], partial(_tangents, cubics))


def _stops(a: Any, b: Any, c: Any, d: Any) -> Iterable[Any]:
    """The points of a cubic at which its chords start."""
    if type(a) is Vec:  # An axis at a time is quicker than a `Vec` for each term.
        return map(Vec, zip(*map(_stops, a, b, c, d), strict=True))
    return [a + (b + (c + d * t) * t) * t for t in _STEPS]


def _tangents(cubics: list[Cubic]) -> Iterator[tuple[Any, Any]]:
    for _, b, c, d in cubics:
        yield from pairwise([b + (c + d * (1.5 * t)) * (2.0 * t) for t in (*_STEPS, 1.0)])
