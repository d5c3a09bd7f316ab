"""What counts as the state of an object: its public attributes and properties, and their kinds.

Every tool decides here what a value is and which fields it has, so that they all see the same.
"""

import warnings
from collections.abc import Callable, Collection, Container, Coroutine, Iterator, Mapping
from contextlib import suppress
from enum import Enum
from functools import lru_cache
from itertools import islice
from numbers import Number
from types import FrameType, ModuleType, SimpleNamespace
from typing import Any, Literal

from easing._arrays import is_array
from easing._checks import is_number
from tweens import KeyedEntry, Space
from tweens._objects.equality import IMMUTABLE, has_identity

MAX_DEPTH = 8
_LONGEST_ROW = 16  # More numbers than a 4x4 matrix has are a collection, and not one value.

Observe = Mapping[str, Callable[[Any], object]]

Kind = Literal[
    "plain",  # A number of Python's own, a flag, text, None or the member of an enum.
    "number",  # Any other number, such as a Decimal.
    "numpy",
    "named tuple",
    "collection",
    "qt",
    "opaque",  # It can be recorded, but two runs cannot be compared by it, as with a picture.
    "object",
    "equipment",  # It is no state at all, as a logger, a lock or a font is not.
]

# The packages and modules whose objects are equipment. Those of the renderers are slow to read, and
# are numbered anew for each sprite.
_EQUIPMENT = (
    *("logging.", "random.", "numpy.random.", "threading.", "_thread.", "_io.", "io."),
    *("itertools.", "arcade.gl.", "pyglet.gl.", "pyglet.graphics.", "pyglet.image."),
)
# A mock has every attribute that it is asked for, and a weak proxy claims every method of another
# object, which may be gone. So neither can be read.
_STAND_INS = {
    "unittest.mock.NonCallableMock",
    "mock.mock.NonCallableMock",
    "weakref.ProxyType",
    "weakref.CallableProxyType",
    "kivy.weakproxy.WeakProxy",
}
# What a base class gives every object, and that is no state of its own.
_BOOKKEEPING = {"kivy._event.EventDispatcher": "uid", "viewmodels._model.ViewModel": "is_snapped"}
_SURFACE, _TEXTURE = "pygame.surface.Surface", "arcade.texture.texture.Texture"
SPRITE = "pygame.sprite.Sprite"


@lru_cache(maxsize=512)
def class_names(cls: type) -> frozenset[str]:
    """The full names of a class and its bases, to recognise a library's without importing it."""
    return frozenset(f"{base.__module__}.{base.__name__}" for base in cls.__mro__)


def kind_of(value: object) -> Kind:
    cls: type = type(value)
    return _kind_of_class(cls)


@lru_cache(maxsize=512)
def _kind_of_class(cls: Any) -> Kind:
    module = f"{cls.__module__}."
    if cls in IMMUTABLE or issubclass(cls, Enum | str):
        return "plain"
    if issubclass(cls, type | ModuleType | Iterator | Coroutine | FrameType):
        return "equipment"
    if module.startswith(_EQUIPMENT) or class_names(cls) & _STAND_INS:
        return "equipment"
    if any(base.__module__ == "numpy" for base in cls.__mro__):
        return "numpy"
    if module.startswith("PIL."):
        return "opaque"
    if issubclass(cls, Number):
        return "number"
    if issubclass(cls, tuple) and hasattr(cls, "_fields"):
        return "named tuple"
    if issubclass(cls, Collection):
        return "collection"
    if module.startswith("pygame.") and not class_names(cls) & {SPRITE, _SURFACE}:
        if hasattr(cls, "__len__"):
            return "collection"
        return "equipment" if cls.__eq__ is object.__eq__ else "opaque"
    return "qt" if module.startswith(("PySide", "PyQt")) else "object"


def is_state(value: object) -> bool:
    return kind_of(value) != "equipment" and (not callable(value) or hasattr(value, "update"))


def has_fields(value: object) -> bool:
    """Whether `value` is an object made of fields, and not one value such as a colour."""
    cls = type(value)
    if value is None or isinstance(value, Enum) or (hasattr(cls, "xy") and numbers_of(value)):
        return False  # A vector's swizzles, such as `xy`, are vectors too, and so without end.
    return (
        has_identity(value)
        or hasattr(cls, "__dataclass_fields__")
        or hasattr(cls, "__attrs_attrs__")
        or cls is SimpleNamespace
    )


