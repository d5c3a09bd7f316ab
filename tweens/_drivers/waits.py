"""What a step of a `Script` can wait for."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from easing._checks import is_number, show

from .._checks import is_flag, non_negative
from .._scene.adapter import Adapter, as_part, is_active
from .._scene.agenda import Key
from .._scene.handle import Handle
from .._scene.part import Part, Tree, contains_any
from .._time import Stopwatch, deadline


class Wait:
    """Something that a branch waits for. A plain `Wait()` is over at once."""

    __slots__ = ()

    is_watched = False  # Whether only asking, once the scene has settled, shows that it is over.
    parts: Sequence[Part] = ()  # The parts that it waits for.

    def is_over(self, tree: Tree) -> bool:
        """Whether the branch may go on. The loop has just polled the tree."""
        return True

    def may_be_over(self, tree: Tree) -> bool:
        """Like `is_over`, but it calls no function of the user's, which may say so only once."""
        return True

    def is_active(self) -> bool:
        """Whether it would end with nothing but time."""
        return True


class Pause(Wait):
    """A wait for a number of milliseconds. `due_ms` is its end, on the script's clock."""

    __slots__ = ("_clock", "due_ms", "key")

    def __init__(self, clock: Stopwatch, ms: float) -> None:
        self._clock, self.due_ms = clock, clock.ms + ms
        self.key: Key | None = None  # Its place among the script's pauses, once it is filed.

    def is_over(self, tree: Tree) -> bool:
        return self._clock.ms >= deadline(self.due_ms)


class Condition(Wait):
    """A wait until a function gives true."""

    __slots__ = ("_is_true",)

    is_watched = True

    def __init__(self, is_true: Callable[[], object]) -> None:
        self._is_true = is_true

    def is_over(self, tree: Tree) -> bool:
        return bool(self._is_true())

    def is_active(self) -> bool:
        return bool(self._is_true())


class PartsWait(Wait):
    """A wait until each of some parts has stopped being busy, or has been removed.

    Either all of them are handles, which say when they end, or none is.
    """

    __slots__ = ("_script", "has_outsiders", "is_watched", "parts")

    def __init__(self, parts: Sequence[Part], script: Part) -> None:
        self.parts, self.is_watched = parts, not isinstance(parts[0], Handle)
        self.has_outsiders = False  # Whether the loop did not run them all at first.
        self._script: Part | None = script  # It becomes None at the first `is_over`.

    def is_over(self, tree: Tree) -> bool:
        if self._script is not None:
            self._begin(self._script, tree)
        busy = []
        for part in self.parts:
            if type(part) is Adapter:  # Only the adapter that is in a tree learns of a removal.
                part = tree.by_id.get(id(part._subject), part.inner or part)
            if part._is_busy() and not (part._is_removed and is_outside(part, tree)):
                busy.append(part)
        # If none is left, keep them: an earlier branch may yet start one again at this moment.
        self.parts = busy or self.parts
        return not busy

    may_be_over = is_over

    def is_active(self) -> bool:
        busy = [part for part in self.parts if part._is_busy() and not part._is_removed]
        return not busy or any(is_active(part._subject) for part in busy)

    def last(self) -> Part:
        """The part whose next event is the latest. The wait cannot end before that."""
        return self.parts[0] if len(self.parts) == 1 else max(self.parts, key=_ms_if_any)

    def _begin(self, script: Part, tree: Tree) -> None:
        self._script = None
        for part in self.parts:
            if is_outside(part, tree):
                self.has_outsiders = True
                # It has not yet seen what the last step did, and may look idle. So poll it once,
                # unless it contains the script and is already being updated.
                if self.is_watched and not (part._is_removed or contains_any(part, {id(script)})):
                    part._subject.update(0.0)


def is_outside(part: Part, tree: Tree) -> bool:
    return id(part._runner._subject) not in tree.by_id


def _ms_if_any(part: Part) -> float:
    ms = part.ms_until_event()
    return ms if ms < math.inf else 0.0


class Branches(Wait):
    """The wait of a step that yielded a list or a generator. `left` counts unfinished branches."""

    __slots__ = ("left",)

    def __init__(self, count: int) -> None:
        self.left = count

    def is_over(self, tree: Tree) -> bool:
        return not self.left

    def is_active(self) -> bool:
        return not self.left


def wait_for(yielded: Any, script: Part, clock: Stopwatch) -> Wait:
    """The wait for a number, a part or a condition."""
    if is_number(yielded):
        return Pause(clock, non_negative("a time that a performance yields", yielded))
    if yielded is script:
        raise ValueError("a performance yielded its own script, and so would wait for ever")
    if isinstance(yielded, Part) or _is_a_users_part(yielded):
        return PartsWait([as_part("what a performance yields", yielded)], script)
    if callable(yielded) and not isinstance(yielded, type):
        return Condition(yielded)
    advice = "yield milliseconds, a part, a function such as `lambda: done`, a generator, or a list"
    if is_flag(yielded):
        advice = "to wait until it is true, yield `lambda: ...`"
    elif yielded is None:
        advice += ". To wait for a generator, yield it as it is, and not run(...) of it"
    elif hasattr(yielded, "duration_ms") and hasattr(yielded, "at"):
        advice = "play the motion on a Playback, and yield that"
    raise TypeError(f"a performance yielded {show(yielded)}; {advice}")


def joined(waits: list[Wait], script: Part) -> list[Wait]:
    """The waits of one list, with those for parts made into one, as only the last end matters."""
    found = [wait for wait in waits if not wait.parts]
    for is_watched in (False, True):
        if parts := [
            part for wait in waits if wait.is_watched is is_watched for part in wait.parts
        ]:
            found.append(PartsWait(parts, script))
    return found


def _is_a_users_part(value: object) -> bool:
    has_members = callable(getattr(value, "update", None)) and hasattr(value, "is_active")
    return has_members and not isinstance(value, type)
