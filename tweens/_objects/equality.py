"""Telling whether any two values are the same, where `==` would be wrong or would raise."""

from collections import deque
from collections.abc import Collection, Mapping
from contextlib import suppress
from functools import cached_property, lru_cache
from itertools import chain, compress
from operator import is_, is_not
from types import SimpleNamespace
from typing import Any, NamedTuple

from easing._arrays import is_array

IMMUTABLE = frozenset({bool, int, float, str, bytes, type(None)})
_STANDARD = "builtins", "collections", "collections.abc"


def attributes(subject: object) -> dict[str, Any]:
    """Everything that an object holds, in its `__dict__` and its slots."""
    state: Any = object.__getstate__(subject)
    in_dict, in_slots = state if isinstance(state, tuple) else (state, {})
    return {**(in_dict or {}), **in_slots}


def has_identity(value: object) -> bool:
    """Whether `value` equals only itself, so that no copy can stand in for it."""
    kind: Any = type(value)
    return kind.__eq__ is object.__eq__


@lru_cache(maxsize=256)
def is_live(kind: type) -> bool:
    """Whether this collection is a live view, such as `dict.keys()`: only its items can be kept."""
    if kind.__module__ == "kivy.properties":  # A copy would fire its widget's handlers.
        return issubclass(kind, Collection)
    is_view = kind.__name__.endswith(("View", "_keys", "_values", "_items", "mappingproxy"))
    return is_view and issubclass(kind, Collection) and kind.__module__ in _STANDARD


@lru_cache(maxsize=256)
def is_table(kind: Any) -> bool:
    """Whether `==` compares cell by cell and `equals` compares the whole, as in pandas."""
    return hasattr(kind, "equals") and hasattr(kind, "__array__")


class Contents(NamedTuple):
    """A collection that equals only itself, such as a group of sprites, and what it held."""

    owner: Any
    items: Any


class Records(list[Any]):
    """A copy of a list of dicts, which never changes and so is flattened only once."""

    @cached_property
    def flat(self) -> tuple[list[int], list[Any]]:
        return _flattened(self)


def are_records(items: Any) -> bool:
    """Whether there are items, and all of them are plain dicts."""
    # The first item settles it for most other lists, however long they are.
    return type(next(iter(items), None)) is dict and set(map(type, items)) == {dict}


def _flattened(records: Any) -> tuple[list[int], list[Any]]:
    """The size of each dict, and then all of their keys and values in one list."""
    keys, values = chain.from_iterable(records), chain.from_iterable(map(dict.values, records))
    return list(map(len, records)), [*keys, *values]


def items_of(collection: Any) -> Any:
    return dict(collection.items()) if isinstance(collection, Mapping) else list(collection)


def contents(value: Any) -> Any:
    kind: type = type(value)
    return items_of(value) if is_live(kind) else value


@lru_cache(maxsize=256)
def compared_fields(kind: Any) -> tuple[str, ...] | None:
    """The fields of a dataclass whose `==` is the generated one."""
    code = getattr(kind.__eq__, "__code__", None)
    if not hasattr(kind, "__dataclass_fields__") or code is None or code.co_filename != "<string>":
        return None
    fields = kind.__dataclass_fields__.values()
    return tuple(
        field.name for field in fields if field.compare and field._field_type.name == "_FIELD"
    )


def are_same(a: Any, b: Any) -> bool:
    """Equality that minds order, and holds for NaN, for arrays and for what points to itself."""
    if type(a) in IMMUTABLE and type(b) in IMMUTABLE:
        return bool(a == b or (a != a and b != b))
    return a is b or _Comparison().holds(a, b)


class _Comparison:
    """One deep comparison. A pair that comes again counts as the same, so that cycles end."""

    def __init__(self) -> None:
        self._seen: dict[tuple[int, int], object] = {}

    def holds(self, a: Any, b: Any) -> bool:
        if a is b:
            return True
        if type(a) in IMMUTABLE and type(b) in IMMUTABLE:
            return are_same(a, b)
        if is_array(a) or is_array(b):
            same_shape = is_array(a) and is_array(b) and a.shape == b.shape
            if same_shape and (a.dtype.kind == "O" or hasattr(a, "mask") or hasattr(b, "mask")):
                return self.holds(a.tolist(), b.tolist())
            return same_shape and bool(((a == b) | ((a != a) & (b != b))).all())
        if (id(a), id(b)) in self._seen:
            return True
        self._seen[id(a), id(b)] = a, b  # Holding them stops their ids from being reused.
        if type(b) is Contents:
            return a is b.owner and self.holds(items_of(a), b.items)
        a, b = contents(a), contents(b)
        if isinstance(a, Mapping) and isinstance(b, Mapping):
            return self._each(list(a), list(b)) and self._rows(list(a.values()), list(b.values()))
        kind: Any = list if type(a) is Records else type(a)
        other_kind: Any = list if type(b) is Records else type(b)
        if is_table(kind) or is_table(other_kind):
            return kind is other_kind and bool(a.equals(b))
        if kind is not other_kind:
            # The `==` of a NumPy number and a list, or of pandas' NA, is neither true nor false.
            with suppress(TypeError, ValueError):
                return bool(a == b or (a != a and b != b))
            return False
        if isinstance(a, list | tuple | deque):
            return self._rows(a, b)
        if (fields := compared_fields(kind)) is not None:
            return all(
                self.holds(getattr(a, name, None), getattr(b, name, None)) for name in fields
            )
        if type(a) is not SimpleNamespace:
            with suppress(ValueError, RecursionError):  # Its `==` met an array or a cycle.
                return bool(a == b or (a != a and b != b))
        return self.holds(attributes(a), attributes(b))

    def _rows(self, a: Any, b: Any) -> bool:
        """Compare two sequences. Dicts are compared all at once, with no Python call for each."""
        if not (are_records(a) and (type(b) is Records or are_records(b))):
            return self._each(a, b)
        sizes, cells = _flattened(a)
        other_sizes, other_cells = b.flat if type(b) is Records else _flattened(b)
        return sizes == other_sizes and self._each(cells, other_cells)

    def _each(self, a: Any, b: Any) -> bool:
        if len(a) != len(b):
            return False
        if all(map(is_, a, b)):
            return True
        are_apart = list(map(is_not, a, b))
        return all(map(self.holds, compress(a, are_apart), compress(b, are_apart)))
