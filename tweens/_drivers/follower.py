"""`Follower`: a value that chases a target."""

import math
from collections.abc import Callable
from typing import Any, Generic, TypeVar, overload

from easing._shared.checks import delta, function, non_negative

from .._core.stateful import Stateful
from .._core.time import STARTED_MS, TOLERANCE_MS, Stopwatch, deadline
from .._motions.approach import Approach, checked_approach
from .._motions.flight import AT_START, Flight
from .._motions.spring import Spring
from .._values.choose import codec_for
from .._values.codec import Point
from .._values.coords import Coords, are_equal
from .._values.named_spaces import IntegerSpace
from .._values.space import Space, SpaceLike

T = TypeVar("T")

_TARGET = "the result of get_target"
_NOTHING = object()
_DEFAULT = Spring()
_CONSTANT = frozenset({float, int, str})
_RUN_GAP_MS = deadline(150.0)  # Changes of target that come closer than this form a run.

Approaches = Approach | Callable[[], Approach]
Delays = float | Callable[[], float]


class Follower(Stateful, Generic[T]):
    """Chases its target whenever that changes, from the value on show, and lands exactly on it.

    `approach` is a `Spring`, `Smooth`, `Speed` or `Timed`. It starts on the target, or else at
    `initial`. It waits `delay_ms` milliseconds on leaving rest, which newer targets do not renew.
    `approach` and `delay_ms` may be functions of no arguments, called when a move starts.

    >>> from tweens import Smooth
    >>> target = (0, 0)
    >>> camera = Follower(lambda: target, Smooth(half_life_ms=100))
    >>> target = (80, 40)
    >>> camera.update(100)
    >>> camera.value
    (40.0, 20.0)
    """

    __slots__ = (
        "_approach",
        "_clock",
        "_codec",
        "_coords",
        "_delay",
        "_flight",
        "_get_target",
        "_polled",
        "_run",
        "_shown",
        "_since_change",
        "_target",
        "_waiting",
        "_weights",
    )

    _SHOWN = ("value", "is_active")

    _coords: Coords
    _flight: Flight | None  # None at rest.
    _shown: Point[Coords] | None  # The value on show, if it is one that was given, not computed.
    _waiting: float  # What is left of the delay.

    @overload
    def __init__(
        self: "Follower[int]",
        get_target: Callable[[], float],
        approach: Approaches = ...,
        *,
        space: IntegerSpace,
        initial: float | None = None,
        delay_ms: Delays = ...,
    ) -> None: ...
    @overload
    def __init__(
        self: "Follower[float]",
        get_target: Callable[[], float],
        approach: Approaches = ...,
        *,
        space: Space[float] | None = None,
        initial: float | None = None,
        delay_ms: Delays = ...,
    ) -> None: ...
    @overload
    def __init__(
        self,
        get_target: Callable[[], T],
        approach: Approaches = ...,
        *,
        space: SpaceLike[T] = None,
        initial: T | None = None,
        delay_ms: Delays = ...,
    ) -> None: ...
    def __init__(
        self,
        get_target: Callable[[], Any],
        approach: Approaches = _DEFAULT,
        *,
        space: Any = None,
        initial: Any = None,
        delay_ms: Delays = 0,
    ) -> None:
        self._get_target = function("get_target", get_target)
        is_function = callable(approach) and not isinstance(approach, type)
        self._approach: Any = approach if is_function else checked_approach("approach", approach)
        self._delay = delay_ms if callable(delay_ms) else non_negative("delay_ms", delay_ms)
        target = get_target()
        self._codec = codec_for(_TARGET, target, space)
        self._target = self._codec.read(_TARGET, target)
        self._polled: object = _NOTHING  # A target that cannot have changed if it comes again.
        self._clock, self._weights = Stopwatch(), AT_START
        self._run, self._since_change = 0, math.inf
        self._rest()
        if initial is not None:
            self._shown = self._codec.read("initial", initial)
            self._coords = self._shown[0]
            self._start(self._coords, self._target, None, 0, may_wait=True)

    def update(self, delta_ms: float) -> None:
        """Poll the target, react to it, then advance by `delta_ms` milliseconds."""
        if type(delta_ms) is not float or not 0.0 <= delta_ms < math.inf:
            delta_ms = delta(delta_ms)
        target = self._get_target()
        if target is not self._polled:
            self._react(target)
        flight = self._flight
        if flight is None:
            self._since_change += delta_ms
            return
        step, waiting = delta_ms, self._waiting
        if waiting:
            step = delta_ms - waiting
            waiting, step = (0.0, max(step, 0.0)) if step > -STARTED_MS else (-step, 0.0)
        elapsed = self._clock.ms + step
        if elapsed - waiting >= flight.deadline - (0.0 if flight.duration else TOLERANCE_MS):
            self._rest()
        elif step:
            if elapsed > STARTED_MS:
                self._weights = flight.approach._weights(elapsed, flight.duration)
                self._coords, self._shown = flight.coords(self._weights), None
            self._clock.add(step)
        self._waiting = waiting
        self._since_change += delta_ms

    def jump_to(self, value: T, velocity: Any = None) -> None:
        """Show `value` now, and chase the target from there. Only a spring takes a `velocity`."""
        codec = self._codec
        shown = codec.read("value", value)
        launch = None
        if velocity is not None:
            launch = codec.geometry.velocity_in("velocity", velocity, shown[0])
        self._start(shown[0], self._target, launch, 0, may_wait=False)
        if self._flight is not None:
            self._shown, self._waiting = shown, 0.0

    def finish(self) -> None:
        """Poll the target, then jump to it."""
        self.update(0.0)
        self._rest()

    def snap(self) -> None:
        """Poll the target, then jump to it unless the delay is still running."""
        self.update(0.0)
        if self._waiting <= TOLERANCE_MS:
            self._rest()

    def ms_until_event(self) -> float:
        """The milliseconds until it lands, or `inf` if it is at rest."""
        flight = self._flight
        if flight is None:
            return math.inf
        if not flight.duration:
            return max(self._waiting * (1.0 + 4e-16) - TOLERANCE_MS, 0.0)
        return (self._waiting + self._clock.until(flight.deadline)) * (1.0 + 4e-16)

    @property
    def value(self) -> T:
        """The value on show."""
        flight = self._flight
        if self._shown is not None or flight is None:
            return self._codec.exact(self._shown or self._target)  # type: ignore[no-any-return]
        return self._codec.decode(self._coords, flight.start, flight.end)  # type: ignore[no-any-return]

    @property
    def velocity(self) -> Any:
        """Coordinates per second: a float for a number, and an array for an array.

        For a dict or a dataclass it is a dict of its fields' velocities, and for the rest a tuple.
        """
        velocity = self._velocity()
        velocity = self._coords - self._coords if velocity is None else velocity
        return self._codec.geometry.velocity_out(self._coords, velocity)

    @property
    def is_active(self) -> bool:
        """Whether it has yet to land on the target."""
        return self._flight is not None

    def _velocity(self) -> Coords | None:
        if self._flight is None or self._waiting:
            return None
        return self._flight.velocity(self._clock.ms, self._weights)

    def _react(self, target: Any) -> None:
        if not self._codec.matches(target, self._target):
            point = self._codec.read(_TARGET, target)
            if not are_equal(point[0], self._target[0]):
                run = self._run + 1 if self._since_change < _RUN_GAP_MS else 1
                self._start(self._coords, point, _NOTHING, run, may_wait=self._flight is None)
                self._since_change = 0.0
            self._target = point
            if self._flight is None:
                self._rest()
        kind = type(target)
        is_constant = kind in _CONSTANT or (
            kind is tuple and _CONSTANT.issuperset(map(type, target))
        )
        self._polled = target if is_constant else _NOTHING

    def _start(
        self, coords: Coords, target: Point[Coords], launch: Any, run: int, may_wait: bool
    ) -> None:
        """Begin a move, with the present velocity if `launch` is `_NOTHING`, or raise unchanged."""
        approach = self._approach
        if callable(approach):
            approach = checked_approach("the result of approach", approach())
        if run >= 3:
            approach = approach._for_a_run()
        if launch is _NOTHING:
            launch = self._velocity() if approach._keeps_velocity else None
        flight = Flight(approach, self._codec, coords, target, launch)
        if may_wait and not flight.is_still:
            delay = self._delay
            self._waiting = (
                non_negative("the result of delay_ms", delay()) if callable(delay) else delay
            )
        self._target, self._run = target, run
        if flight.is_still:
            self._rest()
        else:
            self._flight, self._coords, self._weights = flight, flight.start, AT_START
            self._clock.set(0.0)

    def _rest(self) -> None:
        self._shown, self._coords = self._target, self._target[0]
        self._flight, self._waiting = None, 0.0
