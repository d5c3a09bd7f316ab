"""Skipping: a scene's `finish()` runs the ordinary loop until nothing is busy.

docs/details.md describes the stages, and the limits that make sure that a skip ends.
"""

import math
from collections.abc import Hashable, Iterator, Set
from contextlib import ExitStack

from .adapter import call_if_present, overrides
from .flat_tree import FlatTree
from .group import Group
from .loop import MAX_EVENTS, loop_of
from .part import Part, ScriptBase, ids_under, walk

# How long time runs for busy parts that have no known end and that no script waits for. There has
# to be a limit, since some scenes are always busy, such as one that keeps spawning particles.
_GRACE_MS = 10_000.0
# Poll at least this often, as a script's condition may read a moving value, which has no events.
_LONGEST_PIECE_MS = 100.0
_MAX_CUTS = 10_000  # After this many, time stops and the remaining parts are finished directly.
_MAX_ROUNDS = 1000  # Finishing one part may start another, and that may go on for ever.


def skip(root: Group) -> None:
    """Bring the scene under `root` to where watching it would end."""
    with ExitStack() as limits:
        skipper = _Skipper(root, limits)
        skipper.run()
        # A user's own `finish` may end something that time does not, so call each of those once.
        done = {root, *skipper.finished}
        custom = [part for part in _foreground(root) if _has_own_finish(part) and part not in done]
        if custom:
            for part in custom:
                call_if_present(part._subject, "finish")
            skipper.run()


def skip_entrance(root: Part) -> None:
    """Jump every move to its end, for the children that a `Keyed` starts with.

    Ending one move may start another, so this repeats. No time passes, and no script takes a step.
    """
    poll = loop_of(root).poll_parts if isinstance(root, Group) else root._poll
    poll()
    # Allow one round for each part, in case the parts keep starting each other.
    for _ in list(walk(root)):
        parts = list(walk(root))
        busy = [part for part in parts if not isinstance(part, Group) and part._is_busy()]
        for part in parts:
            part._skip_movement()
        if all(part._is_busy() for part in busy):
            return
        poll()


class _Run:
    """What a timer, a playback or a chain of phases was doing when the skip began.

    It gets all of its time. It is over once the part starts again, as that may go on for ever.
    """

    def __init__(self, part: Part, stage: Hashable, ms_left: float) -> None:
        self.part, self._stages, self._ms_left = part, [stage], ms_left

    def goes_on(self, has_had_time: bool) -> bool:
        """Whether the part is still on this run."""
        left = self.part._time_left()
        if left is None or not self.part._is_busy():
            return False
        (stage, ms_left), before_ms = left, self._ms_left
        self._ms_left = ms_left
        if stage not in self._stages:
            self._stages.append(stage)
            return True
        is_nearer = ms_left < before_ms if has_had_time else ms_left <= before_ms
        return stage == self._stages[-1] and is_nearer


