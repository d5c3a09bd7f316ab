"""`Agenda`: things that fall due, kept in time order so that a long list costs no more to run."""

import math
from bisect import bisect_left, insort
from typing import Generic, TypeVar

from .._time import deadline

T = TypeVar("T")

Key = tuple[float, int]  # A time, and a serial number that orders the items of one moment.


class Agenda(Generic[T]):
    """Items by the time at which each falls due, on its owner's clock."""

    __slots__ = ("_count", "_entries", "due_ms")

    def __init__(self) -> None:
        self._entries: list[tuple[float, int, T]] = []
        self._count = 0
        self.due_ms = math.inf  # The time from which the first item counts as due.

    def add(self, time_ms: float, item: T) -> Key:
        """Put the item in, and return the key by which to remove it."""
        self._count += 1
        insort(self._entries, (time_ms, self._count, item))
        if self._entries[0][1] == self._count:
            self.due_ms = deadline(time_ms)
        return time_ms, self._count

    def remove(self, key: Key) -> None:
        """Take out the item with this key, if it is still here."""
        index = bisect_left(self._entries, key)
        if index < len(self._entries) and self._entries[index][1] == key[1]:
            self._pop(index)

    def pop_due(self, now_ms: float) -> T | None:
        """Take out the first item if its time has come, and return it."""
        return self._pop(0) if now_ms >= self.due_ms else None

    def before(self, time_ms: float) -> list[tuple[float, int, T]]:
        """The time, the serial number and the item of all that falls due before this time."""
        return self._entries[: bisect_left(self._entries, (time_ms,))]

    def first_ms(self) -> float:
        return self._entries[0][0] if self._entries else math.inf

    def last_ms(self) -> float:
        return self._entries[-1][0] if self._entries else math.inf

    def _pop(self, index: int) -> T:
        item = self._entries.pop(index)[2]
        if index == 0:
            self.due_ms = deadline(self.first_ms())
        return item
