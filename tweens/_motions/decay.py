"""`Decay`: a fling that slows to a stop."""

import math
from typing import Any, TypeVar, overload

from .._time import checked_time
from .._values.choose import vector_codec
from .._values.coords import along, exported, is_finite, length
from .._values.hints import Floats, OwnClass
from .approach import Smooth
from .call import Call, Given, given
from .motion import Motion

T = TypeVar("T")


class Decay(Motion[T]):
    """Leaves `start` at `velocity` (per second), which halves every `half_life_ms` milliseconds.

    It stops exactly at `end`, within 13 half-lives.

    >>> fling = Decay(0, 1000, half_life_ms=100)
    >>> round(fling.end, 2), round(fling.at(100), 2)
    (144.27, 72.13)
    """

    __slots__ = ("_codec", "_end", "_reach", "_slowing", "_start", "_velocity")

    @overload
    def __init__(
        self: "Decay[OwnClass]", start: OwnClass, velocity: Any, *, half_life_ms: float
    ) -> None: ...
    @overload
    def __init__(
        self: "Decay[Floats]", start: Floats, velocity: Any, *, half_life_ms: float
    ) -> None: ...
    @overload
    def __init__(self, start: T, velocity: Any, *, half_life_ms: float) -> None: ...
    def __init__(self, start: Any, velocity: Any, *, half_life_ms: float) -> None:
        codec = self._codec = vector_codec("start", start)
        self._start = codec.read("start", start)
        self._velocity = codec.geometry.velocity_in("velocity", velocity, self._start[0])
        self._slowing = Smooth(half_life_ms)
        self._reach = self._velocity * (self._slowing.half_life_ms / 1000.0 / math.log(2.0))
        self._end = self._start[0] + self._reach, self._start[1]
        if not is_finite(self._end[0]):
            raise ValueError("the fling would go too far for a float; pass a smaller velocity")
        duration = self._slowing._time_to_rest(0.0) if length(self._reach) else 0.0
        self._define(checked_time("the fling", duration), codec.shape)

    @property
    def end(self) -> T:
        """Where it stops."""
        return self.at(self._duration)

    def _at(self, time_ms: float) -> Any:
        if time_ms <= 0.0 or not self._duration:
            return self._codec.exact(self._start)
        left = (
            0.0 if time_ms >= self._deadline else self._slowing._weights(time_ms, self._duration)[0]
        )
        origin = self._start[0]
        return self._codec.decode(along(origin, self._reach, 1.0 - left), origin, self._end)

    def _call(self) -> Call:
        velocity = exported(self._velocity)
        arguments = given(self._codec, self._start), Given(velocity, velocity)
        return Call(Decay, arguments, {"half_life_ms": self._slowing.half_life_ms})
