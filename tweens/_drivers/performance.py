"""What a `Script` is performing: its generators, and which of them may take the next step."""

from collections.abc import Generator, Iterator
from contextlib import ExitStack
from functools import partial
from heapq import heappop, heappush
from typing import Any

from .._scene.agenda import Agenda
from .._scene.handle import Handle
from .._scene.part import Part, Tree
from .._scene.warn import is_ours
from .._time import Stopwatch
from .waits import Branches, PartsWait, Pause, Wait, joined, wait_for

Steps = Generator[Any, None, Any]
Place = tuple[int, ...]  # It sorts in tree order, and its first number names the performance.


class Branch:
    """A generator, and what it is waiting for now.

    A yielded list opens a branch for each of its generators, and others, whose `steps` is None, for
    its waits. `parent` is the branch that yielded the list, and `depth` counts the branches above.
    """

    __slots__ = ("depth", "parent", "place", "steps", "wait")

    def __init__(self, steps: Steps | None, parent: "Branch | None", place: Place) -> None:
        self.steps, self.parent, self.place = steps, parent, place
        self.depth: int = 0 if parent is None else parent.depth + 1
        self.wait = Wait()

    def name(self) -> str | None:
        """The name of the user's generator, while that is running."""
        steps: Any = self.steps
        while (frame := getattr(steps, "gi_frame", None)) is not None:
            if not is_ours(frame):
                return str(steps.__qualname__)
            steps = steps.gi_yieldfrom
        return None


