"""`Shake`: a seeded tremor that dies away."""

import math
from typing import Any, TypeVar, overload

from easing import smoothstep
from easing._shared.checks import non_negative, positive, whole

from .._values.coords import Vec
from .._values.space import vector_codec
from .motion import Motion

T = TypeVar("T")

_MASK = 2**64 - 1


class Shake(Motion[T]):
    """Trembles about 0, within `amplitude`, and dies away over `duration_ms` milliseconds.

    A vector amplitude shakes each axis differently. The same `seed` gives the same shake.

    >>> shake = Shake((8, 4), 300)
    >>> shake.at(0), shake.at(300), abs(shake.at(70)[0]) <= 8
    ((0.0, 0.0), (0.0, 0.0), True)
    """

    __slots__ = ("_amplitude", "_codec", "_frequency", "_seed")

    @overload
    def __init__(
        self: "Shake[float]",
        amplitude: float,
        duration_ms: float,
        *,
        frequency_hz: float = ...,
        seed: int = ...,
    ) -> None: ...
    @overload
    def __init__(
        self, amplitude: T, duration_ms: float, *, frequency_hz: float = ..., seed: int = ...
    ) -> None: ...
    def __init__(
        self, amplitude: Any, duration_ms: float, *, frequency_hz: float = 25, seed: int = 0
    ) -> None:
        self._codec = vector_codec("amplitude", amplitude)
        self._amplitude = self._codec.encode("amplitude", amplitude)
        self._frequency = positive("frequency_hz", frequency_hz)
        self._seed = whole("seed", seed)
        super().__init__(non_negative("duration_ms", duration_ms), self._codec.shape)

    def _at(self, time_ms: float) -> Any:
        amplitude = self._amplitude
        if not 0.0 < time_ms < self._deadline:
            return self._codec.decode(amplitude - amplitude)
        swings = time_ms * self._frequency / 500.0
        strength = min(1.0, 2.0 * swings) * (1.0 - time_ms / self._duration)
        if type(amplitude) is float:
            return amplitude * strength * self._noise(0, swings)
        if type(amplitude) is Vec:
            offset = Vec(x * self._noise(axis, swings) for axis, x in enumerate(amplitude))
        else:
            offset = amplitude.copy()
            offset.flat = [x * self._noise(axis, swings) for axis, x in enumerate(amplitude.flat)]
        return self._codec.decode(offset * strength)

    def _noise(self, axis: int, swings: float) -> float:
        """A smooth line through peaks of alternate sign and random height, within -1..1."""
        # Axes run at slightly different rates, or a 2D shake would keep to one diagonal.
        share, peak = math.modf(swings * (1.0 + 0.3 * (axis * 0.618 % 1.0)) + 0.5 * (axis + 1))
        first, second = self._peak(axis, int(peak)), self._peak(axis, int(peak) + 1)
        return first + (second - first) * smoothstep(share)

    def _peak(self, axis: int, index: int) -> float:
        # The SplitMix64 finaliser: the same on every platform, and it needs no generator's state.
        bits = ((self._seed * 0x10001 + axis) * 0x100000001B3 + index + 1) * 0x9E3779B97F4A7C15
        bits &= _MASK
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & _MASK
        height = 0.4 + 0.6 * (bits ^ bits >> 31) / _MASK
        return height if index % 2 else -height

    def __repr__(self) -> str:
        return (
            f"Shake({self._codec.decode(self._amplitude)!r}, {self._duration!r}, "
            f"frequency_hz={self._frequency!r}, seed={self._seed})"
        )
