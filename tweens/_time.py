# cython: binding=True, embedsignature=False
"""Time arithmetic that allows for rounding.

Thirty frames of 1000 / 30 ms may add up to a little under 1000, and must still end a 1000 ms timer.
The compiled build includes this file, so keep _time.pxd in step with it.
"""

import math
from collections.abc import Callable
from typing import Any

TOLERANCE_MS = 1e-6  # A boundary counts as reached this early.

# A move shows no progress until this much of it has passed. Otherwise rounding at the end of a
# delay could start it a frame early, which shows if its curve begins with a step.
STARTED_MS = 1e-9


def slack(time_ms: float) -> float:
    """How far rounding can have moved a time of this size."""
    return TOLERANCE_MS + time_ms * 1e-14


def deadline(duration_ms: float) -> float:
    """The elapsed time from which a duration counts as over: slightly before its exact end."""
    if duration_ms == math.inf:
        return duration_ms
    early = slack(duration_ms)
    # A tiny duration must not be over at once, so it ends at most a thousandth of itself early.
    return duration_ms - (early if duration_ms > 2e-3 else min(early, duration_ms * 1e-3))


def move_deadline(delay_ms: Any, duration_ms: Any, smaller: Callable[[Any, Any], Any] = min) -> Any:
    """Like `deadline`, for a tween, follower or batch, whose time counts from the end of a delay.

    These add up their frames without a `Stopwatch`, for speed, so the tolerance allows for the
    rounding of two million frames. A batch passes arrays, with `np.minimum` as `smaller`.
    """
    half = 0.5 * delay_ms + 0.5 * duration_ms  # Halve first, as the sum could overflow.
    return duration_ms - smaller(TOLERANCE_MS + half * 4e-10, half * 2e-3)


def checked_time(what: str, ms: float) -> float:
    """Return `ms`, a computed time, or raise if it is so large that arithmetic would overflow."""
    if not abs(ms) < 1e300:
        raise ValueError(f"{what} comes to {ms:g} ms, too long to count; pass a shorter time")
    return ms


def since(time_ms: float, start_ms: float) -> float:
    """The time from `start_ms` to `time_ms`, or exactly 0 if they differ only by rounding."""
    passed = time_ms - start_ms
    return 0.0 if start_ms and abs(passed) <= slack(start_ms) else passed


def split(time_ms: float, period_ms: float) -> tuple[int, float]:
    """Like `divmod`, but a time within rounding of a whole number of periods leaves exactly 0."""
    count, left = divmod(time_ms, period_ms)
    if not count < math.inf:
        raise ValueError(
            f"{time_ms:g} ms holds too many periods of {period_ms:g} ms to count; "
            "pass a shorter time or a longer period"
        )
    near = min(slack(time_ms), period_ms * 1e-3)
    if left >= period_ms - near:
        return int(count) + 1, 0.0
    return int(count), 0.0 if count and left <= near else left


class Stopwatch:
    """A sum of deltas that never drifts, as it carries its rounding error on (Kahan summation)."""

    __slots__ = ("lost", "ms")

    def __init__(self, ms: float = 0.0) -> None:
        self.ms = ms
        self.lost = 0.0  # The time that `ms` is short by, which is added to the next delta.

    def __reduce__(self) -> tuple[Any, ...]:
        return Stopwatch, (), (None, {"ms": self.ms, "lost": self.lost})

    def set(self, ms: float) -> None:
        self.ms = ms
        self.lost = 0.0

    def add(self, delta_ms: float) -> float:
        if delta_ms:
            owed = delta_ms + self.lost
            total = self.ms + owed
            if total < 0.0 < delta_ms:
                total = 0.0  # Paying back time must not take the clock below 0.
            self.lost = owed - (total - self.ms)
            self.ms = total
        return self.ms

    def start_over(self, left_ms: float, near_ms: float) -> None:
        """Restart at a boundary, with `left_ms` already elapsed. Up to `near_ms` shows as 0.

        `left_ms` is negative if the boundary was reached early. The difference is kept in `lost`
        and taken off the next delta, or a repeating cycle would gain time on every lap.
        """
        if left_ms > near_ms:
            self.ms, self.lost = left_ms, 0.0
        else:
            self.ms, self.lost = 0.0, left_ms if abs(left_ms) > near_ms * 1e-3 else 0.0

    def wrap(self, period_ms: float) -> int:
        """Take out the whole periods, and return how many there were."""
        count, left = split(self.ms, period_ms)
        if count and left:
            self.set(left)
        elif count:
            near = min(slack(self.ms), period_ms * 1e-3)
            self.start_over(math.remainder(self.ms, period_ms), near)
        return count

    def until(self, time_ms: float) -> float:
        """The delta that would bring the clock to `time_ms`, or 0 if that is past."""
        ms = time_ms - self.ms - self.lost
        return ms if ms > 0.0 else 0.0
