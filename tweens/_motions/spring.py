"""`Spring`: a damped oscillator, in closed form."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from easing import BuiltCurve
from easing._checks import finite, positive

from .._checks import non_negative
from .approach import LANDING, UNSEEN, Approach
from .oscillator import Oscillator


class Spring(Oscillator, Approach):
    """Pulls towards the target, and keeps its velocity when the target changes.

    It solves `mass * x'' + damping * x' + stiffness * x = 0` with time in seconds, until at
    most 0.1% of the move can be left. It then lands with no step: the default, within 900 ms.

    >>> Spring()
    Spring(stiffness=170.0, damping=26.0, mass=1.0)
    """

    __slots__ = ("_arguments", "_feel", "_keeps_velocity")

    def __init__(self, stiffness: float = 170, damping: float = 26, mass: float = 1) -> None:
        stiffness, mass = positive("stiffness", stiffness), positive("mass", mass)
        damping = positive("damping", damping)  # With none, it would never come to rest.
        self._arguments = stiffness, damping, mass
        self._keeps_velocity = True  # A slot is read faster than a class attribute.
        self._pull = positive("stiffness / mass", stiffness / mass)
        self._decay = positive("damping / mass", damping / mass / 2.0)
        excess = finite("(damping / mass) ** 2", self._decay * self._decay) - self._pull
        self._ring = math.sqrt(max(-excess, 0.0))
        self._spread = math.sqrt(max(excess, 0.0))
        slow = self._decay if self._ring else self._pull / (self._decay + self._spread)
        self._slow = positive("stiffness / damping", slow)
        self._feel: tuple[float, float] | None = None
        self._exact_ms = math.inf
        self._exact_ms, lead_ms = _times(self)
        self._settle_ms = self._exact_ms * (1.0 + LANDING)
        # A move that starts with a velocity, a throw, can last longer. It gets a shorter landing.
        self._thrown_ms = self._exact_ms * (1.0 + LANDING / 2.0) + lead_ms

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
        spring = Spring(rate * rate, 2.0 * ratio * rate)
        spring._feel = duration_ms, bounce
        return spring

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

    def __reduce__(self) -> tuple[Callable[..., Any], tuple[Any, ...]]:
        return self._recipe() if self._feel is None else (Spring.perceptual, self._feel)

    def __repr__(self) -> str:
        if self._feel is not None:
            duration_ms, bounce = self._feel
            return f"Spring.perceptual({duration_ms!r}{f', bounce={bounce!r}' if bounce else ''})"
        return "Spring(stiffness={!r}, damping={!r}, mass={!r})".format(*self._arguments)

    def _left(self, time_ms: float) -> float:
        """The share of a move from rest that is left, if it never lands."""
        return self._weights(time_ms, math.inf)[0]


@lru_cache(maxsize=256)
def _times(spring: Spring) -> tuple[float, float]:
    """When a move from rest has only `UNSEEN` left, and how much longer a throw can need.

    A throw is still for a moment at its furthest swing, and is a move from rest from then on. So
    the second time is the latest at which that swing can come.
    """
    half_swing_ms = 1000.0 * math.pi / spring._ring if spring._ring else math.inf
    swings = math.floor(-1000.0 * math.log(UNSEEN) / spring._slow / half_swing_ms)
    last_ms, side = (swings * half_swing_ms, (-1.0) ** (swings % 2)) if swings else (0.0, 1.0)
    quick_ms = 250.0 / (spring._decay + spring._spread + spring._ring)
    faded_ms = _first_time(
        lambda ms: side * spring._left(last_ms + ms) <= UNSEEN, quick_ms, half_swing_ms
    )
    # That swing is latest for a throw that began just as far out, on the other side of the target.
    lead_ms = _first_time(lambda ms: spring._left(-ms) <= -1.0, quick_ms, half_swing_ms)
    return finite("the time that the spring takes", last_ms + faded_ms), lead_ms


def _first_time(is_past: Callable[[float], bool], high: float, limit: float) -> float:
    """When `is_past` turns true, by bisection. `high` is a first guess, and `limit` the latest."""
    low = 0.0
    while high < limit and not is_past(high):
        low, high = high, 2.0 * high
    high = min(high, limit)
    for _ in range(20):
        middle = 0.5 * (low + high)
        low, high = (low, middle) if is_past(middle) else (middle, high)
    return high


class _Rigid(Spring):
    """The limit of ever stiffer springs, for reduced motion."""

    __slots__ = ()

    def __init__(self) -> None:
        super().__init__()
        self._arguments = math.inf, math.inf, 1.0
        self._settle_ms = self._thrown_ms = 0.0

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
        self._duration_ms = 0.0 if isinstance(spring, _Rigid) else _bound_ms(spring)
        self._left = spring._left(self._duration_ms)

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
        left = self._spring._left(t * self._duration_ms)
        return 1.0 - left + t * self._left  # What the tail would leave is spread over the whole.


def _bound_ms(spring: Spring) -> float:
    """When `exp(-slow t) * (1 + gain * min(t, cap))`, a bound on the gap, is too small to see."""
    gain = spring._slow + max(math.sqrt(spring._pull), spring._decay + spring._spread)
    cap = (
        1.0 / (spring._ring + 2.0 * spring._spread) if spring._ring or spring._spread else math.inf
    )
    t = 0.0
    for _ in range(8):
        t = math.log((1.0 + gain * min(t, cap)) / UNSEEN) / spring._slow
    return 1000.0 * t
