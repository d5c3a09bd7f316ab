"""The straight way between two values."""

from typing import Any, TypeVar, overload

from easing._shared.checks import finite
from easing._shared.recipes import Immutable

from .choose import codec_for
from .codec import NUMBER, Codec, Point
from .coords import Coords, along, are_equal, difference, is_finite
from .named_spaces import IntegerSpace
from .space import Space, SpaceLike

T = TypeVar("T")


class Segment(Immutable):
    """Two values, and what lies at any share of the way between them. The ends are exact."""

    __slots__ = ("_goal", "_is_number", "codec", "end", "origin", "span", "start")

    def __init__(
        self, codec: Codec[Any], way: str, start: Point[Coords], end: Point[Coords]
    ) -> None:
        self.codec, self.start, self.end = codec, start, end
        self.origin, goal, _ = codec.geometry.align(start[0], end[0], None)
        self.span = difference(way, goal, self.origin)
        self._goal = None if are_equal(goal, self.origin) else (goal, end[1])
        self._is_number = codec is NUMBER and type(self.origin) is float is type(goal)

    def at(self, share: float) -> Any:
        if share == 0.0:
            return self.codec.exact(self.start)
        # Summed progress can pass 1 by rounding.
        if 1.0 <= share < 1.0 + 1e-12 or self._goal is None:
            return self.codec.exact(self.end)
        if self._is_number and 0.0 < share < 1.0:
            return self.origin + self.span * share
        return self.codec.decode(along(self.origin, self.span, share), self.origin, self._goal)


def segment(names: tuple[str, str], start: Any, end: Any, space: Any) -> Segment:
    codec = codec_for(names[0], start, space)
    way = f"from {names[0]} to {names[1]}"
    return Segment(codec, way, codec.read(names[0], start), codec.read(names[1], end))


@overload
def lerp(a: float, b: float, t: float, *, space: IntegerSpace) -> int: ...
@overload
def lerp(a: float, b: float, t: float, *, space: Space[float] | None = None) -> float: ...
@overload
def lerp(a: T, b: T, t: float, *, space: SpaceLike[T] = None) -> T: ...
def lerp(a: Any, b: Any, t: float, *, space: Any = None) -> Any:
    """The value at share `t` of the way from `a` to `b`; beyond 0..1 it carries on.

    >>> lerp(10, 20, 0.25), lerp((0, 0), (4, 2), 0.5), lerp("#000", "#FFF", 0.5)
    (12.5, (2.0, 1.0), '#636363')
    >>> lerp({"x": 0, "tint": "#000"}, {"x": 8, "tint": "#fff"}, 0.5)
    {'x': 4.0, 'tint': '#636363'}
    """
    # Views call this per object per frame, mostly on numbers.
    is_plain = space is None and type(t) is float and type(a) in _PLAIN and type(b) in _PLAIN
    if is_plain and 0.0 < t < 1.0 and -1e15 < a < 1e15 and -1e15 < b < 1e15:
        return a + (b - a) * t
    way, share = segment(("a", "b"), a, b, space), finite("t", t)
    if not 0.0 <= share <= 1.0 and not is_finite(along(way.origin, way.span, share)):
        raise ValueError(f"t is {t}, which leads too far for a float; pass a smaller share")
    return way.at(share)


_PLAIN = (float, int)
