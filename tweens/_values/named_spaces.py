"""The ready-made spaces. Given a structure, each applies to every field."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any, cast

from easing._arrays import is_array, numpy
from easing._checks import is_number, show

from .choose import leaf_codec, structure_codec
from .codec import Codec, OuterCodec, Point
from .colour import Colour
from .coords import Coords, Vec
from .forms import form_of
from .geometry import Wrapping
from .oklab import from_oklab, from_oklab_255, to_oklab
from .quaternion import Quaternion, nearest_rotation, unit
from .space import AnySpace


class _NamedSpace(AnySpace):
    """A space that gives a meaning to each number that a plain codec finds."""

    __slots__ = ("_name", "_wrap")

    _is_whole = False
    _takes_rows = False

    def __init__(
        self, name: str, wrap: Callable[[Codec[Any]], Codec[Any]], *functions: Any
    ) -> None:
        super().__init__(*functions)
        self._name, self._wrap = name, wrap

    def __repr__(self) -> str:
        return self._name

    def __reduce__(self) -> str:
        return self._name

    def _codec(self, name: str, sample: Any) -> Codec[Any]:
        inner = leaf_codec(name, sample, is_whole=self._is_whole)
        if inner is None:
            return structure_codec(name, sample, self)
        if inner.is_colour or not inner.geometry.is_flat:
            raise self._unsuited(name, sample)
        return self._wrapped(inner)

    def _wrapped(self, inner: Codec[Any]) -> Codec[Any]:
        codec = self._wrap(inner)
        codec.shape = codec.shape._replace(space=self)
        return codec

    def _unsuited(self, name: str, sample: Any) -> TypeError:
        return TypeError(f"{name} is {show(sample)}, which does not suit space={self._name}")


class IntegerSpace(_NamedSpace):
    """A space that rounds. It has its own class so that a type checker knows that it gives ints."""

    __slots__ = ()

    _is_whole = True


class _RowSpace(_NamedSpace):
    """A space that takes a whole row of numbers as one thing, a colour or a rotation."""

    __slots__ = ("_is_whole", "_sizes")

    _takes_rows = True

    def __init__(self, *arguments: Any, top: float | None = None) -> None:
        super().__init__(*arguments)
        self._is_colour, self._is_whole = top is not None, top == 255.0
        self._sizes = (3, 4) if self._is_colour else (4,)

    def _codec(self, name: str, sample: Any) -> Codec[Any]:
        inner = leaf_codec(name, sample, is_whole=self._is_whole) or self._by_name(name, sample)
        if inner is None or len(inner.shape.size) > 1:
            return structure_codec(name, sample, self)
        if inner.is_colour or not inner.geometry.is_flat:  # A renderer's colour or quaternion.
            if inner.is_colour == self._is_colour:
                return inner
        elif inner.shape.fields or inner.shape.size in [(size,) for size in self._sizes]:
            return self._wrapped(inner)
        raise self._unsuited(name, sample)

    def _by_name(self, name: str, sample: Any) -> Codec[Any] | None:
        """The codec for a dict or a dataclass whose fields are the numbers of one row."""
        form = form_of(sample)
        if form is None or len(form.names) not in self._sizes:
            return None
        if not all(map(is_number, form.split(name, sample))):
            return None
        return structure_codec(name, sample, INTEGER if self._is_whole else None)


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
    """`e ** power`, kept finite and above 0. At `end_power` it is exactly `end`."""
    return end if power == end_power else math.exp(min(max(power, -744.0), 709.0))


class Angles(OuterCodec[Coords]):
    __slots__ = ()

    def read(self, name: str, value: Any) -> Point[Coords]:
        point = self._inner.read(name, value)
        return point[0], point

    def decode(self, coords: Coords, start: Coords, end: Point[Coords]) -> Any:
        return self._rebuild(coords, end)


class Ratios(OuterCodec[Coords]):
    __slots__ = ()

    def read(self, name: str, value: Any) -> Point[Coords]:
        point = self._inner.read(name, value)
        try:
            return each(log, point[0]), point
        except ValueError as error:
            raise ValueError(f"{name}: {error}") from None

    def decode(self, coords: Coords, start: Coords, end: Point[Coords]) -> Any:
        return self._rebuild(each(exp, coords, end[0], end[1][0]), end)


def _colours(name: str, top: float, from_coords: Any) -> AnySpace:
    return _RowSpace(
        name, partial(Colour, top=top), partial(to_oklab, top=top), from_coords, top=top
    )


def _angles(name: str, turn: float) -> AnySpace:
    nearest = partial(each, partial(nearest_angle, turn))
    return _NamedSpace(name, partial(Angles, geometry=Wrapping(nearest)), _floats, _floats, nearest)


_floats, _unit = partial(each, float), partial(unit, "the quaternion")

RGB255 = cast(IntegerSpace, _colours("RGB255", 255.0, from_oklab_255))  # It too gives ints.
"""Colours as 3 or 4 ints from 0 to 255, blended in Oklab with premultiplied alpha.

>>> from tweens import lerp
>>> lerp((255, 0, 0), (0, 0, 255), 0.5, space=RGB255)
(140, 83, 162)
"""

RGB_UNIT: AnySpace = _colours("RGB_UNIT", 1.0, from_oklab)
"""Colours as 3 or 4 floats from 0 to 1, blended as `RGB255` is.

>>> from tweens import lerp
>>> lerp((0, 0, 0, 0), (1, 1, 1, 1), 0.5, space=RGB_UNIT)[3]
0.5
"""

DEGREES: AnySpace = _angles("DEGREES", 360.0)
"""Angles in degrees, which go the short way round. Half a turn goes the positive way.

>>> from tweens import lerp
>>> lerp(350, 10, 0.25, space=DEGREES)
355.0
"""

RADIANS: AnySpace = _angles("RADIANS", math.tau)
"""Angles in radians, which move as `DEGREES` do.

>>> from tweens import lerp
>>> round(lerp(0, 6, 0.5, space=RADIANS), 3)
-0.142
"""

INTEGER = IntegerSpace("INTEGER", lambda inner: inner, _floats, partial(each, round))
"""Whole numbers, rounded to the nearest.

>>> from tweens import lerp
>>> lerp(0, 10, 0.27, space=INTEGER)
3
"""

LOG: AnySpace = _NamedSpace("LOG", Ratios, partial(each, log), partial(each, exp))
"""Positive numbers that change by equal ratios in equal times, such as zoom and scale.

>>> from tweens import lerp
>>> round(lerp(1, 100, 0.5, space=LOG), 9)
10.0
"""

QUATERNION: AnySpace = _RowSpace("QUATERNION", Quaternion, _unit, _unit, nearest_rotation)
"""Rotations as 4 numbers in any order, which turn along the shortest arc at an even speed.

>>> from tweens import lerp
>>> [round(x, 4) for x in lerp((1, 0, 0, 0), (0, 0, 0, 1), 0.5, space=QUATERNION)]
[0.7071, 0.0, 0.0, 0.7071]
"""
