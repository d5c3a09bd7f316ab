# cython: binding=True, embedsignature=False
"""The move of an approach, in coordinates. Hot: the compiled build includes it."""

import math
from typing import Any

from .._time import TOLERANCE_MS, checked_time
from .._values.codec import NUMBER, Codec, Point
from .._values.coords import Coords, along, are_equal, difference, is_finite, is_flat
from .approach import Approach, Weights

_INFINITY = math.inf
_TOLERANCE_MS = TOLERANCE_MS

AT_START = 1.0, 0.0


class Flight:
    """From `_start` to `_end`. The gap between them shrinks as the approach's weights say.

    `Follower` and `approach.move` both run on it. Plain floats have a branch of their own in each
    method, as the general helpers would cost more than the arithmetic.
    """

    __slots__ = ("_codec", "_duration", "_end", "_gap", "_is_number", "_launch", "_start", "_way")

    _codec: Codec[Any]
    _duration: float
    _end: Point[Any]
    _gap: Any
    _is_number: bool  # The codec is that of plain numbers, whose coordinates are their values.
    _launch: Any  # The velocity with which the move began, or None.
    _start: Any
    _way: Approach

    def _use(self, codec: Codec[Any]) -> None:
        self._codec, self._is_number = codec, codec is NUMBER

    def _aim(self, approach: Approach, start: Any, end: Point[Any], launch: Any) -> bool:
        """Plan a move, or raise with nothing changed. False says that there is nowhere to go."""
        if self._is_number and type(start) is float and (size := start - end[0]) - size == 0.0:
            gap: Any = size
            launch = launch if launch and launch - launch == 0.0 else None
            is_moving, distance = size != 0.0 or launch is not None, size if size > 0.0 else -size
        else:
            geometry = self._codec.geometry
            if is_flat(launch):
                launch = launch if 0.0 < math.hypot(*launch) < _INFINITY else None
            elif launch is not None and (not is_finite(launch) or are_equal(launch, launch * 0.0)):
                launch = None
            if not geometry.is_flat:
                start, goal, launch = geometry.align(start, end[0], launch)
                end = goal, end[1]
            gap = difference("to the target", start, end[0])
            is_moving = launch is not None or not are_equal(start, end[0])
            distance = geometry.distance(gap) if approach._needs_distance else 0.0
        if launch is not None:
            duration = approach._thrown_ms
        else:
            duration = approach._time_to_rest(distance) if is_moving else 0.0
        if duration > 1e299:
            checked_time("the move", duration)
        self._way, self._start, self._end = approach, start, end
        self._gap, self._launch, self._duration = gap, launch, duration
        return is_moving

    def _position(self, weights: Weights) -> Coords:
        of_gap, of_launch = weights
        launch = self._launch
        if of_gap == 1.0 and of_launch == 0.0:
            return self._start  # type: ignore[no-any-return]
        if self._is_number and launch is None:
            return self._end[0] + self._gap * of_gap  # type: ignore[no-any-return]
        coords = along(self._end[0], self._gap, of_gap)
        return coords if launch is None else along(coords, launch, of_launch)  # type: ignore[no-any-return]

    def _velocity(self, time_ms: float, weights: Weights) -> Any:
        if self._duration < _TOLERANCE_MS:
            return None
        of_gap, of_launch = self._way._rates(time_ms, self._duration, weights)
        launch = self._launch
        if launch is None:
            return self._gap * of_gap
        if self._is_number:
            gap, speed = self._gap, launch
            return gap * of_gap + speed * of_launch
        return along(self._gap * of_gap, launch, of_launch)
