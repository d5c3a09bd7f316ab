"""Reading the fields that were asked for, or else all of them."""

from collections.abc import Hashable, Iterable, Mapping
from typing import Any

from easing._shared.checks import listed, show, suggest

from .items import Items, Roster, fields_of, is_list, is_record
from .state import is_state, walk

_MISSING = object()


class Sampler:
    """Reads one subject, again and again. A name reaches through objects, dicts and lists."""

    def __init__(self, subject: object, fields: Iterable[str] | None) -> None:
        self._subject = subject
        self._names = None if fields is None else listed("fields", fields, "names, such as ['x']")
        # What a collection holds is known only as it fills, so a miss there is judged at the end.
        self._misses: dict[str, list[str]] = {}
        self._hits: set[str] = set()
        self.roster = Roster()
        if not self.read():
            raise ValueError(f"{show(subject)} has no field to record; give it a public attribute")

    def read(self) -> dict[str, Any]:
        """The live values, which the subject may go on to change."""
        if self._names is None:
            return dict(walk(self._subject))
        return {name: self._field(name) for name in self._names}

    def require_every_field(self) -> None:
        for name, known in self._misses.items():
            if name not in self._hits:
                raise _unknown(name, known)

    def _field(self, name: str) -> Any:
        value, parts = self._subject, str(name).split(".")
        for index, part in enumerate(parts):
            if index and (value is None or is_list(value) or isinstance(value, Mapping)):
                value = self._within(name, value, parts[index:], ".".join(parts[:index]))
                return None if value is _MISSING else value
            value = _attribute(value, part)
            if value is _MISSING:
                raise _unknown(name, dict(walk(self._subject)))
        return value

    def _within(self, name: str, value: Any, parts: list[str], path: str, *above: Hashable) -> Any:
        if not parts:
            self._hits.add(name)
            return value
        if value is None:
            return None
        members: Mapping[Hashable, Any] | None = None
        if is_list(value):
            members = self.roster.named((name, path, *above), value)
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


def _attribute(value: object, name: str) -> Any:
    found = getattr(value, name, _MISSING)
    return _MISSING if callable(found) and not is_state(found) else found


def _unknown(name: str, known: Iterable[str]) -> ValueError:
    return ValueError(f"fields has {show(name)}, an unknown field; {suggest(name, known)}")