class Performances:
    """The branches of a script's performances. `clock` is the time by which pauses are measured.

    Each branch is filed by what will end its wait, so that a step costs the same however many there
    are. A *candidate* may be ready, and is asked when its turn comes.
    """

    __slots__ = (
        "_candidates",
        "_count",
        "_is_mid_moment",
        "_script",
        "_watched",
        "branches",
        "clock",
        "outside",
        "pauses",
    )

    def __init__(self, script: Part) -> None:
        self._script, self._count = script, 0
        self.clock = Stopwatch()
        self.branches: dict[Branch, None] = {}  # All of them, each after its parent.
        self.pauses: Agenda[Branch] = Agenda()
        self.outside: dict[Branch, None] = {}  # Those that wait for a part outside their loop.
        self._watched: dict[Branch, None] = {}
        self._candidates: list[tuple[Place, int, Branch]] = []  # A heap.
        self._is_mid_moment = False  # Whether the candidates of this moment have been gathered.

    def begin(self, steps: Steps) -> None:
        """Add a performance, whose first step is due at once."""
        if not self.branches:
            self.clock.set(0.0)
        self._count += 1
        self._open(Branch(steps, None, (self._count,)), Wait())

    def may_step(self) -> bool:
        """A quick test, which is false while every branch sleeps or waits for a handle."""
        if self._candidates or self._watched or self.clock.ms >= self.pauses.due_ms:
            return True
        self._is_mid_moment = False
        return False

    def ms_until_step(self) -> float:
        """The time until the first pause ends, or 0 if an exception has left branches unasked."""
        return 0.0 if self._candidates else self.clock.until(self.pauses.first_ms())

    def next_ready(self, tree: Tree, is_whole: bool) -> Branch | None:
        """The first branch whose wait is over. See `Part._step` for `is_whole`."""
        branch = self._first_ready(tree, is_whole) if self._is_mid_moment else None
        if branch is None:
            self._gather(tree)
            branch = self._first_ready(tree, is_whole) if self._candidates else None
        self._is_mid_moment = branch is not None
        return branch

    def resume(self, branch: Branch) -> None:
        """Take the next step of a branch. If that raises, its performance ends."""
        assert branch.steps is not None
        try:
            yielded = next(branch.steps, _ENDED)
            if branch not in self.branches:  # The step has cancelled its own script.
                branch.steps.close()
            elif yielded is _ENDED:
                self._end(branch)
            elif isinstance(yielded, list | tuple | Generator):
                self._fork(branch, list(_flattened(yielded)))
            else:
                self._open(branch, wait_for(yielded, self._script, self.clock))
        except BaseException:
            self.close(branch)
            raise

    def close(self, only: Branch | None = None) -> None:
        """Close the generators of one branch's performance, or of all, the innermost first."""
        ended = [each for each in self.branches if only is None or each.place[0] == only.place[0]]
        with ExitStack() as closing:  # Each is closed, even if closing another raises.
            for branch in ended:
                self._forget(branch)
                if branch.steps is not None and not branch.steps.gi_running:  # type: ignore[attr-defined]
                    closing.callback(branch.steps.close)
            self._candidates = sorted(c for c in self._candidates if c[2] in self.branches)

    def part_waits(self) -> list[PartsWait]:
        return [branch.wait for branch in self.branches if isinstance(branch.wait, PartsWait)]

    def _gather(self, tree: Tree) -> None:
        """Make a candidate of each branch whose wait may have ended."""
        while (due := self.pauses.pop_due(self.clock.ms)) is not None:
            self._propose(due)
        for branch in list(self._watched):
            try:
                if branch.wait.may_be_over(tree):
                    self._propose(branch)
            except BaseException:
                self.close(branch)
                raise

    def _first_ready(self, tree: Tree, is_whole: bool) -> Branch | None:
        while self._candidates and (is_whole or not self._candidates[0][2].wait.is_watched):
            branch = heappop(self._candidates)[2]
            try:
                is_over = branch.wait.is_over(tree)
            except BaseException:
                self.close(branch)
                raise
            if branch not in self.branches:  # A condition has cancelled the script.
                continue
            if not is_over:
                self._file(branch)
            elif branch.steps is None:
                self._end(branch)
            else:
                return branch
        return None

    def _propose(self, branch: Branch) -> None:
        if branch in self.branches:
            self._watched.pop(branch, None)
            heappush(self._candidates, (branch.place, id(branch), branch))

    def _file(self, branch: Branch) -> None:
        """Put a waiting branch where it will be found when its wait may have ended."""
        wait = branch.wait
        if isinstance(wait, Pause):
            wait.key = self.pauses.add(wait.due_ms, branch)
        elif wait.is_watched:
            self._watched[branch] = None
        elif isinstance(wait, PartsWait) and isinstance(handle := wait.last(), Handle):
            handle._add_waiter(partial(self._propose, branch))
        if isinstance(wait, PartsWait) and wait.has_outsiders:
            self.outside[branch] = None

    def _open(self, branch: Branch, wait: Wait) -> None:
        """Start a wait, which is first judged once the scene has been polled."""
        self.branches[branch], branch.wait = None, wait
        self.outside.pop(branch, None)
        self._propose(branch)

    def _fork(self, parent: Branch, items: list[Any]) -> None:
        """Open the branches for a yielded list."""
        script = self._script
        waits = [wait_for(x, script, self.clock) for x in items if not isinstance(x, Generator)]
        children: list[tuple[Steps | None, Wait]] = [(None, wait) for wait in joined(waits, script)]
        children += [(item, Wait()) for item in items if isinstance(item, Generator)]
        parent.wait = Branches(len(children))
        self.outside.pop(parent, None)
        if not children:
            self._propose(parent)
        for index, (steps, wait) in enumerate(children):
            # An only child takes its parent's place, so a script that yields itself grows slowly.
            place = parent.place if len(children) == 1 else (*parent.place, index)
            self._open(Branch(steps, parent, place), wait)

    def _end(self, branch: Branch) -> None:
        self._forget(branch)
        if branch.parent is not None and isinstance(wait := branch.parent.wait, Branches):
            wait.left -= 1
            if not wait.left:
                self._propose(branch.parent)

    def _forget(self, branch: Branch) -> None:
        del self.branches[branch]
        self._watched.pop(branch, None)
        self.outside.pop(branch, None)
        if isinstance(branch.wait, Pause) and branch.wait.key is not None:
            self.pauses.remove(branch.wait.key)


def _flattened(yielded: Any) -> Iterator[Any]:
    if isinstance(yielded, list | tuple):
        for item in yielded:
            yield from _flattened(item)
    else:
        yield yielded


_ENDED = object()  # What `next` gives for a generator that has no more steps.
