"""`PhaseMachine`: one phase at a time, and how far through it."""

import math
from collections.abc import Callable, Hashable, Mapping
from typing import Generic, TypeVar

from easing._checks import fraction, function

from .._checks import delta, non_negative
from .._scene.part import COMPLETED, RUNNING, Part
from .._time import Stopwatch, checked_time, deadline
from .phase import Phase, PhaseNode, build_nodes, find_node

P = TypeVar("P", bound=Hashable)

_MAX_TRANSITIONS = 100_000
_MAX_TO_FINISH = 1000


class PhaseMachine(Part, Generic[P]):
    """Moves through named phases, carrying leftover time from each into the next.

    Names are strings or enum members. `on_enter` is called with each phase that is entered after
    construction. At a boundary the order is `then()`, `on_enter`, the new phase's duration. If one
    of those raises, that transition is undone. `elapsed_ms` restores a saved machine that far into
    `initial`, and calls nothing but that phase's duration function.

    >>> door = PhaseMachine(
    ...     {"shut": Phase(), "opening": Phase(300, then="open"), "open": Phase(1000, then="shut")},
    ...     initial="shut",
    ... )
    >>> door.go("opening")
    >>> door.update(550)
    >>> door
    PhaseMachine(phase='open', progress=0.25)
    """

    __slots__ = (
        "_clock",
        "_has_callbacks",
        "_is_removed",
        "_node",
        "_nodes",
        "_on_enter",
        "_requests",
    )

    _SHOWN = ("phase", "progress")

    def __init__(
        self,
        phases: Mapping[P, Phase[P]],
        initial: P,
        on_enter: Callable[[P], object] | None = None,
        *,
        elapsed_ms: float = 0,
    ) -> None:
        self._nodes = build_nodes(phases)
        self._node = find_node(self._nodes, "initial", initial)
        if on_enter is not None:
            function("on_enter", on_enter, "lambda phase: ...")
        self._on_enter = on_enter
        self._is_removed = False
        self._has_callbacks = on_enter is not None or any(
            node.get_successor or node.get_duration for node in self._nodes.values()
        )
        self._clock = Stopwatch(checked_time("elapsed_ms", non_negative("elapsed_ms", elapsed_ms)))
        # The phases that callbacks have asked for by `go()`. It is None except during a transition.
        self._requests: list[tuple[PhaseNode, float]] | None = None
        self._node.times_entered = 1
        _update_duration(self._node)

    def update(self, delta_ms: float) -> None:
        """Advance by `delta_ms` milliseconds, through every phase that ends on the way."""
        if type(delta_ms) is not float or not 0.0 <= delta_ms < math.inf:
            delta_ms = delta(delta_ms)
        if self._requests is not None:
            raise RuntimeError("update() was called from the machine's own callback; use go()")
        node, clock = self._node, self._clock
        elapsed = clock.ms + (delta_ms + clock.lost) if delta_ms else clock.ms
        if elapsed < node.ends_at:
            clock.add(delta_ms)
            return
        if node.successor is not None and self._on_enter is None:
            # A fast path for the usual case: one boundary is crossed, and there is no callback.
            after, left = self._nodes[node.successor], elapsed - node.duration
            if left < after.ends_at and after.ends_at > 0.0 and after.get_duration is None:
                self._node = after
                after.times_entered += 1
                clock.start_over(left, node.slack)
                return
        self._run(checked_time("the time in this phase", elapsed))

    def go(self, phase: P, progress: float = 0.0) -> None:
        """Enter `phase` now, `progress` of the way through it, even if it is the current one.

        From one of the machine's own callbacks, it takes effect when that callback returns.
        """
        request = find_node(self._nodes, "phase", phase), fraction("progress", progress)
        if self._requests is not None:
            self._requests.append(request)
            return
        self._requests = [request]
        try:
            self._serve_requests(0)
        finally:
            self._requests = None

    def finish(self) -> None:
        """Pass through the timed phases, calling `on_enter`, up to one that waits.

        A cycle with no way out has no rest, so a machine that reaches one keeps running there.
        Where `then` functions choose the way, it stops looking after 1,000 transitions.
        """
        for _ in range(_MAX_TO_FINISH + len(self._nodes)):
            if not self.is_active or self._node.is_on_cycle:
                return
            self.update(max(0.0, self._node.duration - self._clock.ms))

    def ms_until_event(self) -> float:
        """The milliseconds until the current phase ends, or `inf` while it waits."""
        duration = self._node.duration
        return self._clock.until(duration) if duration < math.inf and self.is_active else math.inf

    def times_entered(self, phase: P) -> int:
        """How often `phase` has been entered. The initial phase starts at 1."""
        return find_node(self._nodes, "phase", phase).times_entered

    @property
    def phase(self) -> P:
        """The current phase."""
        return self._node.name  # type: ignore[no-any-return]

    @property
    def progress(self) -> float:
        """How far through the current phase it is, from 0 to 1. It is 0 in an open-ended one."""
        elapsed, duration = self._clock.ms, self._node.duration
        return 1.0 if elapsed >= deadline(duration) else elapsed / duration

    @property
    def elapsed_ms(self) -> float:
        """The milliseconds spent in the current phase. It counts on while the machine waits."""
        return self._clock.ms

    @property
    def remaining_ms(self) -> float:
        """The milliseconds that are left of the current phase: `inf` if it waits for `go()`."""
        return 0.0 if self.progress == 1.0 else self._node.duration - self._clock.ms

    @property
    def is_active(self) -> bool:
        """Whether time alone would still change the phase or its progress."""
        node = self._node
        if node.ends_at < math.inf:
            return True
        # No phase follows this one, but its progress still runs if it has a duration.
        return node.duration < math.inf and self._clock.ms < deadline(node.duration)

    def _poll(self) -> int:
        if self._clock.ms < self._node.ends_at or self._requests is not None:
            return RUNNING  # A waiting machine needs time too, as `elapsed_ms` counts on.
        self._run(checked_time("the time in this phase", self._clock.ms))
        return COMPLETED

    def _advance(self, ms: float) -> bool:
        if self._clock.add(ms) < self._node.ends_at:
            return False
        # Callbacks may read other parts, so a machine that has any waits for `_after_advance`.
        if not self._has_callbacks:
            self._poll()
        return self._has_callbacks

    def _after_advance(self) -> None:
        self._poll()

    def _is_busy(self) -> bool:
        return self.is_active and not self._node.is_on_cycle

    def _time_left(self) -> tuple[Hashable, float]:
        return self.phase, self.remaining_ms

    def _run(self, elapsed: float) -> None:
        """Cross every boundary up to `elapsed`, counted from the start of the current phase."""
        remaining, transitions = Stopwatch(elapsed), 0
        self._requests = []
        try:
            while remaining.ms >= (node := self._node).ends_at:
                if remaining.add(-node.duration) <= node.slack:
                    remaining.start_over(remaining.ms + remaining.lost, node.slack)
                if node.get_successor is None and self._on_enter is None:
                    after = self._nodes[node.successor]
                    if after.get_duration is None:
                        self._node = after
                        after.times_entered += 1
                        self._clock.set(0.0)
                        self._skip_laps(remaining)
                        continue
                transitions = self._leave(node, transitions)
                remaining.add(self._clock.ms)  # A callback's go() may have named a progress.
            self._clock.ms, self._clock.lost = remaining.ms, remaining.lost
        finally:
            self._requests = None

    def _skip_laps(self, remaining: Stopwatch) -> None:
        """On a cycle of fixed phases, count the whole laps by division instead of running them."""
        node = self._node
        if remaining.ms >= node.lap_ms:
            laps = remaining.wrap(node.lap_ms)
            node.times_entered += laps
            while (node := self._nodes[node.successor]) is not self._node:
                node.times_entered += laps

    def _leave(self, node: PhaseNode, transitions: int) -> int:
        """Enter the phase that follows `node`, and return the new count of transitions."""
        assert self._requests is not None
        successor, before_ms = node.successor, self._clock.ms
        if node.get_successor is not None:
            self._clock.set(node.duration)  # So that `then` sees progress 1 at any frame rate.
            try:
                successor = node.get_successor()
            finally:
                self._clock.set(before_ms)
        # If `then` called `go()`, that takes the place of the successor.
        if not self._requests:
            self._requests.append(
                (find_node(self._nodes, f"`then` of {node.name!r}", successor), 0.0)
            )
        return self._serve_requests(transitions)

    def _serve_requests(self, transitions: int) -> int:
        """Enter each requested phase in turn, and return the new count of such transitions."""
        assert self._requests is not None
        for node, progress in self._requests:  # Callbacks may lengthen the list.
            transitions += 1
            if transitions > _MAX_TRANSITIONS:
                raise RuntimeError(
                    f"the machine made over {_MAX_TRANSITIONS:,} transitions in one call; "
                    "give its cycle a longer duration_ms or a way out, or pass a smaller delta_ms"
                )
            self._enter(node, progress)
        self._requests.clear()
        return transitions

    def _enter(self, node: PhaseNode, progress: float) -> None:
        """Enter one phase and run its callbacks. If one raises, undo the transition."""
        before, before_ms = self._node, self._clock.ms
        self._node = node
        node.times_entered += 1
        self._clock.set(_elapsed_at(node, progress))
        try:
            if self._on_enter is not None:
                self._on_enter(node.name)
            _update_duration(node)
        except BaseException:
            self._node = before
            node.times_entered -= 1
            self._clock.set(before_ms)
            raise
        self._clock.set(_elapsed_at(node, progress))  # Again, as the duration may have changed.


def _update_duration(node: PhaseNode) -> None:
    if node.get_duration is not None:
        node.set_duration(non_negative(f"duration_ms of {node.name!r}", node.get_duration()))


def _elapsed_at(node: PhaseNode, progress: float) -> float:
    return progress * node.duration if node.duration < math.inf else 0.0
