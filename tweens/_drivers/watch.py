"""`Watch`: noticing that something has changed."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Generic, TypeVar, cast

from easing._checks import function
from easing._types import is_array

from .._stateful import Stateful

T = TypeVar("T")

IMMUTABLE = frozenset({bool, int, float, str, bytes, type(None)})


class Watch(Stateful, Generic[T]):
    """Tells when its source gives something new, even by changing a list or an array in place.

    >>> inventory = ["sword"]
    >>> watch = Watch(lambda: inventory)
    >>> inventory.append("key")
    >>> watch.poll(), watch.poll(), watch.previous
    (True, False, ['sword'])
    """

    __slots__ = ("_get_source", "_previous", "_value")

    _SHOWN = ("value", "previous")
    _BORROWED = ("_previous", "_value")

    def __init__(self, get_source: Callable[[], T]) -> None:
        self._get_source = function("get_source", get_source)
        self._value = self._previous = snapshot(get_source())

    def poll(self) -> bool:
        """Read the source, and return whether it differs from when it was last read."""
        polled = self._get_source()
        if are_same(polled, self._value):
            return False
        self._previous, self._value = self._value, snapshot(polled)
        return True

    @property
    def value(self) -> T:
        """What the source gave when it was last read."""
        return cast(T, snapshot(self._value))

    @property
    def previous(self) -> T:
        """What it gave before the latest change. Until there is one, the same as `value`."""
        return cast(T, snapshot(self._previous))


def are_same(a: Any, b: Any) -> bool:
    """Equality that also holds for NaN, for arrays, and for containers of arrays."""
    if a is b:
        return True
    if type(a) not in IMMUTABLE or type(b) not in IMMUTABLE:
        if is_array(a) or is_array(b):
            same_shape = is_array(a) and is_array(b) and a.shape == b.shape
            return same_shape and bool(((a == b) | ((a != a) & (b != b))).all())
        if type(a) is type(b):
            if isinstance(a, list | tuple):
                return len(a) == len(b) and all(map(are_same, a, b))
            if isinstance(a, dict):
                return a.keys() == b.keys() and all(are_same(a[key], b[key]) for key in a)
    return bool(a == b or (a != a and b != b))


def snapshot(value: Any) -> Any:
    """A copy that equals `value` now, whatever happens to it. What compares by identity stays."""
    kind: Any = type(value)
    if kind in IMMUTABLE or kind.__eq__ is object.__eq__:
        return value
    if kind is list or kind is tuple:
        return kind(map(snapshot, value))
    if kind is dict:
        return {key: snapshot(item) for key, item in value.items()}
    from copy import Error, copy, deepcopy

    # A deep copy is no use if a part of it compares by identity, or cannot be copied.
    for make in (deepcopy, copy):
        with suppress(TypeError, Error):
            if are_same(twin := make(value), value):
                return twin
    return value
