"""`Metronome`: a beat that never drifts."""

from easing._checks import positive

from .._checks import delta, non_negative
from .._scene.part import RUNNING, Part
from .._time import Stopwatch, split


class Metronome(Part):
    """Counts periods of `period_ms` milliseconds, for blinking, sprite frames and spawning.

    `elapsed_ms` restores a saved one: with the period, it gives back the count and the progress.

    >>> blink = Metronome(100)
    >>> blink.update(1025)
    >>> blink.count, blink.progress
    (10, 0.25)
    """

    __slots__ = ("_clock", "_count", "_is_removed", "_period")

    _SHOWN = ("period_ms", "count", "progress")

    def __init__(self, period_ms: float, *, elapsed_ms: float = 0) -> None:
        self._period = positive("period_ms", period_ms)
        self._clock = Stopwatch()
        self._count = 0
        self._is_removed = False
        self.update(non_negative("elapsed_ms", elapsed_ms))

    def update(self, delta_ms: float) -> None:
        """Advance by `delta_ms` milliseconds."""
        self._advance(delta(delta_ms))

    def finish(self) -> None:
        """Do nothing, as a metronome has no rest."""

    def ms_until_event(self) -> float:
        """The milliseconds until the next beat."""
        return self._clock.until(self._period)

    @property
    def elapsed_ms(self) -> float:
        """The count and the progress as one time, at the present period."""
        return self._count * self._period + self._clock.ms

    @property
    def period_ms(self) -> float:
        """The length of a period in milliseconds. Setting it keeps `progress`."""
        return self._period

    @period_ms.setter
    def period_ms(self, period_ms: float) -> None:
        period = positive("period_ms", period_ms)
        if period != self._period:
            self._clock.set(self.progress * period)
            self._period = period

    @property
    def count(self) -> int:
        """The whole periods so far."""
        return self._count

    @property
    def progress(self) -> float:
        """The share of the current period that has passed, from 0 up to 1."""
        return self._clock.ms / self._period

    @property
    def is_active(self) -> bool:
        """Always true: a metronome never rests."""
        return True

    def _poll(self) -> int:
        return RUNNING

    def _advance(self, ms: float) -> bool:
        if ms > self._period:
            split(self.elapsed_ms + ms, self._period)  # Raise on overflow before any change.
        self._clock.add(ms)
        self._count += self._clock.wrap(self._period)
        return False

    def _is_busy(self) -> bool:
        return False
