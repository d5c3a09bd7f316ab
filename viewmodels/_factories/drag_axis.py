"""One axis of something that is dragged and thrown."""

import math

from tweens import Follower, Smooth, Spring, Timer, Updatable

from .drag_inputs import Limits


class DragAxis:
    """It is held, coasting, or on a spring.

    Coasting is a `Smooth` move to where the throw would stop if there were no bounds. A timer runs
    out when that move crosses a bound, and the spring then takes over with the same velocity.
    """

    def __init__(self, position: float, coast: Smooth, spring: Spring, give: float) -> None:
        self._coast, self._spring, self._give = coast, spring, give
        self._low, self._high = -math.inf, math.inf
        self._target, self._is_coasting = position, False
        self._pointer: float | None = None  # Where the pointer is, while it holds this axis.
        self._grip = 0.0  # From the pointer to where it would put this axis if nothing resisted.
        self._follower = Follower(approach=spring, initial=position)
        self._until_bound = Timer(0)
        self.parts: list[Updatable] = [self._follower, self._until_bound]  # For its owner to add.

    def react(self) -> None:
        is_free_to_return = self._pointer is None and self._until_bound.is_expired
        if is_free_to_return and self._target != self.destination:
            if self._is_coasting and not self._give:
                self._put(self.destination)
            else:
                self.spring_to(self.destination)

    def land(self) -> None:
        if self._pointer is None:
            self._put(self.destination)

    def hold(self, pointer: float) -> None:
        if self._pointer is None:
            self._put(self.position)
            self._take_grip(pointer)
        else:
            unresisted = pointer + self._grip
            edge = self.within(unresisted)
            self._target = edge + (unresisted - edge) * self._give
            self._pointer = pointer

    def release(self, velocity: float, snap_point: float | None) -> None:
        """Let go, with the pointer's velocity, to coast or to settle on `snap_point`."""
        self._put(self.position)
        self._pointer = None
        position, reach = self.position, self.reach(velocity)
        edge = self.within(position)
        would_stay_outside = position != edge and self.within(reach) == edge
        if snap_point is None and not would_stay_outside:
            self._coast_to(reach)
        else:
            self.spring_to(edge if snap_point is None else snap_point)
            own_velocity = velocity if position == edge else velocity * self._give
            self._follower.jump_to(position, own_velocity)

    def spring_to(self, position: float) -> None:
        self._target, self._is_coasting = self.within(position), False
        self._follower.move_to(self._target, self._spring)
        self._until_bound.finish()

    def shift(self, offset: float, limits: Limits) -> None:
        """Move by `offset` at once, along with the grip or the move, and take new bounds."""
        if not offset and limits == (self._low, self._high):
            return
        position, velocity = self.position + offset, self._follower.velocity
        self._low, self._high = limits
        if not self._give:
            position = self.within(position)
        has_jumped = position != self._follower.value
        if self._pointer is not None:
            self._put(position)
            self._take_grip(self._pointer)
        elif self._is_coasting:
            if has_jumped:
                self._follower.jump_to(position)
            self._coast_to(self._target + offset)
        else:
            self.spring_to(self._target + offset)
            if has_jumped:
                self._follower.jump_to(position, velocity)
        self.react()

    def reach(self, velocity: float) -> float:
        """Where a throw would stop, if there were no bounds."""
        return self.position + velocity * self._coast.half_life_ms / 1000.0 / math.log(2.0)

    def within(self, position: float) -> float:
        low, high = self._low, self._high
        return low if position < low else high if position > high else position

    @property
    def position(self) -> float:
        # While it is held, the follower rests where the press found it.
        position = self._follower.value if self._pointer is None else self._target
        # With no give, a spring that overshoots a snap point must not carry it past a bound.
        return position if self._give else self.within(position)

    @property
    def destination(self) -> float:
        return self.within(self._target)

    def _put(self, position: float) -> None:
        self._target, self._is_coasting = position, False
        self._follower.jump_to(position)
        self._until_bound.finish()

    def _take_grip(self, pointer: float) -> None:
        """Choose the grip with which `pointer` holds it just where it is."""
        edge = self.within(self.position)
        beyond = (self.position - edge) / self._give if self._give else 0.0
        self._pointer, self._grip = pointer, edge + beyond - pointer

    def _coast_to(self, reach: float) -> None:
        self._target, self._is_coasting = reach, True
        self._follower.move_to(reach, self._coast)
        gap = reach - self.position
        share_beyond = (reach - self.destination) / gap if gap else 0.0
        # After ten half-lives the coast is landing, and is within a thousandth of the bound.
        half_lives = min(-math.log2(share_beyond), 10.0) if 0.0 < share_beyond < 1.0 else 0.0
        self._until_bound.restart(half_lives * self._coast.half_life_ms)
