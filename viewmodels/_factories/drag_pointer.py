"""How fast a pointer was moving, at any frame rate."""

from collections import deque

from tweens import Phase, PhaseMachine, Timer, inverse_lerp, lerp

from .._view_model import ViewModel

Row = tuple[float, ...]

_WINDOW_MS = 80.0


class Pointer(ViewModel):
    """Notes each change, and not each frame: a mouse may report less often than frames come."""

    def __init__(self) -> None:
        super().__init__()
        self._clock = self.add_part(PhaseMachine({"on": Phase()}, "on"))
        self._freshness = self.add_part(Timer(_WINDOW_MS + 1e-3))  # 80 ms is not yet too old.
        self._changes: deque[tuple[float, Row]] = deque()
        self.lift()

    def move(self, place: Row) -> None:
        now, changes = self._clock.elapsed_ms, self._changes
        if changes:  # It is moving, so a host that sleeps when idle must keep time running.
            self._freshness.restart()
        if changes and now - changes[-1][0] > self._freshness.duration_ms:
            changes.clear()
        elif changes and now - changes[-1][0] < 1e-3:
            changes.pop()
        changes.append((now, place))
        while len(changes) > 2 and changes[1][0] <= now - _WINDOW_MS:
            changes.popleft()

    def lift(self) -> None:
        self._changes.clear()
        self._freshness.finish()

    @property
    def velocity(self) -> Row | None:
        """Per second, over the 80 ms up to the last change. None if the pointer has stopped."""
        if self._freshness.is_expired or len(self._changes) < 2:
            return None
        (first_ms, first), (second_ms, second) = self._changes[0], self._changes[1]
        last_ms, last = self._changes[-1]
        from_ms = max(first_ms, last_ms - _WINDOW_MS)
        start = lerp(first, second, inverse_lerp(first_ms, second_ms, from_ms))
        return tuple(
            1000.0 * (b - a) / (last_ms - from_ms) for a, b in zip(start, last, strict=True)
        )
