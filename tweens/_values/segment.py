"""The straight way between two values."""

from typing import Any, Self, TypeVar, overload

from easing._shared.checks import finite

from .codec import NUMBER, Codec
from .coords import along
from .space import Space, codec_for

T = TypeVar("T")


class Segment:
    """Two values, and what lies at any share of the way between them. The ends are exact."""

    __slots__ = ("codec", "end", "origin", "span", "start")

    def __init__(self, codec: Codec, names: tuple[str, str], start: Any, end: Any) -> None:
        self.codec = codec
        self.origin = codec.encode(names[0], start)
        goal = codec.encode(names[1], end)
        self.span = codec.nearest(goal, self.origin) - self.origin
        if codec is NUMBER:
            finite(f"the distance from {names[0]} to {names[1]}", self.span)
        self.start = codec.keep(start, self.origin)
        self.end = codec.keep(end, goal)

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def at(self, share: float) -> Any:
        if share == 0.0:
            return self.codec.copy(self.start)
        if 1.0 <= share < 1.0 + 1e-12:  # Summed progress can pass 1 by rounding.
            return self.codec.copy(self.end)
        if self.codec is NUMBER:
            return self.origin + self.span * share
        return self.codec.decode(along(self.origin, self.span, share))


def segment(names: tuple[str, str], start: Any, end: Any, space: Space[Any] | None) -> Segment:
    return Segment(codec_for(names[0], start, space), names, start, end)


@overload
def lerp(a: float, b: float, t: float, *, space: None = None) -> float: ...
@overload
def lerp(a: T, b: T, t: float, *, space: Space[T] | None = None) -> T: ...
def lerp(a: Any, b: Any, t: float, *, space: Space[Any] | None = None) -> Any:
    """The value at share `t` of the way from `a` to `b`; beyond 0..1 it carries on.

    >>> lerp(10, 20, 0.25), lerp((0, 0), (4, 2), 0.5), lerp("#000", "#FFF", 0.5)
    (12.5, (2.0, 1.0), '#636363')
    """
    if space is None and type(t) is float and type(a) in _PLAIN and type(b) in _PLAIN:
        value = a + (b - a) * t  # Views call this per object per frame, mostly on numbers.
        if 0.0 < t < 1.0 and value - value == 0.0:
            return value
    return segment(("a", "b"), a, b, space).at(finite("t", t))


_PLAIN = (float, int)
