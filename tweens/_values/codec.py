"""The way between one kind of value and its coordinates, for numbers, sequences and arrays."""

from collections.abc import Callable, Iterable
from typing import Any, Self

from easing._shared.arrays import is_array
from easing._shared.checks import show

from .coords import Coords, describe, number, shape_of, shaped_like, to_coords

COLOUR = "a colour"


class Codec:
    """Made from a first value, it accepts the later ones that have the same kind and shape.

    A value at rest is not decoded, which could miss it by rounding, but kept and copied.
    """

    __slots__ = ("zero",)

    is_colour = False

    def __init__(self, name: str, sample: Any) -> None:
        self.zero: Coords = self._read(name, sample) * 0.0

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def _read(self, name: str, value: Any) -> Coords:
        raise NotImplementedError

    @property
    def shape(self) -> str:
        """What its values are, in words."""
        return COLOUR if self.is_colour else describe(shape_of(self.zero))

    def encode(self, name: str, value: Any) -> Coords:
        return shaped_like(name, self._read(name, value), self.zero)

    def is_unchanged(self, value: Any, coords: Coords) -> bool:
        """A shortcut: true only if `value` surely has these coordinates, as it had before."""
        return False

    def decode(self, coords: Coords) -> Any:
        """A new value, which shares nothing with `coords`."""
        raise NotImplementedError

    def keep(self, value: Any, coords: Coords) -> Any:
        """The form in which to hold `value`, safe from its owner's changes."""
        raise NotImplementedError

    def copy(self, kept: Any) -> Any:
        """A held value to hand out."""
        return kept

    def nearest(self, coords: Coords, reference: Coords) -> Coords:
        return coords


def mismatch(name: str, value: object, kind: str) -> TypeError:
    return TypeError(f"{name} is {show(value)}, but the first value was {kind}; pass one kind")


class NumberCodec(Codec):
    __slots__ = ()

    def _read(self, name: str, value: Any) -> Coords:
        if type(value) is float or type(value) is int:
            return number(name, value)
        if isinstance(value, str) or value is None:
            raise mismatch(name, value, "a number")
        return to_coords(name, value)

    def decode(self, coords: Coords) -> Any:
        return coords

    def keep(self, value: Any, coords: Coords) -> Any:
        return coords if coords == value else value  # No float equals some ints and fractions.


NUMBER = NumberCodec("value", 0.0)


def is_vector(value: object) -> bool:
    """Whether `value` is a row of numbers with no meaning beyond that."""
    kind = type(value)
    if kind is tuple or kind is list:
        return True
    if isinstance(value, tuple):
        rotates = kind.__module__.startswith("pyglet") and not kind.__name__.startswith("Vec")
        return hasattr(kind, "_make") and not rotates
    return any(base.__module__ == "pygame.math" for base in kind.__mro__)


class VectorCodec(Codec):
    """Tuples, lists, named tuples and pygame's vectors. Each can stand in for the others."""

    __slots__ = ("_make",)

    def __init__(self, name: str, sample: Any) -> None:
        self._make = _maker(sample)
        super().__init__(name, sample)

    def _read(self, name: str, value: Any) -> Coords:
        if is_vector(value):
            return to_coords(name, value)
        if isinstance(value, int | float):
            return number(name, value)  # Reported as the wrong shape.
        raise mismatch(name, value, "a vector")

    def decode(self, coords: Coords) -> Any:
        return self._make(coords)

    def keep(self, value: Any, coords: Coords) -> Any:
        """`coords` in the first value's type, unless only that of `value` can equal `value`."""
        if self._make is list or type(value) is list:
            return _maker(value)(coords)
        return self._make(coords)

    def copy(self, kept: Any) -> Any:
        return kept if isinstance(kept, tuple) else type(kept)(kept)


def _maker(vector: Any) -> Callable[[Iterable[float]], Any]:
    return getattr(type(vector), "_make", type(vector))


class ArrayCodec(Codec):
    __slots__ = ()

    def _read(self, name: str, value: Any) -> Coords:
        if is_array(value) or is_vector(value) or isinstance(value, int | float):
            return to_coords(name, value)
        raise mismatch(name, value, "an array")

    def is_unchanged(self, value: Any, coords: Coords) -> bool:
        return is_array(value) and value.shape == coords.shape and bool((value == coords).all())

    def decode(self, coords: Coords) -> Any:
        return coords.copy()

    def keep(self, value: Any, coords: Coords) -> Any:
        return coords

    def copy(self, kept: Any) -> Any:
        return kept.copy()
