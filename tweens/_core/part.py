"""`Part`: the private protocol through which the loop runs everything in a scene.

The library's drivers implement it themselves, and `adapter.py` implements it for users' objects.
"""

import math
from collections.abc import Iterable, Iterator, Sequence, Set
from contextlib import AbstractContextManager
from typing import Any

from .checks import delta
from .stateful import Stateful

# What `Part._poll` returns. Only RESTING is false, so `if part._poll():` means that it needs time.
RESTING = 0  # Time would not change the part, so the loop need not advance it.
RUNNING = 1  # Time would change the part.
CHANGED = 2  # The part has just reacted, so whatever reads it must be polled again.

Awaited = Set[int] | None
"""The ids of the objects that scripts are waiting for.

A large collection reports only some of its members' events, and must include these members' own.
None tells it to report every event.
"""


class Part(Stateful):
    """Something that the loop can run. Its `update` comes in two halves, `_poll` and `_advance`.

    The loop calls the halves separately, so that every part has reacted before any spends time. A
    typical driver defines those two, `ms_until_event`, `is_active` and `finish`, and keeps the
    other defaults.
    """

    __slots__ = ()

    _member_pace = 1.0  # How fast time runs for its members: an `UpdateGroup`'s `time_scale`.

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
        """Read the source and react, with no time passing. Return RESTING, RUNNING or CHANGED."""
        return RUNNING if self._is_running() else RESTING

    def _advance(self, ms: float) -> bool:
        """Let `ms` pass, without reading a source or running a callback.

        Return True to have the loop call `_after_advance` and then poll the scene again.
        """
        return False

    def _after_advance(self) -> None:
        """Run callbacks that must see the whole scene at one moment. Every part has advanced."""

    def _ms_until_cut(self, awaited: Awaited) -> float:
        """How long the loop may advance before it must stop and poll, which is called a cut."""
        return self.ms_until_event()

    def _is_running(self) -> bool:
        """Whether time alone would change it. Unlike `is_active`, this never calls a source."""
        return self.is_active

    def _is_busy(self) -> bool:
        """Whether it has something finite left to do. An endless loop is active, but not busy."""
        return self._is_running()

    # Skipping and reduced motion.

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

    @property
    def _subject(self) -> Any:
        """The object that the user holds: this part, or the model or object that it stands for."""
        return self


class ScriptBase(Part):
    """What the loop needs from `Script`, which imports the loop and so cannot be imported here."""

    __slots__ = ("_step_count",)

    _step_count: int  # The steps taken so far. A skip reads it to see whether there is progress.

    def _step(self, tree: Set[int]) -> bool:
        """Take one step if a wait is over, and return whether it did.

        `tree` has the ids of the objects that the loop polls.
        """
        raise NotImplementedError

    def _end(self) -> None:
        """Abandon the current performance, and keep the queue."""
        raise NotImplementedError

    def _awaited(self) -> list[Part]:
        """The parts that it is waiting for."""
        raise NotImplementedError

    def _stop_waiting_for(self, ids: Set[int]) -> None:
        """End its waits for the objects that have these ids."""
        raise NotImplementedError

    def _limit_steps(self) -> AbstractContextManager[None]:
        """A context for skipping, in which the script stops stepping once it seems endless."""
        raise NotImplementedError

    def _end_frame(self, root: Part) -> None:
        """Called after each frame of the scene under `root`, to warn of a stalled wait."""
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


def awaited_by(parts: Iterable[Part]) -> set[int]:
    """The ids of the objects that the scripts among these parts are waiting for."""
    scripts = [part for part in parts if isinstance(part, ScriptBase)]
    return {id(part._subject) for script in scripts for part in script._awaited()}
