"""From SVG path data to the chords of a route."""

import cmath
import math
from collections.abc import Callable, Iterator
from typing import Any

from easing._extras import needs_extra

from .route import Chord
from .svg_data import checked_data

Parametric = Callable[[float], tuple[complex, complex]]
"""A curve's offset from its start, and its derivative, as its parameter goes from 0 to 1."""

# How much longer than its chord a piece of a curve may be, as a share. _FINEST allows a turn of
# about 3 degrees. To spare memory, a curve under a thousandth of its path gets up to _COARSEST.
_FINEST, _COARSEST = 2.5e-4, 4e-3
_SHORTEST_STEP = 2.0**-12  # Halving stops here, as a curve is never flat across a cusp.

_ROUNDING = 1e-11  # Of a coordinate's size: what summing relative coordinates can lose.
_CLOSED = 3e-4  # Of a subpath's extent: the gap that an editor's few decimals leave before a Z.


def svg_chords(data: str) -> tuple[complex, list[Chord], complex]:
    """Where the drawing starts, its chords, and where it ends."""
    with needs_extra("MotionPath.from_svg", "svg"):
        import pkgutil  # noqa: F401 - `svg` imports this by name, which a freezer cannot see.

        import svg.path as svg

    segments: list[Any] = list(svg.parse_path(checked_data(data)))
    least_length = sum(abs(segment.end - segment.start) for segment in segments)
    chords: list[Chord] = []
    origin = last = segments[0].end
    extent = furthest = 0.0
    for segment in segments:
        start, end = segment.start, segment.end
        furthest = max(furthest, abs(end))
        if isinstance(segment, svg.Move):
            origin, extent = end, 0.0
            continue
        last, span, near = end, end - start, _ROUNDING * furthest
        curve = None
        if isinstance(segment, svg.CubicBezier):
            curve = _bezier(segment.control1 - start, segment.control2 - start, span, near)
        elif isinstance(segment, svg.QuadraticBezier):
            pull = (segment.control - start) * (2 / 3)
            curve = _bezier(pull, pull + span / 3, span, near)
        elif isinstance(segment, svg.Arc) and abs(span) > near:
            curve = _arc(segment, span)
        elif isinstance(segment, svg.Close):
            near = max(near, _CLOSED * extent)
        if curve is not None:
            drawn = list(_flattened(curve, start, least_length))
        else:
            drawn = [(start, end, span, span)] if abs(span) > near else []
        extent = max([extent, *(abs(chord[1] - origin) for chord in drawn)])
        chords += drawn
    return (chords[0][0], chords, last) if chords else (origin, chords, origin)


def _bezier(first: complex, second: complex, end: complex, near: float) -> Parametric | None:
    """The cubic with these control points, from 0, unless it goes nowhere."""
    extent = max(abs(first), abs(second), abs(end))
    if extent <= near:
        return None
    # A handle of no length has no direction, so it is nudged the way that the curve goes.
    if abs(first) <= near:
        first = (second if abs(second) > near else end) * 1e-9
    if abs(end - second) <= near:
        second = end - (end - first if abs(end - first) > near else end) * 1e-9
    a, b, c = 3 * first, 3 * (second - 2 * first), end + 3 * (first - second)
    return lambda t: (t * (a + t * (b + t * c)), a + t * (2 * b + 3 * t * c))


def _arc(arc: Any, span: complex) -> Parametric | None:
    """An arc, unless a radius is 0. `svg.path` makes a whole circle of a very shallow one."""
    rx, ry, tilt = arc.radius.real, arc.radius.imag, cmath.rect(1.0, math.radians(arc.rotation))
    if not (rx and ry):
        return None
    # Half of the chord, where the ellipse is a unit circle. Radii that are too small grow to fit.
    half = span / tilt / 2
    sine, way = cmath.polar(complex(half.real / rx, half.imag / ry))
    rx, ry, bend = rx * max(sine, 1.0), ry * max(sine, 1.0), math.asin(min(sine, 1.0))
    bend = math.pi - bend if arc.arc else bend
    turn = bend if arc.sweep else -bend

    def stretched(length: float, angle: float) -> complex:
        return complex(rx * math.cos(angle), ry * math.sin(angle)) * length * tilt

    return lambda t: (
        stretched(2 * math.sin(bend * t), way + turn * (t - 1)),
        stretched(2 * bend, way + turn * (2 * t - 1)),
    )


def _flattened(curve: Parametric, start: complex, path_length: float) -> Iterator[Chord]:
    """Halve the curve until each part is nearly as short as its chord, and lies close to it."""
    size = sum(abs(curve(t)[1]) for t in (1 / 6, 1 / 2, 5 / 6)) / 3
    slack = min(_FINEST * max(path_length / (1000 * size), 1.0), _COARSEST)
    t, (offset, leaving) = 0.0, curve(0.0)
    ahead = [(1.0, *curve(1.0))]
    while ahead:
        until, reached, arriving = ahead[-1]
        step, span = until - t, reached - offset
        out, back = leaving * (step / 3), arriving * (step / 3)
        polygon = abs(out) + abs(span - out - back) + abs(back)
        bulge = math.sqrt(abs(polygon**2 - abs(span) ** 2)) / 2  # An upper bound.
        is_bent = polygon > abs(span) * (1.0 + slack) or bulge > 2.0 * slack * size
        if is_bent and step > _SHORTEST_STEP:
            ahead.append((t + step / 2, *curve(t + step / 2)))
        else:
            yield start + offset, start + reached, leaving, arriving
            t, offset, leaving = ahead.pop()
