"""Following the items of a list from one read of a subject to the next, as they change places."""

from collections.abc import Hashable
from contextlib import suppress
from typing import Any

from tweens._objects.equality import IMMUTABLE

from ..._tools.harness.paths import items_around
from ..._tools.harness.snapshot import Snapshot, are_close, numbers_in
from .._play.player import KitPlayer


class Sighting:
    """A snapshot, and which item was where in each of its lists."""

    def __init__(self, player: KitPlayer) -> None:
        reader = player.reading()
        self.snapshot, self.objects, self.lists = reader.snapshot, reader.objects, reader.lists
        self.keys = {path: keys for path, items in self.lists.items() if (keys := _keys(items))}


def _keys(items: list[Any]) -> list[Hashable]:
    """The key of each item, or [] unless each has one of its own."""
    with suppress(Exception):  # An item has no key, or one that cannot be read or hashed.
        keys = [item["key"] if type(item) is dict else item.key for item in items]
        return keys if len(set(keys)) == len(keys) else []
    return []


def earlier_path(path: str, before: Sighting, after: Sighting) -> str | None:
    """Where the value at `path` was `before`. It is None if its item may have come since."""
    if path not in after.snapshot:
        return None
    found, followed = "", 0  # The earlier path of the first `followed` characters.
    for owner, item in items_around(path):
        found += path[followed : len(owner)]
        index = _earlier_index(int(item[len(owner) + 1 : -1]), before, found, after, owner)
        if index is None:
            return None
        found, followed = f"{found}[{index}]", len(item)
    return found + path[followed:]


def _earlier_index(
    index: int, before: Sighting, old_list: str, after: Sighting, new_list: str
) -> int | None:
    """An item is known by its key, or else as the same object, or else by its place."""
    if new_list in after.keys and old_list in before.keys:
        key, keys = after.keys[new_list][index], before.keys[old_list]
        return keys.index(key) if key in keys else None
    olds, news = before.lists.get(old_list, []), after.lists.get(new_list, [])
    if news and _is_one_of_a_kind(item := news[index]):
        places = [place for place, old in enumerate(olds) if old is item]
        if places:
            return index if index in places else places[0]
        if index < len(olds) and any(olds[index] is new for new in news):
            return None  # It has pushed aside the item that was here.
    return index if before.snapshot.get(old_list) == after.snapshot.get(new_list) else None


def _is_one_of_a_kind(item: object) -> bool:
    """Python may use one object for equal numbers or tuples, so being the same says nothing."""
    return type(item) not in IMMUTABLE and not isinstance(item, tuple)


def seems_replaced(path: str, earlier: Sighting, last: Sighting, now: Sighting) -> bool:
    """Whether an item that has no key seems to have given way to another, as on a conveyor."""
    if earlier_path(path, last, now) != path:
        return False  # It has been followed to another place.
    before, after = last.snapshot, now.snapshot
    for owner, item in items_around(path):
        was = last.objects.get(item)
        if owner in now.keys or (was is not None and was is now.objects.get(item)):
            continue
        if was is not None and was is earlier.objects.get(item) and _is_mutable(was):
            return True
        # Items that are made anew for each read have no identity, so look for the value elsewhere.
        rest = path[len(item) :]
        others = (f"{owner}[{n}]{rest}" for n in range(before.get(owner, 0)))
        if any(_have_traded(path, other, before, after) for other in others if other != path):
            return True
    return False


def _have_traded(path: str, other: str, before: Snapshot, after: Snapshot) -> bool:
    was, now, other_was, other_now = (s.get(p) for p in (path, other) for s in (before, after))
    pairs = zip(numbers_in(was), numbers_in(now), strict=False)
    near = 1e-3 * max((abs(x - y) for x, y in pairs), default=0.0)
    return not are_close(other_was, other_now, near) and (
        are_close(was, other_now, near) or are_close(now, other_was, near)
    )


def _is_mutable(item: object) -> bool:
    """A frozen item is replaced whenever it changes, so a new one may well be the same thing."""
    return type(item).__setattr__ is object.__setattr__
