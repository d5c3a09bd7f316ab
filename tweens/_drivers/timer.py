"""`Timer`: a countdown."""

import math

from .._checks import delta, non_negative
from .._scene.part import COMPLETED, RESTING, RUNNING, Part
from .._time import Stopwatch, deadline


class Timer(Part):
    """Counts down `duration_ms` milliseconds, from the moment it is made.

    `elapsed_ms` restores a saved timer. Make it the duration for a cooldown that starts ready.

    >>> cooldown = Timer(400)
    >>> cooldown.update(100)
    >>> cooldown.remaining_ms, cooldown.progress, cooldown.is_expired
    (300.0, 0.25, False)
    """

    __slots__ = ("_clock", "_deadline", "_duration", "_is_removed", "_is_unreported")

    _SHOWN = ("remaining_ms", "progress")

    def __init__(self, duration_ms: float, *, elapsed_ms: float = 0) -> None:
        self._clock = Stopwatch()
        self._is_removed = self._is_unreported = False
        self.restart(non_negative("duration_ms", duration_ms))
        self.update(non_negative("elapsed_ms", elapsed_ms))

    def update(self, delta_ms: float) -> None:
        """Advance by `delta_ms` milliseconds."""
        self._advance(delta(delta_ms))

    def restart(self, duration_ms: float | None = None) -> None:
        """Count down the whole duration again, or a new one."""
        if duration_ms is not None:
            self._duration = non_negative("duration_ms", duration_ms)
            self._deadline = deadline(self._duration)
        self._clock.set(0.0)
        if not self._duration:
            self._is_unreported = True  # It has run out, and the loop has yet to hear.

    def finish(self) -> None:
        """Expire now."""
        self._clock.set(self._duration)

    def ms_until_event(self) -> float:
        """The milliseconds until it expires, or `inf` if it has."""
        return self._clock.until(self._duration) if self._clock.ms < self._duration else math.inf

    @property
    def duration_ms(self) -> float:
        """The milliseconds that it counts down in all."""
        return self._duration

    @property
    def elapsed_ms(self) -> float:
        """The milliseconds that have passed, up to the duration."""
        return self._clock.ms

    @property
    def remaining_ms(self) -> float:
        """The milliseconds that are left."""
        return self._duration - self._clock.ms

    @property
    def progress(self) -> float:
        """The share of the duration that has passed, from 0 to 1."""
        return 1.0 if self.is_expired else self._clock.ms / self._duration

    @property
    def is_expired(self) -> bool:
        """Whether the time is up."""
        return self._clock.ms >= self._duration

    @property
    def is_active(self) -> bool:
        """Whether it is still counting."""
        return self._clock.ms < self._duration

    def _poll(self) -> int:
        if self._is_unreported:
            self._is_unreported = False
            return COMPLETED
        return RUNNING if self._clock.ms < self._duration else RESTING

    def _advance(self, ms: float) -> bool:
        if self._clock.add(ms) >= self._deadline:
            self._clock.set(self._duration)
        return False

    def _time_left(self) -> tuple[None, float]:
        return None, self.remaining_ms
