"""`Move`: what `Moves.to` returns."""

import math
from collections.abc import Iterator

from .._motions.approach import Approach
from .._scene.agenda import Key
from .._scene.handle import Handle
from .._scene.part import Part
from .._time import Stopwatch
from .track import Track
from .writing import MoveClock


class MoveOwner(Part):
    """What a move needs from the `Mover`, which imports it and so cannot be imported here."""

    __slots__ = ("clock",)

    clock: Stopwatch

    def finish_move(self, move: "Move") -> None:
        raise NotImplementedError

    def before(self, move: "Move") -> Iterator["Move"]:
        """The earlier moves that have any of this one's attributes."""
        raise NotImplementedError


class Move(MoveClock, Handle):  # type: ignore[misc]
    """The attributes of one thing on their way to their targets. A script can wait for it."""

    __slots__ = ("_has_started", "_is_intact", "_key", "_owner", "_waiters")

    _SHOWN = ("is_active", "has_arrived")

    _owner: MoveOwner
    _tracks: tuple[Track, ...]

    def __init__(
        self,
        owner: MoveOwner,
        tracks: tuple[Track, ...],
        approach: Approach,
        duration_ms: float | None,
    ) -> None:
        Handle.__init__(self, owner)
        MoveClock.__init__(self, tracks, approach, duration_ms)
        self._has_started = False
        self._is_intact = True  # None of it has been taken over or stopped.
        # Its start or its end in the owner's agenda, until it is over.
        self._key: Key | None = None

    def finish(self) -> None:
        """Write the targets now, even if its delay is not over."""
        self._owner.finish_move(self)

    def ms_until_event(self) -> float:
        """The milliseconds until it starts, or else until it ends, or `inf` if it is over."""
        return math.inf if self._key is None else self._owner.clock.until(self._key[0])

    @property
    def is_active(self) -> bool:
        """Whether it is moving, or waiting for its delay."""
        return self._key is not None

    @property
    def has_arrived(self) -> bool:
        """Whether it has reached its targets. It stays false if any was taken over or stopped."""
        return self._is_intact and self._key is None

    def _is_awaited(self) -> bool:
        # By starting, it may end an earlier move.
        return bool(self._waiters) or any(move._waiters for move in self._owner.before(self))

    def _time_left(self) -> tuple[bool, float]:
        return self._has_started, self.ms_until_event()
