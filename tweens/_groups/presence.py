"""`Presence`: items that enter and leave."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from easing import CurveLike, as_curve, linear
from easing._shared.checks import delta, function, listed, non_negative, show

from .._core.stateful import Stateful
from .._drivers.boolean_tween import BooleanTween

T = TypeVar("T")


class PresenceEntry(NamedTuple, Generic[T]):
    """One item of a `Presence`. Its `value` runs from 0 (gone) to 1 (present), along the curve."""

    key: Hashable
    item: T
    phase: Literal["entering", "present", "exiting"]
    value: float


class _Slot(Stateful):
    """An item, with a tween only while it enters or exits."""

    __slots__ = ("fade", "is_listed", "item")

    _BORROWED = ("item",)

    def __init__(self, item: Any, is_listed: bool) -> None:
        self.item, self.is_listed = item, is_listed
        self.fade: BooleanTween[float] | None = None

    def get_is_listed(self) -> bool:
        return self.is_listed

    def entry(self, key: Hashable) -> PresenceEntry[Any]:
        if self.fade is None:
            return PresenceEntry(key, self.item, "present", 1.0)
        return PresenceEntry(
            key, self.item, "entering" if self.is_listed else "exiting", self.fade.value
        )


class _Slots(dict[Hashable, _Slot]):
    def __deepcopy__(self, memo: dict[int, Any]) -> "_Slots":
        # A key that compares by identity must stay the one that the source gives.
        return _Slots((memo.get(id(k), k), slot.__deepcopy__(memo)) for k, slot in self.items())


class Presence(Stateful, Generic[T]):
    """Mirrors a list, but lets new items enter and keeps removed ones until they have exited.

    A removed item keeps its place and its last data. One that returns turns round without a jump.
    `key` gives an item's identity; by default that is the item itself. Times are in milliseconds.

    >>> toasts = ["saved"]
    >>> presence = Presence(lambda: toasts, enter_ms=100, exit_ms=200)
    >>> toasts = ["synced"]
    >>> presence.update(50)
    >>> [(entry.item, entry.phase, entry.value) for entry in presence.entries]
    [('saved', 'exiting', 0.75), ('synced', 'entering', 0.5)]
    """

    __slots__ = ("_entries", "_fades", "_get_items", "_key", "_slots", "_timings")

    _SHOWN = ("entries",)
    _BORROWED = ("_entries",)

    def __init__(
        self,
        get_items: Callable[[], Iterable[T]],
        *,
        enter_ms: float,
        exit_ms: float,
        easing: CurveLike = linear,
        key: Callable[[T], Hashable] | None = None,
    ) -> None:
        self._get_items = function("get_items", get_items)
        self._key = key if key is None else function("key", key, "lambda item: item.id")
        self._timings: dict[str, Any] = {
            "on_duration_ms": non_negative("enter_ms", enter_ms),
            "off_duration_ms": non_negative("exit_ms", exit_ms),
            "easing": as_curve(easing, "easing"),
        }
        self._slots = _Slots((name, _Slot(item, True)) for name, item in self._poll().items())
        self._fades = 0
        self._entries: tuple[PresenceEntry[T], ...] | None = None

    def update(self, delta_ms: float) -> None:
        """Poll the items, react to them, then advance by `delta_ms` milliseconds."""
        delta_ms = delta(delta_ms)
        self._merge(self._poll())
        self._advance(lambda fade: fade.update(delta_ms))

    def finish(self) -> None:
        """Poll the items, then complete every entrance and exit."""
        self._merge(self._poll())
        self._advance(BooleanTween.finish)

    @property
    def entries(self) -> tuple[PresenceEntry[T], ...]:
        """What to draw, in order: each has `key`, `item`, `phase` and `value`."""
        if self._entries is None:
            self._entries = tuple([slot.entry(key) for key, slot in self._slots.items()])
        return self._entries

    @property
    def is_active(self) -> bool:
        """Whether any item is entering or exiting."""
        return self._fades > 0

    def _poll(self) -> dict[Hashable, T]:
        mend = "pass key= with a function that gives each item a distinct, hashable key"
        items: dict[Hashable, T] = {}
        for item in listed("the result of get_items", self._get_items(), "items"):
            key: Any = item if self._key is None else self._key(item)
            try:
                is_repeat = key in items
            except TypeError:
                raise TypeError(f"the key {show(key)} is not hashable; {mend}") from None
            if is_repeat:
                raise ValueError(f"two items have the key {show(key)}; {mend}")
            items[key] = item
        return items

    def _merge(self, items: dict[Hashable, T]) -> None:
        old = self._slots
        # Each removed item stays behind the last item before it that is still listed.
        leading: list[Hashable] = []
        behind: dict[Hashable, list[Hashable]] = {}
        run = leading
        for key in old:
            if key in items:
                run = behind[key] = []
            else:
                run.append(key)

        slots = _Slots((key, self._turn(old[key], False)) for key in leading)
        for key, item in items.items():
            slot = slots[key] = self._turn(old.get(key) or _Slot(item, False), True)
            slot.item = item
            for removed in behind.get(key, ()):
                slots[removed] = self._turn(old[removed], False)
        self._slots, self._entries = slots, None

    def _turn(self, slot: _Slot, is_listed: bool) -> _Slot:
        if slot.is_listed is not is_listed:
            if slot.fade is None:
                slot.fade = BooleanTween(slot.get_is_listed, **self._timings)
                self._fades += 1
            slot.is_listed = is_listed
        return slot

    def _advance(self, move: Callable[[BooleanTween[float]], None]) -> None:
        for key, slot in list(self._slots.items()) if self._fades else ():
            if slot.fade is not None:
                move(slot.fade)
                if not slot.fade.is_active:
                    slot.fade = None
                    self._fades -= 1
                    if not slot.is_listed:
                        del self._slots[key]
