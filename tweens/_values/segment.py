"""The straight way between two values, with `lerp` and its kin for plain numbers."""

from math import hypot
from typing import Any, TypeVar, overload

from easing._checks import finite
from easing._recipes import Immutable

from .big import EXACT, number, plain
from .choose import codec_for
from .codec import NUMBER, Codec, Point
from .coords import PLAIN, Vec, along, are_equal, difference, is_finite
from .hints import Floats, Ints, OwnClass
from .named_spaces import IntegerSpace
from .oklab import from_lab_255
from .space import Space, SpaceLike

T = TypeVar("T")


class Segment(Immutable):
    """Two values, and what lies at any share of the way between them. The ends are exact."""

    __slots__ = ("_is_number", "_pair", "_rgb", "_span", "codec", "end", "goal", "origin", "start")

    def __init__(
        self, codec: Codec[Any], names: tuple[str, str], start: Point[Any], end: Point[Any]
    ) -> None:
        self.codec, self.start, self.end = codec, start, end
        origin, goal = start[0], end[0]
        # For speed, `at` works out numbers, 2-D points and opaque colours without the codec.
        self._is_number = codec is NUMBER and type(origin) is float is type(goal)
        self._pair = self._rgb = None  # `goal`, below, is None if the two ends are the same.
        if codec.plain_tuple is float and len(origin) == 2:
            x, y = origin[0], origin[1]
            dx, dy = goal[0] - x, goal[1] - y
            if hypot(x, y, dx, dy) < EXACT:
                self.origin, self._pair = origin, (x, y, dx, dy)
                self.goal = end if dx or dy else None
                return
        if not codec.geometry.is_flat:
            origin, goal, _ = codec.geometry.align(origin, goal, None)
        self.origin, self._span = origin, difference(f"from {names[0]} to {names[1]}", goal, origin)
        self.goal = None if are_equal(goal, origin) else (goal, end[1])
        if codec.plain_tuple is int and codec.is_colour and len(origin) == 3:
            self._rgb = *origin, *self._span

    @property
    def span(self) -> Any:
        """The coordinates from the start to the end. A 2-D point seldom needs them."""
        return self._span if self._pair is None else Vec(self._pair[2:])

    def at(self, share: float) -> Any:
        if 0.0 < share < 1.0 and self.goal is not None:
            if self._pair is not None:
                x, y, dx, dy = self._pair
                return x + dx * share, y + dy * share
            if self._is_number:
                return self.origin + self._span * share
            if self._rgb is not None:
                x, y, z, dx, dy, dz = self._rgb
                return from_lab_255(x + dx * share, y + dy * share, z + dz * share)
        elif share == 0.0:
            return self.codec.exact(self.start)
        elif 1.0 <= share < 1.0 + 1e-12 or self.goal is None:  # Summed progress can pass 1.
            return self.codec.exact(self.end)
        return self.codec.decode(along(self.origin, self.span, share), self.origin, self.goal)


def segment(names: tuple[str, str], start: Any, end: Any, space: Any) -> Segment:
    codec = codec_for(names[0], start, space)
    return Segment(codec, names, codec.read(names[0], start), codec.read(names[1], end))


@overload
def lerp(a: float, b: float, t: float, *, space: IntegerSpace) -> int: ...
@overload
def lerp(a: OwnClass, b: OwnClass, t: float, *, space: SpaceLike[Any] = None) -> OwnClass: ...
@overload
def lerp(a: Ints, b: Ints, t: float, *, space: IntegerSpace) -> Ints: ...
@overload
def lerp(a: Floats, b: Floats, t: float, *, space: Space[float] | None = None) -> Floats: ...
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
    is_plain = space is None and type(t) is float and type(a) in PLAIN and type(b) in PLAIN
    if is_plain and 0.0 < t < 1.0 and -1e15 < a < 1e15 and -1e15 < b < 1e15:
        return a + (b - a) * t
    way, share = segment(("a", "b"), a, b, space), finite("t", t)
    if not 0.0 <= share <= 1.0 and not is_finite(along(way.origin, way.span, share)):
        raise ValueError(f"t is {t}, which leads too far for a float; pass a smaller share")
    return way.at(share)


def inverse_lerp(a: float, b: float, value: float) -> float:
    """The share of the way from `a` to `b` at which `value` lies. It is not clamped.

    >>> inverse_lerp(10, 20, 12.5)
    0.25
    """
    return _share(number("a", a), number("b", b), value, "a and b")


def remap(value: float, in_start: float, in_end: float, out_start: float, out_end: float) -> float:
    """The number that lies in the out range where `value` lies in the in range. Not clamped.

    >>> remap(5, 0, 10, 100, 200)
    150.0
    """
    start, end = number("in_start", in_start), number("in_end", in_end)
    share = _share(start, end, value, "in_start and in_end")
    finite("out_start", out_start), finite("out_end", out_end)
    return lerp(out_start, out_end, share)


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    """`value`, or the bound that it has passed.

    >>> clamp(1.5), clamp(-3, 0, 10)
    (1.0, 0.0)
    """
    value = plain(number("value", value))
    low, high = plain(number("low", low)), plain(number("high", high))
    if low > high:
        raise ValueError(f"low ({low}) is above high ({high}); swap them")
    return low if value < low else high if value > high else value


def _share(start: float, end: float, value: float, names: str) -> float:
    if start == end:
        raise ValueError(f"{names} are both {start}, an empty range; pass two different numbers")
    passed = difference("to value", number("value", value), start)
    return finite("the share", passed / difference(f"between {names}", end, start))
