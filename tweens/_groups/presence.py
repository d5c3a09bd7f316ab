"""`Presence`: items that enter and leave."""

import math
from collections.abc import Callable, Hashable, Iterable
from operator import is_
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from easing import CurveLike, linear

from .._checks import non_negative
from .._drivers.boolean_tween import BooleanTween
from .._motions.curve_ends import curve_to_target
from .._objects.stateful import Stateful
from .._scene.crowd_rule import ms_until_crowd_cut
from .._scene.part import CHANGED, RESTING, RUNNING
from .._scene.sources import PollingPart
from .key_tracker import KeyTracker, merge_order

T = TypeVar("T")


class _PresenceFields(NamedTuple, Generic[T]):
    key: Hashable
    item: T
    phase: Literal["entering", "present", "exiting"]
    value: float


class PresenceEntry(_PresenceFields[T]):
    """One item of a `Presence`. It unpacks as `(key, item, phase, value)`.

    `phase` is `"entering"`, `"present"` or `"exiting"`. `value` runs from 0 (gone) to 1 (present),
    along the curve, which may carry it above 1 but never below 0.
    """

    index: int  # type: ignore[assignment]
    """The item's place in the list, or its last once it is removed."""


class _Fade(Stateful):
    """The tween of an item that is entering or exiting."""

    __slots__ = ("is_listed", "key", "tween")

    _BORROWED = ("key",)

    def __init__(self, key: Hashable, is_listed: bool, timings: dict[str, Any]) -> None:
        # A tween starts at rest where its source says, so build it with the flag the other way.
        self.key, self.is_listed = key, not is_listed
        self.tween: BooleanTween[float] = BooleanTween(self.get_is_listed, **timings)
        self.is_listed = is_listed

    def get_is_listed(self) -> bool:
        return self.is_listed

    def phase_and_value(self) -> tuple[str, float]:
        return "entering" if self.is_listed else "exiting", max(self.tween.value, 0.0)


class Presence(PollingPart, Generic[T]):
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

    __slots__ = (
        "_entries",
        "_fades",
        "_indices",
        "_is_removed",
        "_is_snapped",
        "_items",
        "_shown",
        "_timings",
        "_tracker",
    )

    _SHOWN = ("entries",)
    _BORROWED = ("_indices", "_items", "_shown")

    def __init__(
        self,
        get_items: Callable[[], Iterable[T]],
        *,
        enter_ms: float,
        exit_ms: float,
        easing: CurveLike = linear,
        key: Callable[[T], Hashable] | None = None,
    ) -> None:
        self._tracker = KeyTracker(get_items, key)
        self._timings: dict[str, Any] = {
            "on_duration_ms": non_negative("enter_ms", enter_ms),
            "off_duration_ms": non_negative("exit_ms", exit_ms),
            "easing": curve_to_target(easing, "easing"),
        }
        self._items, indices = self._tracker.poll()
        self._indices = indices or {}
        self._tracker.keys = list(self._indices)
        self._shown = dict(zip(self._tracker.keys, self._items, strict=True))  # In drawing order.
        self._fades: list[_Fade] = []
        self._is_removed = False
        self._is_snapped = False
        self._entries: tuple[PresenceEntry[T], ...] | None = None  # A cache for `entries`.

    def finish(self) -> None:
        """Poll the items, then complete every entrance and exit."""
        self._poll()
        self._skip_movement()

    def snap(self) -> None:
        """Show each entry's `value` at the end that it is going to, until the next update."""
        self._change_fades(BooleanTween.snap)
        self._is_snapped = True

    def ms_until_event(self) -> float:
        """The milliseconds until the first entrance or exit ends, or `inf` if there is none."""
        return min([fade.tween.ms_until_event() for fade in self._fades], default=math.inf)

    @property
    def entries(self) -> tuple[PresenceEntry[T], ...]:
        """What to draw, in order: each has `key`, `item`, `index`, `phase` and `value`."""
        if self._entries is None:
            fades = {fade.key: fade.phase_and_value() for fade in self._fades}
            entries = []
            for key, item in self._shown.items():
                phase, value = fades.get(key, ("present", 1.0))
                # This is quicker than the named tuple's own constructor.
                entry = tuple.__new__(PresenceEntry, (key, item, phase, value))
                entry.index = self._indices[key]
                entries.append(entry)
            self._entries = tuple(entries)
        return self._entries

    def __getstate__(self) -> dict[str, Any]:
        return super().__getstate__() | {"_entries": None}

    def _poll(self) -> int:
        self._unsnap()
        items, indices = self._tracker.poll()
        if indices is not None:
            self._start_fades(indices)
        if indices is not None or not all(map(is_, items, self._items)):
            self._shown.update(zip(self._tracker.keys, items, strict=True))
            self._items, self._entries = items, None
        if indices is not None:
            return CHANGED
        return RUNNING if self._fades else RESTING

    def _advance(self, ms: float) -> bool:
        count = len(self._fades)
        self._change_fades(lambda tween: tween._advance(ms))
        return len(self._fades) < count

    def _ms_until_cut(self, may_merge: bool) -> float:
        if not (may_merge and self._fades):
            return self.ms_until_event()
        events = [fade.tween.ms_until_event() for fade in self._fades]
        return ms_until_crowd_cut(events, len(self._shown), lambda: max(events))

    def _is_running(self) -> bool:
        return bool(self._fades)

    def _would_react(self) -> bool:
        return self._tracker.differs_from(self._items)

    def _skip_movement(self) -> None:
        self._change_fades(BooleanTween._skip_movement)

    def _unsnap(self) -> None:
        if self._is_snapped:
            self._is_snapped = False
            self._change_fades(BooleanTween._unsnap)

    def _start_fades(self, indices: dict[Hashable, int]) -> None:
        """Start or turn round the fade of each item that has come or gone."""
        turned = indices.keys() ^ self._tracker.keys
        for fade in self._fades:
            fade.is_listed = fade.key in indices
            turned.discard(fade.key)
        self._fades += [_Fade(key, key in indices, self._timings) for key in turned]
        self._tracker.keys = list(indices)
        self._shown = {key: self._shown.get(key) for key in merge_order(self._shown, indices)}
        self._indices = {key: self._indices.get(key, 0) for key in self._shown} | indices
        self._change_fades(BooleanTween._poll)

    def _change_fades(self, change: Callable[[BooleanTween[float]], object]) -> None:
        """Apply `change` to each fade's tween, then drop the fades and the exits that are over."""
        if not self._fades:
            return
        self._entries, fades = None, []
        for fade in self._fades:
            change(fade.tween)
        for fade in self._fades:
            if fade.tween._is_running():
                fades.append(fade)
            elif not fade.is_listed:
                del self._shown[fade.key]
        self._fades = fades
