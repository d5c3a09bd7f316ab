"""Rows of numbers that can be rebuilt: tuples, lists and a renderer's vectors and rectangles."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from easing._shared.checks import show

from .codec import Codec, Point, mismatch
from .coords import Vec, check_size, plain, row
from .shape import Shape

# Rows whose numbers mean more than a position, and that must not stand in for a vector.
_NO_VECTORS = ("Color", "Rect", "Region", "Box", "Quat", "quat", "Mat", "mat")
_RENDERERS = ("arcade", "glm", "panda3d", "pygame", "pyglet", "pyglm", "textual")


@lru_cache(maxsize=256)
def is_vector(kind: type) -> bool:
    """Whether values of this type may stand in for a tuple of numbers."""
    if not (hasattr(kind, "__len__") and hasattr(kind, "__getitem__")) or hasattr(kind, "keys"):
        return False
    return not issubclass(kind, str | bytes) and not any(
        library(base) in _RENDERERS and any(word in base.__name__ for word in _NO_VECTORS)
        for base in kind.__mro__
    )


def library(kind: type) -> str:
    return kind.__module__.partition(".")[0]


def unbound(kind: type) -> type:
    """The plain type for one of Kivy's that is bound to a widget, or else `kind`."""
    is_bound = kind.__module__ == "kivy.properties"
    return (list if issubclass(kind, list) else dict) if is_bound else kind


class Row(Codec[Vec]):
    """A row whose constructor takes its numbers.

    With a `family`, only that class is accepted later. Without one, any vector is. `getters` are
    the methods that give the numbers of a row that cannot be iterated.
    """

    __slots__ = ("_family", "_getters", "_given", "_is_whole", "_kind", "_limits")

    def __init__(
        self,
        kind: type,
        size: int,
        *,
        is_whole: bool = False,
        family: type | None = None,
        getters: tuple[str, ...] = (),
        limits: tuple[float, float] | None = None,
    ) -> None:
        super().__init__(Shape(family or tuple, (size,)))
        self._given, self._kind = kind, unbound(kind)
        self._is_whole, self._family = is_whole, family
        self._getters, self._limits = getters, limits

    def read(self, name: str, value: Any) -> Point[Vec]:
        kind: type = type(value)
        if kind is not self._given:
            self._accept(name, value)
        coords = row(name, self._numbers(value), getattr(kind, "_fields", self._getters))
        check_size(name, (len(coords),), self.shape.size)
        if self._limits and not self._limits[0] <= min(coords) <= max(coords) <= self._limits[1]:
            raise ValueError(
                f"{name} is {show(value)}, which is negative or out of range; "
                f"pass numbers from {self._limits[0]} to {self._limits[1]}"
            )
        return coords, self._keep(value, coords)

    def exact(self, point: Point[Vec]) -> Any:
        kept = point[1]
        if isinstance(kept, tuple):
            return kept
        return self._make(self._numbers(kept)) if self._getters else type(kept)(kept)

    def decode(self, coords: Vec, start: Vec, end: Point[Vec]) -> Any:
        return self._make(self._fit(coords))

    def matches(self, value: Any, point: Point[Vec]) -> bool:
        return (
            type(value) is self._given
            and type(point[1]) is self._kind
            and tuple(self._numbers(value)) == point[0]
        )

    def _accept(self, name: str, value: Any) -> None:
        """Refuse a value of another type than the first, unless it can stand in for that."""
        kind: type = type(value)
        if self._family is not None:
            if not isinstance(value, self._family):
                raise mismatch(name, value, f"a {self._family.__name__}")
        elif isinstance(value, int | float):
            check_size(name, (), self.shape.size)
        elif not is_vector(kind):
            raise mismatch(name, value, "a vector")
        ours, theirs = getattr(self._kind, "_fields", ()), getattr(kind, "_fields", ())
        if ours and theirs and ours != theirs:
            raise ValueError(f"{name} has the fields {theirs} where {ours} belong; pass one kind")

    def _keep(self, value: Any, coords: Vec) -> Any:
        """The value in the first one's type, unless only its own type can equal it."""
        numbers = self._fit(coords)
        if isinstance(value, list) and not issubclass(self._kind, list):
            return list(numbers)
        if isinstance(value, tuple) and issubclass(self._kind, list):
            return tuple(numbers)
        return self._make(numbers)

    def _numbers(self, value: Any) -> Iterable[Any]:
        if self._getters:
            return [getattr(value, getter)() for getter in self._getters]
        return value  # type: ignore[no-any-return]

    def _fit(self, coords: Sequence[float]) -> Iterable[float]:
        """The nearest numbers that the type can hold."""
        numbers: Iterable[float] = map(round if self._is_whole else plain, coords)
        if self._limits is None:
            return numbers
        low, high = self._limits
        return [min(max(x, low), high) for x in numbers]

    def _make(self, numbers: Iterable[float]) -> Any:
        kind = self._kind
        if kind is tuple or kind is list:
            return kind(numbers)
        if issubclass(kind, list):
            return kind(list(numbers))
        return kind._make(numbers) if hasattr(kind, "_make") else kind(*numbers)


class Rectangle(Row):
    """A corner and then a size, on each axis."""

    __slots__ = ()

    def read(self, name: str, value: Any) -> Point[Vec]:
        point = super().read(name, value)
        if min(point[0][len(point[0]) // 2 :]) < 0.0:
            raise ValueError(f"{name} is {show(value)}, whose size is negative; normalize it")
        return point

    def decode(self, coords: Vec, start: Vec, end: Point[Vec]) -> Any:
        numbers, axes = list(coords), len(coords) // 2
        for near, extent in enumerate(range(axes, 2 * axes)):
            corner, size = coords[near], coords[extent]
            if size < 0.0:
                # It closes up on the edge or the centre that is not moving, if one is not.
                slide, growth = end[0][near] - start[near], end[0][extent] - start[extent]
                still = (k for k in (0.5, 1.0) if growth and math.isclose(-slide, k * growth))
                corner, size = corner + size * next(still, 0.0), 0.0
            if self._is_whole and size != round(size):
                # Edges are rounded, and not sizes, so that an edge that is still does not shiver.
                size = _nearest(corner + size) - _nearest(corner)
            numbers[near], numbers[extent] = _nearest(corner) if self._is_whole else corner, size
        return self._make(self._fit(numbers))


def _nearest(coordinate: float) -> int:
    return math.floor(coordinate + 0.5)  # `round` would send two halves opposite ways.
