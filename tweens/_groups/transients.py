"""`Transients`: things that are spawned, live for a while and leave."""

import math
from collections.abc import Callable, Iterable
from itertools import repeat
from types import GenericAlias
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from .._checks import non_negative
from .._drivers.snapping import snapped_at
from .._motions.motion import Motion
from .._motions.motion import motion as checked_motion
from .._objects.stateful import Stateful
from .._scene.agenda import Agenda, Key
from .._scene.crowd_rule import ms_until_agenda_cut
from .._scene.handle import Handle
from .._scene.part import COMPLETED, RESTING, RUNNING, Part
from .._time import Stopwatch, deadline
from .._type_variables import Item, Value


class _TransientFields(NamedTuple, Generic[Item]):
    item: Item
    progress: float


class Transient(_TransientFields[Item], Generic[Item, Value]):
    """One item of a `Transients`. It unpacks as `(item, progress)`.

    `progress` is how far through its life it is, from 0 up to 1.
    """

    __slots__ = ()

    if not TYPE_CHECKING:
        __class_getitem__ = classmethod(GenericAlias)

    @property
    def value(self) -> Value:
        """The value of its motion, or `progress` if it has none."""
        return self.progress  # type: ignore[return-value]


class _TransientWithMotion(Transient[Any, Any]):
    value: Any = None  # This hides the property, so that each instance can store a value.

    def __repr__(self) -> str:
        return f"Transient(item={self.item!r}, progress={self.progress!r}, value={self.value!r})"


class _Cohort(Stateful):
    """The items that were spawned at one moment with one motion, which age together."""

    __slots__ = ("awaited", "born_ms", "duration_ms", "items", "key", "motion")

    _BORROWED = ("items",)

    def __init__(self, born_ms: float, motion: Motion[Any] | None, duration_ms: float) -> None:
        self.born_ms, self.motion, self.duration_ms = born_ms, motion, duration_ms
        self.items: dict[int, Any] = {}  # The living ones, by serial number.
        self.key: Key = (math.inf, 0)  # Its place in the owner's agenda.
        self.awaited: list[Spawned] = []

    def entries(self, now_ms: float, is_snapped: bool) -> Iterable[Any]:
        age_ms, motion = now_ms - self.born_ms, self.motion
        fields = zip(self.items.values(), repeat(age_ms / self.duration_ms))
        # `tuple.__new__` is quicker than the named tuple's own constructor.
        if motion is None:
            return map(tuple.__new__, repeat(Transient), fields)
        is_snapped = is_snapped and age_ms >= deadline(motion.delay_ms)
        entries = [tuple.__new__(_TransientWithMotion, pair) for pair in fields]
        for entry in entries:
            entry.value = snapped_at(motion, age_ms) if is_snapped else motion._at(age_ms)
        return entries

    def wake_waiters(self) -> None:
        awaited, self.awaited = self.awaited, []
        for spawned in awaited:
            spawned._wake_waiters()

    def _is_awaited(self) -> bool:
        return bool(self.awaited)


class Spawned(Handle):
    """The life of one item of a `Transients`. A script can wait for it."""

    __slots__ = ("_cohort", "_owner", "_serial", "_waiters")

    _SHOWN = ("is_active",)

    _owner: "Transients[Any]"

    def __init__(self, owner: "Transients[Any]", cohort: _Cohort, serial: int) -> None:
        self._owner, self._waiters, self._cohort, self._serial = owner, (), cohort, serial

    def finish(self) -> None:
        """End this item's life now."""
        if self.is_active:
            del self._cohort.items[self._serial]
            self._wake_waiters()
            if not self._cohort.items:
                self._owner._drop(self._cohort)

    def ms_until_event(self) -> float:
        """The milliseconds until the item leaves, or `inf` if it has."""
        return self._owner._clock.until(self._cohort.key[0]) if self.is_active else math.inf

    @property
    def is_active(self) -> bool:
        """Whether the item is alive."""
        return self._serial in self._cohort.items

    def _add_waiter(self, wake: Callable[[], None]) -> None:
        super()._add_waiter(wake)
        self._cohort.awaited.append(self)


