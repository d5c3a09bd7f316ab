"""`Follower`: a value that chases a target."""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar, overload

from easing._checks import function

from .._checks import non_negative
from .._motions.approach import Approach, checked_approach
from .._motions.flight import AT_START
from .._motions.spring import Spring
from .._scene.sources import PollingPart
from .._time import TOLERANCE_MS
from .._values.choose import codec_for
from .._values.codec import Point
from .._values.coords import are_equal
from .._values.hints import Floats, Ints, OwnClass
from .._values.named_spaces import IntegerSpace
from .._values.space import Space, SpaceLike
from .chase import NOTHING, TARGET_NAME, Chase

T = TypeVar("T")

_DEFAULT_APPROACH = Spring()
_MAX_SHORT_MOVES = 16


def _no_target() -> object:
    """The source of a follower that has none. `Chase` takes its result for an unchanged target."""
    return NOTHING


Approaches = Approach | Callable[[], Approach]
Delays = float | Callable[[], float]


# mypy counts the `__weakref__` slot as a clash between the bases, which Python does not.
class Follower(Chase, PollingPart, Generic[T]):  # type: ignore[misc]
    """Chases its target whenever that changes, from the value on show, and lands exactly on it.

    `approach` is a `Spring`, `Smooth`, `Speed` or `Timed`. It starts on the target, or else at
    `initial`. It waits `delay_ms` milliseconds on leaving rest, which newer targets do not renew.
    `approach` and `delay_ms` may be functions of no arguments, called when a move starts.

    With `initial` and no `get_target`, it stays where it is until `move_to` sends it somewhere.

    >>> from tweens import Smooth
    >>> target = (0, 0)
    >>> camera = Follower(lambda: target, Smooth(half_life_ms=100))
    >>> target = (80, 40)
    >>> camera.update(100)
    >>> camera.value
    (40.0, 20.0)
    """

    __slots__ = ("_is_removed",)

    _SHOWN = ("value", "is_active")

    if TYPE_CHECKING:

        @property
        def value(self) -> T:
            """The value on show."""

    @overload
    def __init__(
        self: "Follower[int]",
        get_target: Callable[[], float] | None = None,
        approach: Approaches = ...,
        *,
        space: IntegerSpace,
        initial: float | None = None,
        delay_ms: Delays = ...,
    ) -> None: ...
    @overload
    def __init__(
        self: "Follower[OwnClass]",
        get_target: Callable[[], OwnClass] | None = None,
        approach: Approaches = ...,
        *,
        space: SpaceLike[Any] = None,
        initial: OwnClass | None = None,
        delay_ms: Delays = ...,
    ) -> None: ...
    @overload
    def __init__(
        self: "Follower[Ints]",
        get_target: Callable[[], Ints] | None = None,
        approach: Approaches = ...,
        *,
        space: IntegerSpace,
        initial: Ints | None = None,
        delay_ms: Delays = ...,
    ) -> None: ...
    @overload
    def __init__(
        self: "Follower[Floats]",
        get_target: Callable[[], Floats] | None = None,
        approach: Approaches = ...,
        *,
        space: Space[float] | None = None,
        initial: Floats | None = None,
        delay_ms: Delays = ...,
    ) -> None: ...
    @overload
    def __init__(
        self,
        get_target: Callable[[], T] | None = None,
        approach: Approaches = ...,
        *,
        space: SpaceLike[T] = None,
        initial: T | None = None,
        delay_ms: Delays = ...,
    ) -> None: ...
    def __init__(
        self,
        get_target: Callable[[], Any] | None = None,
        approach: Approaches = _DEFAULT_APPROACH,
        *,
        space: Any = None,
        initial: Any = None,
        delay_ms: Delays = 0,
    ) -> None:
        if get_target is None and initial is None:
            raise TypeError("a Follower needs get_target, or else initial= for use with move_to()")
        self._get_target = _no_target if get_target is None else function("get_target", get_target)
        if callable(approach) and not isinstance(approach, type):
            self._get_approach, self._approach = approach, None
        else:
            self._get_approach, self._approach = None, checked_approach("approach", approach)
        self._delay = delay_ms if callable(delay_ms) else non_negative("delay_ms", delay_ms)
        name, target = ("initial", initial) if get_target is None else (TARGET_NAME, get_target())
        self._use(codec_for(name, target, space))
        self._target = self._end = self._codec.read(name, target)
        self._polled, self._early_changes, self._short_moves = NOTHING, 0, 0
        self._weights, self._duration = AT_START, 0.0
        self._is_removed = self._is_unreported = False
        self._rest()
        if initial is not None and get_target is not None:
            self._shown = self._codec.read("initial", initial)
            self._begin(self._shown[0], self._target, NOTHING, None)

    def move_to(self, target: T, approach: Approach | None = None) -> Self:
        """Move to `target` from the value on show, by `approach` for this move only.

        It returns the follower, for a script to yield. It is for a follower that has no source.

        >>> from tweens import Timed
        >>> hero = Follower(initial=0)
        >>> hero.move_to(80, Timed(200)).update(50)
        >>> hero.value
        20.0
        """
        if self._get_target is not _no_target:
            raise ValueError(
                "move_to() is for a follower with no source, and this one has get_target; change "
                "what that gives, or make it as Follower(initial=...)"
            )
        point = self._codec.read("target", target)
        way = None if approach is None else checked_approach("approach", approach)
        is_new_way = self._is_running() and way is not None and way != self._way
        if is_new_way or not are_equal(point[0], self._target[0]):
            self._begin(self._coords, point, NOTHING, way)
        return self

    def jump_to(self, value: T, velocity: Any = None) -> None:
        """Show `value` now, and chase the target from there. A `velocity` needs a spring.

        With no source and no velocity, it comes to rest there.
        """
        shown = self._codec.read("value", value)
        if velocity is not None:
            velocity = self._codec.geometry.velocity_in("velocity", velocity, shown[0])
        stays = velocity is None and self._get_target is _no_target
        self._begin(shown[0], shown if stays else self._target, velocity, None)
        if self._is_running():
            self._shown = shown

    def finish(self) -> None:
        """Poll the target, then jump to it."""
        self._poll()
        self._rest()

    def snap(self) -> None:
        """Show the target until the next update, once the delay is over.

        It asks its source again, for the picture only. So if it follows a part that has just been
        snapped, it shows where that is going. In a pose, colours and fields named `alpha` or
        `opacity` play on.
        """
        # At rest, a follower that has a delay would have to wait before it went to a new target.
        is_waiting = self._elapsed < -TOLERANCE_MS if self._is_running() else bool(self._delay)
        if not is_waiting:
            self._snapped_to = self._present_target()

    def ms_until_event(self) -> float:
        """The milliseconds until it lands, or `inf` if it is at rest."""
        return self._duration - self._elapsed if self._elapsed < math.inf else math.inf

    @property
    def velocity(self) -> Any:
        """Coordinates per second: a float for a number, and an array for an array.

        For a dict or a dataclass it is a dict of its fields' velocities, and for the rest a tuple.
        """
        is_moving = 0.0 <= self._elapsed < math.inf
        velocity = self._velocity(self._elapsed, self._weights) if is_moving else None
        velocity = self._coords - self._coords if velocity is None else velocity
        return self._codec.geometry.velocity_out(self._coords, velocity)

    def _is_running(self) -> bool:
        return self._elapsed < math.inf

    def _would_react(self) -> bool:
        is_polling = self._snapped_to == ()
        return not is_polling and not are_equal(self._present_target()[0], self._target[0])

    def _present_target(self) -> Point[Any]:
        """What the source gives now, without reacting to it."""
        snapped_to, self._snapped_to = self._snapped_to, ()
        try:
            target = self._get_target()
        finally:
            self._snapped_to = snapped_to
        is_unchanged = target is NOTHING or self._codec.matches(target, self._target)
        return self._target if is_unchanged else self._codec.read(TARGET_NAME, target)

    def _ms_until_cut(self, may_merge: bool) -> float:
        # A follower of a moving target can make ever shorter moves, and a loop that cut at the end
        # of each would never finish its frame. After many in a row, cut at most once a millisecond.
        is_keeping_up = self._short_moves > _MAX_SHORT_MOVES and self._duration < 1.0
        return max(self.ms_until_event(), 1.0) if is_keeping_up else self.ms_until_event()

    def _skip_movement(self) -> None:
        self._rest()

    def _unsnap(self) -> None:
        self._snapped_to = None
