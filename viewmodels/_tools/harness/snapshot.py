"""A subject's fields as flat, plain data, so that two moments or two runs can be compared."""

import math
from collections.abc import Container, Iterable, Iterator, Mapping, Set
from dataclasses import dataclass, field
from enum import Enum
from typing import Any

from easing._arrays import is_array
from tweens._objects.copies import frozen
from tweens._objects.equality import IMMUTABLE, are_same

from .fields import (
    MAX_DEPTH,
    Observe,
    fields_of,
    has_fields,
    is_state,
    kind_of,
    numbers_of,
    observed_fields,
    public_fields,
)
from .paths import field_of, key_suffix

# From a path such as "popups[2].progress" to a *leaf*: a plain value, or an array's numbers.
Snapshot = dict[str, Any]
Members = Iterable[tuple[str, Any]]

MOST_VALUES = 5000  # In one field. A larger one, such as a map of tiles, would take all the time.
DEEPEST = 40  # Objects within objects. A `Keyed` takes four of these levels.
ABSENT = "nothing"  # Stands for the leaf of a path that a snapshot lacks.


class Length(int):
    """The length of a collection: compared exactly, and no number for `bounds` to judge."""

    def __repr__(self) -> str:
        return f"{int(self)} {'item' if self == 1 else 'items'} long"


def numbers_in(leaf: object) -> tuple[float, ...]:
    if type(leaf) is float or type(leaf) is int:
        return (leaf,)
    return leaf if type(leaf) is tuple else ()


def are_close(a: Any, b: Any, tolerance: float = 1e-6) -> bool:
    """Whether two leaves are the same, their numbers to within `tolerance`."""
    if type(a) is float and type(b) is float:
        return abs(a - b) <= tolerance or a == b or (a != a and b != b)
    if a is b:
        return True
    xs, ys = numbers_in(a), numbers_in(b)
    if not 0 < len(xs) == len(ys):
        return are_same(a, b)
    return all(abs(x - y) <= tolerance or are_same(x, y) for x, y in zip(xs, ys, strict=True))


@dataclass
class Omissions:
    """What the snapshots of one kind of subject have had to leave out."""

    too_large: set[str] = field(default_factory=set)  # These fields are not read again.
    too_deep: dict[str, str] = field(default_factory=dict)  # For a field, where it was first cut.
    errors: dict[str, Exception] = field(default_factory=dict)  # The first that each field raised.


class _TooLarge(Exception):
    pass