class _Skipper:
    """The state of one skip. `limits` holds each script's step limit until the skip is over."""

    def __init__(self, root: Group, limits: ExitStack) -> None:
        self._root, self._loop, self._limits = root, loop_of(root), limits
        self._cuts_left, self._grace_ms = _MAX_CUTS, _GRACE_MS
        self._runs: list[_Run] | None = None
        self._run_cuts_left, self._run_ms = MAX_EVENTS, 0.0
        self._surveyed: FlatTree | None = None  # The tree that the next two were found in.
        self._scripts: list[ScriptBase] = []
        self._ids_that_get_time: set[int] = set()
        self._limited: set[ScriptBase] = set()  # The scripts that already have a step limit.
        self.finished: set[Part] = set()  # The parts that `_finish_the_rest` has finished.

    def run(self) -> None:
        """Let time run, then finish what is still busy. Repeat, as that may let a script go on."""
        self._survey()
        self._loop.run_frame(0.0)
        if self._runs is None:
            busy = [(part, part._time_left()) for part in _leaves(self._root) if part._is_busy()]
            self._runs = [_Run(part, *left) for part, left in busy if left is not None]
        for _ in range(_MAX_ROUNDS):
            self._run_time(self._runs)
            has_ended = self._finish_the_rest()
            self._loop.poll()
            if not has_ended:
                break
        self._loop.end_frame()

    def _run_time(self, runs: list[_Run]) -> None:
        """Advance while a script or a run needs time, and then for the grace period if busy."""
        while self._cuts_left:
            self._survey()
            moving = {run for run in runs if self._gets_time(run.part) and run.part._is_running()}
            ms = self._next_piece(has_runs=bool(moving) and self._run_cuts_left > 0)
            if ms is None:
                return
            steps = self._count_steps()
            self._loop.advance(ms)
            self._loop.poll()
            runs[:] = [run for run in runs if run.goes_on(has_had_time=run in moving and ms > 1e-3)]
            if self._count_steps() != steps:
                self._grace_ms = _GRACE_MS

    def _next_piece(self, *, has_runs: bool) -> float | None:
        """Take the next piece of time out of the skip's allowances, or return None to stop."""
        ms = min(self._loop.next_cut_ms, _LONGEST_PIECE_MS)
        is_awaited = self._is_waiting_for_time()
        if has_runs:
            if not is_awaited:  # The pieces grow, so that a timer of a day takes few of them.
                ms = min(self._loop.next_cut_ms, max(_LONGEST_PIECE_MS, self._run_ms / 100))
            self._run_ms += ms
            self._run_cuts_left -= 1
        else:
            self._cuts_left -= 1
        if has_runs or is_awaited:
            self._grace_ms = _GRACE_MS
            return ms
        if self._grace_ms <= 0.0 or not self._root._is_busy():
            return None
        ms = min(ms, self._grace_ms)
        self._grace_ms -= ms
        return ms

    def _finish_the_rest(self) -> bool:
        """Finish what is still busy, and what scripts wait for. Return whether any has ended."""
        ids = ids_under(self._root)
        parts = [part for part in _leaves(self._root) if part is not self._root]
        for script in self._scripts:
            for awaited in script._awaited():
                parts += _leaves(awaited) if id(awaited._runner._subject) in ids else [awaited]
        busy = [part for part in parts if _needs_finishing(part)]
        steps = self._count_steps()
        for part in busy:
            part._finish_with_cues()
        self.finished.update(busy)
        return self._count_steps() != steps or not all(part._is_busy() for part in busy)

    def _survey(self) -> None:
        """List the scripts again if the tree has changed, and give each new one a step limit."""
        if self._surveyed is self._loop.tree and not self._loop.tree.is_stale:
            return
        self._surveyed, self._ids_that_get_time = self._loop.tree, _ids_that_get_time(self._root)
        self._scripts = [part for part in _foreground(self._root) if isinstance(part, ScriptBase)]
        for script in self._scripts:
            if script not in self._limited:
                self._limited.add(script)
                self._limits.enter_context(script._limit_steps())

    def _gets_time(self, part: Part) -> bool:
        return id(part._runner._subject) in self._ids_that_get_time

    def _count_steps(self) -> int:
        return sum(script._step_count for script in self._scripts)

    def _is_waiting_for_time(self) -> bool:
        """Whether a script waits for a pause, or for a part that time is bringing to its end."""
        seen: set[Part] = set()
        return any(_needs_time(script, self._ids_that_get_time, seen) for script in self._scripts)


def _needs_time(part: Part, advanced: Set[int], seen: set[Part]) -> bool:
    """Whether time would bring this part nearer to its end. `advanced` is what time reaches."""
    if part in seen or id(part._runner._subject) not in advanced:
        return False
    seen.add(part)  # Two scripts may wait for each other, which would recurse for ever.
    if members := part._foreground():
        return any(_needs_time(member, advanced, seen) for member in members)
    if not part._is_busy():
        return False
    if isinstance(part, ScriptBase):
        return _is_pausing(part) or any(_needs_time(p, advanced, seen) for p in part._awaited())
    return part._is_running()


def _needs_finishing(part: Part) -> bool:
    """Whether the part is busy, and is not a script that is waiting for something else.

    Such a script resumes by itself when that ends, and its later steps should get real time.
    """
    return part._is_busy() and (not isinstance(part, ScriptBase) or _is_pausing(part))


def _is_pausing(script: ScriptBase) -> bool:
    """Whether the script is waiting for a number of milliseconds."""
    return script._ms_until_cut(False) < math.inf


def _ids_that_get_time(root: Part) -> set[int]:
    """The ids of everything under `root`, except the members of groups at `time_scale` 0."""
    ids, waiting = set(), [root]
    while waiting:
        part = waiting.pop()
        ids.add(id(part._subject))
        if part._member_pace:
            waiting += part._members()
    return ids


def _foreground(root: Part) -> Iterator[Part]:
    return walk(root, with_background=False)


def _leaves(root: Part) -> Iterator[Part]:
    return (part for part in _foreground(root) if not part._foreground())


def _has_own_finish(part: Part) -> bool:
    return overrides(part._subject, "finish")
