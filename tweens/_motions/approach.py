"""Ways for a `Follower` to close a gap, each in closed form. `Spring` has a file of its own."""

import math
from collections.abc import Callable
from typing import Any, NoReturn, TypeVar, overload

from easing import CurveLike, ease_out_quad, linear
from easing._checks import positive, show
from easing._drawing.motion_pictures import motion_png
from easing._recipes import Recipe

from .._checks import non_negative
from .._time import slack
from .._values.coords import are_equal
from .._values.hints import Floats, Ints, OwnClass
from .._values.named_spaces import IntegerSpace
from .._values.space import Space, SpaceLike
from .curve_ends import curve_to_target
from .motion import Motion

T = TypeVar("T")

Weights = tuple[float, float]

# A spring or a smoothing never quite arrives. So it follows its exact formula until only UNSEEN of
# the move is left, and then "lands": the rest fades out, over LANDING times as long again.
UNSEEN = 0.001
LANDING = 0.28

_EXACT_HALF_LIVES = -math.log2(UNSEEN)


def landed(
    weights: Weights, rates: Weights, left: float, landing_ms: float
) -> tuple[Weights, Weights]:
    """Weights and their rates, faded out by a smoothstep. `left` runs from 1 to 0 in a landing."""
    fade, slope = left * left * (3.0 - 2.0 * left), -6000.0 * left * (1.0 - left) / landing_ms
    (a, b), (da, db) = weights, rates
    return (a * fade, b * fade), (da * fade + a * slope, db * fade + b * slope)


def _refuse(kind: type) -> NoReturn:
    raise TypeError(
        f"{kind.__name__} is no way to move, as an approach is not made by subclassing; pass "
        "Spring(...), Smooth(...), Speed(...), or Timed(...) with a curve of your own"
    )


class Approach(Recipe):
    """The base of `Spring`, `Smooth`, `Speed` and `Timed`, which are immutable."""

    # The gap at any time is a weighted sum of the first gap and the first velocity. The weights
    # are plain floats, so one formula serves numbers, vectors and arrays of any size.

    __slots__ = ()

    _keeps_velocity = False
    _needs_distance = False
    _thrown_ms: float  # If it keeps its velocity: how long a move takes that starts with one.

    def __init__(self, *arguments: object, **options: object) -> None:
        _refuse(type(self))

    @overload
    def move(
        self,
        start: OwnClass,
        end: OwnClass,
        *,
        velocity: Any = None,
        space: SpaceLike[Any] = None,
    ) -> Motion[OwnClass]: ...
    @overload
    def move(
        self, start: Ints, end: Ints, *, velocity: Any = None, space: IntegerSpace
    ) -> Motion[Ints]: ...
    @overload
    def move(
        self, start: Floats, end: Floats, *, velocity: Any = None, space: Space[float] | None = None
    ) -> Motion[Floats]: ...
    @overload
    def move(
        self, start: T, end: T, *, velocity: Any = None, space: SpaceLike[T] = None
    ) -> Motion[T]: ...
    def move(self, start: Any, end: Any, *, velocity: Any = None, space: Any = None) -> Any:
        """The motion that a `Follower` would make. Only a spring takes a `velocity`, per second.

        >>> Smooth(100).move(0, 80).at(200)
        60.0
        """
        from .move import ApproachMove

        return ApproachMove(checked_approach("the approach", self), start, end, velocity, space)

    def _repr_png_(self) -> bytes | None:
        """The chart of a move from rest, for a notebook that has matplotlib."""
        return motion_png(self)

    def _time_to_rest(self, distance: float) -> float:
        """The milliseconds that a move from rest takes."""
        _refuse(type(self))

    def _weights(self, time_ms: float, duration_ms: float) -> Weights:
        """The weights of the first gap and the first velocity in the gap at `time_ms`."""
        _refuse(type(self))

    def _rates(self, time_ms: float, duration_ms: float, weights: Weights) -> Weights:
        """How fast each of the weights at that time changes, per second."""
        _refuse(type(self))

    def _is_early(self, elapsed_ms: float) -> bool:
        """Whether a change of target, this long after the last, cuts short the start of a move."""
        return False

    def _keeping_up(self) -> "Approach":
        """What to use in its place while the target keeps changing early."""
        return self

    def _checked_launch(self, launch: Any) -> Any:
        """The velocity with which to begin a move, given the one that the user asks for."""
        if self._keeps_velocity:
            return launch
        if not are_equal(launch, launch * 0.0):
            raise ValueError(
                f"a velocity was given, but {self!r} sets its own; leave it out, or use a Spring"
            )
        return None