class Transients(Part, Generic[Item, Value]):
    """Keeps each spawned item for a while: popups, sparks, arrows, overlapping hits.

    An item lives for the motion that it is spawned with. Without one it takes the default `motion`,
    or lives for `duration_ms` milliseconds.

    >>> sparks = Transients(200)
    >>> _ = sparks.spawn("left")
    >>> sparks.update(50)
    >>> sparks.entries
    (Transient(item='left', progress=0.25),)
    >>> from tweens import Ramp
    >>> arrows = Transients()
    >>> _ = arrows.spawn("arrow", Ramp(0, 80, 400))
    >>> arrows.update(100)
    >>> arrows.entries
    (Transient(item='arrow', progress=0.25, value=20.0),)
    """

    __slots__ = (
        "_clock",
        "_count",
        "_duration",
        "_ends",
        "_is_removed",
        "_is_snapped",
        "_is_unreported",
        "_living",
        "_motion",
        "_newest",
    )

    _SHOWN = ("entries",)

    if not TYPE_CHECKING:
        __class_getitem__ = classmethod(GenericAlias)  # `Generic` would refuse `Transients[str]`.

    def __init__(
        self, duration_ms: float | None = None, motion: Motion[Value] | None = None
    ) -> None:
        if duration_ms is not None and motion is not None:
            raise ValueError("an item lives as long as its motion; pass duration_ms or motion")
        self._duration = None if duration_ms is None else non_negative("duration_ms", duration_ms)
        self._motion = None if motion is None else _finite(motion)
        self._clock, self._is_snapped, self._is_removed = Stopwatch(), False, False
        self._is_unreported = False  # An item of no length has come and gone, unknown to the loop.
        self._living: dict[_Cohort, None] = {}  # Oldest first.
        self._newest: _Cohort | None = None  # The one to join, if it suits. It is still alive.
        self._ends: Agenda[_Cohort] = Agenda()
        self._count = 0

    def spawn(self, item: Item, motion: Motion[Value] | None = None) -> Spawned:
        """Start the life of `item`. A script can yield the result, to wait until that ends."""
        motion = self._motion if motion is None else _finite(motion)
        cohort = self._newest
        if cohort is None or cohort.motion is not motion or cohort.born_ms != self._clock.ms:
            cohort = self._new_cohort(motion)
        self._count = serial = self._count + 1
        if cohort is self._newest:
            cohort.items[serial] = item
        return Spawned(self, cohort, serial)

    def finish(self) -> None:
        """Drop every item."""
        for cohort in list(self._living):
            self._drop(cohort)

    def snap(self) -> None:
        """Show each entry's `value` at its motion's end, until the next update."""
        self._is_snapped = True

    def ms_until_event(self) -> float:
        """The milliseconds until the first item leaves, or `inf` if there is none."""
        return self._clock.until(self._ends.first_ms())

    @property
    def entries(self) -> tuple[Transient[Item, Value], ...]:
        """The living items, oldest first: each has `item`, `progress` and `value`."""
        entries: list[Any] = []
        for cohort in self._living:
            entries += cohort.entries(self._clock.ms, self._is_snapped)
        return tuple(entries)

    @property
    def is_active(self) -> bool:
        """Whether any item is alive."""
        return bool(self._living)

    def _poll(self) -> int:
        self._is_snapped = False
        if self._is_unreported:
            self._is_unreported = False
            return COMPLETED
        return RUNNING if self._living else RESTING

    def _advance(self, ms: float) -> bool:
        count, now_ms = len(self._living), self._clock.add(ms)
        while (cohort := self._ends.pop_due(now_ms)) is not None:
            self._drop(cohort)
        return len(self._living) < count

    def _ms_until_cut(self, may_merge: bool) -> float:
        if not may_merge:
            return self.ms_until_event()
        return ms_until_agenda_cut(self._ends, self._clock, len(self._living))

    def _unsnap(self) -> None:
        self._is_snapped = False

    def _set_removed(self, is_removed: bool) -> None:
        self._is_removed = is_removed
        for cohort in self._living:
            cohort.wake_waiters()

    def _new_cohort(self, motion: Motion[Value] | None) -> _Cohort:
        """It becomes the newest, unless its life is over as soon as it has begun."""
        duration_ms = self._duration if motion is None else motion.duration_ms
        if duration_ms is None:
            raise TypeError(
                "the item has no length of life; pass a motion to spawn(), or duration_ms or "
                "motion to Transients"
            )
        now_ms = self._clock.ms
        cohort = _Cohort(now_ms, motion, duration_ms)
        if now_ms < deadline(now_ms + duration_ms):
            cohort.key = self._ends.add(now_ms + duration_ms, cohort)
            self._living[cohort], self._newest = None, cohort
        else:
            self._is_unreported = True
        return cohort

    def _drop(self, cohort: _Cohort) -> None:
        self._ends.remove(cohort.key)
        del self._living[cohort]
        cohort.items = {}
        cohort.wake_waiters()
        if cohort is self._newest:
            self._newest = None
        if not self._living:
            self._clock.set(0.0)  # Start from 0 again, where floats are the most precise.


def _finite(motion: Motion[Value]) -> Motion[Value]:
    if checked_motion("motion", motion).duration_ms == math.inf:
        raise ValueError("motion is endless, so its item would never leave; pass one that ends")
    return motion
