"""The ready-made spaces. Each also moves tuples, vectors and arrays of its values."""

import math
from collections.abc import Callable
from functools import partial
from numbers import Integral
from typing import Any

from easing._shared.checks import show

from .codec import NUMBER, Codec, VectorCodec
from .colour import from_oklab, from_oklab_255, to_oklab
from .coords import Coords, Vec, shape_of
from .space import Space, SpaceCodec, codec_for


class _NamedSpace(Space[Any]):
    __slots__ = ("name",)

    def __init__(self, name: str, *functions: Any) -> None:
        super().__init__(*functions)
        self.name = name

    def __repr__(self) -> str:
        return self.name

    def __reduce__(self) -> str:
        return self.name

    def _codec(self, name: str, sample: Any) -> Codec:
        inner = codec_for(name, sample)
        is_rgb = self is RGB255 or self is RGB_UNIT
        if inner.is_colour and is_rgb:
            return inner
        if inner.is_colour or (is_rgb and len(shape_of(inner.zero)) != 1):
            raise TypeError(f"{name} is {show(sample)}, which does not suit space={self.name}")
        return (_ColourCodec if is_rgb else _NamedCodec)(name, sample, self, inner)


class _NamedCodec(SpaceCodec):
    """A named space applied to the numbers that another codec finds in a value."""

    __slots__ = ("_inner",)

    def __init__(self, name: str, sample: Any, space: Space[Any], inner: Codec) -> None:
        self._inner = inner
        super().__init__(name, sample, space)

    def _read(self, name: str, value: Any) -> Coords:
        numbers = self._inner.encode(name, value)
        try:
            return _apply(self._space.to_coords, numbers)
        except ValueError as error:
            raise ValueError(f"{name}: {error}") from None

    def decode(self, coords: Coords) -> Any:
        return self._inner.decode(_apply(self._space.from_coords, coords))

    def keep(self, value: Any, coords: Coords) -> Any:
        inner, numbers = self._inner, self._inner.encode("value", value)
        if self._space is not INTEGER and self._space is not RGB255:
            return inner.keep(value, numbers)
        if inner is NUMBER and isinstance(value, Integral):
            return int(value)  # Even one too large for a float.
        rounded = _apply(_round, numbers)
        return inner.keep(value, rounded) if type(inner) is VectorCodec else inner.decode(rounded)

    def copy(self, kept: Any) -> Any:
        return self._inner.copy(kept)

    def nearest(self, coords: Coords, reference: Coords) -> Coords:
        nearest = self._space.nearest
        return coords if nearest is None else _apply(nearest, coords, reference)


class _ColourCodec(_NamedCodec):
    __slots__ = ()

    is_colour = True


def _apply(function: Callable[..., Any], coords: Coords, *others: Coords) -> Coords:
    """Call a function of floats or of flat sequences, and give its result the form of `coords`."""
    if type(coords) is float:
        return function(coords, *others)
    if type(coords) is Vec:
        return Vec(function(coords, *others))
    import numpy as np

    flat = (array.ravel().tolist() for array in (coords, *others))
    return np.array(function(*flat)).reshape(coords.shape)


def _each(function: Callable[..., float]) -> Callable[..., Any]:
    def on_numbers_or_rows(first: Any, *others: Any) -> Any:
        if hasattr(first, "__len__"):
            return tuple(map(function, first, *others))
        return function(first, *others)

    return on_numbers_or_rows


def _nearest_angle(turn: float, angle: float, reference: float) -> float:
    # The small excess keeps a half turn positive when rounding has made it a little more or less.
    return angle - turn * math.ceil((angle - reference) / turn - 0.5 - 1e-12)


def _log(value: float) -> float:
    if value <= 0.0:
        raise ValueError(f"space=LOG cannot reach {value}; pass a number above 0")
    return math.log(value)


_float, _round = _each(float), _each(round)

RGB255: Space[Any] = _NamedSpace("RGB255", partial(to_oklab, top=255.0), from_oklab_255)
"""Colours as 3 or 4 ints from 0 to 255, blended in Oklab with premultiplied alpha.

>>> from tweens import lerp
>>> lerp((255, 0, 0), (0, 0, 255), 0.5, space=RGB255)
(140, 83, 162)
"""

RGB_UNIT: Space[Any] = _NamedSpace("RGB_UNIT", partial(to_oklab, top=1.0), from_oklab)
"""Colours as 3 or 4 floats from 0 to 1, blended as `RGB255` is.

>>> from tweens import lerp
>>> lerp((0, 0, 0, 0), (1, 1, 1, 1), 0.5, space=RGB_UNIT)[3]
0.5
"""

DEGREES: Space[Any] = _NamedSpace("DEGREES", _float, _float, _each(partial(_nearest_angle, 360.0)))
"""Angles in degrees, which go the short way round. Half a turn goes the positive way.

>>> from tweens import lerp
>>> lerp(350, 10, 0.25, space=DEGREES)
355.0
"""

RADIANS: Space[Any] = _NamedSpace(
    "RADIANS", _float, _float, _each(partial(_nearest_angle, math.tau))
)
"""Angles in radians, which move as `DEGREES` do.

>>> from tweens import lerp
>>> round(lerp(0, 6, 0.5, space=RADIANS), 3)
-0.142
"""

INTEGER: Space[Any] = _NamedSpace("INTEGER", _float, _round)
"""Whole numbers, rounded to the nearest.

>>> from tweens import lerp
>>> lerp(0, 10, 0.27, space=INTEGER)
3
"""

LOG: Space[Any] = _NamedSpace("LOG", _each(_log), _each(math.exp))
"""Positive numbers that change by equal ratios in equal times, such as zoom and scale.

>>> from tweens import lerp
>>> round(lerp(1, 100, 0.5, space=LOG), 9)
10.0
"""
