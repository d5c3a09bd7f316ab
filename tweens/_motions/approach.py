"""Ways for a `Follower` to close a gap, each in closed form. `Spring` has a file of its own."""

import math
from collections.abc import Callable
from typing import Any

from easing import CurveLike, as_curve, linear
from easing._shared.checks import non_negative, positive
from easing._shared.recipes import Recipe

from .._values.coords import Coords, length

# What only nears its goal lands on it when this little of the move is left: under a millionth.
REST_HALF_LIVES = 20


class Approach(Recipe):
    """The base of `Spring`, `Smooth`, `Speed` and `Timed`, which are immutable."""

    # The gap at any time is a weighted sum of the first gap and the first velocity. The weights
    # are plain floats, so one formula serves numbers, vectors and arrays of any size.

    __slots__ = ()

    _keeps_velocity = False

    def _duration(self, gap: Coords) -> float:
        """The milliseconds that it takes to close `gap`."""
        raise NotImplementedError

    def _weights(self, time_ms: float, duration_ms: float) -> tuple[float, float]:
        """The weights of the first gap and the first velocity in the gap at `time_ms`."""
        raise NotImplementedError

    def _rates(self, time_ms: float, duration_ms: float) -> tuple[float, float]:
        """How fast each of `_weights` changes, per second."""
        raise NotImplementedError


class Smooth(Approach):
    """Closes half of the gap every `half_life_ms` milliseconds, and lands after 20 half-lives.

    It is `x += (target - x) * k`, made the same at every frame rate.

    >>> Smooth(100)
    Smooth(100.0)
    """

    __slots__ = ("_half_life",)

    def __init__(self, half_life_ms: float) -> None:
        self._half_life = non_negative("half_life_ms", half_life_ms)

    @property
    def half_life_ms(self) -> float:
        """The milliseconds in which the gap halves."""
        return self._half_life

    def _recipe(self) -> tuple[Callable[..., Any], tuple[Any, ...]]:
        return Smooth, (self._half_life,)

    def _duration(self, gap: Coords) -> float:
        return self._half_life * REST_HALF_LIVES

    def _weights(self, time_ms: float, duration_ms: float) -> tuple[float, float]:
        return math.exp2(-time_ms / self._half_life), 0.0

    def _rates(self, time_ms: float, duration_ms: float) -> tuple[float, float]:
        left, _ = self._weights(time_ms, duration_ms)
        return -1000.0 * math.log(2.0) / self._half_life * left, 0.0


class Speed(Approach):
    """Goes straight to the target at `units_per_second`. An array counts as one long vector.

    >>> Speed(120)
    Speed(120.0)
    """

    __slots__ = ("_speed",)

    def __init__(self, units_per_second: float) -> None:
        self._speed = positive("units_per_second", units_per_second)

    @property
    def units_per_second(self) -> float:
        """The distance, in coordinates, that it covers in a second."""
        return self._speed

    def _recipe(self) -> tuple[Callable[..., Any], tuple[Any, ...]]:
        return Speed, (self._speed,)

    def _duration(self, gap: Coords) -> float:
        return 1000.0 * length(gap) / self._speed

    def _weights(self, time_ms: float, duration_ms: float) -> tuple[float, float]:
        return 1.0 - time_ms / duration_ms, 0.0

    def _rates(self, time_ms: float, duration_ms: float) -> tuple[float, float]:
        return -1000.0 / duration_ms, 0.0


class Timed(Approach):
    """Takes `duration_ms` milliseconds to reach each new target, along a curve.

    Every change of target starts it afresh, so it suits targets that change now and then.

    >>> Timed(300, "ease-out-cubic")
    Timed(300.0, ease_out_cubic)
    """

    __slots__ = ("_curve", "_duration_ms")

    def __init__(self, duration_ms: float, easing: CurveLike = linear) -> None:
        self._duration_ms = non_negative("duration_ms", duration_ms)
        self._curve = as_curve(easing, "easing")

    @property
    def duration_ms(self) -> float:
        """The milliseconds that each move takes."""
        return self._duration_ms

    def _recipe(self) -> tuple[Callable[..., Any], tuple[Any, ...]]:
        return Timed, (self._duration_ms, self._curve)

    def _duration(self, gap: Coords) -> float:
        return self._duration_ms

    def _weights(self, time_ms: float, duration_ms: float) -> tuple[float, float]:
        return 1.0 - self._curve(time_ms / duration_ms), 0.0

    def _rates(self, time_ms: float, duration_ms: float) -> tuple[float, float]:
        # A curve has no known derivative. The ends are left out, as some curves are pinned there.
        t = min(max(time_ms / duration_ms, 2e-4), 1.0 - 2e-4)
        slope = (self._curve(t + 1e-4) - self._curve(t - 1e-4)) / 2e-4
        return -1000.0 * slope / duration_ms, 0.0
