"""`Script`: steps that wait for each other, written as a generator."""

import math
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Generic, Self

from easing._checks import function, show
from easing._recipes import name_of

from .._checks import delta, flag
from .._objects.reprs import without_sources
from .._polling.log_reader import LogReader
from .._scene.loop import loop_of
from .._scene.part import RESTING, RUNNING, Part, ScriptBase, Tree
from .._scene.protocols import Updatable
from .._scene.sources import ask_once
from .._scene.warn import warn
from .._type_variables import Parameters
from .performance import Performances, Steps
from .skip_allowance import SkipAllowance
from .stall_detector import StallDetector
from .waits import is_outside

Arguments = tuple[tuple[Any, ...], dict[str, Any]]


class Script(ScriptBase, Generic[Parameters]):
    """Plays performances one after another. `perform` is a generator function.

    Each `play(*args)` queues `perform(*args)`, and so does each event added to the `EventLog` that
    `get_events` gives. A step yields what to wait for: milliseconds, a part while it is busy, a
    function until it is true, a generator until it ends, or a list of those, which run side by
    side. The script never advances a part. That is for the part's owner, best a `ViewModel`, in
    which every wait ends on time.

    With `overlap`, each performance starts at once, beside the others.

    A `perform` that has no `yield` waits for nothing. It may return None or a driver, which is
    ignored, and anything else is an error.

    `get_events` may also give a plain sequence, which must only grow, be seen empty, or give way to
    wholly other objects. An exception in a step ends that performance, and no other.

    >>> def perform(name):
    ...     print(name, "winds up")
    ...     yield 300
    ...     print(name, "strikes")
    >>> from tweens import EventLog
    >>> log = EventLog()
    >>> script = Script(perform, lambda: log)
    >>> log += ["Ada", "Bo"]
    >>> script.update(400)
    Ada winds up
    Ada strikes
    Bo winds up
    """

    __slots__ = (
        "_allowance",
        "_is_checking_waits",
        "_is_removed",
        "_is_stepping",
        "_log",
        "_overlaps",
        "_perform",
        "_performances",
        "_queue",
        "_stall_detector",
    )

    _SHOWN = ("is_playing",)
    _BORROWED = ("_queue",)

    def __init__(
        self,
        perform: Callable[Parameters, Iterable[Any] | Updatable | None],
        get_events: Callable[[], Sequence[Any]] | None = None,
        *,
        overlap: bool = False,
    ) -> None:
        self._overlaps = flag("overlap", overlap)
        self._perform = function("perform", perform, "self.perform")
        self._log = None if get_events is None else LogReader(get_events)
        self._queue: deque[Arguments] = deque()
        self._performances, self._stall_detector = Performances(self), StallDetector()
        self._is_removed = False
        self._own_loop = self._tree = None
        self._step_count = 0
        self._allowance: SkipAllowance | None = None  # It is set only during a skip.
        # True while a step runs. The step may update or finish the scene, and the generator must
        # not be resumed from within itself.
        self._is_stepping = False
        # True while it asks whether the parts that it waits for are busy. One of those may be the
        # view model that holds this script, so the script must not count itself as busy meanwhile.
        self._is_checking_waits = False

    def play(self, *args: Parameters.args, **options: Parameters.kwargs) -> Self:
        """Queue `perform(*args, **options)`. It starts in an update, when its turn comes.

        It returns the script, for another to yield.
        """
        self._poll()  # Events that are already in the log go first.
        self._queue.append((args, options))
        return self

    def update(self, delta_ms: float) -> None:
        """Poll the events, then run every step that comes due in `delta_ms` milliseconds."""
        delta_ms = delta(delta_ms)
        if self._can_step() and self._poll():
            loop_of(self).run_frame(delta_ms)

    def finish(self) -> None:
        """Run every remaining step now. Pauses are skipped, and awaited parts are finished.

        The cues of those parts are counted. It stays at a condition that is false, and warns if it
        has to leave an endless performance playing. To skip a whole scene as it would be watched,
        finish its view model.
        """
        with self._limit_steps():
            while self._can_step():
                self._set_removed(False)  # A loop does not run a root that counts as removed.
                loop_of(self).poll()
                if not (self._can_step() and self._skip_a_wait()):
                    return

    def cancel(self) -> None:
        """Drop what it is performing, whose generators are closed, and all that is queued."""
        self._poll()  # Take in the events that are already in the log, to drop them too.
        self._queue.clear()
        self._end()

    def ms_until_event(self) -> float:
        """The milliseconds until the next event of what it waits for, or else `inf`."""
        if not self._performances.branches or self._is_checking_waits:
            return 0.0 if self._is_busy() else math.inf
        own_ms = self._ms_until_cut(False)
        with self._checking_waits():
            return min([own_ms, *(part.ms_until_event() for part in self._awaited())])

    @property
    def is_playing(self) -> bool:
        """True from the moment that anything is queued or logged until the last step ends."""
        return self._has_work() or ask_once(self, self._has_news)

    @property
    def is_active(self) -> bool:
        """Whether an update would take it further: not while it waits on a false condition."""
        if not self._performances.branches or self._is_checking_waits:
            return not self._is_checking_waits and self.is_playing
        with self._checking_waits():
            if any(branch.wait.is_active() for branch in self._performances.branches):
                return True
        return self._overlaps and (bool(self._queue) or ask_once(self, self._has_news))

    def __getstate__(self) -> dict[str, Any]:
        if self._performances.branches:
            raise TypeError(
                "a running Script cannot be copied or saved, as a generator cannot; finish() it "
                "first, and keep game logic in a PhaseMachine"
            )
        self._poll()  # Queue the events logged so far, so that the copy plays them too.
        return super().__getstate__() | {
            "_own_loop": None,
            "_tree": None,
            "_stall_detector": StallDetector(),
        }

    def _poll(self) -> int:
        if self._log is not None and (events := self._log.take()):
            self._queue.extend([((event,), {}) for event in events])
        return RUNNING if self._performances.branches or self._queue else RESTING

    def _advance(self, ms: float) -> bool:
        self._performances.clock.add(ms)
        return True  # Ask for a poll, as a condition may have become true.

    def _end_frame(self, tree: Tree) -> None:
        if self._performances.outside:
            self._stall_detector.end_frame(self._performances, tree)

    def _ms_until_cut(self, may_merge: bool) -> float:
        """The time until its first pause ends. Awaited parts report their events themselves."""
        if not self._can_step():
            return math.inf
        if self._can_begin():
            return 0.0
        return self._performances.ms_until_step()

    def _is_busy(self) -> bool:
        return not self._is_checking_waits and self._has_work()

    def _is_running(self) -> bool:
        return self._has_work() and without_sources(lambda: self.is_active)

    def _has_work(self) -> bool:
        return bool(self._performances.branches or self._queue)

    def _has_news(self) -> bool:
        return self._log is not None and self._log.has_news()

    def _can_step(self) -> bool:
        is_halted = self._allowance is not None and self._allowance.is_spent
        return not (is_halted or self._is_stepping or self._is_checking_waits)

    def _can_begin(self) -> bool:
        return bool(self._queue) and (self._overlaps or not self._performances.branches)

    def _step(self, tree: Tree, is_whole: bool) -> bool:
        performances = self._performances
        if not (self._queue or performances.may_step()) or not self._can_step():
            return False
        while self._queue and self._can_begin():
            self._begin()
        try:
            self._is_checking_waits = True
            branch = performances.next_ready(tree, is_whole)
            if branch is None:
                return False
            self._is_checking_waits, self._is_stepping = False, True
            performances.resume(branch)
        finally:
            self._is_checking_waits = self._is_stepping = False
        self._step_count += 1
        if self._allowance is not None:
            self._allowance.count_step(branch, has_ended=branch not in performances.branches)
        return True

    def _begin(self) -> None:
        """Start the first performance in the queue."""
        self._performances.begin(_steps_of(self._perform, self._queue.popleft()))
        if self._allowance is not None:
            self._allowance.count_performance()

    def _awaited(self) -> list[Part]:
        return [part for wait in self._performances.part_waits() for part in wait.parts]

    def _awaited_last(self) -> list[Part]:
        return [wait.last() for wait in self._performances.part_waits()]

    def _awaited_outside(self, tree: Tree) -> list[Part]:
        branches = self._performances.outside
        return [part for each in branches for part in each.wait.parts if is_outside(part, tree)]

    @contextmanager
    def _limit_steps(self) -> Iterator[None]:
        self._poll()
        outer = self._allowance  # A skip that starts within another shares its allowance.
        allowance = self._allowance = outer or SkipAllowance(len(self._queue))
        try:
            yield
        finally:
            self._allowance = outer
        if outer is None and allowance.is_spent and self._has_work():
            name = allowance.last_branch and allowance.last_branch.name()
            warn(
                f"finish() gave up on the script of {name or name_of(self._perform)}, which seems "
                "endless, and has left it playing; if it is meant to go on for ever, add it with "
                "background=True, and otherwise call finish() again"
            )

    @contextmanager
    def _checking_waits(self) -> Iterator[None]:
        self._is_checking_waits = True
        try:
            yield
        finally:
            self._is_checking_waits = False

    def _skip_a_wait(self) -> bool:
        """Finish the awaited parts, or else skip the first pause. Return whether a wait ended."""
        with self._checking_waits():
            awaited = self._awaited()
            for part in awaited:
                part._finish_with_cues()
            if not all(part._is_busy() for part in awaited):
                return True
        ms = self._ms_until_cut(False)
        if ms == math.inf:
            return False
        self._advance(ms)
        return True

    def _end(self) -> None:
        self._performances.close()


def _steps_of(perform: Callable[..., Any], arguments: Arguments) -> Steps:
    """Wrap `perform` in a generator, so that even a plain function runs as a first step."""
    args, options = arguments
    steps = perform(*args, **options)
    if isinstance(steps, Generator):
        yield from steps
    elif not isinstance(steps, Part | None):  # A command, such as `spawn`, returns its part.
        if hasattr(steps, "close"):
            steps.close()  # Otherwise Python also warns that a coroutine was never awaited.
        raise TypeError(f"perform gave {show(steps)}; make it a plain `def` that has `yield`")
