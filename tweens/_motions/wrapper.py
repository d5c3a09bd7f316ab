"""A motion that stands for another."""

from collections.abc import Mapping
from typing import Any, TypeVar

from .._values.shape import Shape
from .call import Call
from .motion import Motion

T = TypeVar("T")


class Wrapper(Motion[T]):
    """Plays `inner`, `lead_ms` later, and prints as the call that it is given."""

    __slots__ = ("_inner", "_lead", "_made_by")

    def __init__(
        self, inner: Motion[Any], call: Call, *, lead_ms: float = 0.0, shape: Shape | None = None
    ) -> None:
        self._inner, self._made_by, self._lead = inner, call, lead_ms
        self._define(lead_ms + inner._duration, shape or inner._shape, inner)

    @property
    def delay_ms(self) -> float:
        return self._lead + self._inner.delay_ms

    @property
    def intro_ms(self) -> float:
        return self._lead + self._inner.intro_ms

    @property
    def period_ms(self) -> float:
        return self._inner.period_ms

    def _at(self, time_ms: float) -> Any:
        return self._inner._at(time_ms)

    def _call(self) -> Call:
        return self._made_by

    def _cue_totals(self) -> Mapping[str, float]:
        return self._inner._cue_totals()

    def _cues_until(self, name: str, time_ms: float, is_mirrored: bool) -> int:
        return self._inner._cues_until(name, time_ms - self._lead, is_mirrored)

    def _ms_to_cue(self, time_ms: float, is_mirrored: bool) -> float:
        return self._inner._ms_to_cue(time_ms - self._lead, is_mirrored)
