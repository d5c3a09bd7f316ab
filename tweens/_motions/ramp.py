"""`Ramp`: from one value to another."""

from typing import Any, TypeVar, overload

from easing import Curve, CurveLike, as_curve, linear

from .._checks import non_negative
from .._values.hints import Floats, Ints, OwnClass
from .._values.named_spaces import IntegerSpace
from .._values.segment import segment
from .._values.space import Space, SpaceLike
from .call import Call, given, unless_default
from .curve_ends import ends_at_zero
from .motion import Motion

T = TypeVar("T")


class Ramp(Motion[T]):
    """Goes from `start` to `end` in `duration_ms` milliseconds, along a curve.

    With a curve that ends at 0, such as a wiggle, it ends where it began.

    >>> Ramp(0, 100, 200, "ease-out-quad").at(100)
    75.0
    >>> [Ramp(0, 100, 200, "linear(0, 1, 0)").at(ms) for ms in (100, 200)]
    [100.0, 0.0]
    """

    __slots__ = ("_curve", "_last_share", "_segment")

    @overload
    def __init__(
        self: "Ramp[int]",
        start: float,
        end: float,
        duration_ms: float,
        easing: CurveLike = ...,
        *,
        space: IntegerSpace,
    ) -> None: ...
    @overload
    def __init__(
        self: "Ramp[OwnClass]",
        start: OwnClass,
        end: OwnClass,
        duration_ms: float,
        easing: CurveLike = ...,
        *,
        space: SpaceLike[Any] = None,
    ) -> None: ...
    @overload
    def __init__(
        self: "Ramp[Ints]",
        start: Ints,
        end: Ints,
        duration_ms: float,
        easing: CurveLike = ...,
        *,
        space: IntegerSpace,
    ) -> None: ...
    @overload
    def __init__(
        self: "Ramp[Floats]",
        start: Floats,
        end: Floats,
        duration_ms: float,
        easing: CurveLike = ...,
        *,
        space: Space[float] | None = None,
    ) -> None: ...
    @overload
    def __init__(
        self,
        start: T,
        end: T,
        duration_ms: float,
        easing: CurveLike = ...,
        *,
        space: SpaceLike[T] = None,
    ) -> None: ...
    def __init__(
        self,
        start: Any,
        end: Any,
        duration_ms: float,
        easing: CurveLike = linear,
        *,
        space: Any = None,
    ) -> None:
        self._segment = segment(("start", "end"), start, end, space)
        self._curve: Curve = linear if easing is linear else as_curve(easing)
        self._last_share = 0.0 if easing is not linear and ends_at_zero(self._curve) else 1.0
        self._define(non_negative("duration_ms", duration_ms), self._segment.codec.shape)

    def _at(self, time_ms: float) -> Any:
        if time_ms >= self._deadline:
            return self._segment.at(self._last_share)
        return self._segment.at(self._curve(time_ms / self._duration) if time_ms > 0.0 else 0.0)

    def _call(self) -> Call:
        way, curve = self._segment, () if self._curve is linear else (self._curve,)
        ends = given(way.codec, way.start), given(way.codec, way.end)
        return Call(Ramp, (*ends, self._duration, *curve), unless_default(space=self.space))
