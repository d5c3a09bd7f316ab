"""`Keyed`: a child for each item of a changing list."""

from collections.abc import Callable, Hashable, Iterable, Sequence, Set
from contextlib import ExitStack
from operator import is_
from typing import Any, Generic, TypeVar

from easing._checks import function, show

from .._checks import delta, non_negative
from .._drivers.timer import Timer
from .._objects.equality import are_same
from .._objects.reprs import call_text, limited_repr
from .._scene.adapter import as_part
from .._scene.flat_tree import flat_tree_of
from .._scene.part import RESTING, Part, Tree, walk
from .._scene.protocols import Updatable
from .._scene.skipping import skip_entrance
from .collection_base import CollectionBase
from .key_tracker import KeyTracker, merge_order
from .keyed_entry import KeyedEntry

T = TypeVar("T")
U = TypeVar("U", bound=Updatable)


class Keyed(CollectionBase, Generic[T, U]):
    """Keeps one child, anything with `update`, for each item of a changing list.

    `create` makes the child from the item's entry. A removed item keeps its place while its child
    is busy, or for `exit_ms` milliseconds if that is given. One that returns keeps its child. `key`
    gives an item's identity; by default that is the item itself. The first items skip their
    entrance: what moves has landed, but timers, phases and scripts start at their beginning.
    `release` is called once with each entry that has left: the place to free a sprite or a widget.

    A child that is its item, as with `lambda entry: entry.item`, belongs to the list. It skips no
    entrance, leaves at once unless `exit_ms` is given, and gives way to a new object under its key.
    One that joins another list of the same tree leaves this one at once.

    >>> from tweens import Follower, Timed
    >>> names = ["Ada", "Bo"]
    >>> rows = Keyed(lambda: names, lambda entry: Follower(lambda: 40 * entry.index, Timed(200)))
    >>> names.reverse()
    >>> rows.update(50)
    >>> rows["Ada"].value, rows["Bo"].value
    (10.0, 30.0)
    """

    __slots__ = (
        "_arriving",
        "_by_key",
        "_create",
        "_entries",
        "_exit_ms",
        "_exit_timers",
        "_has_item_children",
        "_is_polling",
        "_items",
        "_leaving",
        "_parts",
        "_release",
        "_shown",
        "_tracker",
    )

    _BORROWED = ("_items",)

    _shown: tuple[KeyedEntry[T, U], ...] | None  # A cache for `entries`.

    __iter__ = None  # Otherwise Python would iterate by calling `__getitem__` with 0, 1, 2...

    def __init__(
        self,
        get_items: Callable[[], Iterable[T]],
        create: Callable[[KeyedEntry[T, Any]], U],
        *,
        key: Callable[[T], Hashable] | None = None,
        exit_ms: float | None = None,
        release: Callable[[KeyedEntry[T, U]], object] | None = None,
    ) -> None:
        super().__init__()
        self._tracker = KeyTracker(get_items, key)
        self._create = function("create", create, "lambda entry: Follower(lambda: entry.index)")
        self._exit_ms = None if exit_ms is None else non_negative("exit_ms", exit_ms)
        self._release = release if release is None else function("release", release, "free")
        self._is_polling = False
        self._items: list[T] = []
        self._arriving: list[KeyedEntry[T, U]] = []
        self._set_entries([])
        self._follow_items(is_first=True)
        for entry in self._entries:
            if not entry._is_item:
                skip_entrance(entry._part)

    def update(self, delta_ms: float) -> None:
        """Poll the items, react to them, then advance every child by `delta_ms` milliseconds."""
        delta_ms = delta(delta_ms)
        self._unsnap()
        self._poll()
        super().update(delta_ms)
        self._retire_members()

    def finish(self) -> None:
        """Poll the items, finish every child, and drop the removed items."""
        self._unsnap()
        self._poll()
        super().finish()
        self._drop(self._leaving)
        self._retire_members()

    @property
    def entries(self) -> tuple[KeyedEntry[T, U], ...]:
        """What to draw, in order, the items that are on their way out included."""
        if self._shown is None:
            self._shown = tuple(self._entries)
        return self._shown

    def __getitem__(self, key: Hashable) -> U:
        """The child for this key. An item that has just joined the list gets its child now."""
        if key not in self._by_key and not self._is_polling:
            self._while_polling(self._follow_appended_items)
            if key not in self._by_key:
                self._poll()
        if key not in self._by_key:
            raise KeyError(f"no item has the key {show(key)}")
        return self._by_key[key]._child

    def __contains__(self, key: object) -> bool:
        return key in self._by_key

    @limited_repr
    def __repr__(self) -> str:
        return call_text(self, ["entries"])

    def __getstate__(self) -> dict[str, Any]:
        # Leave out what `_set_entries` rebuilds, as a plain copy would duplicate the user's keys.
        derived = "_by_key", "_has_item_children", "_leaving", "_exit_timers", "_parts", "_shown"
        return {k: value for k, value in super().__getstate__().items() if k not in derived}

    def __setstate__(self, state: dict[str, Any]) -> None:
        super().__setstate__(state)
        self._set_entries(self._entries)

    def _members(self) -> Sequence[Part]:
        return self._parts

    def _foreground(self) -> Sequence[Part]:
        if not self._exit_timers:
            return self._parts
        return [entry._part_to_wait_for() for entry in self._entries]

    def _still_has(self, child: Any) -> bool:
        return id(child) in flat_tree_of(self).member_of

    def _member_count(self) -> int:
        return len(self._entries)  # The timers of exits are not counted.

    def _exit_of(self, member: Part) -> Part:
        return self._exit_timers.get(member, member)

    def _end_exits_of(self, ids: Set[int]) -> None:
        self._drop([entry for entry in self._leaving if entry._is_item and id(entry._child) in ids])

    def _is_running(self) -> bool:
        return self._has_exits_to_end() or super()._is_running()

    def _would_change(self) -> bool:
        if self._has_exits_to_end() or super()._would_change():
            return True
        is_same = is_ if self._has_item_children else are_same
        return not self._is_polling and self._tracker.differs_from(self._items, is_same)

    def _has_exits_to_end(self) -> bool:
        return any(not entry._part_to_wait_for()._is_busy() for entry in self._leaving)

    def _step(self, tree: Tree, is_whole: bool) -> bool:
        return is_whole and self._retire_members()

    def _retire_members(self) -> bool:
        """End the arrival or the exit of each child that is not busy."""
        if not (self._arriving or self._leaving):
            return False
        arrived = [entry for entry in self._arriving if not entry._part._is_busy()]
        gone = [entry for entry in self._leaving if not entry._part_to_wait_for()._is_busy()]
        for entry in (*arrived, *gone):
            entry._arrival = 0
        if arrived or gone:
            self._arriving = [entry for entry in self._arriving if entry._arrival]
        self._drop(gone)
        return bool(arrived or gone)

    def _drop(self, entries: list[KeyedEntry[T, U]]) -> None:
        if gone := set(entries):
            self._set_entries([entry for entry in self._entries if entry not in gone])
            self._see_off(entries)

    def _see_off(self, entries: list[KeyedEntry[T, U]]) -> None:
        """Mark and release the entries that are no longer among those to draw."""
        gone = set(entries)
        self._arriving = [entry for entry in self._arriving if entry not in gone]
        for entry in entries:
            entry._part._set_removed(True)
        self._release_all(entries)

    def _release_all(self, entries: list[KeyedEntry[T, U]]) -> None:
        """Release the entries, each after those of any `Keyed` within its child."""
        with ExitStack() as releases:  # Each is released, even if another's release raises.
            for entry in reversed(entries):
                if self._release is not None:
                    releases.callback(self._release, entry)
                # An item may live on elsewhere, and so keeps what its own lists hold.
                for part in () if entry._is_item else walk(entry._part):
                    if isinstance(part, Keyed) and part._release is not None:
                        releases.callback(part._drop_all)

    def _drop_all(self) -> None:
        """Drop every entry. If it is ever polled again, its items arrive anew."""
        self._tracker.keys = []
        self._drop(list(self._entries))

    def _set_entries(self, entries: Iterable[KeyedEntry[T, U]]) -> None:
        """Store the entries, and rebuild everything that is derived from them."""
        self._entries = shown = list(entries)
        self._shown = None
        self._by_key = {entry._key: entry for entry in shown}
        self._leaving = [entry for entry in shown if not entry._is_listed]
        self._has_item_children = any(entry._is_item for entry in shown)
        self._exit_timers = {e._part: e._exit for e in self._leaving if e._exit is not None}
        self._parts = [*(entry._part for entry in shown), *self._exit_timers.values()]
        self._note_change()

    def _poll(self) -> int:
        self._while_polling(self._follow_items)
        return RESTING  # `_set_entries` tells the loop of any change, by making its tree stale.

    def _while_polling(self, follow: Callable[[], None]) -> None:
        self._is_polling = True  # `create` may look up a sibling, and must not start another poll.
        try:
            follow()
        finally:
            self._is_polling = False

    def _follow_appended_items(self) -> None:
        """Add entries for the new items at the list's end, without going through the others.

        So appending n items and looking up each costs n, and not n squared. The next poll finds
        any other change.
        """
        appended = self._tracker.poll_end()
        if not appended or not self._by_key.keys().isdisjoint(appended):
            return
        count = len(self._items)
        self._items += appended.values()
        try:
            indices = {key: count + offset for offset, key in enumerate(appended)}
            new = self._create_entries(self._items, indices, is_first=False)
        except BaseException:
            del self._items[count:]
            raise
        self._tracker.keys += new
        self._by_key |= new
        self._entries += new.values()
        self._parts += [entry._part for entry in new.values()]
        self._has_item_children |= any(entry._is_item for entry in new.values())
        self._shown = None
        self._note_change()

    def _follow_items(self, *, is_first: bool = False) -> None:
        """Poll the items. Add entries for new keys, and start the exits of the missing ones."""
        items, indices = self._tracker.poll()
        if indices is None:
            if not self._has_item_children or all(map(is_, items, self._items)):
                self._items[:] = items
                return
            indices = {key: index for index, key in enumerate(self._tracker.keys)}
        gone = [entry for entry in self._entries if self._must_go(entry, items, indices)]
        kept = self._by_key.copy()
        for entry in gone:
            del kept[entry._key]
        wanted = {key: index for key, index in indices.items() if key not in kept}
        new = self._create_entries(items, wanted, is_first)
        for key, entry in self._by_key.items():
            if key in indices and key not in new:
                entry._items, entry._index = items, indices[key]
                entry._is_listed, entry._exit = True, None
            elif entry._is_listed:
                entry._items, entry._is_listed = {entry._index: entry.item}, False
                entry._exit = None if self._exit_ms is None else Timer(self._exit_ms)
        self._items, self._tracker.keys = items, list(indices)
        by_key = kept | new
        self._set_entries([by_key[key] for key in merge_order(kept, indices)])
        if gone:
            self._see_off(gone)

    def _must_go(
        self, entry: KeyedEntry[T, U], items: list[T], indices: dict[Hashable, int]
    ) -> bool:
        """Whether the child is an item that has been replaced, or that has no time to leave in."""
        if not entry._is_item:
            return False
        if entry._key in indices:
            return items[indices[entry._key]] is not entry._child
        return self._exit_ms is None

    def _create_entries(
        self, items: list[T], indices: dict[Hashable, int], is_first: bool
    ) -> dict[Hashable, KeyedEntry[T, U]]:
        """An entry for each of these keys. If a child cannot be made, those before are released."""
        new: dict[Hashable, KeyedEntry[T, U]] = {}
        try:
            for key, index in indices.items():
                entry: Any = KeyedEntry(key, items, index, 0 if is_first else len(new))
                entry._child = self._create(entry)
                entry._is_item = entry._child is items[index]
                entry._part = as_part("the result of create", entry._child)
                new[key] = entry
        except BaseException:
            self._release_all(list(new.values()))
            raise
        self._arriving += [entry for entry in new.values() if entry._arrival]
        return new