def is_record(value: object) -> bool:
    return isinstance(value, Mapping) or hasattr(value, "_fields") or has_fields(value)


def fields_of(record: Any) -> dict[Any, Any]:
    if isinstance(record, Mapping):
        return dict(record)
    if kind_of(record) == "named tuple":
        items = dict(zip(record._fields, record, strict=True))
        # Our entries have fields beyond those that they unpack to.
        is_ours = type(record).__module__.startswith("tweens.")
        return items | dict(public_fields(record, without=items)) if is_ours else items
    # An entry's key may be what is otherwise no state, such as a class.
    key = {"key": record.key} if isinstance(record, KeyedEntry) else {}
    return key | dict(public_fields(record))


def numbers_of(value: Any) -> list[Any]:
    """The numbers of an array, or of any library's vector or colour. Anything else gives []."""
    cls = type(value)
    is_indexed = hasattr(cls, "__len__") and hasattr(cls, "__getitem__")
    numbers = []
    with suppress(LookupError, TypeError, ValueError):  # It turns out to be no row.
        if is_array(value):
            numbers = value.ravel().tolist()
        elif kind_of(value) == "qt":
            numbers = list(Space.of(value).to_coords(value))
        elif (is_indexed or hasattr(cls, "xy")) and not isinstance(value, Mapping):
            first = list(islice(value, _LONGEST_ROW + 1))
            numbers = first if len(first) <= _LONGEST_ROW else []
    return numbers if all(map(is_number, numbers)) else []


def observed_fields(subject: object, observe: Observe) -> Iterator[tuple[str, Any]]:
    """What a user's `observe` functions give. Each replaces any public field of its name."""
    for name, get in observe.items():
        if is_state(value := get(subject)):
            yield name, value


def public_fields(
    owner: Any,
    *,
    without: Container[str] = (),
    backwards: bool = False,
    on_error: Callable[[str, Exception], None] | None = None,
) -> Iterator[tuple[str, Any]]:
    """Each public attribute and property of `owner` that is state, read once.

    With `on_error`, a property that raises is reported to it and left out.
    """
    cls: type = type(owner)
    if _SURFACE in class_names(cls):
        yield from (("size", owner.get_size()), ("alpha", owner.get_alpha()))
        return
    names = _public_names(cls, tuple(getattr(owner, "__dict__", ())))
    for name in reversed(names) if backwards else names:
        if name in without:
            continue
        try:
            value = getattr(owner, name)
        except Exception as error:
            if isinstance(error, AttributeError) and not _is_own_property(cls, name):
                continue  # A slot that is not set, or a library's property that is not in use.
            if on_error is None:
                raise
            on_error(name, error)
        else:
            if type(value) in IMMUTABLE or is_state(value):
                yield name, value


def _is_own_property(cls: type, name: str) -> bool:
    getter = getattr(getattr(cls, name, None), "fget", None)
    return getattr(getter, "__module__", None) == cls.__module__


@lru_cache(maxsize=512)
def _public_names(cls: type, own: tuple[str, ...]) -> tuple[str, ...]:
    """An instance's `own` attributes, then the properties, slots and defaults of its class."""
    if _TEXTURE in class_names(cls):
        return ("cache_name",)  # It says which picture this is, and the rest is slow to read.
    members = {name: member for base in cls.__mro__[::-1] for name, member in vars(base).items()}
    declared = [
        name
        for name, member in members.items()
        if (not callable(member) or hasattr(member, "fget"))  # Qt's properties are callable.
        and name != "staticMetaObject"
        and not isinstance(member, classmethod | staticmethod)
        and (hasattr(member, "__get__") or not name.isupper())
    ]
    unwanted = {_BOOKKEEPING.get(base) for base in class_names(cls)}
    names = dict.fromkeys((*own, *declared))
    return tuple(name for name in names if not name.startswith("_") and name not in unwanted)


def warn_too_deep(path: str) -> None:
    warnings.warn(
        f"what lies over {MAX_DEPTH} levels deep in {path.partition('.')[0]!r} is left out; "
        "name it in fields=",
        stacklevel=2,
    )