def checked_approach(name: str, value: Any) -> Approach:
    if not isinstance(value, Approach):
        raise TypeError(
            f"{name} cannot be {value if isinstance(value, type) else show(value)}; "
            "pass Spring(...), Smooth(...), Speed(...) or Timed(...)"
        )
    try:
        value._recipe()
    except (AttributeError, NotImplementedError):  # A subclass has skipped its base's constructor.
        _refuse(type(value))
    return value


class Smooth(Approach):
    """Closes half of the gap every `half_life_ms` milliseconds, and lands within 13 half-lives.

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

    def _time_to_rest(self, distance: float) -> float:
        return self._half_life * _EXACT_HALF_LIVES * (1.0 + LANDING)

    def _weights(self, time_ms: float, duration_ms: float) -> Weights:
        if time_ms <= self._half_life * _EXACT_HALF_LIVES:
            return math.exp2(-time_ms / self._half_life), 0.0
        return self._landing(time_ms, duration_ms)[0]

    def _rates(self, time_ms: float, duration_ms: float, weights: Weights) -> Weights:
        if time_ms <= self._half_life * _EXACT_HALF_LIVES:
            return -1000.0 * math.log(2.0) / self._half_life * weights[0], 0.0
        return self._landing(time_ms, duration_ms)[1]

    def _landing(self, time_ms: float, duration_ms: float) -> tuple[Weights, Weights]:
        weights = math.exp2(-time_ms / self._half_life), 0.0
        landing_ms = self._half_life * _EXACT_HALF_LIVES * LANDING
        rates = self._rates(0.0, duration_ms, weights)
        return landed(weights, rates, (duration_ms - time_ms) / landing_ms, landing_ms)


class Speed(Approach):
    """Goes straight to the target at `units_per_second`.

    The field with furthest to go moves at that speed, and the others arrive with it. A row of
    numbers is one field, as is each row along an array's last axis. Quaternions count degrees.

    >>> Speed(120)
    Speed(120.0)
    """

    __slots__ = ("_speed",)

    _needs_distance = True

    def __init__(self, units_per_second: float) -> None:
        self._speed = positive("units_per_second", units_per_second)

    @property
    def units_per_second(self) -> float:
        """The distance, in coordinates, that it covers in a second."""
        return self._speed

    def _recipe(self) -> tuple[Callable[..., Any], tuple[Any, ...]]:
        return Speed, (self._speed,)

    def _time_to_rest(self, distance: float) -> float:
        return 1000.0 * distance / self._speed

    def _weights(self, time_ms: float, duration_ms: float) -> Weights:
        return 1.0 - time_ms / duration_ms, 0.0

    def _rates(self, time_ms: float, duration_ms: float, weights: Weights) -> Weights:
        return -1000.0 / duration_ms, 0.0


class Timed(Approach):
    """Takes `duration_ms` milliseconds to reach each new target, along a curve.

    Each change of target starts it afresh, and a move from rest always plays that curve. A later
    change is early if it comes in the first half of the duration, or before the curve is half-way.
    From the third early change in a row it uses `ease_out_quad`, and so trails a moving target by
    half its duration at any frame rate.

    >>> Timed(300, "ease-out-cubic")
    Timed(300.0, ease_out_cubic)
    """

    __slots__ = ("_curve", "_duration_ms", "_eased_out")

    def __init__(self, duration_ms: float, easing: CurveLike = linear) -> None:
        self._duration_ms = non_negative("duration_ms", duration_ms)
        self._curve = curve_to_target(easing)
        # A curve that starts slowly, if it restarted each frame, would never get going.
        is_eased_out = self._curve is ease_out_quad
        self._eased_out = self if is_eased_out else Timed(duration_ms, ease_out_quad)

    @property
    def duration_ms(self) -> float:
        """The milliseconds that each move takes."""
        return self._duration_ms

    def _recipe(self) -> tuple[Callable[..., Any], tuple[Any, ...]]:
        return Timed, (self._duration_ms, self._curve)

    def _time_to_rest(self, distance: float) -> float:
        return self._duration_ms

    def _weights(self, time_ms: float, duration_ms: float) -> Weights:
        return 1.0 - self._curve(time_ms / duration_ms), 0.0

    def _rates(self, time_ms: float, duration_ms: float, weights: Weights) -> Weights:
        # A curve has no known derivative. The ends are left out, as some curves are pinned there.
        t = min(max(time_ms / duration_ms, 2e-4), 1.0 - 2e-4)
        slope = (self._curve(t + 1e-4) - self._curve(t - 1e-4)) / 2e-4
        return -1000.0 * slope / duration_ms, 0.0

    def _is_early(self, elapsed_ms: float) -> bool:
        ms = elapsed_ms + slack(elapsed_ms)  # A change at exactly half-way is never early.
        if ms >= self._duration_ms:
            return False
        return ms < 0.5 * self._duration_ms or self._curve(ms / self._duration_ms) < 0.5

    def _keeping_up(self) -> Approach:
        return self._eased_out
