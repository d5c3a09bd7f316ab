"""Counting the cues that a playback has passed."""

from typing import Any

from easing._shared.checks import show, suggest

from .._core.time import slack
from .._motions.motion import Motion


class CueTally:
    """Counts by arithmetic on stretches of forward play, so that a long frame costs nothing."""

    __slots__ = ("_banked", "_motion", "_since", "_until")

    def __init__(self, motion: Motion[Any]) -> None:
        self._banked: dict[str, int] = {}
        self._since = self._until = -1.0  # The current stretch: after one time, up to the other.
        self._motion = motion

    def count(self, name: str) -> int:
        motion = self._motion
        if name not in motion._cue_totals() and name not in self._banked:
            mend = suggest(name, motion._cue_totals())
            raise ValueError(f"name is {show(name)}, an unknown cue; {mend}")
        current = motion._cues_until(name, self._until) - motion._cues_until(name, self._since)
        return self._banked.get(name, 0) + current

    def reach(self, time_ms: float) -> None:
        """Play forward to `time_ms`."""
        self._until = time_ms + slack(time_ms)

    def jump(self, time_ms: float) -> None:
        """Go to just after `time_ms` without playing."""
        if self._since != self._until:
            self._bank()
        self.reach(time_ms)
        self._since = self._until

    def restart(self, motion: Motion[Any]) -> None:
        """Go to just before the start of `motion`, keeping the counts."""
        self._bank()
        self._motion = motion
        self._since = self._until = -1.0

    def _bank(self) -> None:
        self._banked.update({name: self.count(name) for name in self._motion._cue_totals()})