class Reader:
    """Takes one snapshot. It leaves out the objects whose ids are in `ignored`."""

    def __init__(
        self,
        omissions: Omissions | None = None,
        ignored: Container[int] = (),
        deepest: int = DEEPEST,
    ) -> None:
        self.snapshot: Snapshot = {}
        self.objects: dict[str, object] = {}  # The objects whose fields it read, by path.
        self.lists: dict[str, list[Any]] = {}  # The items of each list or set, by its path.
        self._omissions, self._ignored = omissions or Omissions(), ignored
        self._deepest = deepest
        self._read_ids: set[int] = set()  # Those of `objects`.
        self._room = math.inf  # How many more values the field that is being read may have.

    def read(self, subject: object, observe: Observe, *, backwards: bool = False) -> Snapshot:
        above, too_large = (id(subject),), self._omissions.too_large
        without = {*observe, *too_large} if too_large else observe
        for name, value in self.fields("", subject, without, backwards):
            if type(value) in IMMUTABLE:
                self.snapshot[name] = value
            else:
                self._add_unless_too_large(name, value, above)
        # A field that the user has asked for is read, however large.
        return self.add("", observed_fields(subject, observe), above) if observe else self.snapshot

    def fields(
        self, prefix: str, owner: object, without: Container[str] = (), backwards: bool = False
    ) -> Members:
        def note_error(name: str, error: Exception) -> None:
            self._omissions.errors.setdefault(field_of(prefix + name), error)

        return public_fields(owner, without=without, backwards=backwards, on_error=note_error)

    def add(self, prefix: str, members: Members, above: tuple[int, ...]) -> Snapshot:
        """`above` has the ids of what holds these members, to which they may point back."""
        found = self.snapshot
        for name, value in members:
            if type(value) in IMMUTABLE:
                found[prefix + name] = value
            elif id(value) not in above and id(value) not in self._ignored:
                self._add_one(prefix + name, value, above)
        return found

    def _add_unless_too_large(self, name: str, value: object, above: tuple[int, ...]) -> None:
        size, self._room = len(self.snapshot), MOST_VALUES
        self._read_ids.clear()  # Another field that held an object may have been left out.
        try:
            self.add("", [(name, value)], above)
        except _TooLarge:
            self._omissions.too_large.add(name)
            while len(self.snapshot) > size:
                self.snapshot.popitem()
        self._room = math.inf

    def _count(self, values: int) -> None:
        self._room -= values
        if self._room < 0:
            raise _TooLarge

    def _add_one(self, path: str, value: Any, above: tuple[int, ...]) -> None:
        found, kind = self.snapshot, kind_of(value)
        if kind == "plain":
            found[path] = value
        elif kind == "numpy" and is_array(value) and value.dtype.kind in "iuf":
            self._count(value.size)
            found[path] = tuple(value.ravel().tolist())
        elif kind == "numpy":
            plain = value.tolist() if hasattr(value, "tolist") else str(value)
            self.add(path, [("", plain)], above)
        elif kind == "number":
            found[path] = (value.real, value.imag) if isinstance(value, complex) else float(value)
        elif is_state(value) and len(above) >= self._deepest:
            name = field_of(path)
            self._omissions.too_deep.setdefault(name.partition(".")[0], name)
        elif is_state(value):
            above = (*above, id(value))
            if kind == "named tuple":
                self._count(len(value))
                self.add(f"{path}.", fields_of(value).items(), above)
            elif kind == "collection":
                self._count(len(value))
                found[path] = Length(len(value))
                members = list(_items(value))
                if not isinstance(value, Mapping):
                    self.lists[path] = [item for _, item in members]
                self.add(path, members, above)
            elif kind == "qt":
                if numbers := numbers_of(value):
                    found[path] = tuple(numbers)
                elif "__reduce__" in vars(type(value)):  # A value type: these would rebuild it.
                    self.add(path, _items(value.__reduce__()[1]), above)
            elif kind == "object":
                self._add_object(path, value, above)

    def _add_object(self, path: str, value: object, above: tuple[int, ...]) -> None:
        is_one_value = not has_fields(value)
        if is_one_value and (numbers := numbers_of(value)):
            self._count(len(numbers))
            self.add(path, _items(numbers), above)
            return
        if len(above) > MAX_DEPTH and self._is_repetition(path, value):
            return
        self.objects[path] = value
        self._read_ids.add(id(value))
        members = list(self.fields(f"{path}.", value))
        self._count(len(members))
        self.add(f"{path}.", members, above)
        if is_one_value and not members:
            self.snapshot[path] = frozen(value)

    def _is_repetition(self, path: str, value: object) -> bool:
        """Whether an object would show nothing new, so that deep down it need not be read.

        Objects that point to each other have very many paths, and a value that derives another of
        its own class, as a file's path does its parent, has paths without end.
        """
        if has_fields(value):
            may_change = type(value).__setattr__ is object.__setattr__
            return may_change and id(value) in self._read_ids
        holders = (self.objects.get(path[:end]) for end, mark in enumerate(path) if mark == ".")
        return any(type(holder) is type(value) for holder in holders)


def _items(collection: Any) -> Iterator[tuple[str, Any]]:
    if type(collection) not in (list, tuple):
        if isinstance(collection, Mapping):
            for index, (key, item) in enumerate(collection.items()):
                if type(key) in IMMUTABLE or isinstance(key, Enum | tuple):
                    yield key_suffix(key), item
                else:  # Its repr may hold its address, which differs between runs.
                    yield f"[{index}]", (key, item)
            return
        if isinstance(collection, Set):
            collection = sorted(collection, key=_content)
    for index, item in enumerate(collection):
        yield f"[{index}]", item


def _content(item: object) -> str:
    """A key that sorts the items of a set alike in every run: their values, three levels deep."""
    leaves = Reader(deepest=3).add("", [("", item)], ()).values()
    return repr([f"{leaf:.5e}" if type(leaf) is float else leaf for leaf in leaves])
