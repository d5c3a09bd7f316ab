"""`Group` and `Collection`: parts that are made of other parts."""

import math
from collections.abc import Sequence
from typing import Any

from easing._shared.checks import show

from .adapter import Adapter, call_if_present, is_active
from .part import RESTING, Part, walk
from .sources import ask_once


class Group(Part):
    """A part whose state is that of its members. Models and collections are built on it."""

    __slots__ = ("_inner_groups", "_is_removed", "_is_snapped", "_own_loop", "_tree")

    def __init__(self) -> None:
        self._is_removed = self._is_snapped = False
        self._tree: Any = None  # Its `FlatTree`, once one is needed.
        self._own_loop: Any = None  # The loop of which it is the root, once one is needed.
        self._inner_groups: list[Group] | None = None  # A cache for `refresh`.

    def finish(self) -> None:
        """Finish every member that has `finish()`."""
        for member in self._members():
            call_if_present(member._subject, "finish")

    def snap(self) -> None:
        """Snap every member that has `snap()`: show where it is going, until the next update."""
        self._is_snapped = True
        if self._tree is not None:
            self._tree.note_snap()
        for member in self._members():
            call_if_present(member._subject, "snap")
            if isinstance(member, Adapter):
                member.is_snapped = True

    def refresh(self) -> None:
        """Refresh every `View` beneath it."""
        if self._inner_groups is None:
            groups = map(group_of, self._members())
            self._inner_groups = [group for group in groups if group is not None]
        for group in self._inner_groups:
            group.refresh()

    def ms_until_event(self) -> float:
        """The milliseconds until the earliest of its members' events, or else `inf`."""
        return self._ms_until_cut(False)

    @property
    def is_active(self) -> bool:
        """Whether an update would change any member. One without `is_active` counts as active."""
        return bool(self._member_pace) and ask_once(self, self._would_change)

    def __getstate__(self) -> dict[str, Any]:
        """Leave out the loop and the caches, which a copy builds for itself."""
        return super().__getstate__() | {"_tree": None, "_own_loop": None, "_inner_groups": None}

    def _ms_until_cut(self, may_merge: bool) -> float:
        if not self._member_pace:
            return math.inf
        cuts = [member._ms_until_cut(may_merge) for member in self._members()]
        return min(cuts, default=math.inf) / self._member_pace

    def _would_change(self) -> bool:
        return any(is_active(member._subject) for member in self._members())

    def _is_running(self) -> bool:
        return bool(self._member_pace) and any(member._is_running() for member in self._members())

    def _is_busy(self) -> bool:
        return any(member._is_busy() for member in self._foreground())

    def _finish_with_cues(self) -> None:
        for member in self._foreground():
            member._finish_with_cues()

    def _unsnap(self) -> None:
        if self._is_snapped:
            self._is_snapped = False
            for member in self._members():
                member._unsnap()

    def _foreground(self) -> Sequence[Part]:
        return self._members()

    def _reaction(self) -> Part | None:
        """A part that runs the user's `react()`, if there is one."""
        return None

    def _set_removed(self, is_removed: bool) -> None:
        if is_removed != self._is_removed:
            self._is_removed = is_removed
            for member in self._members():
                member._set_removed(is_removed)
            if is_removed:
                self._note_change()  # Its own loop may be running, and must stop.

    def _note_change(self) -> None:
        """Tell the loops that the members or their pace have changed."""
        self._inner_groups = None
        if self._tree is not None:
            self._tree.expire()


class Collection(Group):
    """An `UpdateGroup`, a `View` or a `Keyed`: a group whose members come and go."""

    __slots__ = ()

    def _poll(self) -> int:
        """Bring the members or their pace up to date. The loop polls the members themselves."""
        return RESTING

    def _member_count(self) -> int:
        return len(self._members())

    def _exit_of(self, member: Part) -> Part:
        """The part that must end before this member may leave."""
        return member

    def _retire_members(self) -> bool:
        """End the arrivals and the exits that are over, and return whether there were any."""
        return False


def group_of(part: Part | None) -> Group | None:
    """The group that this part is, or that it adapts, or else None."""
    inner = part.inner if isinstance(part, Adapter) else part
    return inner if isinstance(inner, Group) else None


def _has_only_groups(part: Part) -> bool:
    """Whether nothing in the part spends time, so that having it twice does no harm."""
    return all(isinstance(each, Group) for each in walk(part))


def check_tree(root: Part) -> None:
    """Refuse a part that is in the tree twice, or a group that is beneath itself."""
    seen: set[int] = set()

    def visit(part: Part, owners: tuple[Part, ...]) -> None:
        if part in owners or (id(part._subject) in seen and not _has_only_groups(part)):
            raise ValueError(
                f"{show(part._subject)} is in the tree twice, and would run at double speed; "
                "add it in one place, and let the others read it"
            )
        seen.add(id(part._subject))
        if members := part._members():
            owners += (part,)
            for member in members:
                visit(member, owners)

    visit(root, ())
