"""Motions that wrap something else: another motion, or a user's function."""

import math
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from easing._checks import finite
from easing._recipes import name_of

from .._objects.owners import may_have_owner
from .._values.choose import sampled_shape
from .._values.shape import Shape
from .call import Call
from .motion import BEFORE, Motion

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


class FromFunction(Motion[T]):
    __slots__ = ("_function",)

    def __init__(self, f: Callable[[float], T], duration_ms: float) -> None:
        self._function = f
        self._define(duration_ms, sampled_shape(_result(f, 0.0)))
        self._may_have_owner = may_have_owner(f)

    def _at(self, time_ms: float) -> Any:
        if time_ms >= self._deadline:
            time_ms = self._duration if self._duration < math.inf else 0.0
        return _result(self._function, max(time_ms, 0.0))

    def _call(self) -> Call:
        return Call(Motion.from_function, (self._function, self._duration), {})


class Mapped(Wrapper[T]):
    __slots__ = ("_function",)

    def __init__(self, inner: Motion[Any], f: Callable[[Any], T]) -> None:
        self._function = f
        shape = sampled_shape(_result(f, inner._at(BEFORE)))
        if inner._shape.has_cuts():
            shape = shape.marked(is_cut=True)
        super().__init__(inner, Call(Motion.map, (inner,), {}, is_method=True), shape=shape)
        self._may_have_owner |= may_have_owner(f)

    def _call(self) -> Call:
        # The function is kept in one place only, where a deep copy can replace it.
        return self._made_by._replace(arguments=(self._inner, self._function))

    def _at(self, time_ms: float) -> Any:
        return _result(self._function, self._inner._at(time_ms))


def _result(f: Callable[[Any], T], argument: Any) -> T:
    value = f(argument)
    numbers: Any = value if type(value) is tuple else (value,)
    for number in numbers:
        if isinstance(number, float) and not math.isfinite(number):
            finite(f"the result of {name_of(f)} at {argument!r}", number)
    return value
