"""One axis of something that is dragged and thrown."""

import math

from tweens import Approach, Follower, Smooth, Spring, Timer

from .._view_model import ViewModel

_GIVE = 0.35  # Beyond a bound, the share of the pointer's movement that it follows.


class Axis(ViewModel):
    """Coasting is a `Smooth` move to where it would stop, and a spring takes over at a bound."""

    def __init__(self, position: float, coast: Smooth, spring: Spring) -> None:
        super().__init__()
        self._coast, self._spring = coast, spring
        self._low, self._high = -math.inf, math.inf
        self._target, self._is_coasting = position, False
        self._grip: float | None = None  # From the pointer to the position, while it is held.
        self._follower = self.add_part(Follower(self._get_target, self._get_approach))
        self._to_bound = self.add_part(Timer(0))

    def react(self) -> None:
        is_at_bound = self._to_bound.is_expired or not self._is_coasting
        if self._grip is None and is_at_bound and self._target != self.destination:
            self._target, self._is_coasting = self.destination, False

    def snap(self) -> None:
        self.finish()  # The time to the bound is movement, not waiting.

    def bound(self, low: float, high: float) -> bool:
        """Return whether they are new. What is held stays put, and the rest springs back."""
        if (low, high) == (self._low, self._high):
            return False
        free = self._unresisted(self.position)
        self._low, self._high = low, high
        if self._grip is not None:
            self._grip += self._unresisted(self.position) - free
        elif self._is_coasting:
            self._time_the_bound()
        return True

    def hold(self, pointer: float) -> None:
        if self._grip is None:
            self._grip = self._unresisted(self.position) - pointer
            position = self.position
        else:
            free = pointer + self._grip
            position = self.within(free) + (free - self.within(free)) * _GIVE
        self._target, self._is_coasting = position, False
        self._follower.finish()
        self._to_bound.finish()

    def reach(self, velocity: float) -> float:
        """Where a throw would stop, if there were no bounds."""
        return self.position + velocity * self._coast.half_life_ms / 1000.0 / math.log(2.0)

    def release(self, velocity: float, snap_point: float | None) -> None:
        """Let go. `velocity` is the pointer's."""
        position, reach, self._grip = self.position, self.reach(velocity), None
        edge = self.within(position)
        is_stranded = position != edge and self.within(reach) == edge
        if snap_point is None and not is_stranded:
            self._target, self._is_coasting = reach, True
            self._time_the_bound()
        else:
            self.go(edge if snap_point is None else snap_point)
            self._follower.update(0)
            self._follower.jump_to(position, velocity * (1.0 if position == edge else _GIVE))

    def go(self, position: float) -> None:
        self._target, self._is_coasting = self.within(position), False
        self._to_bound.finish()

    def within(self, position: float) -> float:
        return min(max(position, self._low), self._high)

    @property
    def position(self) -> float:
        return self._follower.value

    @property
    def destination(self) -> float:
        return self.within(self._target)

    def _time_the_bound(self) -> None:
        gap = self._target - self.position
        left = (self._target - self.destination) / gap if gap else 0.0
        # Past ten half-lives it is landing, and within a thousandth of the bound.
        half_lives = min(-math.log2(left), 10.0) if 0.0 < left < 1.0 else 0.0
        self._to_bound.restart(half_lives * self._coast.half_life_ms)

    def _unresisted(self, position: float) -> float:
        return self.within(position) + (position - self.within(position)) / _GIVE

    def _get_target(self) -> float:
        return self._target

    def _get_approach(self) -> Approach:
        return self._coast if self._is_coasting else self._spring
