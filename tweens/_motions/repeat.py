"""A motion run backwards, or again and again."""

import math
from collections.abc import Mapping
from typing import Any, TypeVar

from .._core.time import split
from .motion import AFTER, BEFORE, Motion

T = TypeVar("T")


class Reversed(Motion[T]):
    __slots__ = ("_inner",)

    def __init__(self, inner: Motion[T]) -> None:
        self._inner = inner
        super().__init__(inner.duration_ms, inner._shape)

    @property
    def space(self) -> Any:
        return self._inner.space

    def reversed(self) -> Motion[T]:
        return self._inner

    def _at(self, time_ms: float) -> Any:
        return self._inner._at(BEFORE if time_ms >= self._deadline else self._duration - time_ms)

    def _cue_totals(self) -> Mapping[str, float]:
        return self._inner._cue_totals()

    def _cues_until(self, name: str, time_ms: float) -> int:
        ahead = self._inner._cues_until(name, self._duration - time_ms)
        return int(self._cue_totals().get(name, 0)) - ahead

    def __repr__(self) -> str:
        return f"{self._inner!r}.reversed()"


class Repeated(Motion[T]):
    __slots__ = ("_count", "_gap", "_legs", "_period", "_totals")

    def __init__(self, leg: Motion[T], count: int | None, yoyo: bool, gap_ms: float) -> None:
        self._legs = leg, leg.reversed() if yoyo else leg
        self._count = math.inf if count is None else count
        self._gap = gap_ms
        self._period = leg.duration_ms + gap_ms
        self._totals = {name: total * self._count for name, total in leg._cue_totals().items()}
        duration = math.inf if count is None else self._period * (count - 1) + leg.duration_ms
        super().__init__(duration, leg._shape)

    @property
    def space(self) -> Any:
        return self._legs[0].space

    @property
    def intro_ms(self) -> float:
        return self._duration if self._count < math.inf else 0.0

    @property
    def period_ms(self) -> float:
        return 0.0 if self._count < math.inf else self._period

    def _at(self, time_ms: float) -> Any:
        if time_ms < 0.0:
            return self._legs[0]._at(BEFORE)
        if time_ms < self._deadline:
            index, within = split(time_ms, self._period)
            if index < self._count:
                return self._legs[index % 2]._at(within)
        return self._legs[int(self._count - 1) % 2]._at(AFTER)

    def _cue_totals(self) -> Mapping[str, float]:
        return self._totals

    def _cues_until(self, name: str, time_ms: float) -> int:
        if time_ms < 0.0 or name not in self._totals:
            return 0
        if time_ms >= self._duration:
            return int(self._totals[name])
        index, within = divmod(time_ms, self._period)
        earlier = int(index) * int(self._legs[0]._cue_totals()[name])
        return earlier + self._legs[int(index) % 2]._cues_until(name, within)

    def __repr__(self) -> str:
        options = [] if self._count == math.inf else [str(self._count)]
        options += ["yoyo=True"] if self._legs[0] is not self._legs[1] else []
        options += [f"gap_ms={self._gap!r}"] if self._gap else []
        return f"{self._legs[0]!r}.repeated({', '.join(options)})"
