"""NumPy arrays."""

from contextlib import suppress
from typing import Any

from easing._arrays import Array, is_array, numpy

from .big import EXACT, LARGEST, BigInt, number, plain
from .codec import Codec, Point, mismatch
from .coords import check_size, size_of, to_coords
from .shape import Shape

_INT64 = -(2**63), 2**63 - 1


class NumberArray(Codec[Array]):
    """Its coordinates are floats, or objects if some are ints too large for a float to hold."""

    __slots__ = ("_is_whole",)

    def __init__(self, size: tuple[int, ...], is_whole: bool) -> None:
        super().__init__(Shape(tuple, size))
        self._is_whole = is_whole

    def read(self, name: str, value: Any) -> Point[Array]:
        if not is_array(value) and not isinstance(value, tuple | list | int | float):
            if not hasattr(value, "__len__") or isinstance(value, str | dict | set):
                raise mismatch(name, value, "an array")
            value = tuple(value)
        if len(self.shape.size) > 1:
            with suppress(ValueError):  # For ragged rows, `to_coords` gives a clearer error.
                value = numpy().asarray(value)
        coords = to_coords(name, value)
        check_size(name, size_of(coords), self.shape.size)
        coords = numpy().asarray(coords, dtype=float)
        given = numpy().asarray(value)
        if given.dtype.kind in "iu" and not _is_exact(coords):
            return numpy().frompyfunc(number, 2, 1)(name, given), given.copy()
        return coords, _rounded(coords) if self._is_whole else coords

    def exact(self, point: Point[Array]) -> Any:
        return point[1].copy()

    def decode(self, coords: Array, start: Array, end: Point[Array]) -> Any:
        if coords.dtype.hasobject:
            if any(type(x) is BigInt and abs(x) >= EXACT for x in coords.flat):
                return _rounded(coords, is_unsigned=max(start.max(), end[1].max()) > _INT64[1])
            coords = coords.astype(float)
        return _rounded(coords) if self._is_whole else coords.clip(-LARGEST, LARGEST)

    def matches(self, value: Any, point: Point[Array]) -> bool:
        coords = point[0]
        if not is_array(value) or value.shape != coords.shape or not (value == coords).all():
            return False
        return value.dtype.kind == "f" or _is_exact(coords)


def _is_exact(coords: Array) -> bool:
    return not coords.dtype.hasobject and bool(abs(coords).max(initial=0.0) < EXACT)


def _rounded(coords: Array, is_unsigned: bool = False) -> Any:
    if _is_exact(coords):
        return coords.round().astype("int64")
    limits = (0, 2**64 - 1) if is_unsigned else _INT64
    numbers = [round(plain(x, *limits)) for x in coords.ravel().tolist()]
    return numpy().array(numbers, dtype="uint64" if is_unsigned else "int64").reshape(coords.shape)
