"""Coordinates: a float, a `Vec` or a float array.

All three add, subtract and scale alike, so each formula in the library is written once.
"""

import math
from collections.abc import Iterable
from operator import add, sub
from typing import Any, TypeAlias

from easing._shared.arrays import is_array
from easing._shared.checks import finite, listed

Coords: TypeAlias = Any


class Vec(tuple[float, ...]):
    __slots__ = ()

    def __add__(self, other: Iterable[float]) -> "Vec":  # type: ignore[override]
        return Vec(map(add, self, other))

    def __sub__(self, other: Iterable[float]) -> "Vec":
        return Vec(map(sub, self, other))

    def __mul__(self, factor: float) -> "Vec":  # type: ignore[override]
        return Vec([x * factor for x in self])


def along(start: Coords, span: Coords, share: float) -> Coords:
    """`start + span * share`, without the value in between."""
    if type(start) is Vec:
        # Points and colours are unrolled: a loop would cost more than the arithmetic.
        if len(start) == 2:
            x, y, dx, dy = start[0], start[1], span[0], span[1]
            return Vec((x + dx * share, y + dy * share))
        if len(start) == 3:
            x, y, z, dx, dy, dz = start[0], start[1], start[2], span[0], span[1], span[2]
            return Vec((x + dx * share, y + dy * share, z + dz * share))
        return Vec([x + dx * share for x, dx in zip(start, span)])  # noqa: B905
    moved = span * share
    moved += start
    return moved


def number(name: str, value: Any) -> float:
    return float(value) if type(value) is bool else finite(name, value)


def to_coords(name: str, numbers: Any) -> Coords:
    """Checked coordinates of our own, from a number, an array or any iterable of numbers."""
    if is_array(numbers):
        import numpy as np

        if numbers.dtype.kind not in "biuf":
            raise TypeError(f"{name} is an array of {numbers.dtype}; pass one of real numbers")
        coords = np.array(numbers, dtype=float)
        if not np.isfinite(coords).all():
            raise ValueError(f"{name} holds NaN or infinity; pass finite numbers")
        return coords if coords.ndim else float(coords)
    if type(numbers) is not tuple:
        if not hasattr(numbers, "__iter__") and not hasattr(numbers, "__len__"):
            return number(name, numbers)
        numbers = listed(name, numbers, "numbers")
    return Vec([x if type(x) is float and x - x == 0.0 else number(name, x) for x in numbers])


def shape_of(coords: Coords) -> tuple[int, ...]:
    return () if type(coords) is float else (len(coords),) if type(coords) is Vec else coords.shape


def shaped_like(name: str, coords: Coords, model: Coords) -> Coords:
    """`coords` in the same form as `model`, whose shape it must have."""
    if type(coords) is Vec is type(model) and len(coords) == len(model):
        return coords
    if shape_of(coords) != shape_of(model):
        raise ValueError(
            f"{name} has {describe(shape_of(coords))} where {describe(shape_of(model))} "
            "belongs; pass values of one shape"
        )
    if type(coords) is type(model):
        return coords
    return Vec(coords.tolist()) if type(model) is Vec else model * 0.0 + tuple(coords)


def describe(shape: tuple[int, ...]) -> str:
    return f"the shape {shape}" if shape else "a single number"


def length(coords: Coords) -> float:
    if type(coords) is float:
        return abs(coords)
    return math.hypot(*coords) if type(coords) is Vec else math.sqrt((coords * coords).sum())


def are_equal(a: Coords, b: Coords) -> bool:
    equal = a == b
    return equal if type(equal) is bool else bool(equal.all())


def exported(coords: Coords) -> Any:
    """Coordinates for a user to keep: a float, a plain tuple or an array of their own."""
    return tuple(coords) if type(coords) is Vec else coords * 1.0
