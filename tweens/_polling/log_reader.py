"""Telling which events of a log are new."""

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from operator import is_
from typing import Any

from easing._checks import show

from .._objects.equality import are_same
from .._objects.stateful import Stateful
from .._scene.sources import Source
from .event_log import EventLog, Link


class LogReader(Stateful):
    """Gives each event of a log once. It skips those that are there when it is made."""

    __slots__ = ("_counts", "_link", "_log", "_seen", "_source")

    _BORROWED = ("_link", "_log", "_seen")

    def __init__(self, get_events: Callable[[], Sequence[Any]]) -> None:
        self._source = Source("get_events", get_events, "lambda: model.log")
        self._log: Any = None  # The last result of `get_events`.
        self._link: Link | None = None  # The reader's place, if that was an `EventLog`.
        self._seen: list[Any] = []  # Its items, if it was a plain sequence.
        self._counts: dict[bytes, int] = {}  # For each earlier log by name, how far it was read.
        self.take()

    def has_news(self) -> bool:
        """Whether `take` would give any event. It stores nothing."""
        return self._source.passes(self._news_in)

    def take(self) -> list[Any]:
        """The events that have come since the last call."""
        log = self._source.read()
        if log is self._log and self._link is not None and self._link.next is None:
            return []  # The usual case.
        events = self._news_in(log)
        if log is not self._log and isinstance(self._log, EventLog):
            self._counts.setdefault(self._log._family, 0)
            if self._log._count:  # A program may turn to a new copy in every frame.
                self._counts[self._log._name] = self._log._count
        if isinstance(log, EventLog):
            self._link, self._seen = log._last, []
        elif self._link is None and len(log) == len(self._seen) + len(events):
            self._seen += events  # It has only grown.
        else:
            self._link, self._seen = None, list(log)
        self._log = log
        return events

    def _news_in(self, log: Sequence[Any]) -> list[Any]:
        """What is unread of the last log, and then what is new in this one if it is another."""
        events, link = [], self._link
        while link is not None and link.next is not None:
            events += link.events
            link = link.next
        if log is self._log and link is not None:
            return events
        if isinstance(log, EventLog):
            if log._is_a_slice and link is not None:
                raise ValueError(
                    "get_events gave a new EventLog of old events, which would play again; "
                    "trim the log in place, as with `del log[:-100]`"
                )
            is_related = log._family == getattr(self._log, "_family", None)
            if is_related or log._family in self._counts:
                return events + log._events_after(self._counts.get(log._name, 0))
            return events + log
        first_new = self._first_new(_checked_sequence(log))
        return events + [log[index] for index in range(first_new, len(log))]

    def _first_new(self, log: Sequence[Any]) -> int:
        """The index at which the new events of a plain sequence begin."""
        seen = self._seen if self._link is None else list(self._log)
        if not seen or not log:
            return 0
        with suppress(ValueError):  # An event holds an array, which `==` cannot compare.
            if log is self._log and type(log) is list and len(log) >= len(seen):
                old = log if len(log) == len(seen) else log[: len(seen)]
                if old[-1] is seen[-1] and old == seen:
                    return len(seen)  # The usual case, and the quickest.
        if len(log) >= len(seen) and all(map(is_, log, seen)):
            return len(seen)
        # Call the getter a second time, to see whether it builds new objects on every call.
        again = self._source.read()

        def is_same(index: int, old: object) -> bool:
            # Compare by identity, since an equal event may be a repeat. Only if the getter rebuilds
            # its items does equality have to do.
            event = log[index]
            return event is old or (event is not again[index] and are_same(event, old))

        if len(log) >= len(seen) and all(map(is_same, range(len(seen)), seen)):
            return len(seen)
        is_wholly_new = set(map(id, seen)).isdisjoint(map(id, list(log)))
        if is_wholly_new and not any(is_same(0, old) for old in seen):
            return 0
        raise ValueError(
            f"get_events gave {show(log)} after {show(seen)}, and in a plain sequence new events "
            "cannot be told from old ones; keep them in one tweens.EventLog, and clear or trim "
            "that in place"
        )


def _checked_sequence(log: Any) -> Sequence[Any]:
    if type(log) is not list and (not isinstance(log, Sequence) or isinstance(log, str)):
        raise TypeError(f"get_events gave {show(log)}; make it return a tweens.EventLog")
    if isinstance(log, deque) and log.maxlen is not None:
        raise ValueError(
            "get_events gave a bounded deque, in which new events cannot be told from old ones; "
            "make it return a tweens.EventLog, and trim that with `del log[:-100]`"
        )
    return log
