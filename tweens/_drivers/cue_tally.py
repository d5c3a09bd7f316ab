"""Counting the cues that a playback has passed."""

import math
from typing import Any

from easing._checks import show, suggest

from .._motions.motion import Motion
from .._time import slack

_NOT_CACHED = -math.inf


class CueTally:
    """Counts cues by arithmetic, so that a long frame costs no more than a short one.

    A count is the cues in the stretch of the motion played since the last jump or restart, plus
    those saved from earlier stretches. The time -1 stands for just before the start, where a cue at
    0 is still ahead.
    """

    __slots__ = ("_counts", "_earlier_counts", "_motion", "_next", "_since", "_until")

    _counts: dict[str, int]  # The results of `count`. `next_time` starts it afresh at each cue.

    def __init__(self, motion: Motion[Any]) -> None:
        self._earlier_counts: dict[str, int] = {}  # From before the last jump or restart.
        self._since = self._until = -1.0  # The ends of the present stretch, in the motion's time.
        self._next = _NOT_CACHED  # The time of the next cue, cached until play passes it.
        self._motion = motion

    def count(self, name: str) -> int:
        if self._next <= self._until:
            self.next_time()  # This clears the cached counts.
        if name not in self._counts:  # Sources ask at every poll, and computing it is slow.
            self._counts[name] = self._compute_count(name)
        return self._counts[name]

    def expect(self, motion: Motion[Any]) -> None:
        """Accept the cue names of a motion that has yet to play, with a count of 0."""
        self._earlier_counts = dict.fromkeys(motion._cue_totals(), 0) | self._earlier_counts

    def next_time(self) -> float:
        """The time in the motion of the next cue that forward play will count, or `inf`."""
        if self._next <= self._until:
            self._next = self._until + self._motion._ms_to_cue(self._until, False)
            self._counts = {}
        return self._next

    def has_begun(self) -> bool:
        """Whether play has started, so that a cue at 0 is no longer ahead."""
        return self._until >= 0.0

    def reach(self, time_ms: float) -> None:
        """Play forward to `time_ms`."""
        self._until = time_ms + slack(time_ms)

    def jump(self, time_ms: float) -> None:
        """Go to just after `time_ms` without playing."""
        if self._since != self._until:
            self._save_counts()
        self._since = self._until = time_ms + slack(time_ms)
        self._next = _NOT_CACHED

    def restart(self, motion: Motion[Any]) -> None:
        """Go to just before the start of `motion`, keeping the counts."""
        self._save_counts()
        self._motion = motion
        self._since = self._until = -1.0
        self._next = _NOT_CACHED

    def _compute_count(self, name: str) -> int:
        motion = self._motion
        if name not in motion._cue_totals() and name not in self._earlier_counts:
            advice = suggest(name, {**motion._cue_totals(), **self._earlier_counts})
            raise ValueError(f"name is {show(name)}, an unknown cue; {advice}")
        passed = motion._cues_until(name, self._until, False)
        return (
            self._earlier_counts.get(name, 0)
            + passed
            - motion._cues_until(name, self._since, False)
        )

    def _save_counts(self) -> None:
        self._earlier_counts.update(
            {name: self._compute_count(name) for name in self._motion._cue_totals()}
        )
