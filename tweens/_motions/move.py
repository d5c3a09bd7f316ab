"""The motion that `approach.move` gives."""

from typing import Any, TypeVar

from .._values.choose import codec_for
from .approach import Approach
from .call import Call, Given, given, unless_default
from .flight import Flight
from .motion import Motion

T = TypeVar("T")


class ApproachMove(Motion[T]):
    __slots__ = ("_codec", "_end", "_flight", "_start", "_velocity")

    def __init__(self, approach: Approach, start: T, end: T, velocity: Any, space: Any) -> None:
        codec = self._codec = codec_for("start", start, space)
        self._start, self._end = codec.read("start", start), codec.read("end", end)
        origin, launch, self._velocity = self._start[0], None, None
        if velocity is not None:
            launch = codec.geometry.velocity_in("velocity", velocity, origin)
            plain = codec.geometry.velocity_out(origin, launch)
            self._velocity, launch = Given(plain, plain), approach._checked_launch(launch)
        self._flight = Flight()
        self._flight._use(codec)
        self._flight._aim(approach, origin, self._end, launch)
        self._define(self._flight._duration, codec.shape)

    def _at(self, time_ms: float) -> Any:
        if not 0.0 < time_ms < self._deadline:
            return self._codec.exact(self._end if time_ms >= self._deadline else self._start)
        flight = self._flight
        coords = flight._position(flight._way._weights(time_ms, self._duration))
        return self._codec.decode(coords, flight._start, flight._end)

    def _call(self) -> Call:
        ends = given(self._codec, self._start), given(self._codec, self._end)
        options = unless_default(velocity=self._velocity, space=self.space)
        return Call(Approach.move, (self._flight._way, *ends), options, is_method=True)
