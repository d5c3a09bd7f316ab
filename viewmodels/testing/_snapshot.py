"""An object's readable state as plain data, so that two moments or two runs can be compared."""

import re
from collections.abc import Collection, Iterator, Mapping, Set
from enum import Enum
from functools import lru_cache
from numbers import Number
from typing import Any

from easing._shared.arrays import is_array
from easing._shared.copies import IMMUTABLE, frozen
from tweens import Space

from .._recording.state import MAX_DEPTH, has_fields, is_state, public_fields

# From a path such as "popups[2].progress" to a plain value, or a tuple of an array's numbers.
Snapshot = dict[str, Any]


class Length(int):
    """The length of a collection: compared exactly, and no number for `bounds` to judge."""

    def __repr__(self) -> str:
        return f"a length of {int(self)}"


def read(subject: object, *, backwards: bool = False) -> Snapshot:
    found: Snapshot = {}
    above = (id(subject),)
    for name, value in public_fields(subject, backwards=backwards):
        if type(value) in IMMUTABLE:
            found[name] = value
        else:
            _flatten(name, value, found, above)
    return found


@lru_cache(maxsize=4096)
def field_of(path: str) -> str:
    """A path without its indices: the name by which options refer to it."""
    return re.sub(r"\[\d+\]", "", path)


def is_within(path: str, name: str) -> bool:
    """Whether `path` is the field `name`, or a part of it."""
    return any((text + ".").startswith((name + ".", name + "[")) for text in (path, field_of(path)))


def numbers_in(leaf: object) -> tuple[float, ...]:
    if type(leaf) is float or type(leaf) is int:
        return (leaf,)
    return leaf if type(leaf) is tuple else ()


def _flatten(path: str, value: Any, found: Snapshot, above: tuple[int, ...]) -> None:
    if type(value) in IMMUTABLE or isinstance(value, Enum | str):
        found[path] = value
    elif is_array(value) and value.dtype.kind in "iuf":
        found[path] = tuple(value.ravel().tolist())
    elif is_array(value) or getattr(type(value), "__module__", "") == "numpy":
        _flatten(path, value.tolist() if hasattr(value, "tolist") else str(value), found, above)
    elif isinstance(value, Number):
        found[path] = (value.real, value.imag) if isinstance(value, complex) else float(value)  # type: ignore[arg-type]
    elif id(value) not in above and len(above) < MAX_DEPTH and is_state(value):
        _flatten_parts(path, value, found, (*above, id(value)))


def _flatten_parts(path: str, value: Any, found: Snapshot, above: tuple[int, ...]) -> None:
    parts: list[tuple[str, Any]] = []
    if isinstance(value, tuple) and hasattr(value, "_fields"):
        parts = [(f".{name}", part) for name, part in zip(value._fields, value, strict=True)]
    elif isinstance(value, Collection) or type(value).__module__.startswith("pygame."):
        if hasattr(value, "__len__"):
            found[path] = Length(len(value))
            parts = list(_items(value))
    elif type(value).__module__.startswith(("PySide", "PyQt")):
        try:
            found[path] = Space.of(value).to_coords(value)
        except TypeError:
            if "__reduce__" in vars(type(value)):  # A value type: these would build it again.
                parts = list(_items(value.__reduce__()[1]))
    elif has_fields(value) or hasattr(value, "__dict__") or hasattr(value, "__slots__"):
        parts = [(f".{name}", part) for name, part in public_fields(value)]
        if not parts and not has_fields(value):
            found[path] = frozen(value)
    else:
        found[path] = frozen(value)
    for suffix, part in parts:
        _flatten(path + suffix, part, found, above)


def _items(collection: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(collection, Mapping):
        for index, (key, item) in enumerate(collection.items()):
            if type(key) in IMMUTABLE or isinstance(key, Enum | tuple):
                yield f".{key.name if isinstance(key, Enum) else key}", item
            else:  # Its repr may hold its address, which differs between runs.
                yield f"[{index}]", (key, item)
        return
    if isinstance(collection, Set):
        collection = sorted(collection, key=_content)
    for index, item in enumerate(collection):
        yield f"[{index}]", item


def _content(item: object) -> str:
    found: Snapshot = {}
    _flatten("", item, found, (0,) * (MAX_DEPTH - 3))
    return repr([f"{leaf:.5e}" if type(leaf) is float else leaf for leaf in found.values()])
