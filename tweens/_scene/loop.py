"""The loop that runs a scene. It alternates two things:

    1. Poll every part until nothing changes. No time passes.
    2. Advance every part to the next event, or to the end of the frame. Nothing is polled.

A stop in mid-frame is called a cut. Because of the cuts, whatever an event starts gets only the
time that is left of the frame, at any frame rate. Start reading at `Loop.run_frame`.
"""

import math
from collections.abc import Iterator
from typing import Any

from .adapter import LAST_STEP_MS, Adapter
from .crowd_rule import POLL_BUDGET
from .cuts import Straggler, find_cut
from .flat_tree import FlatTree, Paced, Root, checked_tree_of, root_tree_of
from .part import COMPLETED, RUNNING, Part, ScriptBase

ROUNDING_MS = 1e-9  # An event this near to the end of a frame needs no cut of its own.
MAX_EVENTS = 1_000_000  # More in one update is taken for an endless loop, and raises.
_MAX_STEPS = 100_000  # The same for steps with no time between them.
_EXTRA_PASSES = 6  # A margin on the limit in `poll_parts`.
_MAX_COMPLETIONS = 1000  # How many commands of no length may follow each other at one moment.

# The tree of a loop that has not run yet, or whose root has been removed.
_NO_TREE = FlatTree(Part())
_NO_TREE.is_stale = _NO_TREE.is_checked = True


