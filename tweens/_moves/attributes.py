"""What a name means on a user's object, and how to read and write it."""

import sys
from collections.abc import Callable, Iterator, Mapping, MutableMapping
from functools import lru_cache, partial
from operator import getitem, setitem
from typing import Any

from easing._checks import show, suggest

from .._objects.equality import has_identity
from .._values.rows import library

Getter = Callable[[Any, str], Any]
Setter = Callable[[Any, str, Any], object]

_OPTIONS = ("duration_ms", "easing", "approach", "delay_ms", "space")
_MISSING = object()


def accessors(thing: Any, name: str) -> tuple[Getter, Setter]:
    """The functions that read and write this name on the thing, by the first rule that fits."""
    kind: Any = type(thing)
    if isinstance(thing, MutableMapping) and name in thing:
        return getitem, setitem
    found = getattr(thing, name, _MISSING)
    is_attribute = found is not _MISSING and not callable(found)
    if is_attribute and is_ordinary(kind, name):
        return getattr, setattr
    in_qt = _qt_property(thing, name)
    is_writable_in_qt = in_qt is not None and in_qt.isWritable()
    if is_attribute and not _is_read_only(kind, name):
        if in_qt is None:
            return getattr, setattr
        if is_writable_in_qt:  # Assigning goes round Qt, which would convert to the declared type.
            return getattr, _set_whole if in_qt.typeName() == "int" else setattr
    if is_writable_in_qt or (in_qt is None and _has_dynamic_property(thing, name)):
        return _get_qt_property, _set_qt_property
    if pair := _pair_of_methods(thing, name):
        return partial(_call_getter, pair[0]), partial(_call_setter, pair[1])
    if in_qt is not None:
        advice = "move a property that can be set, such as pos, geometry, size or fixedWidth"
    elif is_attribute or (isinstance(thing, Mapping) and name in thing):
        advice = "move what it is worked out from, or the attribute that holds it, as a whole"
    elif callable(getattr(thing, _qt_setter_name(name), None)) and callable(found):
        advice = "it may be only a copy, so move the attribute that holds it, as a whole"
    else:
        advice = suggest(name, dict.fromkeys([*_names_on(thing), *_OPTIONS]))
        raise AttributeError(f"{show(thing)} has nothing named {name!r} that can move; {advice}")
    raise AttributeError(f"{name} is read-only on {show(thing)}; {advice}")


def itself(thing: Any) -> Any:
    """The widget behind one of Kivy's proxies, which its `ids` give, or else the thing."""
    return getattr(thing, "__self__", thing) if type(thing).__name__ == "WeakProxy" else thing


def is_deleted(thing: Any) -> bool:
    """Whether this is a Qt object that Qt has destroyed, as when its window was closed."""
    for binding in map(library, type(thing).__mro__):
        if binding.startswith("PySide"):
            return not sys.modules[binding.replace("PySide", "shiboken")].isValid(thing)
        if binding.startswith("PyQt"):
            return bool(sys.modules[f"{binding}.sip"].isdeleted(thing))
    return False


@lru_cache(maxsize=256)
def is_ordinary(kind: type, name: str) -> bool:
    """Whether an attribute of this name, on any such object, is simply read and assigned."""
    return not (
        issubclass(kind, Mapping) or hasattr(kind, "metaObject") or _is_read_only(kind, name)
    )


def _is_read_only(kind: type, name: str) -> bool:
    member = getattr(kind, name, None)
    if isinstance(member, property):
        return member.fset is None
    if issubclass(kind, tuple):
        return member is not None
    return bool(getattr(getattr(kind, "__dataclass_params__", None), "frozen", False))


def _qt_property(thing: Any, name: str) -> Any:
    """The `QMetaProperty` of this name, or None."""
    if not hasattr(type(thing), "metaObject"):
        return None
    meta = thing.metaObject()
    index = meta.indexOfProperty(name)
    return meta.property(index) if index >= 0 else None


def _has_dynamic_property(thing: Any, name: str) -> bool:
    """Whether Qt's `setProperty` has given the thing this name."""
    return hasattr(type(thing), "metaObject") and thing.property(name) is not None


def _pair_of_methods(thing: Any, name: str) -> tuple[str, str] | None:
    """The names of its getter and its setter: `get_x` and `set_x`, or Qt's `x` and `setX`."""
    pairs = [("get_" + name, "set_" + name)]
    # Qt hands out copies of its values, so moving the x of `widget.pos()` would move nothing.
    if has_identity(thing):
        pairs.append((name, _qt_setter_name(name)))
    if name in ("fixedWidth", "fixedHeight", "fixedSize"):  # Qt has no getters of these names.
        pairs.append((name.removeprefix("fixed").lower(), _qt_setter_name(name)))
    for pair in pairs:
        if all(callable(getattr(thing, method, None)) for method in pair):
            return pair
    return None


def _qt_setter_name(name: str) -> str:
    return "set" + name[:1].upper() + name[1:]


def _names_on(thing: Any) -> Iterator[str]:
    """The names that a mistaken one may have meant."""
    if isinstance(thing, Mapping):
        yield from map(str, thing)
    if hasattr(type(thing), "metaObject"):
        meta = thing.metaObject()
        properties = map(meta.property, range(meta.propertyCount()))
        yield from (each.name() for each in properties if each.isWritable())
    names = set(dir(thing))
    for name in sorted(names):
        if name.startswith("get_") and name.replace("get_", "set_", 1) in names:
            yield name.removeprefix("get_")
        elif not name.startswith("_") and (
            _qt_setter_name(name) in names or not callable(getattr(type(thing), name, None))
        ):
            yield name


def _set_whole(thing: Any, name: str, value: float) -> None:
    setattr(thing, name, round(value))


def _get_qt_property(thing: Any, name: str) -> Any:
    return thing.property(name)


def _set_qt_property(thing: Any, name: str, value: Any) -> None:
    thing.setProperty(name, value)


def _call_getter(method: str, thing: Any, name: str) -> Any:
    return getattr(thing, method)()


def _call_setter(method: str, thing: Any, name: str, value: Any) -> None:
    getattr(thing, method)(value)
