"""A motion run backwards, or again and again."""

import math
from collections.abc import Mapping
from typing import Any, TypeVar

from .._time import checked_time, slack, split
from .call import Call, unless_default
from .motion import AFTER, BEFORE, Motion, Spans

T = TypeVar("T")


class Reversed(Motion[T]):
    __slots__ = ("_inner", "_lead")

    def __init__(self, inner: Motion[T]) -> None:
        self._inner = inner
        # Frames are read a little early, so that a boundary shows the next frame in this direction.
        self._lead = 2.0 * slack(inner._duration) if inner._shape.has_cuts() else 0.0
        self._define(inner._duration, inner._shape, inner)

    def reversed(self) -> Motion[T]:
        return self._inner

    def _at(self, time_ms: float) -> Any:
        return self._inner._at(self._inner_time(time_ms))

    def _inner_time(self, time_ms: float) -> float:
        if time_ms >= self._deadline:
            return BEFORE
        return self._duration - time_ms - self._lead if time_ms > 0.0 else AFTER

    def _spans(self) -> Spans:
        whole, forwards = self._duration, self._inner._spans()
        return {track: (whole - end, whole - start) for track, (start, end) in forwards.items()}

    def _call(self) -> Call:
        return Call(Motion.reversed, (self._inner,), {}, is_method=True)

    def _cue_totals(self) -> Mapping[str, float]:
        return self._inner._cue_totals()

    def _cues_until(self, name: str, time_ms: float, is_mirrored: bool) -> int:
        ahead = self._inner._cues_until(name, self._duration - time_ms, not is_mirrored)
        return int(self._cue_totals().get(name, 0)) - ahead

    def _ms_to_cue(self, time_ms: float, is_mirrored: bool) -> float:
        return self._inner._ms_to_cue(self._duration - time_ms, not is_mirrored)


class Repeated(Motion[T]):
    __slots__ = ("_count", "_gap", "_is_yoyo", "_legs", "_period", "_totals")

    def __init__(self, leg: Motion[T], count: int | None, yoyo: bool, gap_ms: float) -> None:
        self._legs = leg, leg.reversed() if yoyo else leg
        self._count = math.inf if count is None else count
        self._is_yoyo, self._gap = yoyo, gap_ms
        self._period = checked_time("a leg and its gap", leg._duration + gap_ms)
        self._totals = {
            name: total and total * self._count for name, total in leg._cue_totals().items()
        }
        duration = math.inf
        if count is not None:
            duration = checked_time(
                "the repeated motion", self._period * (count - 1) + leg._duration
            )
        self._define(duration, leg._shape, *self._legs)

    @property
    def period_ms(self) -> float:
        return self._period if self._count == math.inf else 0.0

    def _at(self, time_ms: float) -> Any:
        leg, within_ms = self._leg_at(time_ms)
        return leg._at(within_ms)

    def _leg_at(self, time_ms: float) -> tuple[Motion[T], float]:
        """The leg that is playing, and the time within it."""
        if time_ms < 0.0:
            return self._legs[0], BEFORE
        if time_ms == AFTER == self._duration:
            return self._legs[0], 0.0
        if time_ms < self._deadline:
            index, within = split(time_ms, self._period)
            if index < self._count:
                return self._legs[index % 2], within
        return self._legs[int(self._count - 1) % 2], AFTER

    def _spans(self) -> Spans:
        leg, ends_backwards = self._legs[0], self._is_yoyo and self._count % 2 == 0
        return {
            track: (start, self._duration - (start if ends_backwards else leg._duration - end))
            for track, (start, end) in leg._spans().items()
        }

    def _call(self) -> Call:
        arguments = self._legs[:1] if self._count == math.inf else (self._legs[0], self._count)
        options = unless_default(yoyo=self._is_yoyo, gap_ms=self._gap)
        return Call(Motion.repeated, arguments, options, is_method=True)

    def _cue_totals(self) -> Mapping[str, float]:
        return self._totals

    def _cues_until(self, name: str, time_ms: float, is_mirrored: bool) -> int:
        if time_ms < 0.0 or name not in self._totals:
            return 0
        if time_ms >= self._duration:
            return int(self._totals[name])
        index, within = divmod(time_ms, self._period)
        earlier = int(index) * int(self._legs[0]._cue_totals()[name])
        return earlier + self._legs[int(index) % 2]._cues_until(name, within, is_mirrored)

    def _ms_to_cue(self, time_ms: float, is_mirrored: bool) -> float:
        if not any(self._totals.values()):
            return math.inf
        current = min(max(time_ms, 0.0) // self._period, self._count - 1) if self._period else 0.0
        for index in (current, current + (-1 if is_mirrored else 1)):
            if 0 <= index < self._count:
                leg = self._legs[int(index) % 2]
                found = leg._ms_to_cue(time_ms - index * self._period, is_mirrored)
                if found < math.inf:
                    return found
        return math.inf
