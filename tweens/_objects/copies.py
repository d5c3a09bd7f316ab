"""A copy of any value as it is now, for telling later whether it has changed."""

from collections import OrderedDict, defaultdict, deque
from collections.abc import Collection
from contextlib import suppress
from copy import Error, copy, deepcopy
from enum import Enum
from operator import is_
from types import ModuleType, SimpleNamespace
from typing import Any

from easing._arrays import is_array
from easing._recipes import Immutable

from .equality import (
    IMMUTABLE,
    Contents,
    Records,
    are_records,
    are_same,
    attributes,
    compared_fields,
    contents,
    has_identity,
    is_live,
    is_table,
    items_of,
)


def set_attributes(subject: object, state: dict[str, Any]) -> None:
    """The reverse of `attributes`, whatever the object does about assignment."""
    in_dict = getattr(subject, "__dict__", {})
    for name, value in state.items():
        if name in in_dict:
            in_dict[name] = value
        else:
            object.__setattr__(subject, name, value)


def frozen(
    value: Any,
    *,
    of_objects: bool = False,
    to_compare: bool = False,
    memo: dict[int, Any] | None = None,
) -> Any:
    """A copy of `value` as it is now, made without triggering any observer that it has.

    Unlike a deep copy, it shares what cannot be copied, such as a font, and goes on. It also
    shares objects that have no `==`, so that the copy equals `value`, unless `of_objects` is set.
    With `to_compare`, a collection that has no `==` becomes a `Contents`, so that
    `are_same(value, copy)` can tell when its items change, and a list of dicts becomes `Records`,
    so that it can tell quickly. A copy of that copy holds neither.
    """
    kind: Any = type(value)
    if kind in IMMUTABLE:
        return value
    memo = {} if memo is None else memo
    if kind is dict or kind is list or kind is Records:
        return _frozen_plain(value, of_objects, to_compare, memo)
    if isinstance(value, Enum | ModuleType | Immutable):
        return value
    if kind is Contents:
        return value.owner
    if is_table(kind):
        return deepcopy(value)
    is_object = has_identity(value) and not is_live(kind)
    needs_contents = (
        is_object and to_compare and isinstance(value, Collection) and not callable(value)
    )
    if (
        is_object
        and not needs_contents
        and (callable(value) or not (of_objects and attributes(value)))
    ):
        return value
    if id(value) in memo:
        return memo[id(value)][0]
    # Our own entries and parts hold users' items by identity, so those items are never copied.
    is_ours = kind.__module__.startswith("tweens.")
    of_objects = of_objects and not (is_ours and isinstance(value, tuple))

    # `Contents` is used only where `are_same` looks inside. A class's own `==` would not know it.
    is_compared_by_parts = (
        isinstance(value, Collection | SimpleNamespace) or compared_fields(kind) is not None
    )

    def of(part: Any, name: str = "") -> Any:
        is_deep = of_objects and not (is_ours and name in getattr(kind, "_BORROWED", ()))
        return frozen(
            part, of_objects=is_deep, to_compare=to_compare and is_compared_by_parts, memo=memo
        )

    if needs_contents:
        memo[id(value)] = value, value  # For an item that points back to the collection.
        memo[id(value)] = Contents(value, of(items_of(value))), value
        return memo[id(value)][0]
    if isinstance(value, tuple):
        parts = list(map(of, value))
        if all(map(is_, parts, value)):
            return value
        twin = tuple.__new__(kind, parts)
        getattr(twin, "__dict__", {}).update(getattr(value, "__dict__", {}))
        return twin
    source = contents(value)
    twin = source if source is not value else _shallow(value)
    memo[id(value)] = twin, value  # Holding the original stops its id from being reused.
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


def _frozen_plain(value: Any, of_objects: bool, to_compare: bool, memo: dict[int, Any]) -> Any:
    """`frozen` for a built-in dict or list, which has no attributes and no observers."""
    if id(value) in memo:
        return memo[id(value)][0]
    twin: Any
    if type(value) is dict:
        twin = value.copy()
    else:
        twin = Records(value) if to_compare and are_records(value) else list(value)
    memo[id(value)] = twin, value
    for key, part in twin.items() if type(twin) is dict else enumerate(twin):
        if type(part) not in IMMUTABLE:
            twin[key] = frozen(part, of_objects=of_objects, to_compare=to_compare, memo=memo)
    return twin


def _shallow(value: Any) -> Any:
    """A copy that equals `value` and shares its parts, or else `value` itself."""
    kind: Any = type(value)
    with suppress(TypeError, Error):
        if isinstance(value, list | dict) and kind.__module__ not in ("builtins", "collections"):
            # `copy` would fill it through the subclass's methods, which may notify observers.
            base: Any = next(
                b for b in (list, OrderedDict, defaultdict, dict) if isinstance(value, b)
            )
            twin = base.__new__(kind)
            if base is list:
                list.extend(twin, value)
            for key in value if base is not list else ():
                base.__setitem__(twin, key, value[key])
        elif hasattr(kind, "ms_until_event") or hasattr(kind, "_SHOWN"):
            twin = kind.__new__(kind)  # For our own parts, `copy` would be a deep copy.
        elif attributes(twin := copy(value)) or has_identity(value) or are_same(twin, value):
            return twin
        else:
            twin = kind(value)  # Such as PyQt's colours, which `copy` rounds.
            return twin if are_same(twin, value) else value
        set_attributes(twin, attributes(value))
        return twin
    return value
