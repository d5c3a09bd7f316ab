"""`BooleanTween`: a flag, eased."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, TypeVar, overload

from easing import CurveLike, linear
from easing._checks import function

from .._polling.edges import level
from .._scene.sources import PollingPart
from .._values.hints import Floats, Ints, OwnClass
from .._values.named_spaces import IntegerSpace
from .._values.space import Space, SpaceLike
from .options import ends, timings
from .tween import Tween

T = TypeVar("T")

if TYPE_CHECKING:
    from typing import TypedDict, Unpack

    class _Timings(TypedDict, total=False):
        duration_ms: float | None
        easing: CurveLike
        on_duration_ms: float | None
        off_duration_ms: float | None
        on_easing: CurveLike | None
        off_easing: CurveLike | None
        on_delay_ms: float
        off_delay_ms: float


# mypy counts the `__weakref__` slot as a clash between the bases, which Python does not.
class BooleanTween(Tween, PollingPart, Generic[T]):  # type: ignore[misc]
    """Moves to `on_value` while its source is true, and to `off_value` while it is false.

    It starts at rest at the end that the source names. A flip starts from the value on show and
    plays that direction's whole curve, for the direction's duration times the share of the range
    that is left. Options named `on_*` and `off_*` override the shared ones. A delay applies only
    on leaving rest, and flipping back during it cancels the move. Times are in milliseconds.

    >>> is_open = False
    >>> door = BooleanTween(lambda: is_open, duration_ms=200)
    >>> is_open = True
    >>> door.update(50)
    >>> door
    BooleanTween(value=0.25, is_active=True)
    """

    # Six slots take less memory than two tuples of timings, and keep an instance within 300 bytes.
    __slots__ = (
        "_is_removed",
        "_off_curve",
        "_off_delay",
        "_off_ms",
        "_on_curve",
        "_on_delay",
        "_on_ms",
        "_other_end",
    )

    _SHOWN = ("value", "is_active")

    if TYPE_CHECKING:

        @property
        def value(self) -> T:
            """The value on show."""

    @overload
    def __init__(
        self: "BooleanTween[int]",
        get_source: Callable[[], object],
        *,
        off_value: float = ...,
        on_value: float = ...,
        space: IntegerSpace,
        **timings: "Unpack[_Timings]",
    ) -> None: ...
    @overload
    def __init__(
        self: "BooleanTween[float]",
        get_source: Callable[[], object],
        *,
        off_value: float = ...,
        on_value: float = ...,
        space: Space[float] | None = None,
        **timings: "Unpack[_Timings]",
    ) -> None: ...
    @overload
    def __init__(
        self: "BooleanTween[OwnClass]",
        get_source: Callable[[], object],
        *,
        off_value: OwnClass,
        on_value: OwnClass,
        space: SpaceLike[Any] = None,
        **timings: "Unpack[_Timings]",
    ) -> None: ...
    @overload
    def __init__(
        self: "BooleanTween[Ints]",
        get_source: Callable[[], object],
        *,
        off_value: Ints,
        on_value: Ints,
        space: IntegerSpace,
        **timings: "Unpack[_Timings]",
    ) -> None: ...
    @overload
    def __init__(
        self: "BooleanTween[Floats]",
        get_source: Callable[[], object],
        *,
        off_value: Floats,
        on_value: Floats,
        space: Space[float] | None = None,
        **timings: "Unpack[_Timings]",
    ) -> None: ...
    @overload
    def __init__(
        self,
        get_source: Callable[[], object],
        *,
        off_value: T = ...,
        on_value: T = ...,
        space: SpaceLike[T] = None,
        **timings: "Unpack[_Timings]",
    ) -> None: ...
    def __init__(
        self,
        get_source: Callable[[], object],
        *,
        off_value: Any = 0.0,
        on_value: Any = 1.0,
        duration_ms: float | None = None,
        easing: CurveLike = linear,
        on_duration_ms: float | None = None,
        off_duration_ms: float | None = None,
        on_easing: CurveLike | None = None,
        off_easing: CurveLike | None = None,
        on_delay_ms: float = 0,
        off_delay_ms: float = 0,
        space: Any = None,
    ) -> None:
        self._get_source = function("get_source", get_source)
        rising, falling = timings(
            duration_ms,
            easing,
            (on_duration_ms, on_easing, on_delay_ms),
            (off_duration_ms, off_easing, off_delay_ms),
        )
        self._on_ms, self._on_curve, self._on_delay = rising
        self._off_ms, self._off_curve, self._off_delay = falling
        self._segment, off, on = ends(("off_value", "on_value"), off_value, on_value, space)
        self._polled = _truth(get_source())
        self._end, self._other_end = (on, off) if self._polled else (off, on)
        self._start, self._duration, self._curve = self._end, 0.0, linear
        self._is_removed = False
        self._rest()

    def _would_react(self) -> bool:
        return not self._is_polling() and _truth(self._get_source()) is not self._polled

    def _react(self, polled: object) -> bool:
        is_on = _truth(polled)
        if is_on is self._polled:
            return False
        self._polled = is_on
        self._end, self._other_end = self._other_end, self._end
        duration, self._curve, delay = (
            (self._on_ms, self._on_curve, self._on_delay)
            if is_on
            else (self._off_ms, self._off_curve, self._off_delay)
        )
        # A move that turns round midway has less far to go, and takes that share of the duration.
        left, whole = abs(self._end - self._position), abs(self._end - self._other_end)
        if left == 0.0:
            self._rest()
            return True
        self._start = self._position
        self._duration = duration if left >= whole else duration * (left / whole)
        self._begin(0.0 if self._is_running() else delay)
        return True


def _truth(polled: object) -> bool:
    return polled if type(polled) is bool else bool(level(polled))
