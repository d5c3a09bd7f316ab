"""`Part`: the private protocol through which the loop runs everything in a scene.

The library's drivers implement it themselves, and `adapter.py` implements it for users' objects.
"""

import math
from collections.abc import Hashable, Iterator, Mapping, Sequence, Set
from contextlib import AbstractContextManager
from typing import Any, Protocol

from .._checks import delta
from .._objects.stateful import Stateful

# What `Part._poll` returns. Only RESTING is false, so `if part._poll():` means that it needs time.
RESTING = 0  # Time would not change the part, so the loop need not advance it.
RUNNING = 1  # Time would change the part.
CHANGED = 2  # The part has just reacted, so whatever reads it must be polled again.
COMPLETED = 3  # The same, and a command of no length has ended, so the next may follow.


class Tree(Protocol):
    """What a part needs to know of the `FlatTree` that it runs in."""

    @property
    def by_id(self) -> Mapping[int, "Part"]: ...
    @property
    def ids(self) -> Sequence[int]: ...


class Part(Stateful):
    """Something that the loop can run. Its `update` comes in two halves, `_poll` and `_advance`.

    The loop calls the halves separately, so that every part has reacted before any spends time. A
    typical driver defines those two, `ms_until_event`, `is_active` and `finish`, and keeps the
    other defaults.
    """

    __slots__ = ()

    _member_pace = 1.0  # How fast time runs for its members: an `UpdateGroup`'s `time_scale`.
    _sees_frame_end = False  # Whether the loop calls `_end_frame`.
    _is_writer = False  # Whether such a part also writes what others' callbacks may read.
    # True once it, or something above it, has been taken out of a collection, until it is run
    # again. Each class has a slot for this, since a compiled base rules out one here.
    _is_removed: bool

    def update(self, delta_ms: float) -> None:
        """Poll, react, then advance by `delta_ms` milliseconds."""
        delta_ms = delta(delta_ms)
        if self._poll() and self._advance(delta_ms):
            self._after_advance()

    def finish(self) -> None:
        raise NotImplementedError

    def ms_until_event(self) -> float:
        """The milliseconds until its earliest event, or `inf` if none is ahead."""
        return math.inf

    @property
    def is_active(self) -> bool:
        raise NotImplementedError

    # Running a frame.

    def _poll(self) -> int:
        """Read the source and react, with no time passing. Return one of the reports above."""
        return RUNNING if self._is_running() else RESTING

    def _advance(self, ms: float) -> bool:
        """Let `ms` pass, without reading a source or running a callback.

        Return True to have the loop call `_after_advance` and then poll the scene again.
        """
        return False

    def _after_advance(self) -> None:
        """Run callbacks that must see the whole scene at one moment. Every part has advanced."""

    def _step(self, tree: Tree, is_whole: bool) -> bool:
        """For a script or a collection: take one step if any is due, and return whether it did.

        Unless the whole scene has been polled, a part that looks idle may be about to start. So
        without `is_whole`, a wait for a part or a condition is left for later.
        """
        return False

    def _end_frame(self, tree: Tree) -> None:
        """Warn or raise, now that no time would be lost by it."""

    def _ms_until_cut(self, may_merge: bool) -> float:
        """How long the loop may advance before it must stop and poll, which is called a cut.

        With `may_merge`, a crowd follows the rule in `crowd_rule.py`, and may pass over events.
        """
        return self.ms_until_event()

    def _is_running(self) -> bool:
        """Whether time alone would change it. Unlike `is_active`, this never calls a source."""
        return self.is_active

    def _is_busy(self) -> bool:
        """Whether it has something finite left to do. An endless loop is active, but not busy."""
        return self._is_running()

    # Skipping and reduced motion.

    def _time_left(self) -> tuple[Hashable, float] | None:
        """For a part that a skip lets run to its end: its stage, and the time left in that."""
        return None

    def _finish_with_cues(self) -> None:
        """Jump to the end like `finish`, but count the cues on the way, as watching would."""
        self.finish()

    def _skip_movement(self) -> None:
        """Jump to the end of a move. Parts that only keep time, such as timers, do nothing."""

    def _unsnap(self) -> None:
        """Undo `snap()`, so that the part shows its true value again."""

    # The tree of parts.

    def _members(self) -> Sequence["Part"]:
        """The parts directly beneath this one."""
        return ()

    def _foreground(self) -> Sequence["Part"]:
        """The members that can keep it busy, which leaves out those added as background."""
        return ()

    def _note_stale_tree(self) -> None:
        """Forget whatever was worked out from its flat tree."""

    def _set_removed(self, is_removed: bool) -> None:
        """Mark this part and all beneath it, for every loop and every wait to see."""
        self._is_removed = is_removed  # type: ignore[misc]

    @property
    def _runner(self) -> "Part":
        """The part in a tree that gives this one its time. Only a `Handle` is not its own."""
        return self

    @property
    def _subject(self) -> Any:
        """The object that the user holds: this part, or the model or object that it stands for."""
        return self


class ScriptBase(Part):
    """What the loop needs from `Script`, which imports the loop and so cannot be imported here."""

    __slots__ = ("_own_loop", "_step_count", "_tree")

    _own_loop: Any  # Its `Loop` and its `FlatTree`, for when it is updated by itself.
    _tree: Any
    _step_count: int  # The steps taken so far. A skip reads it to see whether there is progress.

    _sees_frame_end = True

    def _end(self) -> None:
        """Abandon what it is performing, and keep the queue."""
        raise NotImplementedError

    def _awaited(self) -> list[Part]:
        """The parts that it is waiting for."""
        raise NotImplementedError

    def _awaited_last(self) -> list[Part]:
        """For each of its waits, a part before whose next event that wait cannot end."""
        raise NotImplementedError

    def _awaited_outside(self, tree: Tree) -> list[Part]:
        """Those that it is waiting for, but that the loop does not run."""
        raise NotImplementedError

    def _limit_steps(self) -> AbstractContextManager[None]:
        """A context for skipping, in which the script stops stepping once it seems endless."""
        raise NotImplementedError


def walk(part: Part, *, with_background: bool = True) -> Iterator[Part]:
    """The part and everything beneath it, in tree order."""
    waiting = [part]
    while waiting:
        part = waiting.pop()
        yield part
        waiting += reversed(part._members() if with_background else part._foreground())


def ids_under(part: Part) -> set[int]:
    """The ids of the subjects of the part and of everything beneath it."""
    return {id(each._subject) for each in walk(part)}


def contains_any(part: Part, ids: Set[int]) -> bool:
    """Whether the subject of the part, or of anything beneath it, has one of these ids."""
    return any(id(each._subject) in ids for each in walk(part))
