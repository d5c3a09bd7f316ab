"""Taking dicts, dataclasses and sequences apart by field, and putting them together again."""

import sys
from collections import OrderedDict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from operator import attrgetter, itemgetter
from typing import Any

from easing._arrays import is_array, numpy
from easing._checks import show
from easing._recipes import Immutable

from .codec import mismatch
from .rows import is_vector, unbound


class Form(Immutable):
    """The type and the field names of a structure. This base is for mappings."""

    __slots__ = ("family", "get", "kind", "names", "places")

    def __init__(self, kind: type, names: Iterable[Any], family: type = dict) -> None:
        self.kind, self.names, self.family = kind, tuple(names), family
        is_dotted = hasattr(kind, "_fields") or family not in (dict, tuple)
        self.places = tuple(f".{name}" if is_dotted else f"[{name!r}]" for name in self.names)
        # `get` reads all fields in one call. With a single field it would not return a tuple.
        getter: Any = itemgetter if family is dict else attrgetter
        self.get = getter(*self.names) if family is not tuple and len(self.names) > 1 else None

    def split(self, name: str, value: Any) -> Sequence[Any]:
        """The fields of `value` in order, or an error if it has others."""
        if type(value) is dict and len(value) == len(self.names) and self.get is not None:
            try:
                return self.get(value)  # type: ignore[no-any-return]
            except KeyError:
                raise self.other_fields(name, list(value)) from None
        if not isinstance(value, dict | Mapping):
            raise mismatch(name, value, "a dict")
        if len(value) != len(self.names) or not all(map(value.__contains__, self.names)):
            raise self.other_fields(name, list(value))
        return tuple(map(value.__getitem__, self.names))

    def build(self, fields: Iterable[Any]) -> Any:
        return self.kind(zip(self.names, fields))  # noqa: B905

    def other_fields(self, name: str, found: Sequence[Hashable]) -> ValueError:
        lacking = [show(key) for key in self.names if key not in found]
        extra = [show(key) for key in found if key not in self.names]
        faults = [f"lacks the field {', '.join(lacking)}"] * bool(lacking)
        faults += [f"has the unknown field {', '.join(extra)}"] * bool(extra)
        return ValueError(f"{name} {' and '.join(faults)}; pass the fields of the first value")


class _Dataclass(Form):
    __slots__ = ("_is_positional",)

    def __init__(self, kind: Any, names: list[str]) -> None:
        super().__init__(kind, names, kind)
        code = getattr(kind.__init__, "__code__", None)
        self._is_positional = code and code.co_varnames[1 : code.co_argcount] == self.names

    def split(self, name: str, value: Any) -> Sequence[Any]:
        if type(value) is not self.kind:
            other = form_of(value)
            if isinstance(other, _Dataclass) and set(other.names) != set(self.names):
                raise self.other_fields(name, other.names)
            raise mismatch(name, value, f"a {self.kind.__name__}")
        return self.get(value) if self.get else tuple(getattr(value, key) for key in self.names)

    def build(self, fields: Iterable[Any]) -> Any:
        if self._is_positional:
            return self.kind(*fields)
        return self.kind(**dict(zip(self.names, fields)))  # noqa: B905


class _Sequence(Form):
    __slots__ = ()

    def split(self, name: str, value: Any) -> Sequence[Any]:
        kind: type = type(value)
        if not is_vector(kind):
            raise mismatch(name, value, f"a {self.kind.__name__}")
        theirs = getattr(kind, "_fields", None)
        if theirs and hasattr(self.kind, "_fields") and theirs != self.names:
            raise ValueError(
                f"{name} has the fields {theirs} where {self.names} belong; pass one kind"
            )
        if len(value) != len(self.names):
            raise ValueError(
                f"{name} has {len(value)} fields where {len(self.names)} belong; "
                "pass values of one shape"
            )
        return value  # type: ignore[no-any-return]

    def build(self, fields: Iterable[Any]) -> Any:
        if hasattr(self.kind, "ndim"):
            return numpy().array(list(fields))
        return getattr(self.kind, "_make", self.kind)(fields)


def form_of(value: Any) -> Form | None:
    """The form of a structure, or None for any other value."""
    kind = unbound(type(value))
    if isinstance(value, Mapping):
        return Form(kind if kind is OrderedDict or _is_made_as(dict, kind) else dict, value)
    if hasattr(kind, "__dataclass_fields__"):
        fields = sys.modules["dataclasses"].fields(value)
        return _Dataclass(kind, [field.name for field in fields if field.init])
    is_plain = _is_made_as(tuple, kind) or _is_made_as(list, kind)
    is_table = is_array(value) and value.ndim > 1
    if is_table or ((is_plain or hasattr(kind, "_fields")) and is_vector(kind)):
        return _Sequence(kind, getattr(kind, "_fields", range(len(value))), tuple)
    return None


def _is_made_as(base: Any, kind: Any) -> bool:
    """Whether `kind` is `base`, or a subclass with the same constructor."""
    return kind.__new__ is base.__new__ and kind.__init__ is base.__init__
