"""`Shake`: a seeded tremor, which dies away unless it is endless."""

import math
from math import sin
from typing import Any, TypeVar, overload

from easing._arrays import is_array, numpy
from easing._checks import finite, positive, whole

from .._values.choose import vector_codec
from .._values.coords import Vec
from .._values.hints import Floats, OwnClass
from .call import Call, given
from .motion import Motion, duration_or_endless

T = TypeVar("T")

_MASK = 2**64 - 1
_RISE = math.pi / 2  # It builds up over a quarter of a swing.
_WANDER = 1.7  # How far an axis's phase drifts either way, in radians.


class Shake(Motion[T]):
    """Trembles about 0, within `amplitude`, and dies away over `duration_ms` milliseconds.

    With a duration of `math.inf` it is steady noise. A vector amplitude shakes each axis
    differently. The same `seed` gives the same shake.

    >>> shake = Shake((8, 4), 300)
    >>> shake.at(0), shake.at(300), abs(shake.at(70)[0]) <= 8
    ((0.0, 0.0), (0.0, 0.0), True)
    """

    __slots__ = ("_amplitude", "_axes", "_codec", "_frequency", "_seed")

    @overload
    def __init__(
        self: "Shake[OwnClass]",
        amplitude: OwnClass,
        duration_ms: float,
        *,
        frequency_hz: float = ...,
        seed: int = ...,
    ) -> None: ...
    @overload
    def __init__(
        self: "Shake[Floats]",
        amplitude: Floats,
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
        self._amplitude = self._codec.read("amplitude", amplitude)
        self._frequency = positive("frequency_hz", frequency_hz)
        self._seed = whole("seed", seed)
        self._define(duration_or_endless(duration_ms), self._codec.shape)
        finite(
            "frequency_hz times duration_ms", self._frequency * min(self._duration, 1e300) * 10.0
        )
        reach = self._amplitude[0]
        sizes = reach.flat if is_array(reach) else reach if type(reach) is Vec else [reach]
        self._axes = [(float(x), *_axis(self._seed, axis)) for axis, x in enumerate(sizes)]

    def _at(self, time_ms: float) -> Any:
        reach = self._amplitude[0]
        if not 0.0 < time_ms < self._deadline:
            return self._codec.decode(reach - reach, reach, self._amplitude)
        angle = time_ms * self._frequency * (math.tau / 1000.0)
        strength = (angle / _RISE if angle < _RISE else 1.0) * (1.0 - time_ms / self._duration)
        # Each axis's phase drifts. Otherwise a frame rate equal to the frequency would always catch
        # the same point of the swing, and show no shake. Its peaks vary too, from 0.4 to 1.
        offsets: Any = []
        for size, pace, phase, lead, swell in self._axes:
            swing = sin(angle + phase + _WANDER * sin(angle * pace + lead))
            peak = 0.7 + 0.3 * sin(angle * pace * 1.618 + swell)
            offsets.append(size * strength * swing * peak)
        if self._codec.plain_tuple is float:
            return tuple(offsets)
        if is_array(reach):
            offsets = numpy().reshape(offsets, reach.shape)
        elif type(reach) is not Vec:
            offsets = offsets[0]
        return self._codec.decode(offsets, reach, self._amplitude)

    def _call(self) -> Call:
        options = {"frequency_hz": self._frequency, "seed": self._seed}
        return Call(Shake, (given(self._codec, self._amplitude), self._duration), options)


def _axis(seed: int, axis: int) -> tuple[float, float, float, float]:
    """How fast an axis wanders, as a share of the frequency, and three phases to start from."""
    # Steps of the golden ratio keep the axes apart, or a 2D shake could keep to one diagonal.
    pace = 0.13 + 0.14 * ((_share(seed, 0) + 0.618 * axis) % 1.0)
    phase, lead, swell = (math.tau * _share(seed, 3 * axis + n) for n in (1, 2, 3))
    return pace, phase, lead, swell


def _share(seed: int, index: int) -> float:
    # The SplitMix64 finaliser: the same on every platform, and it needs no generator's state.
    bits = (seed * 0x100000001B3 + index + 1) * 0x9E3779B97F4A7C15 & _MASK
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 & _MASK
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & _MASK
    return (bits ^ bits >> 31) / _MASK
