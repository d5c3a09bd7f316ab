"""One move of an approach, in coordinates. `Follower` and `approach.move` both run on it."""

from typing import Any

from easing._shared.recipes import Immutable

from .._core.time import TOLERANCE_MS, checked_time, deadline
from .._values.codec import Codec, Point
from .._values.coords import Coords, along, are_equal, difference, is_finite
from .approach import Approach, Weights

AT_START = 1.0, 0.0


class Flight(Immutable):
    """From `start` to `end`, leaving at `launch` if the approach keeps a velocity."""

    __slots__ = ("approach", "deadline", "duration", "end", "gap", "is_still", "launch", "start")

    def __init__(
        self,
        approach: Approach,
        codec: Codec[Any],
        start: Coords,
        end: Point[Coords],
        launch: Coords | None,
    ) -> None:
        geometry = codec.geometry
        if launch is not None and not (approach._keeps_velocity and is_finite(launch)):
            launch = None
        if not geometry.is_flat:
            start, goal, launch = geometry.align(start, end[0], launch)
            end = goal, end[1]
        if launch is not None and are_equal(launch, launch * 0.0):
            launch = None
        self.approach, self.start, self.end, self.launch = approach, start, end, launch
        self.gap = difference("to the target", start, end[0])
        self.is_still = launch is None and are_equal(start, end[0])
        distance = geometry.distance(self.gap) if approach._needs_distance else 0.0
        duration = 0.0 if self.is_still else approach._time_to_rest(distance, launch is not None)
        self.duration, self.deadline = checked_time("the move", duration), deadline(duration)

    def coords(self, weights: Weights) -> Any:
        if weights == AT_START:
            return self.start
        coords = along(self.end[0], self.gap, weights[0])
        return coords if self.launch is None else along(coords, self.launch, weights[1])

    def velocity(self, time_ms: float, weights: Weights) -> Coords:
        if self.duration < TOLERANCE_MS:
            return self.gap * 0.0
        of_gap, of_launch = self.approach._rates(time_ms, self.duration, weights)
        velocity = self.gap * of_gap
        return velocity if self.launch is None else along(velocity, self.launch, of_launch)
