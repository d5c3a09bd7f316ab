"""How fast a pointer is moving, at any frame rate."""

import math
from itertools import pairwise
from operator import sub
from typing import NamedTuple

from tweens import Timer

Row = tuple[float, ...]  # A position or a velocity, as one number for each axis.

_WINDOW_MS = 80.0  # A throw has the pointer's mean velocity over this time.
_SHORTEST_MS = 8.0  # Queued events can arrive all at once, which must not count as great speed.

# A pointer has stopped once a place has lasted over 100 ms, or over 50 ms if that makes the step to
# it under half as fast as before. The fractions let frames of exactly these lengths pass.
_STOPPED_MS = 100.001
_SLOWED_MS = 50.001

# A stall that the host caps at 100 ms, and then a frame in which the mouse has not reported, look
# like a stop. So a pointer that had not slowed keeps its history this long, in case it moves on.
_FORGOTTEN_MS = 120.0

# The speed before is taken over three reports of a 125 Hz mouse. One step is not enough: a report
# that falls in a short frame looks twice as fast as it was, and a long frame next would be a stop.
_PACE_MS = 24.0


class Visit(NamedTuple):
    place: Row
    lasted_ms: float


class Pointer:
    """The places where a pressed pointer has lately been, and how long each lasted.

    A host reads the pointer and then passes the time since its last reading. So the time that a
    place lasts is the time that the step to it took, however uneven the frames are.
    """

    def __init__(self, timer: Timer) -> None:
        self.place: Row | None = None
        self._earlier: list[Visit] = []
        self._until_forgotten = timer  # It restarts at each new place.

    def move(self, place: Row) -> None:
        self._earlier, lasted_ms = self._visits(), 0.0
        if self._earlier and self._earlier[-1].place == place:  # It left and came back in no time.
            lasted_ms = self._earlier.pop().lasted_ms
        # Forget the first visit once the window is full without the step that starts there.
        while len(self._earlier) > 3 and sum(ms for _, ms in self._earlier[2:]) > _WINDOW_MS:
            del self._earlier[0]
        self.place = place
        self._until_forgotten.restart(self._ms_to_forget(place))
        if lasted_ms:
            self._until_forgotten.update(lasted_ms)

    def lift(self) -> None:
        self.place, self._earlier = None, []
        self._until_forgotten.finish()

    @property
    def only_step(self) -> Row | None:
        """The step, if it has made just one since the press or a stop. A click may slip so."""
        visits = self._visits()
        return tuple(map(sub, visits[1].place, visits[0].place)) if len(visits) == 2 else None

    @property
    def velocity(self) -> Row | None:
        """The velocity of a throw, per second, or None if letting go now would be no throw."""
        visits = self._visits()
        if len(visits) < 2 or visits[-1].lasted_ms > _STOPPED_MS:
            return None
        moved, span_ms = _latest_movement(visits, _WINDOW_MS)
        # The first place took a frame to arrive, as the second did. For the rest, it stood still.
        still_ms = max(visits[0].lasted_ms - visits[1].lasted_ms, 0.0)
        span_ms = min(max(span_ms + still_ms, _SHORTEST_MS), _WINDOW_MS)
        return tuple(1000.0 * distance / span_ms for distance in moved)

    def _visits(self) -> list[Visit]:
        """The visits since the press or the last stop, without one that has lasted no time."""
        if self.place is None:
            return []
        if self._until_forgotten.is_expired:
            return [Visit(self.place, _FORGOTTEN_MS + _WINDOW_MS)]
        lasted_ms = self._until_forgotten.elapsed_ms
        return [*self._earlier, Visit(self.place, lasted_ms)] if lasted_ms else [*self._earlier]

    def _ms_to_forget(self, place: Row) -> float:
        """How long `place` can last before the steps that led to it no longer count."""
        if len(self._earlier) < 2:
            return _STOPPED_MS
        moved, span_ms = _latest_movement(self._earlier, _PACE_MS)
        half_speed = 0.5 * math.hypot(*moved) / span_ms
        step = math.dist(self._earlier[-1].place, place)
        return min(max(step / half_speed, _SLOWED_MS), _FORGOTTEN_MS) if half_speed else _STOPPED_MS


def _latest_movement(visits: list[Visit], most_ms: float) -> tuple[list[float], float]:
    """How far the pointer moved in the last `most_ms`, and how much of that time the steps fill."""
    moved, span_ms = [0.0] * len(visits[0].place), 0.0
    for visit, before in pairwise(reversed(visits)):
        if span_ms >= most_ms:
            break
        counted_ms = min(visit.lasted_ms, most_ms - span_ms)
        span_ms += counted_ms
        for axis, (start, end) in enumerate(zip(before.place, visit.place, strict=True)):
            moved[axis] += (end - start) * (counted_ms / visit.lasted_ms)
    return moved, span_ms
