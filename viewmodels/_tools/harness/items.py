"""Telling which item of a list is which, from one sample to the next."""

import math
from collections import deque
from collections.abc import Hashable, Iterable
from enum import Enum
from itertools import count
from typing import Any, NamedTuple

from easing._drawing.labels import title
from tweens._objects.equality import IMMUTABLE

from .fields import fields_of, is_record

NAMING_FIELDS = ("key", "id", "name", "item")


class Items(dict[Hashable, Any]):
    """One field of each item of a collection, by the item's name. Charts give each a line."""


def is_list(value: object) -> bool:
    return isinstance(value, list | tuple | deque) and not hasattr(value, "_fields")


class _Item(NamedTuple):
    """What is remembered of an item, to recognise it in the next sample."""

    name: Hashable
    progress: float
    numbers: tuple[float, ...]


class ItemNamer:
    """Names the items of any number of lists, each known by its path.

    An item goes by the first of `NAMING_FIELDS` that it has. Items that share that, as popups of
    one text do, are numbered, and are taken to keep their order as some come and go.
    """

    def __init__(self) -> None:
        self._last: dict[Hashable, dict[Hashable, list[_Item]]] = {}

    def copy(self) -> "ItemNamer":
        twin = ItemNamer()
        twin._last = dict(self._last)
        return twin

    def named(self, path: Hashable, items: Iterable[Any]) -> dict[Hashable, Any]:
        """The items by name. One that was in the last sample of this list keeps its name."""
        items = list(items)
        rows = [fields_of(item) if is_record(item) else {"item": item} for item in items]
        groups: dict[Hashable, list[int]] = {}
        for index, row in enumerate(rows):
            groups.setdefault(_identity(row), []).append(index)
        before, now = self._last.get(path, {}), {}
        taken = {seen.name for group in before.values() for seen in group}
        names: dict[int, Hashable] = {}
        for identity, members in groups.items():
            waiting, fresh = deque(before.get(identity, ())), _names(identity)
            group = now[identity] = list[_Item]()
            for rank, index in enumerate(members):
                seen = _item_of(rows[index])
                while waiting and _has_left(waiting, seen, len(members) - rank):
                    waiting.popleft()
                name = (
                    waiting.popleft().name if waiting else next(n for n in fresh if n not in taken)
                )
                taken.add(name)
                names[index] = name
                group.append(seen._replace(name=name))
        self._last[path] = now
        return {names[index]: item for index, item in enumerate(items)}


def _identity(row: dict[Any, Any]) -> Hashable:
    """What the item calls itself, which other items may share."""
    field = next((field for field in NAMING_FIELDS if field in row), None)
    value = "" if field is None else row[field]
    return value if field == "key" and isinstance(value, Hashable) else title(value, 24)


def _names(identity: Hashable) -> Iterable[Hashable]:
    """The names for items of one identity: itself, and then numbered ones without end."""
    text = title(identity, 24)
    if text:
        yield (
            identity if type(identity) in IMMUTABLE or isinstance(identity, Enum | tuple) else text
        )
    yield from (f"{text} #{number}".lstrip() for number in count(2 if text else 1))


def _item_of(row: dict[Any, Any]) -> _Item:
    is_transient = "item" in row and "key" not in row and type(row.get("progress")) is float
    numbers = tuple(value for value in row.values() if type(value) in (int, float))
    return _Item(None, row["progress"] if is_transient else 0.0, numbers)


def _has_left(waiting: deque[_Item], seen: _Item, to_come: int) -> bool:
    """Whether the first of the last sample's items is gone, and so is not the one now `seen`."""
    if waiting[0].progress > seen.progress:
        return True  # The progress of one transient never falls, so this is a younger one.
    return len(waiting) > to_come and _gap(waiting[1], seen) < _gap(waiting[0], seen)


def _gap(a: _Item, b: _Item) -> float:
    return math.dist(a.numbers, b.numbers) if len(a.numbers) == len(b.numbers) else math.inf
