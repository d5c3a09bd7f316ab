"""Telling whether any value has changed: a copy of it as it is now, and a safe equality."""

from collections import OrderedDict, defaultdict, deque
from collections.abc import Collection, Mapping
from contextlib import suppress
from copy import Error, copy
from enum import Enum
from functools import lru_cache
from operator import is_
from types import ModuleType, SimpleNamespace
from typing import Any, NamedTuple

from .arrays import is_array
from .recipes import Immutable

IMMUTABLE = frozenset({bool, int, float, str, bytes, type(None)})
_STANDARD = "builtins", "collections", "collections.abc"


def attributes(subject: object) -> dict[str, Any]:
    """Everything that an object holds, in its `__dict__` and its slots."""
    state: Any = object.__getstate__(subject)
    in_dict, in_slots = state if isinstance(state, tuple) else (state, {})
    return {**(in_dict or {}), **in_slots}


def set_attributes(subject: object, state: dict[str, Any]) -> None:
    """The reverse of `attributes`, whatever the object does about assignment."""
    in_dict = getattr(subject, "__dict__", {})
    for name, value in state.items():
        if name in in_dict:
            in_dict[name] = value
        else:
            object.__setattr__(subject, name, value)


def has_identity(value: object) -> bool:
    """Whether `value` equals only itself, so that no copy can stand in for it."""
    kind: Any = type(value)
    return kind.__eq__ is object.__eq__


@lru_cache(maxsize=256)
def _is_live(kind: type) -> bool:
    """Whether this is a collection that no copy can stand for, so that its items must."""
    if kind.__module__ == "kivy.properties":  # A copy would fire its widget's handlers.
        return issubclass(kind, Collection)
    is_view = kind.__name__.endswith(("View", "_keys", "_values", "_items", "mappingproxy"))
    return is_view and issubclass(kind, Collection) and kind.__module__ in _STANDARD


class _Contents(NamedTuple):
    """A collection that equals only itself, such as a group of sprites, and what it held."""

    owner: Any
    items: Any


def _items(collection: Any) -> Any:
    return dict(collection.items()) if isinstance(collection, Mapping) else list(collection)


def _contents(value: Any) -> Any:
    kind: type = type(value)
    return _items(value) if _is_live(kind) else value


@lru_cache(maxsize=256)
def _compared_fields(kind: Any) -> tuple[str, ...] | None:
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
    """Pairs that are being compared, or have been, count as the same when they come again."""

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
        self._seen[id(a), id(b)] = a, b  # They are held, so that their ids stay their own.
        if type(b) is _Contents:
            return a is b.owner and self.holds(_items(a), b.items)
        a, b = _contents(a), _contents(b)
        if isinstance(a, Mapping) and isinstance(b, Mapping):
            return self._rows(list(a), list(b)) and self._rows(list(a.values()), list(b.values()))
        kind: Any = type(a)
        if type(a) is not type(b):
            with suppress(ValueError):  # One of NumPy's numbers has met a sequence.
                return bool(a == b or (a != a and b != b))
            return False
        if isinstance(a, list | tuple | deque):
            return self._rows(a, b)
        if (fields := _compared_fields(kind)) is not None:
            return all(
                self.holds(getattr(a, name, None), getattr(b, name, None)) for name in fields
            )
        if type(a) is not SimpleNamespace:
            with suppress(ValueError, RecursionError):  # Its own == has met an array or a loop.
                return bool(a == b or (a != a and b != b))
        return self.holds(attributes(a), attributes(b))

    def _rows(self, a: Any, b: Any) -> bool:
        return len(a) == len(b) and (all(map(is_, a, b)) or all(map(self.holds, a, b)))


def frozen(
    value: Any,
    *,
    of_objects: bool = False,
    to_compare: bool = False,
    memo: dict[int, Any] | None = None,
) -> Any:
    """`value` as it is now, whatever happens to it later. Looking at it has no effects.

    Unlike a deep copy, it shares what cannot be copied, such as a font, and goes on. It also
    shares what equals only itself, so that it equals `value`, unless `of_objects` is set.
    With `to_compare` it notes the items of such a collection, for `are_same(value, copy)`.
    """
    kind: Any = type(value)
    if kind in IMMUTABLE or isinstance(value, Enum | ModuleType | Immutable):
        return value
    if kind is _Contents:
        return value.owner
    is_object = has_identity(value) and not _is_live(kind)
    is_noted = is_object and to_compare and isinstance(value, Collection) and not callable(value)
    if is_object and not is_noted and (callable(value) or not (of_objects and attributes(value))):
        return value
    memo = {} if memo is None else memo
    if id(value) in memo:
        return memo[id(value)][0]
    # The library's own records hold users' items, which they know by identity.
    is_ours = kind.__module__.startswith("tweens.")
    of_objects = of_objects and not (is_ours and isinstance(value, tuple))

    # Within an object that has its own `==`, only the real thing can be compared.
    is_open = isinstance(value, Collection | SimpleNamespace) or _compared_fields(kind) is not None

    def of(part: Any, name: str = "") -> Any:
        is_deep = of_objects and not (is_ours and name in getattr(kind, "_BORROWED", ()))
        return frozen(part, of_objects=is_deep, to_compare=to_compare and is_open, memo=memo)

    if is_noted:
        memo[id(value)] = value, value  # An item that points back to it knows it by identity.
        memo[id(value)] = _Contents(value, of(_items(value))), value
        return memo[id(value)][0]
    if isinstance(value, tuple):
        parts = list(map(of, value))
        return value if all(map(is_, parts, value)) else tuple.__new__(kind, parts)
    source = _contents(value)
    twin = source if source is not value else _shallow(value)
    memo[id(value)] = twin, value  # The original is held too, so that its id stays its own.
    if twin is not value:
        if isinstance(twin, dict):
            dict.update(twin, {key: of(part) for key, part in dict.items(twin)})
        elif isinstance(twin, list | deque):
            base: Any = list if isinstance(twin, list) else deque
            parts = list(map(of, twin))
            base.clear(twin)
            base.extend(twin, parts)
        elif is_array(twin) and twin.dtype.kind == "O":
            for index, part in enumerate(twin.flat):
                twin.flat[index] = of(part)
        set_attributes(twin, {name: of(part, name) for name, part in attributes(twin).items()})
    return twin


def _shallow(value: Any) -> Any:
    """A copy that equals `value` and shares its parts, or else `value` itself."""
    kind: Any = type(value)
    with suppress(TypeError, Error):
        if isinstance(value, list | dict) and kind.__module__ not in ("builtins", "collections"):
            # A subclass may tell someone of each item that `copy` puts into the new one.
            base: Any = next(
                b for b in (list, OrderedDict, defaultdict, dict) if isinstance(value, b)
            )
            twin = base.__new__(kind)
            if base is list:
                list.extend(twin, value)
            for key in value if base is not list else ():
                base.__setitem__(twin, key, value[key])
        elif hasattr(kind, "ms_until_event") or hasattr(kind, "_SHOWN"):
            twin = kind.__new__(kind)  # The library's own `copy` is deep.
        elif attributes(twin := copy(value)) or has_identity(value) or are_same(twin, value):
            return twin
        else:
            twin = kind(value)  # Such as PyQt's colours, which `copy` rounds.
            return twin if are_same(twin, value) else value
        set_attributes(twin, attributes(value))
        return twin
    return value
