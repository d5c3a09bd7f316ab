"""Reaching a boundary on time. Frames that add up to it in exact arithmetic must not miss it."""

import math
from collections.abc import Callable
from typing import Any

TOLERANCE_MS = 1e-6

# A leg starts to move only after this long, so that rounding does not cut a delay short.
STARTED_MS = 1e-9


def slack(time_ms: float) -> float:
    """How far rounding can have moved a time of this size."""
    return TOLERANCE_MS + time_ms * 1e-14


def deadline(duration_ms: float) -> float:
    """The elapsed time from which a duration counts as over."""
    if duration_ms == math.inf:
        return duration_ms
    return duration_ms - min(slack(duration_ms), duration_ms * 1e-3)


def leg_deadline(delay_ms: Any, duration_ms: Any, smaller: Callable[[Any, Any], Any] = min) -> Any:
    """`deadline`, counted from the end of a delay, for tweens and batches.

    They sum their frames plainly, for speed, so it allows for the worst rounding of 2 million.
    """
    total = delay_ms + duration_ms
    return duration_ms - smaller(TOLERANCE_MS + total * 2e-10, total * 1e-3)


def since(time_ms: float, start_ms: float) -> float:
    """The time from `start_ms` to `time_ms`: exactly 0 if only rounding parts them."""
    passed = time_ms - start_ms
    return 0.0 if start_ms and abs(passed) <= slack(start_ms) else passed


def split(time_ms: float, period_ms: float) -> tuple[int, float]:
    """The whole periods in a time, and what is left."""
    count, left = divmod(time_ms, period_ms)
    near = min(slack(time_ms), period_ms * 1e-3)
    if left >= period_ms - near:
        return int(count) + 1, 0.0
    return int(count), 0.0 if count and left <= near else left


class Stopwatch:
    """A sum of deltas that carries its own rounding error forward (Kahan), so it never drifts."""

    __slots__ = ("_lost", "ms")

    def __init__(self, ms: float = 0.0) -> None:
        self.ms = ms
        self._lost = 0.0

    def set(self, ms: float) -> None:
        self.ms = ms
        self._lost = 0.0

    def add(self, delta_ms: float) -> float:
        if delta_ms:
            owed = delta_ms + self._lost
            total = self.ms + owed
            self._lost = owed - (total - self.ms)
            self.ms = total
        return self.ms

    def wrap(self, period_ms: float) -> int:
        """Take out the whole periods, and return how many there were."""
        count, left = split(self.ms, period_ms)
        if count:
            self.set(left)
        return count
