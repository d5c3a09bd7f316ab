"""`Decay`: a fling that slows to a stop."""

import math
from typing import Any, TypeVar, overload

from easing._shared.checks import non_negative

from .._values.coords import Coords, along, exported, length, shaped_like, to_coords
from .._values.space import vector_codec
from .approach import REST_HALF_LIVES
from .motion import Motion

T = TypeVar("T")


class Decay(Motion[T]):
    """Leaves `start` at `velocity` (per second), which halves every `half_life_ms` milliseconds.

    It stops exactly at `end`, after 20 half-lives.

    >>> fling = Decay(0, 1000, half_life_ms=100)
    >>> round(fling.end, 2), round(fling.at(100), 2)
    (144.27, 72.13)
    """

    __slots__ = ("_codec", "_half_life", "_origin", "_reach", "_velocity")

    @overload
    def __init__(
        self: "Decay[float]", start: float, velocity: float, *, half_life_ms: float
    ) -> None: ...
    @overload
    def __init__(self, start: T, velocity: Any, *, half_life_ms: float) -> None: ...
    def __init__(self, start: Any, velocity: Any, *, half_life_ms: float) -> None:
        self._codec = vector_codec("start", start)
        self._origin = self._codec.encode("start", start)
        self._velocity = velocity_like(velocity, self._origin)
        self._half_life = non_negative("half_life_ms", half_life_ms)
        self._reach = self._velocity * (self._half_life / 1000.0 / math.log(2.0))
        duration = self._half_life * REST_HALF_LIVES if length(self._reach) else 0.0
        super().__init__(duration, self._codec.shape)

    @property
    def end(self) -> T:
        """Where it stops."""
        return self.at(self._duration)

    def _at(self, time_ms: float) -> Any:
        share = 1.0 if time_ms >= self._deadline else 0.0
        if 0.0 < time_ms < self._deadline:
            share = 1.0 - math.exp2(-time_ms / self._half_life)
        return self._codec.decode(along(self._origin, self._reach, share))

    def __repr__(self) -> str:
        start, velocity = self.at(0.0), exported(self._velocity)
        return f"Decay({start!r}, {velocity!r}, half_life_ms={self._half_life!r})"


def velocity_like(velocity: Any, position: Coords) -> Coords:
    """A velocity, given as plain numbers or as a renderer's vector, in the form of `position`."""
    if hasattr(velocity, "x") and not hasattr(velocity, "__len__"):
        velocity = vector_codec("velocity", velocity).encode("velocity", velocity)
    return shaped_like("velocity", to_coords("velocity", velocity), position)
