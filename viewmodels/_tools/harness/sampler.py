"""Reading the fields that were asked for, or else all of them."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from itertools import chain
from typing import Any

from easing._checks import listed, show, suggest

from .fields import (
    MAX_DEPTH,
    Observe,
    fields_of,
    has_fields,
    is_record,
    is_state,
    observed_fields,
    public_fields,
    warn_too_deep,
)
from .items import ItemNamer, Items, is_list
from .pictures import is_surface, picture_name

_MISSING = object()


class Sampler:
    """Reads one subject, again and again. A name reaches through objects, dicts and lists."""

    def __init__(
        self, subject: object, fields: Iterable[str] | None, observe: Observe | None = None
    ) -> None:
        self._subject, self._observe = subject, observe or {}
        self._names = None if fields is None else listed("fields", fields, "names, such as ['x']")
        # A list may be empty at first, so a name that its items lack is an error only at the end.
        self._misses: dict[str, list[str]] = {}
        self._hits: set[str] = set()
        self.namer = ItemNamer()
        if not self.read():
            raise ValueError(f"{show(subject)} has no field to record; give it a public attribute")

    def read(self) -> dict[str, Any]:
        """The live values, which the subject may go on to change."""
        if self._names is None:
            return self._every_field()
        return {name: self._field(name) for name in self._names}

    def require_every_field(self) -> None:
        for name, known in self._misses.items():
            if name not in self._hits:
                raise _unknown(name, known)

    def _every_field(self) -> dict[str, Any]:
        fields = chain(
            public_fields(self._subject, without=self._observe),
            observed_fields(self._subject, self._observe),
        )
        return dict(_dotted("", fields, (id(self._subject),)))

    def _field(self, name: str) -> Any:
        if name in self._observe:
            return self._observe[name](self._subject)
        value, parts = self._subject, str(name).split(".")
        for index, part in enumerate(parts):
            if index and (value is None or is_list(value) or isinstance(value, Mapping)):
                value = self._within(name, value, parts[index:], ".".join(parts[:index]))
                return None if value is _MISSING else value
            is_observed = not index and part in self._observe
            value = self._observe[part](value) if is_observed else _attribute(value, part)
            if value is _MISSING:
                raise _unknown(name, self._every_field())
        return value

    def _within(self, name: str, value: Any, parts: list[str], path: str, *above: Hashable) -> Any:
        """Follow the remaining `parts` of a name from `value`, and through any items."""
        if not parts:
            self._hits.add(name)
            return value
        if value is None:
            return None
        members: Mapping[Hashable, Any] | None = None
        if is_list(value):
            members = self.namer.named((name, path, *above), value)
        elif isinstance(value, Mapping):
            part = next((value[key] for key in value if str(key) == parts[0]), _MISSING)
            if part is _MISSING and all(is_record(v) or is_list(v) for v in value.values()):
                members = value
        else:
            part = _attribute(value, parts[0])
        if members is not None:
            found = {k: self._within(name, v, parts, path, *above, k) for k, v in members.items()}
            return Items({key: item for key, item in found.items() if item is not _MISSING})
        if part is _MISSING:
            self._misses[name] = [
                f"{path}.{k}" for k in (is_record(value) and fields_of(value)) or ()
            ]
            return _MISSING
        return self._within(name, part, parts[1:], f"{path}.{parts[0]}", *above)


def _dotted(
    prefix: str, fields: Iterable[tuple[str, Any]], above: tuple[int, ...]
) -> Iterator[tuple[str, Any]]:
    """These fields, with each object among them replaced by its own fields, by dotted name."""
    for name, value in fields:
        if is_surface(value):  # A trace cannot keep a copy of each, and it may be drawn on again.
            yield prefix + name, picture_name(value)
        if not has_fields(value):
            yield prefix + name, value
        elif id(value) not in above and len(above) < MAX_DEPTH:
            yield from _dotted(f"{prefix}{name}.", public_fields(value), (*above, id(value)))
        elif id(value) not in above:
            warn_too_deep(prefix)


def _attribute(value: object, name: str) -> Any:
    found = getattr(value, name, _MISSING)
    return _MISSING if callable(found) and not is_state(found) else found


def _unknown(name: str, known: Iterable[str]) -> ValueError:
    return ValueError(f"fields has {show(name)}, an unknown field; {suggest(name, known)}")
