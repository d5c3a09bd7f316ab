"""`Metronome`: a beat that never drifts."""

from easing._shared.checks import delta, positive

from .._core.stateful import Stateful
from .._core.time import Stopwatch


class Metronome(Stateful):
    """Counts periods of `period_ms` milliseconds, for blinking, sprite frames and spawning.

    >>> blink = Metronome(100)
    >>> blink.update(1025)
    >>> blink.count, blink.progress
    (10, 0.25)
    """

    __slots__ = ("_clock", "_count", "_period")

    _SHOWN = ("period_ms", "count", "progress")

    def __init__(self, period_ms: float) -> None:
        self._period = positive("period_ms", period_ms)
        self._clock = Stopwatch()
        self._count = 0

    def update(self, delta_ms: float) -> None:
        """Advance by `delta_ms` milliseconds."""
        self._clock.add(delta(delta_ms))
        self._count += self._clock.wrap(self._period)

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
