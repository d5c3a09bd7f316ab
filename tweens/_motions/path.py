"""`MotionPath`, which travels a route at an even speed, and the way that it faces."""

import math
from bisect import bisect_right
from collections.abc import Callable, Iterable
from typing import Any, TypeVar, overload

from easing import CurveLike, linear
from easing._checks import listed

from .._checks import flag, non_negative
from .._values.big import plain
from .._values.choose import vector_codec
from .._values.coords import Vec, along, describe, difference, length
from .._values.hints import Floats, OwnClass
from .._values.named_spaces import DEGREES
from .._values.shape import Shape
from .call import Call, given, unless_default
from .curve_ends import curve_to_target
from .motion import Motion
from .route import Route, along_chords, distinct, lines, spline

T = TypeVar("T")


class MotionPath(Motion[T]):
    """Travels through `points` in `duration_ms` milliseconds, at an even speed along its length.

    The curve eases the distance covered. With `smooth`, the route is a centripetal Catmull-Rom
    spline, which has no corners or stray loops, and joins up if it ends where it starts.

    >>> MotionPath([(0, 0), (30, 0), (30, 10)], 400).at(350)
    (30.0, 5.0)
    """

    __slots__ = (
        "_codec",
        "_curve",
        "_data",
        "_gives_pairs",
        "_heading",
        "_is_smooth",
        "_points",
        "_route",
    )

    @overload
    def __init__(
        self: "MotionPath[OwnClass]",
        points: Iterable[OwnClass],
        duration_ms: float,
        easing: CurveLike = ...,
        *,
        smooth: bool = ...,
    ) -> None: ...
    @overload
    def __init__(
        self: "MotionPath[Floats]",
        points: Iterable[Floats],
        duration_ms: float,
        easing: CurveLike = ...,
        *,
        smooth: bool = ...,
    ) -> None: ...
    @overload
    def __init__(
        self,
        points: Iterable[T],
        duration_ms: float,
        easing: CurveLike = ...,
        *,
        smooth: bool = ...,
    ) -> None: ...
    def __init__(
        self,
        points: Iterable[Any],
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
        self._curve, self._is_smooth = curve_to_target(easing), flag("smooth", smooth)
        self._define(non_negative("duration_ms", duration_ms), codec.shape)
        self._data: str | None = None
        self._heading: Motion[float] | None = None
        corners = [coords for coords, _ in self._points]
        extent = max(length(difference("between points", at, corners[0])) for at in corners)
        # Points that were computed can miss each other by rounding, even that of a float32.
        near = 1e-6 * extent + min(1e-14 * length(corners[0]), 1e-3 * extent)
        is_planar = all(type(at) is Vec and [*map(type, at)] == [float, float] for at in corners)
        self._gives_pairs = is_planar and type(rows[0]) is tuple
        corners = distinct([complex(*at) for at in corners] if is_planar else corners, near)
        is_curved = self._is_smooth and len(corners) > 2
        self._route = spline(corners, near) if is_curved else lines(corners)

    @staticmethod
    def from_svg(
        data: str, duration_ms: float, easing: CurveLike = linear
    ) -> "MotionPath[tuple[float, float]]":
        """The path that SVG path data draws, as in a `d` attribute. It needs the `svg` extra.

        It gives `(x, y)` over `duration_ms` milliseconds, and a moveto takes no time. Data may have
        50,000 segments and 10 million characters, with numbers up to 1e12 in size.

        >>> MotionPath.from_svg("M0 0 h30 v10", 400).at(350)
        (30.0, 5.0)
        """
        from .svg_chords import svg_chords  # Most programs need not compile its patterns.

        start, chords, end = svg_chords(data)
        path = MotionPath([(start.real, start.imag), (end.real, end.imag)], duration_ms, easing)
        path._data, path._route = data, along_chords(chords)
        return path

    @property
    def heading(self) -> Motion[float]:
        """A motion of the direction of travel, `atan2(dy, dx)` in degrees, for 2-D points.

        It is never wrapped, and takes the smaller turn at a corner. It is the route's direction,
        so an easing that overshoots and comes back does not turn it round.

        >>> square = MotionPath([(0, 0), (9, 0), (9, 9), (0, 9), (0, 0)], 400)
        >>> [square.heading.at(ms) for ms in (50, 150, 250, 350)]
        [0.0, 90.0, 180.0, 270.0]
        """
        if self._heading is None:
            if self._shape.size != (2,):
                raise ValueError(
                    f"heading needs 2-D points, but each of this path's has "
                    f"{describe(self._shape.size)}; pass points such as (x, y)"
                )
            self._heading = Heading(self, self._route, self._curve)
        return self._heading

    def _at(self, time_ms: float) -> Any:
        route = self._route
        if not (0.0 < time_ms < self._deadline and route.length):
            return self._codec.exact(self._points[-1 if time_ms >= self._deadline else 0])
        share = time_ms / self._duration
        distance = (share if self._curve is linear else self._curve(share)) * route.length
        start, span, passed, reach = route.pieces[bisect_right(route.bounds, distance)]
        if self._gives_pairs and 0.0 <= distance <= route.length:
            at = start + span * ((distance - passed) / reach)
            return at.real, at.imag
        # Overshoot can pass the largest float. `plain` and the codec both stop there.
        at = along(start, span, plain((distance - passed) / reach))
        coords = Vec((at.real, at.imag)) if type(at) is complex else at
        return self._codec.decode(coords, self._points[0][0], self._points[-1])

    def _call(self) -> Call:
        timing = (self._duration,) if self._curve is linear else (self._duration, self._curve)
        if self._data is not None:
            return Call(MotionPath.from_svg, (self._data, *timing), {})
        points = [given(self._codec, point) for point in self._points]
        return Call(MotionPath, (points, *timing), unless_default(smooth=self._is_smooth))


_WIDEST_BEND = 45.0  # Degrees. A tangent further than this from its chord is at a cusp.


class Heading(Motion[float]):
    """A path's direction. It turns evenly along each chord, from one tangent to the next."""

    __slots__ = ("_angles", "_curve", "_path", "_route")

    def __init__(self, path: Motion[Any], route: Route, curve: Callable[[float], float]) -> None:
        self._path, self._route, self._curve = path, route, curve
        self._angles: list[tuple[float, float]] = []
        last = 0.0
        for (_, span, _, _), (leaving, arriving) in zip(
            route.pieces, route.tangents(), strict=True
        ):
            first = _angle(_direction(leaving, span), last)
            last = _angle(_direction(arriving, span), first)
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


def _direction(tangent: Any, span: Any) -> complex:
    """The tangent, or the chord's direction at a cusp, where the tangent is only rounding noise."""
    way, chord = (v if type(v) is complex else complex(*v) for v in (tangent, span))
    ratio = way / chord
    is_sound = ratio.real > 1e-12 and abs(_angle(ratio, 0.0)) < _WIDEST_BEND
    return way if is_sound else chord


def _angle(way: complex, near: float) -> float:
    """The angle of `way` in degrees, within half a turn of `near`. A half turn is positive."""
    angle = math.degrees(math.atan2(way.imag, way.real))
    return angle + 360.0 * math.floor((near - angle) / 360.0 + 0.5 + 1e-7)
