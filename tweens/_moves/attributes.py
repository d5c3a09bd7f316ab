"""What a name means on a user's object, and how to read and write it."""

from collections.abc import Callable, Iterator, Mapping, MutableMapping
from operator import getitem, setitem
from typing import Any

from easing._shared.checks import show, suggest

Getter = Callable[[Any, str], Any]
Setter = Callable[[Any, str, Any], object]

_OPTIONS = ("duration_ms", "easing", "approach", "delay_ms", "space")
_MISSING = object()


def accessors(thing: Any, name: str) -> tuple[Getter, Setter]:
    """The functions that read and write this name on the thing, by the first rule that fits."""
    if hasattr(thing, "keys") and isinstance(thing, MutableMapping) and name in thing:
        return getitem, setitem
    found = getattr(thing, name, _MISSING)
    is_attribute = found is not _MISSING and not callable(found)
    if is_attribute and not _is_read_only(thing, name):
        return getattr, setattr
    is_writable_in_qt = _qt_properties_allow(thing, name)
    if is_writable_in_qt:
        return _get_qt_property, _set_qt_property
    if all(callable(getattr(thing, prefix + name, None)) for prefix in ("get_", "set_")):
        return _call_getter, _call_setter
    if is_writable_in_qt is not None:
        raise AttributeError(
            f"{name} is read-only on {show(thing)}; move a property that can be set, such as "
            "pos, size or geometry"
        )
    if is_attribute or (isinstance(thing, Mapping) and name in thing):
        raise AttributeError(
            f"{name} is read-only on {show(thing)}; move the attribute that holds it, as a whole"
        )
    advice = suggest(name, [*_names_on(thing), *_OPTIONS])
    raise AttributeError(f"{show(thing)} has nothing named {name!r} that can move; {advice}")


def _is_read_only(thing: Any, name: str) -> bool:
    kind = type(thing)
    member = getattr(kind, name, None)
    if isinstance(member, property):
        return member.fset is None
    if isinstance(thing, tuple):
        return member is not None
    return bool(getattr(getattr(kind, "__dataclass_params__", None), "frozen", False))


def _qt_properties_allow(thing: Any, name: str) -> bool | None:
    """Whether a Qt property of this name can be set, or None if the thing has no such property."""
    if not hasattr(thing, "metaObject"):
        return None
    meta = thing.metaObject()
    if (index := meta.indexOfProperty(name)) >= 0:
        return bool(meta.property(index).isWritable())
    return True if thing.property(name) is not None else None  # One made by `setProperty`.


def _names_on(thing: Any) -> Iterator[str]:
    """The names that a mistaken one may have meant."""
    if isinstance(thing, Mapping):
        yield from map(str, thing)
    if hasattr(thing, "metaObject"):
        meta = thing.metaObject()
        properties = map(meta.property, range(meta.propertyCount()))
        yield from (each.name() for each in properties if each.isWritable())
    for name in dir(thing):
        if name.startswith("set_") and hasattr(thing, "get_" + name.removeprefix("set_")):
            yield name.removeprefix("set_")
        elif not name.startswith("_") and not callable(getattr(type(thing), name, None)):
            yield name


def _get_qt_property(thing: Any, name: str) -> Any:
    return thing.property(name)


def _set_qt_property(thing: Any, name: str, value: Any) -> None:
    thing.setProperty(name, value)


def _call_getter(thing: Any, name: str) -> Any:
    return getattr(thing, "get_" + name)()


def _call_setter(thing: Any, name: str, value: Any) -> None:
    getattr(thing, "set_" + name)(value)
