"""`EdgeTween`: a one-shot effect on an event."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, TypeVar, overload

from easing import CurveLike, linear

from .._checks import non_negative
from .._motions.curve_ends import curve_to_target
from .._objects.equality import IMMUTABLE
from .._polling.edges import Edge, Edges
from .._scene.sources import PollingPart
from .._values.hints import Floats, Ints, OwnClass
from .._values.named_spaces import IntegerSpace
from .._values.space import Space, SpaceLike
from .options import ends
from .tween import Tween

T = TypeVar("T")

_UNSEEN = object()


# mypy counts the `__weakref__` slot as a clash between the bases, which Python does not.
class EdgeTween(Tween, PollingPart, Generic[T]):  # type: ignore[misc]
    """Snaps to `trigger_value` at an edge of its source, holds there, then eases to `rest_value`.

    `edge` is `"rise"` (false to true, or a number going up), `"fall"` or `"change"`. With a counter
    as the source, hits on consecutive frames all show. A flag that starts true rises on the first
    update. Times are in milliseconds.

    >>> hits = 0
    >>> flash = EdgeTween(lambda: hits, duration_ms=100)
    >>> hits += 1
    >>> flash.update(25)
    >>> flash
    EdgeTween(value=0.75, is_active=True)
    """

    __slots__ = ("_edges", "_hold", "_is_removed")

    _SHOWN = ("value", "is_active")

    if TYPE_CHECKING:

        @property
        def value(self) -> T:
            """The value on show."""

    @overload
    def __init__(
        self: "EdgeTween[int]",
        get_source: Callable[[], object],
        *,
        duration_ms: float,
        trigger_value: float = ...,
        rest_value: float = ...,
        easing: CurveLike = ...,
        hold_ms: float = ...,
        edge: Edge = ...,
        space: IntegerSpace,
    ) -> None: ...
    @overload
    def __init__(
        self: "EdgeTween[float]",
        get_source: Callable[[], object],
        *,
        duration_ms: float,
        trigger_value: float = ...,
        rest_value: float = ...,
        easing: CurveLike = ...,
        hold_ms: float = ...,
        edge: Edge = ...,
        space: Space[float] | None = None,
    ) -> None: ...
    @overload
    def __init__(
        self: "EdgeTween[OwnClass]",
        get_source: Callable[[], object],
        *,
        duration_ms: float,
        trigger_value: OwnClass,
        rest_value: OwnClass,
        easing: CurveLike = ...,
        hold_ms: float = ...,
        edge: Edge = ...,
        space: SpaceLike[Any] = None,
    ) -> None: ...
    @overload
    def __init__(
        self: "EdgeTween[Ints]",
        get_source: Callable[[], object],
        *,
        duration_ms: float,
        trigger_value: Ints,
        rest_value: Ints,
        easing: CurveLike = ...,
        hold_ms: float = ...,
        edge: Edge = ...,
        space: IntegerSpace,
    ) -> None: ...
    @overload
    def __init__(
        self: "EdgeTween[Floats]",
        get_source: Callable[[], object],
        *,
        duration_ms: float,
        trigger_value: Floats,
        rest_value: Floats,
        easing: CurveLike = ...,
        hold_ms: float = ...,
        edge: Edge = ...,
        space: Space[float] | None = None,
    ) -> None: ...
    @overload
    def __init__(
        self,
        get_source: Callable[[], object],
        *,
        duration_ms: float,
        trigger_value: T = ...,
        rest_value: T = ...,
        easing: CurveLike = ...,
        hold_ms: float = ...,
        edge: Edge = ...,
        space: SpaceLike[T] = None,
    ) -> None: ...
    def __init__(
        self,
        get_source: Callable[[], object],
        *,
        duration_ms: float,
        trigger_value: Any = 1.0,
        rest_value: Any = 0.0,
        easing: CurveLike = linear,
        hold_ms: float = 0,
        edge: Edge = "rise",
        space: Any = None,
    ) -> None:
        self._duration = non_negative("duration_ms", duration_ms)
        self._hold = non_negative("hold_ms", hold_ms)
        self._curve = curve_to_target(easing, "easing")
        self._segment, self._start, self._end = ends(
            ("trigger_value", "rest_value"), trigger_value, rest_value, space
        )
        self._edges = Edges(get_source, edge=edge)
        self._is_removed = False
        self._get_source, self._polled = get_source, _UNSEEN
        self._rest()

    def trigger(self) -> None:
        """Start the effect now, as an edge would."""
        self._begin(self._hold)

    def _would_react(self) -> bool:
        return not self._is_polling() and self._edges._has_edge()

    def _react(self, polled: object) -> bool:
        is_edge = bool(self._edges._take(polled))
        if is_edge:
            self.trigger()
        # A mutable result can change in place, so the same object must be looked at again.
        self._polled = polled if type(polled) in IMMUTABLE else _UNSEEN
        return is_edge
