"""Something to drag and throw: a scroller, a sheet, a carousel or a card."""

import math
from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeAlias, TypedDict, TypeVar, Unpack, overload

from easing._checks import finite, fraction, function, show
from tweens import EdgeTween, Smooth, Spring, Timer
from tweens._checks import flag

from .._model import ViewModel
from .drag_axis import DragAxis
from .drag_inputs import InputReader, Limits, PolledInput
from .drag_pointer import Pointer, Row
from .drag_points import Points, either_side

T = TypeVar("T")

SnapPoints: TypeAlias = Iterable[T] | Callable[[], Iterable[T]] | None

_SPRING = Spring()
_PAGE_TURN = 0.1  # The share of a gap that a throw must coast to turn a page, or one step cover.


class DragViewModel(ViewModel, Generic[T]):
    """What `create_drag_view_model` returns."""

    def __init__(
        self,
        get_pointer: Callable[[], T | None],
        initial: T,
        bounds: Any,
        snap_points: SnapPoints[T],
        snap_every: Any,
        paging: bool,
        give: float,
        coast: Smooth,
        spring: Spring,
    ) -> None:
        super().__init__()
        reader = self._reader = InputReader(initial)
        self._pointer_input = PolledInput(function("get_pointer", get_pointer), reader.pointer)
        self._bounds_input = PolledInput(bounds, reader.bounds)
        self._points_input = _points_input(reader, snap_points, snap_every)
        if paging and snap_points is None and snap_every is None:
            raise ValueError(
                "paging needs snap_points or snap_every; pass each page's position, or their width"
            )
        if paging and len(reader.start) != 1:
            raise ValueError(
                f"paging needs one axis, but initial is {show(initial)}; pass a number"
            )
        self._is_paging = paging
        self._bounds: list[Limits] = []
        self._points: Points = None
        self._point_index: Any = None  # Of the snap point that it is on, or is going to.
        self._pointer = Pointer(self.add_part(Timer(0)))
        self._axes = [DragAxis(x, coast, spring, give) for x in reader.start]
        for axis in self._axes:
            for part in axis.parts:
                self.add_part(part)
        self.react()
        # `react` does the polling. This makes it active as soon as there is something to poll.
        self.add_part(EdgeTween(self._has_news, duration_ms=0))

    def react(self) -> None:
        """Follow the bounds, the snap points and the pointer, and throw at a release."""
        place = self._pointer_input.poll()
        bounds, points = self._bounds_input.poll(), self._points_input.poll()
        if bounds != self._bounds or points != self._points:
            self._rearrange((0.0,) * len(self._axes), bounds, points)
            self._follow_point()
        if place is not None:
            if place != self._pointer.place:
                self._hold(place)
            return
        if self.is_dragging:
            self._release()
        for axis in self._axes:
            axis.react()

    def snap(self) -> None:
        """Really land, unless it is held, so that a press finds it where it is drawn."""
        for axis in self._axes:
            axis.land()
        super().snap()

    def move_to(self, position: T) -> None:
        """Spring to `position`, or as near as the bounds allow, unless it is being dragged."""
        place = self._reader.row("position", position)
        self.react()  # The pointer may just have let go.
        if not self.is_dragging:
            self._spring_to(place)
            self._point_index = self._find_point()

    def move_by(self, offset: T) -> None:
        """Shift it by `offset` at once. A drag or a throw carries on from there.

        It takes new bounds and snap points in the same step, so call it just after zooming the
        content, or after adding to the start of it.
        """
        offsets = self._reader.row("offset", offset)
        for axis, distance in zip(self._axes, offsets, strict=True):
            finite("the position plus offset", axis.position + distance)
        bounds, points = self._bounds_input.poll(), self._points_input.poll()
        have_points_moved = points != self._points
        self._rearrange(offsets, bounds, points)
        index = self._find_point()
        if any(offsets) and (index is not None or not have_points_moved):
            self._point_index = index  # The shift has taken it to another point, or off its own.
        self._follow_point()

    @property
    def position(self) -> T:
        """Where to draw it."""
        return self._reader.value(self._position())

    @property
    def is_dragging(self) -> bool:
        """Whether the pointer is holding it."""
        return self._pointer.place is not None

    @property
    def destination(self) -> T:
        """Where it will come to rest. While it is held, where it would if it were let go now."""
        if not self.is_dragging:
            return self._reader.value(self._destination())
        reach = self._reach(self._velocity())
        return self._reader.value(self._point_for(reach) or self._within(reach))

    def _has_news(self) -> bool:
        return (
            self._pointer_input.poll() != self._pointer.place
            or self._bounds_input.poll() != self._bounds
            or self._points_input.poll() != self._points
        )

    def _hold(self, place: Row) -> None:
        self._pointer.move(place)
        self._point_index = None
        for axis, x in zip(self._axes, place, strict=True):
            axis.hold(x)

    def _release(self) -> None:
        velocity = self._velocity()
        point = self._point_for(self._reach(velocity))
        self._pointer.lift()
        for index, axis in enumerate(self._axes):
            axis.release(velocity[index], None if point is None else point[index])
        self._point_index = self._find_point()

    def _rearrange(self, offsets: Row, bounds: list[Limits], points: Points) -> None:
        self._bounds, self._points = bounds, points
        for axis, offset, limits in zip(self._axes, offsets, bounds, strict=True):
            axis.shift(offset, limits)

    def _follow_point(self) -> None:
        """Spring after the snap point that it was on, which may have moved or gone."""
        if self._point_index is None:
            self._point_index = self._find_point()
        elif self._points:
            self._point_index, point = self._points.follow(self._point_index)
            self._spring_to(point)

    def _find_point(self) -> Any:
        """The index of the snap point at its destination, if there is one."""
        if self.is_dragging or self._points is None:
            return None
        destination = self._destination()
        points = self._points.near(destination)
        found = [
            index
            for index, point in points.items()
            if all(map(math.isclose, self._within(point), destination))
        ]
        # Several points beyond a bound all rest on it. The one that is nearest stands for them.
        return min(found, key=lambda n: math.dist(points[n], destination), default=None)

    def _point_for(self, reach: Row) -> Row | None:
        """The snap point on which a throw settles, if it would have coasted to `reach`."""
        aim = self._position() if self._is_paging else reach
        points = self._points_near(aim)
        if self._is_paging:
            coast = reach[0] - aim[0]
            sides = either_side(aim, (coast,), points)
            if sides is not None and abs(coast) >= _PAGE_TURN * math.dist(*sides):
                return sides[1]
        return min(points, key=lambda point: math.dist(point, aim), default=None)

    def _points_near(self, place: Row) -> list[Row]:
        """Where it would rest for each snap point around `place`."""
        if self._points is None:
            return []
        return list(map(self._within, self._points.near(self._within(place)).values()))

    def _spring_to(self, place: Row) -> None:
        for axis, x in zip(self._axes, place, strict=True):
            axis.spring_to(x)

    def _velocity(self) -> Row:
        step = self._pointer.only_step
        is_slip = step is not None and not self._is_flick(step)
        return (None if is_slip else self._pointer.velocity) or (0.0,) * len(self._axes)

    def _is_flick(self, step: Row) -> bool:
        """Whether one step is a throw. Only snap points give a scale by which to tell."""
        position = self._position()
        sides = either_side(position, step, self._points_near(position))
        return sides is not None and math.hypot(*step) >= _PAGE_TURN * math.dist(*sides)

    def _position(self) -> Row:
        return tuple([axis.position for axis in self._axes])

    def _reach(self, velocity: Row) -> Row:
        return tuple(map(DragAxis.reach, self._axes, velocity))

    def _within(self, place: Row) -> Row:
        return tuple(map(DragAxis.within, self._axes, place))

    def _destination(self) -> Row:
        return tuple(axis.destination for axis in self._axes)


