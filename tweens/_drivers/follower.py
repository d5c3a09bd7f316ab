"""`Follower`: a value that chases a target."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar, overload

from easing._shared.checks import delta, function, show

from .._core.stateful import Stateful
from .._core.time import TOLERANCE_MS, Stopwatch, deadline
from .._motions.approach import Approach
from .._motions.decay import velocity_like
from .._motions.spring import Spring
from .._values.coords import Coords, along, are_equal, exported
from .._values.space import Space, codec_for

T = TypeVar("T")

_TARGET = "the result of get_target"
_NOTHING = object()
_DEFAULT = Spring()


class Follower(Stateful, Generic[T]):
    """Starts on its target, and chases it whenever it changes, from the value on show.

    `approach` is a `Spring`, `Smooth`, `Speed` or `Timed`. Each lands exactly on the target.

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
        "_deadline",
        "_duration",
        "_exact",
        "_gap",
        "_get_target",
        "_goal",
        "_launch",
        "_polled",
        "_target",
        "_target_coords",
    )

    _SHOWN = ("value", "is_active")

    _goal: Coords  # The target's coordinates, by the short way round.
    _gap: Coords | None  # From the goal to where this move began, or None at rest.
    _launch: Coords | None  # The velocity with which this move began, if it had any.
    _exact: Any  # The value on show, if it is one that was given and not computed.

    @overload
    def __init__(
        self: "Follower[float]",
        get_target: Callable[[], float],
        approach: Approach = ...,
        *,
        space: None = None,
    ) -> None: ...
    @overload
    def __init__(
        self,
        get_target: Callable[[], T],
        approach: Approach = ...,
        *,
        space: Space[T] | None = None,
    ) -> None: ...
    def __init__(
        self,
        get_target: Callable[[], Any],
        approach: Approach = _DEFAULT,
        *,
        space: Space[Any] | None = None,
    ) -> None:
        self._get_target = function("get_target", get_target)
        if not isinstance(approach, Approach):
            raise TypeError(
                f"approach cannot be {show(approach)}; "
                "pass Spring(...), Smooth(...), Speed(...) or Timed(...)"
            )
        self._approach = approach
        target = get_target()
        self._codec = codec_for(_TARGET, target, space)
        self._target_coords = self._codec.encode(_TARGET, target)
        self._target = self._codec.keep(target, self._target_coords)
        self._polled: object = _NOTHING  # A target that cannot have changed if it comes again.
        self._clock = Stopwatch()
        self._duration = self._deadline = 0.0
        self._rest()

    def update(self, delta_ms: float) -> None:
        """Poll the target, react to it, then advance by `delta_ms` milliseconds."""
        delta_ms = delta(delta_ms)
        target = self._get_target()
        if target is not self._polled:
            self._react(target)
        if self._gap is None:
            return
        elapsed = self._clock.ms + delta_ms
        if elapsed >= self._deadline:
            self._rest()
        elif delta_ms:
            of_gap, of_launch = self._approach._weights(elapsed, self._duration)
            coords = along(self._goal, self._gap, of_gap)
            self._coords = (
                coords if self._launch is None else along(coords, self._launch, of_launch)
            )
            self._exact = None
            self._clock.add(delta_ms)

    def jump_to(self, value: T, velocity: Any = None) -> None:
        """Show `value` now, and chase the target from there. A spring leaves at `velocity`."""
        coords = self._codec.encode("value", value)
        launch = None if velocity is None else velocity_like(velocity, coords)
        exact = self._codec.keep(value, coords)
        self._begin(coords, self._target_coords, launch if self._approach._keeps_velocity else None)
        self._exact = exact
        if self._gap is None:
            self._rest()

    def finish(self) -> None:
        """Poll the target, then jump to it."""
        self.update(0.0)
        self._rest()

    @property
    def value(self) -> T:
        """The value on show."""
        if self._exact is None:
            return self._codec.decode(self._coords)  # type: ignore[no-any-return]
        return self._codec.copy(self._exact)  # type: ignore[no-any-return]

    @property
    def velocity(self) -> Any:
        """Coordinates per second: a float for a number, an array for an array, or else a tuple."""
        return exported(self._velocity())

    @property
    def is_active(self) -> bool:
        """Whether it has yet to land on the target."""
        return self._gap is not None

    def _velocity(self) -> Coords:
        if self._gap is None or self._duration < TOLERANCE_MS:
            return self._coords - self._coords
        of_gap, of_launch = self._approach._rates(self._clock.ms, self._duration)
        velocity = self._gap * of_gap
        return velocity if self._launch is None else along(velocity, self._launch, of_launch)

    def _react(self, target: Any) -> None:
        if not self._codec.is_unchanged(target, self._target_coords):
            coords = self._codec.encode(_TARGET, target)
            kept = self._codec.keep(target, coords)
            if not are_equal(coords, self._target_coords):
                is_carried = self._gap is not None and self._approach._keeps_velocity
                self._begin(self._coords, coords, self._velocity() if is_carried else None)
            self._target, self._target_coords = kept, coords
            if self._gap is None:
                self._rest()
        self._polled = target if _is_constant(target) else _NOTHING

    def _begin(self, coords: Coords, target: Coords, launch: Coords | None) -> None:
        goal = self._codec.nearest(target, coords)
        if launch is not None and are_equal(launch, self._codec.zero):
            launch = None
        self._coords, self._goal, self._launch = coords, goal, launch
        if launch is None and are_equal(coords, goal):
            self._gap = None
            return
        self._gap = coords - goal
        self._duration = self._approach._duration(self._gap)
        self._deadline = deadline(self._duration)
        self._clock.set(0.0)

    def _rest(self) -> None:
        self._coords = self._goal = self._target_coords
        self._exact = self._target
        self._gap = self._launch = None


def _is_constant(target: object) -> bool:
    kind = type(target)
    if isinstance(target, tuple):
        return all(type(x) is float or type(x) is int for x in target)
    return kind is float or kind is int or kind is str
