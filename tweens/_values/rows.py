"""Rows of numbers that can be rebuilt: tuples, lists and a renderer's vectors."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import hypot
from typing import Any

from easing._checks import show

from .big import EXACT, LARGEST, plain
from .codec import Codec, Point, mismatch
from .coords import PLAIN, Vec, check_size, row
from .shape import Shape

Limits = tuple[float, float]

_EXACT_SQUARED = float(EXACT) ** 2

# Rows whose numbers mean more than a position, and that must not stand in for a vector.
_NO_VECTORS = ("Color", "Rect", "Region", "Box", "Quat", "quat", "Mat", "mat")
_RENDERERS = ("arcade", "glm", "panda3d", "pygame", "pyglet", "pyglm", "textual")


@lru_cache(maxsize=256)
def is_vector(kind: type) -> bool:
    """Whether values of this type may stand in for a tuple of numbers."""
    if not (hasattr(kind, "__len__") and hasattr(kind, "__getitem__")) or hasattr(kind, "keys"):
        return False
    return not issubclass(kind, str | bytes | bytearray) and not any(
        library(base) in _RENDERERS and any(word in base.__name__ for word in _NO_VECTORS)
        for base in kind.__mro__
    )


def library(kind: type) -> str:
    return kind.__module__.partition(".")[0]


def unbound(kind: type) -> type:
    """The plain type for one of Kivy's that is bound to a widget, or else `kind`."""
    if kind.__module__ != "kivy.properties":
        return kind
    return list if issubclass(kind, list) else dict if issubclass(kind, dict) else kind


class Row(Codec[Vec]):
    """A row whose constructor takes its numbers: one by one, or together if `takes_list`.

    With a `family`, only that class is accepted later. Without one, any vector is. `getters` are
    the methods that give the numbers of a row that cannot be iterated. A point keeps the value's
    numbers, and the result of `plain_kind_for`.
    """

    __slots__ = (
        "_family",
        "_first_kind",
        "_getters",
        "_is_simple",
        "_is_whole",
        "_kind",
        "_limits",
        "_safe_length",
        "_size",
        "_takes_list",
        "plain_tuple",
    )

    def __init__(
        self,
        kind: type,
        size: int,
        *,
        is_whole: bool = False,
        takes_list: bool = False,
        family: type | None = None,
        getters: tuple[str, ...] = (),
        limits: Limits = (-LARGEST, LARGEST),
    ) -> None:
        super().__init__(Shape(family or tuple, (size,)))
        self._first_kind, self._kind, self._size = kind, unbound(kind), size
        self._is_whole, self._takes_list = is_whole, takes_list
        self._family, self._getters, self._limits = family, getters, limits
        self._safe_length = min(EXACT, -limits[0], limits[1])  # Below it, no limit is near.
        # Most renderers' vectors can be iterated, and are made from their numbers one by one.
        self._is_simple = type(self) is Row and not (
            getters or takes_list or hasattr(kind, "_make")
        )
        self.plain_tuple = (int if is_whole else float) if self._kind is tuple else None

    def read(self, name: str, value: Any) -> Point[Vec]:
        kind: type = type(value)
        if kind is tuple and self.plain_tuple is float and len(value) == 2 == self._size:
            x, y = value  # Points are unrolled, as games make so many.
            if type(x) is float and type(y) is float and x * x + y * y < _EXACT_SQUARED:
                return Vec(value), (value, None)
            if type(x) in PLAIN and type(y) in PLAIN and abs(x) < EXACT and abs(y) < EXACT:
                pair = x + 0.0, y + 0.0
                return Vec(pair), (pair, None)
        plain_kind = None if kind is self._first_kind else self._accept(name, value)
        coords = row(name, self._numbers(value), getattr(kind, "_fields", self._getters))
        check_size(name, (len(coords),), self.shape.size)
        if hypot(*coords) >= self._safe_length:
            low, high = self._limits
            if not all(low <= plain(x) <= high for x in coords):
                raise ValueError(
                    f"{name} is {show(value)}, which is negative or out of range; "
                    f"pass numbers from {low} to {high}"
                )
        return coords, (self._fit(coords), plain_kind)

    def exact(self, point: Point[Vec]) -> Any:
        numbers, plain_kind = point[1]
        if plain_kind is not None:
            return plain_kind(numbers)
        if self._kind is tuple:
            return numbers
        return self._kind(*numbers) if self._is_simple else self._make(numbers)

    def decode(self, coords: Vec, start: Vec, end: Point[Vec]) -> Any:
        numbers = self._fit(coords)
        return numbers if self._kind is tuple else self._make(numbers)

    def matches(self, value: Any, point: Point[Vec]) -> bool:
        kind: type = type(value)
        if kind is not self._first_kind or point[1][1] is not None:
            return False
        return tuple(value if self._is_simple else self._numbers(value)) == point[0]

    def _accept(self, name: str, value: Any) -> type | None:
        """Refuse a value that does not suit the first, and return `plain_kind_for` it."""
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
        return plain_kind_for(value, self._kind)

    def _numbers(self, value: Any) -> Iterable[Any]:
        if self._getters:
            return [getattr(value, getter)() for getter in self._getters]
        return value  # type: ignore[no-any-return]

    def _fit(self, coords: Sequence[float]) -> tuple[float, ...]:
        """The nearest numbers that the type can hold."""
        # A sum is a `BigInt` if any of its terms is.
        if not hypot(*coords) < self._safe_length or type(sum(coords)) is not float:
            coords = [plain(x, *self._limits) for x in coords]
        return tuple(map(round, coords)) if self._is_whole else tuple(coords)

    def _make(self, numbers: Sequence[float]) -> Any:
        kind = self._kind
        if self._takes_list:
            return kind(list(numbers))
        return kind._make(numbers) if hasattr(kind, "_make") else kind(*numbers)


def plain_kind_for(value: Any, kind: type) -> type | None:
    """`list` or `tuple`, if `value` is that and the first value, of type `kind`, was the other.

    At rest a driver's value must equal its end, and a list never equals a tuple.
    """
    if isinstance(value, list) and issubclass(kind, tuple):
        return list
    return tuple if isinstance(value, tuple) and issubclass(kind, list) else None
