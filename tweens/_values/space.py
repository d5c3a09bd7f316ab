"""`Space`, and choosing the codec for a value."""

from collections.abc import Callable
from numbers import Real
from typing import Any, Generic, TypeVar

from easing._shared.arrays import is_array
from easing._shared.checks import function, show

from .codec import NUMBER, ArrayCodec, Codec, VectorCodec, is_vector
from .coords import Coords, exported, shaped_like, to_coords

T = TypeVar("T")


class Space(Generic[T]):
    """How to move a kind of value: `to_coords` turns it into floats, and `from_coords` back.

    `from_coords` gets coordinates in the form that `to_coords` gives: a sequence, an array or one
    float. A space that wraps also has `nearest(coords, reference)`, which returns the coordinates
    that mean the same as `coords` and lie nearest to `reference`.

    >>> from tweens import lerp
    >>> plane = Space(lambda z: (z.real, z.imag), lambda xy: complex(*xy))
    >>> lerp(0j, 2 + 4j, 0.5, space=plane)
    (1+2j)
    """

    __slots__ = ("_from_coords", "_nearest", "_to_coords")

    def __init__(
        self,
        to_coords: Callable[[T], Any],
        from_coords: Callable[[Any], T],
        nearest: Callable[[Any, Any], Any] | None = None,
    ) -> None:
        self._to_coords = function("to_coords", to_coords, "lambda point: (point.x, point.y)")
        self._from_coords = function("from_coords", from_coords, "lambda xy: Point(*xy)")
        if nearest is not None:
            function("nearest", nearest, "lambda coords, reference: coords")
        self._nearest = nearest

    @staticmethod
    def of(value: T) -> "Space[T]":
        """The space in which values like `value` move when none is given, or a `TypeError`.

        >>> Space.of("#f80").is_colour, Space.of([3, 4]).to_coords([1, 2])
        (True, (1.0, 2.0))
        """
        codec = codec_for("value", value)
        kind = _ColourSpace if codec.is_colour else Space
        return kind(lambda like: exported(codec.encode("value", like)), codec.decode)

    @property
    def is_colour(self) -> bool:
        """Whether its coordinates are Oklab's, which `RGB_UNIT.from_coords` turns into channels."""
        return isinstance(self, _ColourSpace) or repr(self).startswith("RGB")

    @property
    def to_coords(self) -> Callable[[T], Any]:
        """The function from a value to its floats."""
        return self._to_coords

    @property
    def from_coords(self) -> Callable[[Any], T]:
        """The function from floats to a value."""
        return self._from_coords

    @property
    def nearest(self) -> Callable[[Any, Any], Any] | None:
        """The function that picks the short way round, if the space wraps."""
        return self._nearest

    def __repr__(self) -> str:
        return f"Space({self._to_coords!r}, {self._from_coords!r}, {self._nearest!r})"

    def _codec(self, name: str, sample: T) -> Codec:
        return SpaceCodec(name, sample, self)


class _ColourSpace(Space[T]):
    __slots__ = ()


class SpaceCodec(Codec):
    __slots__ = ("_space",)

    def __init__(self, name: str, sample: Any, space: Space[Any]) -> None:
        self._space = space
        super().__init__(name, sample)

    def _read(self, name: str, value: Any) -> Coords:
        return to_coords(f"to_coords({name})", self._space.to_coords(value))

    def decode(self, coords: Coords) -> Any:
        return self._space.from_coords(exported(coords))

    def keep(self, value: Any, coords: Coords) -> Any:
        return self.copy(value)

    def copy(self, kept: Any) -> Any:
        from copy import deepcopy

        return deepcopy(kept)

    def nearest(self, coords: Coords, reference: Coords) -> Coords:
        if self._space.nearest is None:
            return coords
        found = self._space.nearest(exported(coords), exported(reference))
        return shaped_like("nearest(...)", to_coords("nearest(...)", found), coords)


def codec_for(name: str, sample: Any, space: Space[Any] | None = None) -> Codec:
    """The codec for values like `sample`, which errors call `name`."""
    if space is not None:
        if not isinstance(space, Space):
            raise TypeError(f"space must be a Space, not {show(space)}; pass one such as RGB255")
        return space._codec(name, sample)
    if type(sample) is float or isinstance(sample, Real):
        return NUMBER
    codec = _infer(name, sample)
    if codec is None:
        raise TypeError(
            f"{name} is {show(sample)}, which has no known way to move; pass a number, a vector or "
            "a hex colour such as '#ff8800', or say how with space=Space(to_coords, from_coords)"
        )
    return codec


def vector_codec(name: str, sample: Any) -> Codec:
    """The codec for a motion that only makes sense for numbers and vectors."""
    codec = codec_for(name, sample)
    if codec.is_colour:
        raise TypeError(f"{name} is the colour {show(sample)}; pass a number or a vector")
    return codec


def _infer(name: str, sample: Any) -> Codec | None:
    if isinstance(sample, str):
        from .colour import HexCodec

        return HexCodec(name, sample) if sample.lstrip().startswith("#") else None
    if is_array(sample):
        is_plain = type(sample).__name__ == "ndarray" and sample.dtype.kind in "biuf"
        return None if not is_plain else ArrayCodec(name, sample) if sample.ndim else NUMBER
    if is_vector(sample):
        if not len(sample) or not all(isinstance(x, float | Real) for x in sample):
            return None
        codec: Codec | None = VectorCodec(name, sample)
    else:
        from .renderers import renderer_codec

        codec = renderer_codec(name, sample)
    return codec if codec is not None and _rebuilds(codec, name, sample) else None


def _rebuilds(codec: Codec, name: str, sample: Any) -> bool:
    """False for a subclass whose constructor takes something else than its base's does."""
    if type(sample) in (tuple, list):
        return True
    coords = codec.encode(name, sample)
    try:
        codec.decode(coords)
        return bool(codec.copy(codec.keep(sample, coords)) == sample)
    except TypeError:
        return False
