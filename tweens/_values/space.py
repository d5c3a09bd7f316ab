"""`Space`: a user's own way to move a kind of value."""

from collections.abc import Callable, Mapping
from copy import Error, deepcopy
from functools import partial
from typing import Any, Generic, TypeAlias, TypeVar

from easing._checks import function
from easing._recipes import Immutable, name_of

from .._objects.copies import frozen
from .choose import codec_for, sampled_shape, structure_codec
from .codec import Codec, CodecChooser, Point
from .coords import Coords, exported, shaped_like, to_coords
from .forms import form_of
from .geometry import FLAT, Wrapping

T = TypeVar("T")


class Space(CodecChooser, Immutable, Generic[T]):
    """How to move a kind of value: `to_coords` turns it into floats, and `from_coords` back.

    `from_coords` gets coordinates in the form that `to_coords` gives: a sequence, an array or one
    float. A space that wraps also has `nearest(coords, reference)`, which returns the coordinates
    that mean the same as `coords` and lie nearest to `reference`. Given a structure that
    `to_coords` cannot take, the space applies to each field.

    >>> from tweens import lerp
    >>> plane = Space(lambda z: (z.real, z.imag), lambda xy: complex(*xy))
    >>> lerp(0j, 2 + 4j, 0.5, space=plane)
    (1+2j)
    """

    __slots__ = ("_functions", "_is_colour")

    def __init__(
        self,
        to_coords: Callable[[T], Any],
        from_coords: Callable[[Any], T],
        nearest: Callable[[Any, Any], Any] | None = None,
    ) -> None:
        function("to_coords", to_coords, "lambda point: (point.x, point.y)")
        function("from_coords", from_coords, "lambda xy: Point(*xy)")
        if nearest is not None:
            function("nearest", nearest, "lambda coords, reference: coords")
        self._functions = to_coords, from_coords, nearest
        self._is_colour = False

    @staticmethod
    def of(value: T) -> "Space[T]":
        """The numbers in a value that is one field, such as a vector or a renderer's colour.

        A value that cannot move, or that has fields, raises `TypeError`.

        >>> Space.of("#f80").is_colour, Space.of([3, 4]).to_coords([1, 2])
        (True, (1.0, 2.0))
        """
        codec = codec_for("value", value)
        if codec.shape.fields:
            raise TypeError("value has fields, each with a space of its own; pass one of them")
        first = codec.read("value", value)
        space: Space[T] = Space(partial(_to_numbers, codec), partial(_from_numbers, codec, first))
        space._is_colour = codec.is_colour
        return space

    @property
    def to_coords(self) -> Callable[[T], Any]:
        """The function from a value to its floats."""
        return self._functions[0]

    @property
    def from_coords(self) -> Callable[[Any], T]:
        """The function from floats to a value."""
        return self._functions[1]

    @property
    def nearest(self) -> Callable[[Any, Any], Any] | None:
        """The function that picks the short way round, if the space wraps."""
        return self._functions[2]

    @property
    def is_colour(self) -> bool:
        """Whether its coordinates are Oklab's, which `RGB_UNIT.from_coords` turns into channels."""
        return self._is_colour

    def __eq__(self, other: object) -> bool:
        is_alike = isinstance(other, Space) and self._functions == other._functions
        return self is other or (is_alike and type(self) is Space is type(other))

    def __hash__(self) -> int:
        return hash(self._functions[0])

    def __repr__(self) -> str:
        return f"Space({', '.join(name_of(f) for f in self._functions if f is not None)})"

    def _codec(self, name: str, sample: Any) -> Codec[Any]:
        try:
            return _UserSpaceCodec(name, sample, self)
        except (AttributeError, LookupError, TypeError) as error:
            if form_of(sample) is None:
                raise
            try:
                return structure_codec(name, sample, self)
            except (AttributeError, LookupError, TypeError):
                raise error from None


class AnySpace(Space[Any]):
    """A space for values of any type. A type checker then learns theirs from the values alone."""

    __slots__ = ()


SpaceLike: TypeAlias = AnySpace | Space[T] | Mapping[Any, Any] | None


def _to_numbers(codec: Codec[Any], value: Any) -> Any:
    coords = codec.read("value", value)[0]
    return exported(coords if codec.geometry.is_flat else coords[0])  # A quaternion's are a pair.


def _from_numbers(codec: Codec[Any], first: Point[Any], numbers: Any) -> Any:
    is_flat, like = codec.geometry.is_flat, first[0]
    coords = shaped_like("coords", numbers, like if is_flat else like[0])
    coords = coords if is_flat else type(coords)((coords, like[1]))
    return codec.decode(coords, coords, first)


class _UserSpaceCodec(Codec[Coords]):
    """The codec for a user's `Space`. A point keeps a copy of the value, or None if it has none."""

    __slots__ = ("_first", "_space")

    def __init__(self, name: str, sample: Any, space: Space[Any]) -> None:
        self._space = space
        self._first = to_coords(f"to_coords({name})", space.to_coords(sample))
        geometry = FLAT if space.nearest is None else Wrapping(space.nearest)
        super().__init__(sampled_shape(sample)._replace(space=space), geometry)

    def read(self, name: str, value: Any) -> Point[Coords]:
        coords = shaped_like(f"to_coords({name})", self._space.to_coords(value), self._first)
        try:
            # A deep copy alone would fire the handlers of what is bound to a widget.
            return coords, deepcopy(frozen(value, of_objects=True))
        except (TypeError, ValueError, Error):
            return coords, None

    def exact(self, point: Point[Coords]) -> Any:
        return self.decode(point[0], point[0], point) if point[1] is None else deepcopy(point[1])

    def decode(self, coords: Coords, start: Coords, end: Point[Coords]) -> Any:
        return self._space.from_coords(exported(coords))
