"""Coordinates: a float, a float array, or a `Vec` of any of these, nested as the value is.

They all add, subtract and scale alike, so each formula in the library is written once.
"""

import math
from collections.abc import Iterable, Sequence
from operator import add, sub
from typing import Any, Protocol, Self, TypeVar

from easing._arrays import is_array, numpy
from easing._checks import listed, show

from .big import EXACT, LARGEST, number

_FLOATS, PLAIN = frozenset({float}), frozenset({float, int})
_CONSTANT = PLAIN | {str}


class Coords(Protocol):
    def __add__(self, other: Any, /) -> Self: ...
    def __sub__(self, other: Any, /) -> Self: ...
    def __mul__(self, factor: float, /) -> Self: ...


C = TypeVar("C", bound=Coords)


class Vec(tuple[Any, ...]):
    __slots__ = ()

    def __add__(self, other: Iterable[Any]) -> "Vec":
        return Vec(map(add, self, other))

    def __sub__(self, other: Iterable[Any]) -> "Vec":
        return Vec(map(sub, self, other))

    def __mul__(self, factor: float) -> "Vec":  # type: ignore[override]
        return Vec([x * factor for x in self])


def along(start: Any, span: Any, share: float) -> Any:
    """`start + span * share`, without making a `Vec` for the product."""
    if type(start) is float:
        return start + span * share
    if type(start) is Vec:
        # Points and colours are unrolled: a loop would cost more than the arithmetic.
        if len(start) == 2:
            return Vec((start[0] + span[0] * share, start[1] + span[1] * share))
        if len(start) == 3:
            x, y, z, dx, dy, dz = start[0], start[1], start[2], span[0], span[1], span[2]
            return Vec((x + dx * share, y + dy * share, z + dz * share))
        return Vec([x + dx * share for x, dx in zip(start, span)])  # noqa: B905
    if not is_array(start):
        return start + span * share
    with numpy().errstate(over="ignore", invalid="ignore"):  # The codec clips any infinity.
        return start + span * share


def are_exact_floats(numbers: Sequence[Any], size: int) -> bool:
    """Whether these are `size` ints or floats, all finite and small enough to be exact floats."""
    if len(numbers) != size or not PLAIN.issuperset(map(type, numbers)):
        return False
    try:
        return math.hypot(*numbers) < EXACT
    except OverflowError:
        return False


def is_constant(value: object) -> bool:
    """Whether a value that was read cannot change in place."""
    if type(value) is tuple:
        return _CONSTANT.issuperset(map(type, value))
    return type(value) in _CONSTANT


def is_flat(coords: Any) -> bool:
    """Whether these are a row of plain floats."""
    return type(coords) is Vec and _FLOATS.issuperset(map(type, coords))


def row(name: str, numbers: Iterable[Any], fields: tuple[str, ...] = ()) -> Vec:
    """The coordinates of a row of numbers. An error names the one at fault."""
    return Vec(
        [
            x if type(x) is float and x - x == 0.0 else _component(name, x, index, fields)
            for index, x in enumerate(numbers)
        ]
    )


def _component(name: str, value: Any, index: int, fields: tuple[str, ...]) -> float:
    if type(value) is int and -(2**53) < value < 2**53:
        return float(value)
    place = f"{name}.{fields[index]}" if index < len(fields) else f"{name}[{index}]"
    try:
        return number(place, value)
    except ValueError:
        raise ValueError(
            f"{name} must be finite, but {place} is {show(value)}; pass finite numbers"
        ) from None


def to_coords(name: str, numbers: Any) -> Any:
    """New, checked coordinates, from a number, an array or any iterable of numbers."""
    if is_array(numbers):
        if numbers.dtype.kind not in "biuf":
            raise TypeError(f"{name} is an array of {numbers.dtype}; pass one of real numbers")
        coords = numpy().array(numbers, dtype=float)
        if not is_finite(coords):
            raise ValueError(f"{name} holds NaN or infinity; pass finite numbers")
        return coords if coords.ndim else float(coords)
    if hasattr(numbers, "__iter__") or hasattr(numbers, "__len__"):
        return row(name, listed(name, numbers, "numbers"))
    return float(numbers) if type(numbers) is bool else number(name, numbers)


def size_of(coords: Any) -> tuple[int, ...]:
    if isinstance(coords, float):
        return ()
    return (len(coords),) if type(coords) is Vec else tuple(coords.shape)


def describe(size: tuple[int, ...]) -> str:
    return f"the shape {size}" if size else "a single number"


def check_size(name: str, size: tuple[int, ...], wanted: tuple[int, ...]) -> None:
    if size != wanted:
        raise ValueError(
            f"{name} has {describe(size)} where {describe(wanted)} belongs; "
            "pass values of one shape"
        )


def shaped_like(name: str, numbers: Any, model: Any) -> Any:
    """The coordinates of `numbers`, in the form of `model`, whose shape they must have."""
    coords = to_coords(name, numbers)
    check_size(name, size_of(coords), size_of(model))
    if is_array(coords) == is_array(model):
        return coords
    return Vec(coords.tolist()) if is_array(coords) else numpy().array(coords, dtype=float)


def length(coords: Any) -> float:
    """The length of a number, a row or a whole array."""
    if isinstance(coords, float):
        return abs(coords)
    return math.hypot(*(coords if type(coords) is Vec else coords.flat))


def are_equal(a: Any, b: Any) -> bool:
    try:
        equal = a == b
    except ValueError:  # A field is an array.
        return all(map(are_equal, a, b))
    return equal if type(equal) is bool else bool(equal.all())


def is_finite(coords: Any) -> bool:
    if isinstance(coords, float):
        return math.isfinite(coords)
    if type(coords) is Vec:
        return all(map(is_finite, coords))
    return bool(numpy().isfinite(coords.astype(float, copy=False)).all())


def difference(what: str, a: Any, b: Any) -> Any:
    """`a - b`, or a `ValueError` if no float can hold it. `what` says from where to where."""
    if is_flat(a):
        span: Any = Vec(map(sub, a, b))
        if math.hypot(*span) < math.inf:
            return span
    elif _holds_array(a):
        with numpy().errstate(over="ignore"):
            span = a - b
    else:
        span = a - b
    if not is_finite(span):
        raise ValueError(f"the distance {what} is too great for a float; pass nearer values")
    return span


def _holds_array(coords: Any) -> bool:
    return any(map(_holds_array, coords)) if type(coords) is Vec else not isinstance(coords, float)


def exported(coords: Any) -> Any:
    """Coordinates to hand to a user: a finite float, a plain tuple or a new array."""
    if isinstance(coords, float):
        return float(coords) if math.isfinite(coords) else math.copysign(LARGEST, coords)
    if type(coords) is Vec:
        return tuple(map(exported, coords))
    return coords.astype(float, copy=False).clip(-LARGEST, LARGEST)
