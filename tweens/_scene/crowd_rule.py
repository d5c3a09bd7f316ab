"""The crowd's rule: which events of its members a crowd stops the frame for.

Each stop polls the whole scene, so stopping for each of n members would cost n squared. Large
collections, `Transients`, `Presence`, the batches and `Moves` all follow this rule.
"""

from collections.abc import Callable, Collection
from itertools import pairwise
from typing import Protocol, TypeVar

from .._time import TOLERANCE_MS, Stopwatch
from .agenda import Agenda

WINDOW_MS = 20.0  # How late an event may be seen, where events come very thick.
POLL_BUDGET = 500  # How many polls of a part a crowd spends on being exact, in one window.


def ms_until_crowd_cut(
    events: Collection[float], parts: int, ms_until_must_stop: Callable[[], float]
) -> float:
    """How long a crowd of this many parts may advance before the scene is polled.

    `events` has the milliseconds until its members' next events: the earliest, and at least all
    those within `WINDOW_MS`. The function gives the time until the crowd may come to rest, or until
    an event that a script waits for, whichever is first.
    """
    near = sorted({ms for ms in events if ms < WINDOW_MS})
    moments = 1 + sum(later - earlier > TOLERANCE_MS for earlier, later in pairwise(near))
    if moments == 1 or moments * parts <= POLL_BUDGET:
        return min(events)
    return min(WINDOW_MS, ms_until_must_stop())


class Awaitable(Protocol):
    def _is_awaited(self) -> bool: ...


A = TypeVar("A", bound=Awaitable)


def ms_until_agenda_cut(agenda: Agenda[A], clock: Stopwatch, parts: int) -> float:
    """The same, for a crowd that keeps its members' events in an agenda."""
    near = agenda.before(clock.ms + WINDOW_MS)
    if len(near) < 2:
        return clock.until(agenda.first_ms())

    def ms_until_must_stop() -> float:
        awaited = (time_ms for time_ms, _, member in near if member._is_awaited())
        return clock.until(next(awaited, agenda.last_ms()))

    events = [clock.until(time_ms) for time_ms in {entry[0] for entry in near}]
    return ms_until_crowd_cut(events, parts, ms_until_must_stop)
