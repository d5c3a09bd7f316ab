"""`Spring`: a damped oscillator, in closed form."""

import math
from collections.abc import Callable
from typing import Any

from easing import BuiltCurve
from easing._shared.checks import finite, non_negative, positive

from .._values.coords import Coords
from .approach import REST_HALF_LIVES, Approach


class Spring(Approach):
    """Pulls towards the target, and keeps its velocity when the target changes.

    It solves `mass * x'' + damping * x' + stiffness * x = 0` with time in seconds, and lands
    exactly once less than a millionth of the move can be left.

    >>> Spring()
    Spring(stiffness=170.0, damping=26.0, mass=1.0)
    """

    __slots__ = ("_arguments", "_decay", "_pull", "_ring", "_settle_ms", "_slow", "_spread")

    _keeps_velocity = True

    def __init__(self, stiffness: float = 170, damping: float = 26, mass: float = 1) -> None:
        stiffness, mass = positive("stiffness", stiffness), positive("mass", mass)
        damping = positive("damping", damping)  # With none, it would never come to rest.
        self._arguments = stiffness, damping, mass
        self._pull = positive("stiffness / mass", stiffness / mass)
        self._decay = positive("damping / mass", damping / mass / 2.0)
        excess = finite("(damping / mass) ** 2", self._decay * self._decay) - self._pull
        self._ring = math.sqrt(max(-excess, 0.0))  # Above 0 if it is underdamped.
        self._spread = math.sqrt(max(excess, 0.0))  # Above 0 if it is overdamped.
        slow = self._decay if self._ring else self._pull / (self._decay + self._spread)
        self._slow = positive("stiffness / damping", slow)
        self._settle_ms = self._time_until(2.0**-REST_HALF_LIVES)

    @staticmethod
    def perceptual(duration_ms: float, bounce: float = 0) -> "Spring":
        """A spring by its feel, as in SwiftUI.

        `duration_ms` is the undamped period; 0 snaps. `bounce` lies between -1 and 1: at 0 the
        spring is as quick as it can be without overshoot, above it rings, and below it creeps.

        >>> round(Spring.perceptual(500, bounce=0.3).damping, 2)
        17.59
        """
        duration_ms, bounce = non_negative("duration_ms", duration_ms), finite("bounce", bounce)
        if not -1.0 < bounce < 1.0:
            raise ValueError(f"bounce is out of range at {bounce}; pass a number between -1 and 1")
        if duration_ms == 0.0:
            return _Rigid()
        rate = 1000.0 * math.tau / duration_ms
        ratio = 1.0 - bounce if bounce >= 0.0 else 1.0 / (1.0 + bounce)
        return Spring(rate * rate, 2.0 * ratio * rate)

    def as_easing(self) -> "SpringCurve":
        """This spring's move from rest, as a curve. Its `duration_ms` gives the natural pace.

        >>> curve = Spring(300, 12).as_easing()
        >>> curve(0), round(curve(0.13), 1), curve(1)
        (0.0, 1.3, 1.0)
        """
        return SpringCurve(self)

    @property
    def stiffness(self) -> float:
        """The pull for each unit of distance."""
        return self._arguments[0]

    @property
    def damping(self) -> float:
        """The drag for each unit of velocity."""
        return self._arguments[1]

    @property
    def mass(self) -> float:
        """The inertia."""
        return self._arguments[2]

    def _recipe(self) -> tuple[Callable[..., Any], tuple[Any, ...]]:
        return Spring, self._arguments

    def __repr__(self) -> str:
        return "Spring(stiffness={!r}, damping={!r}, mass={!r})".format(*self._arguments)

    def _duration(self, gap: Coords) -> float:
        return self._settle_ms

    def _weights(self, time_ms: float, duration_ms: float) -> tuple[float, float]:
        t = time_ms / 1000.0
        envelope = math.exp(-self._slow * t)
        if self._ring:
            cosine, sine = math.cos(self._ring * t), math.sin(self._ring * t) / self._ring
        elif self._spread:
            # cosh and sinh, scaled so that they neither overflow nor cancel near critical damping.
            fast = math.expm1(-2.0 * self._spread * t)
            cosine, sine = 1.0 + 0.5 * fast, -0.5 * fast / self._spread
        else:
            cosine, sine = 1.0, t
        return envelope * (cosine + self._decay * sine), envelope * sine

    def _rates(self, time_ms: float, duration_ms: float) -> tuple[float, float]:
        of_gap, of_velocity = self._weights(time_ms, duration_ms)
        return -self._pull * of_velocity, of_gap - 2.0 * self._decay * of_velocity

    def _time_until(self, share: float) -> float:
        """The milliseconds after which at most `share` of any move is left.

        It comes from a bound on the gap, `exp(-slow t) * (1 + gain * min(t, cap))`, and not from
        the frames, so the spring lands at the same time at every frame rate.
        """
        gain = self._slow + max(math.sqrt(self._pull), self._decay + self._spread)
        cap = 1.0 / (self._ring + 2.0 * self._spread) if self._ring or self._spread else math.inf
        t = 0.0
        for _ in range(8):
            t = math.log((1.0 + gain * min(t, cap)) / share) / self._slow
        return 1000.0 * t


class _Rigid(Spring):
    """The limit of ever stiffer springs, for reduced motion."""

    __slots__ = ()

    def __init__(self) -> None:
        super().__init__()
        self._arguments = math.inf, math.inf, 1.0

    def _time_until(self, share: float) -> float:
        return 0.0

    def _recipe(self) -> tuple[Callable[..., Any], tuple[Any, ...]]:
        return Spring.perceptual, (0.0,)

    def __repr__(self) -> str:
        return "Spring.perceptual(0)"


class SpringCurve(BuiltCurve):
    """The curve that `Spring.as_easing()` gives.

    >>> round(Spring().as_easing().duration_ms)
    765
    """

    __slots__ = ("_duration_ms", "_left", "_spring")

    def __init__(self, spring: Spring) -> None:
        self._spring = spring
        self._duration_ms = spring._time_until(0.001)  # A longer tail would be a visible wait.
        self._left, _ = spring._weights(self._duration_ms, 0.0)

    @property
    def duration_ms(self) -> float:
        """The milliseconds over which the curve moves as the spring does."""
        return self._duration_ms

    def _recipe(self) -> tuple[Callable[..., Any], tuple[Any, ...]]:
        return SpringCurve, (self._spring,)

    def __repr__(self) -> str:
        return f"{self._spring!r}.as_easing()"

    def _scalar(self, t: float) -> float:
        if t == 1.0 or (t > 0.0 and not self._duration_ms):
            return 1.0
        left, _ = self._spring._weights(t * self._duration_ms, 0.0)
        return 1.0 - left + t * self._left  # What the tail would leave is spread over the whole.
