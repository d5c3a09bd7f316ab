"""`EventLog`: a list of events whose readers miss none."""

import os
from collections import deque
from collections.abc import Iterable
from typing import Any, NoReturn, Self, SupportsIndex, TypeVar

T = TypeVar("T")

# A copy keeps this many of the events logged in it, for the readers that have yet to turn to it.
_KEPT_BY_A_COPY = 10_000


class Link:
    """One node of a linked list of everything that was ever logged. The last node is still empty.

    The log holds only the last node, and each reader holds the first that it has not read. So an
    event is freed once it has left the log's own list and every reader has read it.
    """

    __slots__ = ("events", "next")

    def __init__(self) -> None:
        self.events: list[Any] = []
        self.next: Link | None = None


class _LoggedEvents(list[T]):
    """What slicing a log gives. The type marks old events, so `log[:] = log[-100:]` is allowed."""


class EventLog(list[T]):
    """A list for a model's events, which may be cleared or trimmed at any time.

    Every `Script` that reads it gets each event exactly once, even one that was removed before the
    script looked. Trim it in place, as with `del log[:-100]`. If a script's getter turns to a copy
    of its log, as after an undo, the events that were copied are past.

    >>> from tweens import Script
    >>> log = EventLog()
    >>> script = Script(print, lambda: log)
    >>> log += ["draw", "end"]
    >>> log.clear()
    >>> log.append("end")
    >>> script.update(0)
    draw
    end
    end
    """

    def __init__(self, events: Iterable[T] = ()) -> None:
        super().__init__(events)
        self._last = Link()
        # A reader refuses `log = EventLog(log[-100:])`, as it would play those events again.
        self._is_a_slice = type(events) is _LoggedEvents
        # Two names that are unique even across processes: its own, and one that its copies share.
        self._name = self._family = os.urandom(12)
        self._count = len(self)  # How many events it has had. A copy starts at 0.
        self._since_copy: deque[T] | None = None

    def append(self, event: T, /) -> None:
        """Log an event."""
        self.extend([event])

    def extend(self, events: Iterable[T], /) -> None:
        """Log each of the events."""
        new = list(events)
        super().extend(new)
        self._publish(new)

    def insert(self, index: SupportsIndex, event: T, /) -> None:
        """Log an event, and put it at this place in the list."""
        super().insert(index, event)
        self._publish([event])

    def __iadd__(self, events: Iterable[T], /) -> Self:  # type: ignore[override, misc]
        self.extend(events)
        return self

    def __imul__(self, times: SupportsIndex, /) -> Self:
        _refuse()

    def __getitem__(self, index: Any, /) -> Any:
        found = super().__getitem__(index)
        return _LoggedEvents(found) if isinstance(index, slice) else found

    def __setitem__(self, index: Any, events: Any, /) -> None:
        if not isinstance(index, slice) or (type(events) is not _LoggedEvents and list(events)):
            _refuse()
        super().__setitem__(index, events)

    def __copy__(self) -> Self:
        twin = type(self)(self)
        twin._become_copy_of(self._family)
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        # By default a list is unpickled through `extend`, which would log its events again.
        return type(self), (list(self),), vars(self) | {"_since_copy": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _name=self._name)
        self._become_copy_of(self._family)

    def __repr__(self) -> str:
        return f"EventLog({super().__repr__()})"

    def _become_copy_of(self, family: bytes) -> None:
        self._family, self._count = family, 0
        self._since_copy = deque(maxlen=_KEPT_BY_A_COPY)

    def _events_after(self, count: int) -> list[T]:
        """The events that it has had beyond the first `count`, as far as it still holds them."""
        held = list(self if self._since_copy is None else self._since_copy)
        return held[max(len(held) - (self._count - count), 0) :]

    def _publish(self, events: list[T]) -> None:
        """Pass the events to the readers: fill the last link, and add an empty one after it."""
        if events:
            self._count += len(events)
            if self._since_copy is not None:
                self._since_copy += events
            filled, self._last = self._last, Link()
            filled.events, filled.next = events, self._last


def _refuse() -> NoReturn:
    raise TypeError(
        "an EventLog cannot tell whether assigned events are new; add events with append() or "
        "extend(), and remove them with clear(), remove() or `del log[:-100]`"
    )
