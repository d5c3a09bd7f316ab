"""Telling whether any value has changed: a copy of it as it is now, and a safe equality."""

from collections import deque
from collections.abc import ItemsView, KeysView, ValuesView
from contextlib import suppress
from enum import Enum
from types import ModuleType
from typing import Any

from .arrays import is_array

IMMUTABLE = frozenset({bool, int, float, str, bytes, type(None)})

_LIVE_VIEWS = (KeysView, ValuesView, ItemsView)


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


def are_same(a: Any, b: Any) -> bool:
    """Equality that also holds for NaN, for arrays, and for whatever holds arrays."""
    if a is b:
        return True
    if type(a) not in IMMUTABLE or type(b) not in IMMUTABLE:
        a, b = (list(x) if isinstance(x, _LIVE_VIEWS) else x for x in (a, b))
        if is_array(a) or is_array(b):
            same_shape = is_array(a) and is_array(b) and a.shape == b.shape
            return same_shape and bool(((a == b) | ((a != a) & (b != b))).all())
        if type(a) is type(b):
            if isinstance(a, list | tuple | deque):
                return len(a) == len(b) and all(map(are_same, a, b))
            if isinstance(a, dict):
                return a.keys() == b.keys() and all(are_same(a[key], b[key]) for key in a)
            try:
                return bool(a == b or (a != a and b != b))
            except ValueError:  # Its own == has met an array.
                return are_same(attributes(a), attributes(b))
    return bool(a == b or (a != a and b != b))


def frozen(value: Any, *, of_objects: bool = False, memo: dict[int, Any] | None = None) -> Any:
    """`value` as it is now, whatever happens to it later.

    Unlike a deep copy, it shares what cannot be copied, such as a font, and goes on. It also
    shares what equals only itself, so that it equals `value`, unless `of_objects` is set.
    """
    if type(value) in IMMUTABLE or isinstance(value, Enum | ModuleType):
        return value
    if isinstance(value, _LIVE_VIEWS):
        value = list(value)
    elif has_identity(value) and (callable(value) or not (of_objects and attributes(value))):
        return value
    memo = {} if memo is None else memo
    if id(value) in memo:
        return memo[id(value)][0]
    # The library's own records hold users' items, which they know by identity.
    of_objects = of_objects and not (isinstance(value, tuple) and _is_ours(value))

    def of(part: Any) -> Any:
        return frozen(part, of_objects=of_objects, memo=memo)

    if type(value) is tuple or (isinstance(value, tuple) and hasattr(value, "_make")):
        return getattr(value, "_make", tuple)(map(of, value))
    from copy import Error, copy

    twin = value
    with suppress(TypeError, Error):
        twin = copy(value)
    memo[id(value)] = twin, value  # The original is held too, so that its id stays its own.
    if twin is not value:
        if isinstance(twin, dict):
            for key in list(twin):
                twin[key] = of(twin[key])
        elif isinstance(twin, list | deque):
            twin.clear()
            twin.extend(map(of, value))
        set_attributes(twin, {name: of(part) for name, part in attributes(twin).items()})
    return twin


def _is_ours(value: object) -> bool:
    return type(value).__module__.startswith("tweens.")