class Loop:
    """Runs the tree of parts under one root."""

    __slots__ = (
        "_next_event_ms",
        "_root",
        "_running",
        "_stragglers",
        "next_cut_ms",
        "tree",
    )

    def __init__(self, root: Root) -> None:
        self._root, self.tree = root, _NO_TREE
        self._running: list[Paced] = []  # The parts that were not resting at the last poll.
        self.next_cut_ms = math.inf  # How long they may advance before the next poll.
        self._next_event_ms = math.inf  # It is earlier than the cut only in a thick crowd.
        self._stragglers: list[Straggler] = []

    def run_frame(self, ms: float) -> None:
        """Run one frame of `ms` milliseconds. This is the whole of a scene's `update`."""
        if self._root._is_removed:
            self._root._set_removed(False)  # Someone is updating it again.
        self.poll()
        if self._running and ms:
            needs_poll = self.advance(ms)
            if needs_poll:
                self._settle()
        self.end_frame()

    def end_frame(self) -> None:
        for part in self.tree.frame_enders:
            part._end_frame(self.tree)

    def poll(self) -> None:
        """Let the scene react, and find the next cut."""
        self._settle()
        if self._running:
            cut = find_cut(self.tree, self._running)
            self._next_event_ms, self.next_cut_ms, self._stragglers = cut
        else:
            self._next_event_ms = self.next_cut_ms = math.inf

    def advance(self, ms: float) -> bool:
        """Spend `ms`, stopping to poll at each cut. Return whether a last poll is needed."""
        events = 0
        while self.next_cut_ms < ms - ROUNDING_MS:
            events += 1
            if events > MAX_EVENTS:
                raise _too_many(f"{MAX_EVENTS:,} events in one update")
            ms -= self.next_cut_ms
            self._advance_parts(self.next_cut_ms)
            self.poll()
        # Drivers reach an event slightly early, so one just past the frame's end counts too.
        has_events = events > 0 or self._next_event_ms <= ms + LAST_STEP_MS
        return self._advance_parts(ms) or has_events or self.tree.has_reactions

    def _settle(self, *, is_whole: bool = True) -> None:
        """Poll, and take steps with a poll after each, until none is due.

        A step is a script resuming, or a `Keyed` ending an arrival or an exit. Steps cannot be
        undone, so each is taken only after the parts have finished reacting to the one before.
        `is_whole` is false if the root is one member of a scene that has yet to be polled.
        """
        self.poll_parts()
        if self.tree.steppers:
            steppers: list[Part] = []
            while self._take_step(steppers, is_whole):
                self.poll_parts()
        if not self.tree.is_checked and checked_tree_of(self._root) is not self.tree:
            self.poll_parts()  # The check has taken an item out of the list that it has left.

    def poll_parts(self) -> None:
        """Poll every part, in passes, until a pass changes nothing."""
        passes, completions, changed = 0, 0, []
        while True:
            tree = self.tree
            if tree.is_stale:
                tree = self._renew_tree()
            if tree.is_snapped:
                tree.unsnap_all()
            running, strongest = [], RUNNING
            for paced in tree.polled:
                part = paced[0]
                if tree.is_stale and part._is_removed:
                    continue
                if report := part._poll():
                    running.append(paced)
                    if report > RUNNING:
                        changed.append(part)
                        strongest = max(strongest, report)
            self._running = running
            if strongest == RUNNING and (not tree.is_stale or tree is _NO_TREE):
                return
            if strongest == COMPLETED and completions < _MAX_COMPLETIONS:
                completions += 1
                continue
            # A change travels at least one part further in each pass, so it needs no more passes
            # than there are changed parts. Give up beyond that: a source that gives a new value on
            # every call never settles, and time must still pass.
            passes += 1
            if passes > len(set(changed)) + _EXTRA_PASSES:
                return

    def _renew_tree(self) -> FlatTree:
        self.tree = _NO_TREE if self._root._is_removed else root_tree_of(self._root)
        return self.tree

    def _take_step(self, steppers: list[Part], is_whole: bool) -> bool:
        """Take the first step that is due, and return whether there was one.

        `steppers` lists who took each step of this moment.
        """
        tree = self.tree
        for stepper in (others := iter(tree.steppers)):
            if _may_run(stepper, tree) and stepper._step(tree, is_whole):
                _note_step(stepper, steppers)
                if stepper is not steppers[0] and len(steppers) * len(tree.ids) > POLL_BUDGET:
                    self._step_crowd(stepper, others, steppers, is_whole)
                return True
        return False

    def _step_crowd(
        self, first: Part, others: Iterator[Part], steppers: list[Part], is_whole: bool
    ) -> None:
        """Have the members of a crowd, from the one that has just stepped, settle by themselves.

        A crowd cannot afford to poll the scene for each of very many steps, so one poll serves all.
        """
        tree = self.tree
        if (member := tree.crowd_member_with(first)) is None:
            return
        loop_of(member)._settle(is_whole=False)
        for stepper in others:
            if (holder := tree.crowd_member_with(stepper)) is None:
                return  # It is in no crowd, so the scene must react before it steps.
            if holder is not member and _may_run(stepper, tree) and stepper._step(tree, is_whole):
                _note_step(stepper, steppers)
                member = holder
                loop_of(member)._settle(is_whole=False)

    def _advance_parts(self, ms: float) -> bool:
        """Advance every part, and then run their callbacks. Return whether to poll again."""
        tree, asked = self.tree, []
        running = self._with_stragglers(ms) if self._next_event_ms < ms else self._running
        for part, pace in running:
            if pace and not (tree.is_stale and part._is_removed) and part._advance(ms * pace):
                asked.append(part)
        for part in asked:
            if _may_run(part, tree):
                part._after_advance()
        return bool(asked)

    def _with_stragglers(self, ms: float) -> list[Paced]:
        """The running parts, with a loop in the place of each straggler that has an event due."""
        loops: list[Paced] = []
        covered: set[int] = set()
        for event_ms, member, pace in self._stragglers:
            if event_ms < ms - ROUNDING_MS and id(member._subject) not in covered:
                loops.append((_InnerLoop(member), pace))
                covered.update(loop_of(member).tree.by_id)
        if not loops:
            return self._running
        others = [paced for paced in self._running if id(paced[0]._subject) not in covered]
        # What reads sources as it advances goes first, so that it does not see the step's end.
        return sorted(loops + others, key=lambda paced: not isinstance(paced[0], _READERS))


class _InnerLoop(Part):
    """Advances one member of a crowd by its own loop, which stops for the member's own events."""

    __slots__ = ("_member",)

    def __init__(self, member: Part) -> None:
        self._member = member
        loop_of(member).poll()

    def _advance(self, ms: float) -> bool:
        loop_of(self._member).advance(ms)
        return True

    @property
    def _is_removed(self) -> bool:  # type: ignore[override]
        return self._member._is_removed


_READERS = (Adapter, _InnerLoop)


def loop_of(root: Any) -> Loop:
    """The loop whose root is this group or script. It is made on first use, and kept there."""
    if root._own_loop is None:
        root._own_loop = Loop(root)
    loop: Loop = root._own_loop
    return loop


def _may_run(part: Part, tree: FlatTree) -> bool:
    return not (tree.is_stale and part._is_removed)


def _note_step(stepper: Part, steppers: list[Part]) -> None:
    steppers.append(stepper)
    if len(steppers) > _MAX_STEPS:
        if isinstance(stepper, ScriptBase):
            stepper._end()
        raise _too_many(f"{_MAX_STEPS:,} steps with no time between them")


def _too_many(what: str) -> RuntimeError:
    return RuntimeError(
        f"the scene met over {what}; give its loop a longer duration or a way out, or pass a "
        "smaller delta_ms"
    )