def _points_input(reader: InputReader[Any], listed: Any, gap: Any) -> PolledInput[Points]:
    if listed is not None and gap is not None:
        raise ValueError("snap_points and snap_every both say where it settles; pass only one")
    given, check = (listed, reader.snap_points) if gap is None else (gap, reader.snap_every)
    points = PolledInput(given, check)
    if not (given is None or callable(given) or points.poll()):
        raise ValueError(
            "snap_points is empty; pass at least one position, or None"
            if gap is None
            else f"snap_every is {show(gap)}; pass a gap above 0, or None"
        )
    return points


class _Options(TypedDict, total=False):
    bounds: Any
    snap_every: Any
    paging: bool
    give: float
    half_life_ms: float
    spring: Spring


# Positions are floats, even if `initial` is written with ints.
_XY: TypeAlias = tuple[float, float]
_XYZ: TypeAlias = tuple[float, float, float]


@overload
def create_drag_view_model(
    get_pointer: Callable[[], float | None],
    *,
    initial: float = ...,
    snap_points: SnapPoints[float] = ...,
    **options: Unpack[_Options],
) -> DragViewModel[float]: ...
@overload
def create_drag_view_model(
    get_pointer: Callable[[], _XY | None],
    *,
    initial: tuple[int, float] | tuple[float, int],
    snap_points: SnapPoints[_XY] = ...,
    **options: Unpack[_Options],
) -> DragViewModel[_XY]: ...
@overload
def create_drag_view_model(
    get_pointer: Callable[[], _XYZ | None],
    *,
    initial: tuple[int, int, int],
    snap_points: SnapPoints[_XYZ] = ...,
    **options: Unpack[_Options],
) -> DragViewModel[_XYZ]: ...
@overload
def create_drag_view_model(
    get_pointer: Callable[[], list[float] | None],
    *,
    initial: list[float],
    snap_points: SnapPoints[list[float]] = ...,
    **options: Unpack[_Options],
) -> DragViewModel[list[float]]: ...
@overload
def create_drag_view_model(
    get_pointer: Callable[[], T | None],
    *,
    initial: T,
    snap_points: SnapPoints[T] = ...,
    **options: Unpack[_Options],
) -> DragViewModel[T]: ...
def create_drag_view_model(
    get_pointer: Callable[[], Any],
    *,
    initial: Any = 0,
    bounds: Any = None,
    snap_points: SnapPoints[Any] = None,
    snap_every: Any = None,
    paging: bool = False,
    give: float = 0.35,
    half_life_ms: float = 200,
    spring: Spring = _SPRING,
) -> DragViewModel[Any]:
    """A position that follows a pointer, and coasts on when that lets go.

    `get_pointer` gives the pointer's coordinate while it is pressed, and None otherwise: a number
    or a vector, shaped as `initial`.

    A throw has the pointer's mean velocity over the last 80 ms, which then halves every
    `half_life_ms` milliseconds. One step alone is a throw only between snap points, if it covers a
    tenth of their gap. There is none if the pointer has stopped: its last place lasted over 100 ms,
    or over 50 ms at under half the speed before.

    `bounds` is `(low, high)`, one such pair for each axis, or a function that is polled for them.
    None leaves a side open, and a `high` below `low` counts as `low`, as when content is shorter
    than its window. Beyond a bound it follows the share `give` of the pointer's movement, and
    `spring` brings it back. With a `give` of 0 it never leaves the bounds.

    With `snap_points` it settles on the one nearest to where it would have stopped. They may be a
    function too, which may give none. If its point then moves, it springs after the point of that
    index, or after the last if the list has shrunk.

    `snap_every` puts a snap point at every multiple of a gap instead. It is a number, a gap for
    each axis, or a function that gives either. With `paging`, on one axis, a throw that would coast
    a tenth of the gap goes to the next point ahead, and any other release to the nearest.

    >>> finger = None
    >>> sheet = create_drag_view_model(lambda: finger, bounds=(0, 400), snap_points=[0, 200, 400])
    >>> for finger in (500, 510, 520, None):
    ...     sheet.update(20)
    >>> sheet.destination
    200.0
    """
    if not isinstance(spring, Spring):
        raise TypeError(f"spring must be a Spring, not {show(spring)}; pass one such as Spring()")
    paging, give, coast = flag("paging", paging), fraction("give", give), Smooth(half_life_ms)
    return DragViewModel(
        get_pointer, initial, bounds, snap_points, snap_every, paging, give, coast, spring
    )
