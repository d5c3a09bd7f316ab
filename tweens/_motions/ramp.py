"""`Ramp`: from one value to another."""

from typing import Any, TypeVar, overload

from easing import CurveLike, as_curve, linear
from easing._shared.checks import non_negative
from easing._shared.recipes import name_of

from .._values.segment import segment
from .._values.space import Space
from .motion import Motion

T = TypeVar("T")


class Ramp(Motion[T]):
    """Goes from `start` to `end` in `duration_ms` milliseconds, along a curve.

    >>> Ramp(0, 100, 200, "ease-out-quad").at(100)
    75.0
    """

    __slots__ = ("_curve", "_segment")

    @overload
    def __init__(
        self: "Ramp[float]",
        start: float,
        end: float,
        duration_ms: float,
        easing: CurveLike = ...,
        *,
        space: None = None,
    ) -> None: ...
    @overload
    def __init__(
        self,
        start: T,
        end: T,
        duration_ms: float,
        easing: CurveLike = ...,
        *,
        space: Space[T] | None = None,
    ) -> None: ...
    def __init__(
        self,
        start: Any,
        end: Any,
        duration_ms: float,
        easing: CurveLike = linear,
        *,
        space: Space[Any] | None = None,
    ) -> None:
        self._segment = segment(("start", "end"), start, end, space)
        self._curve = as_curve(easing, "easing")
        super().__init__(non_negative("duration_ms", duration_ms), self._segment.codec.shape)

    @property
    def space(self) -> Any:
        return getattr(self._segment.codec, "_space", None)

    def _at(self, time_ms: float) -> Any:
        if time_ms >= self._deadline:
            return self._segment.at(1.0)
        return self._segment.at(self._curve(time_ms / self._duration) if time_ms > 0.0 else 0.0)

    def __repr__(self) -> str:
        curve = "" if self._curve is linear else f", {name_of(self._curve)}"
        return f"Ramp({self._segment.start!r}, {self._segment.end!r}, {self._duration!r}{curve})"
