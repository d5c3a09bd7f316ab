"""`Codec`, which turns one kind of value into coordinates and back, and the codec for numbers."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Generic

from easing._arrays import is_array, numpy
from easing._checks import show
from easing._recipes import Immutable

from .big import plain
from .coords import C, check_size, size_of, to_coords
from .geometry import FLAT, Geometry
from .shape import Shape

Point = tuple[C, Any]
"""A value that was given: its coordinates, and what its codec keeps in order to give it back."""


class Codec(Immutable, ABC, Generic[C]):
    """Made from a first value, it accepts the later ones that have the same kind and shape."""

    __slots__ = ("geometry", "shape")

    is_colour = False
    plain_tuple: type | None = None  # `float` or `int`, if its values are plain tuples of those.

    def __init__(self, shape: Shape, geometry: Geometry = FLAT) -> None:
        self.shape = shape._replace(is_colour=True) if self.is_colour else shape
        self.geometry = geometry

    @abstractmethod
    def read(self, name: str, value: Any) -> Point[C]:
        """Check a value, which errors call `name`, and make it safe from its owner's changes."""

    def exact(self, point: Point[C]) -> Any:
        """The value that `point` was read from. Decoding could be off by rounding."""
        return point[1]

    @abstractmethod
    def decode(self, coords: C, start: C, end: Point[C]) -> Any:
        """A new value, on the way from `start` to `end` or beyond either."""

    def matches(self, value: Any, point: Point[C]) -> bool:
        """A quick test for an unchanged source: true only if `read` would give `point` again."""
        return False


class OuterCodec(Codec[C]):
    """Wraps a plain codec, and gives its numbers a meaning, such as a colour or an angle.

    The second half of each of its points is the inner codec's point.
    """

    __slots__ = ("_inner",)

    def __init__(self, inner: Codec[Any], geometry: Geometry = FLAT) -> None:
        super().__init__(inner.shape, geometry)
        self._inner = inner

    def exact(self, point: Point[C]) -> Any:
        return self._inner.exact(point[1])

    def matches(self, value: Any, point: Point[C]) -> bool:
        return self._inner.matches(value, point[1])

    def _rebuild(self, numbers: Any, end: Point[C]) -> Any:
        like = end[1]
        if is_array(like[0]):
            numbers = numpy().asarray(numbers)
        return self._inner.decode(numbers, numbers, like)


class CodecChooser(ABC):
    """What `space=` takes: something that chooses the codec for a value."""

    __slots__ = ()

    @abstractmethod
    def _codec(self, name: str, sample: Any) -> Codec[Any]: ...


def mismatch(name: str, value: object, kind: str) -> TypeError:
    return TypeError(f"{name} is {show(value)}, but the first value was {kind}; pass one kind")


class Number(Codec[float]):
    __slots__ = ("_is_whole",)

    def __init__(self, is_whole: bool) -> None:
        super().__init__(Shape(float))
        self._is_whole = is_whole

    def __reduce_ex__(self, protocol: Any) -> str | tuple[Any, ...]:
        return "NUMBER" if self is NUMBER else super().__reduce_ex__(protocol)

    def read(self, name: str, value: Any) -> Point[float]:
        if type(value) is float and value - value == 0.0:  # The quickest test that it is finite.
            coords = value
        elif type(value) is int and -(2**53) < value < 2**53:
            coords = float(value)
        elif value is None or isinstance(value, str | Mapping):
            raise mismatch(name, value, "a number")
        else:
            coords = to_coords(name, value)
            check_size(name, size_of(coords), ())
            if type(coords) is not float:
                return coords, plain(coords)
            if coords != value and not self._is_whole:  # Such as Fraction(1, 3), kept as it is.
                return coords, value
        return coords, round(coords) if self._is_whole else coords

    def decode(self, coords: float, start: float, end: Point[float]) -> float:
        if type(coords) is not float or coords - coords != 0.0:
            coords = plain(coords)
        return round(coords) if self._is_whole else coords

    def matches(self, value: Any, point: Point[float]) -> bool:
        return (type(value) is float or type(value) is int) and value == point[0]


NUMBER = Number(is_whole=False)
