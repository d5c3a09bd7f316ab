# cython: binding=True, embedsignature=False
"""The per-frame work of `Follower`.

The compiled build includes this file, so keep chase.pxd in step with it.
"""

import math
from collections.abc import Callable
from enum import Enum, auto
from typing import Any

from .._checks import delta, non_negative
from .._motions.approach import Weights, checked_approach
from .._motions.flight import AT_START, Flight
from .._scene.part import CHANGED, COMPLETED, RESTING, RUNNING
from .._time import STARTED_MS, move_deadline
from .._values.codec import Point
from .._values.coords import are_equal, is_constant
from .snapping import snapped

# The compiled build turns these two into C doubles.
_INFINITY = math.inf
_STARTED_MS = STARTED_MS

_MAY_BE_CONSTANT = frozenset({int, str, tuple})


class Marker(Enum):
    NOTHING = auto()  # Unlike a plain object, it is still itself in a copy or a pickle.


TARGET_NAME = "the result of get_target"
NOTHING = Marker.NOTHING


class Chase(Flight):
    """Polls a target, and keeps the time along the flight towards it.

    `_elapsed` is negative during a delay, and infinite at rest. `_coords` is the present position.
    A `Point` is a pair of coordinates and the exact value that they came from. In the fast paths
    for floats, `x - x == 0.0` is a quick test that `x` is finite.
    """

    __slots__ = (
        "_approach",
        "_coords",
        "_deadline",
        "_delay",
        "_early_changes",
        "_elapsed",
        "_get_approach",
        "_get_target",
        "_is_unreported",
        "_polled",
        "_short_moves",
        "_shown",
        "_snapped_to",
        "_target",
        "_weights",
    )

    _approach: Any
    _coords: Any
    _deadline: float
    _delay: float | Callable[[], float]
    _early_changes: int  # How many changes of target in a row have cut a move short.
    _elapsed: float
    _get_approach: Any  # The function that gives the approach, if `_approach` is None.
    _get_target: Callable[[], Any]
    _is_unreported: bool  # A move of no length has landed, unknown to the loop.
    _polled: object  # The last target if it is immutable, so that seeing it again costs nothing.
    _short_moves: int  # How many moves in a row have been under a millisecond long.
    _shown: Point[Any] | None  # The exact value to show, or None to compute it from `_coords`.
    # What `snap()` shows until the next update. It is `()` while the source is being polled, since
    # a flag of its own for that would slow an update.
    _snapped_to: Point[Any] | tuple[()] | None
    _target: Point[Any]
    _weights: Weights

    def update(self, delta_ms: float) -> None:
        """Poll the target, react to it, then advance by `delta_ms` milliseconds."""
        if type(delta_ms) is not float or not ((step := delta_ms) >= 0.0 and step < _INFINITY):
            step = delta(delta_ms)
        get_target = self._get_target
        self._snapped_to = ()
        try:
            target = get_target()
        finally:
            self._snapped_to = None
        if target is not self._polled:
            self._react(target)
        if self._elapsed < _INFINITY:
            self._advance(step)

    @property
    def value(self) -> Any:
        """The value on show."""
        shown = self._shown
        if shown is not None:
            value = shown[1] if self._is_number else self._codec.exact(shown)
        elif self._is_number and type(coords := self._coords) is float and coords - coords == 0.0:
            value = coords
        else:
            value = self._codec.decode(self._coords, self._start, self._end)
        if not self._snapped_to:
            return value
        return snapped(self._codec.exact(self._snapped_to), value, self._codec.shape)

    def _poll(self) -> int:
        get_target = self._get_target
        self._snapped_to = ()
        try:
            target = get_target()
        finally:
            self._snapped_to = None
        has_changed = target is not self._polled and self._react(target)
        if has_changed:
            self._short_moves = self._short_moves + 1 if self._duration < 1.0 else 0
        if has_changed or self._is_unreported:
            self._is_unreported = False
            return CHANGED if has_changed else COMPLETED
        return RUNNING if self._elapsed < self._deadline else RESTING

    def _advance(self, ms: float) -> bool:
        elapsed = self._elapsed + ms
        if elapsed < self._deadline:
            if elapsed > _STARTED_MS and ms > 0.0:
                weights = self._weights = self._way._weights(elapsed, self._duration)
                # This is `_position` inlined for plain numbers, which saves a tenth of a frame.
                if self._is_number and weights[0] != 1.0:
                    coords, launch = self._end[0] + self._gap * weights[0], self._launch
                    self._coords = coords if launch is None else coords + launch * weights[1]
                else:
                    self._coords = self._position(weights)
                self._shown = None
            self._elapsed = elapsed
        else:
            self._rest()
        return False

    def _react(self, target: Any) -> bool:
        """Handle a result of the source, and return whether it is a new target."""
        is_new: bool
        if self._is_number and type(target) is float and (number := target) - number == 0.0:
            point, is_new, is_fixed = (target, target), self._target[0] != number, True
        elif self._codec.matches(target, self._target):
            if type(target) in _MAY_BE_CONSTANT and is_constant(target):
                self._polled = target
            return False
        else:
            point = self._codec.read(TARGET_NAME, target)
            is_new, is_fixed = not are_equal(point[0], self._target[0]), is_constant(target)
        if is_new:
            self._begin(self._coords, point, NOTHING, None)
        else:
            self._target = point
            if self._elapsed == _INFINITY:
                self._rest()
        self._polled = target if is_fixed else NOTHING
        return is_new

    def _begin(self, coords: Any, target: Point[Any], launch: Any, approach: Any) -> None:
        """Start a move from `coords` to `target`, or raise with nothing changed.

        `launch` is the starting velocity, or None for none. `NOTHING` means to carry on from the
        present state: start the delay if at rest, keep what is left of a delay, or keep a spring's
        velocity. `approach` is None to use the follower's own.
        """
        elapsed, wait_ms, early_changes = self._elapsed, 0.0, 0
        if approach is None:
            approach = self._approach
            if approach is None:
                approach = checked_approach("the result of approach", self._get_approach())
        if launch is NOTHING:
            launch = None
            if elapsed == _INFINITY:
                delay = self._delay
                wait_ms = (
                    non_negative("the result of delay_ms", delay()) if callable(delay) else delay
                )
            elif elapsed < 0.0:
                wait_ms = -elapsed
            elif approach._keeps_velocity:
                launch = self._velocity(elapsed, self._weights)
            elif approach._is_early(elapsed):
                # A curve that starts slowly never gets going if the target keeps changing, so the
                # third early change in a row switches to one that starts fast. Changes with no time
                # between them count as one.
                early_changes = self._early_changes + (elapsed > _STARTED_MS)
                if early_changes >= 3:
                    approach = approach._keeping_up()
        elif launch is not None:
            launch = approach._checked_launch(launch)
        duration = self._duration
        is_moving = self._aim(approach, coords, target, launch)
        self._target, self._early_changes = target, early_changes
        if not is_moving:
            self._rest()
            return
        # The deadline is slow to compute, and is the same unless the duration or the wait differs.
        if self._duration != duration or elapsed == _INFINITY or self._delay:
            self._deadline = move_deadline(wait_ms, self._duration)
            if -wait_ms >= self._deadline:  # A move of no length lands at once.
                self._rest()
                self._is_unreported = True
                return
        self._coords, self._weights, self._elapsed = self._start, AT_START, -wait_ms
        self._snapped_to = None

    def _rest(self) -> None:
        """Come to rest exactly on the target."""
        self._shown, self._coords = self._target, self._target[0]
        self._elapsed = self._deadline = _INFINITY
        self._snapped_to = None
