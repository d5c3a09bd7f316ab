"""`Group` and `ChangingGroup`: parts that are made of other parts."""

import math
from collections.abc import Iterable, Sequence, Set
from typing import Any

from easing._checks import show

from .._checks import has_method
from .adapter import Adapter, call_if_present, is_active
from .part import RESTING, Part, walk
from .protocols import Refreshable
from .sources import ask_once


class Group(Part):
    """A part whose state is that of its members. Models and collections are built on it."""

    __slots__ = ("_is_removed", "_is_snapped", "_own_loop", "_to_refresh", "_tree")

    def __init__(self) -> None:
        self._is_removed = self._is_snapped = False
        self._tree: Any = None  # Its `FlatTree`, once one is needed.
        self._own_loop: Any = None  # The loop of which it is the root, once one is needed.
        self._to_refresh: list[tuple[Any, Refreshable]] | None = None  # A cache for `refresh`.

    def finish(self) -> None:
        """Finish every member that has `finish()`."""
        for member in self._members():
            call_if_present(member._subject, "finish")

    def snap(self) -> None:
        """Snap every member that has `snap()`: show where it is going, until the next update."""
        self._is_snapped = True
        if self._tree is not None:
            self._tree.note_snap()
        for member in self._snappable():
            call_if_present(member._subject, "snap")
            if isinstance(member, Adapter):
                member.is_snapped = True

    def refresh(self) -> None:
        """Refresh each member that has `refresh()`, and the collections in any view model."""
        if self._to_refresh is None:
            self._to_refresh = self._list_refreshables()
        to_refresh = self._to_refresh
        for child, drawn in to_refresh:
            # A `refresh` may remove a later child, and any change clears the cache.
            if self._to_refresh is to_refresh or self._still_has(child):
                drawn.refresh()

    def ms_until_event(self) -> float:
        """The milliseconds until the earliest of its members' events, or else `inf`."""
        return self._ms_until_cut(False)

    @property
    def is_active(self) -> bool:
        """Whether an update would change any member. One without `is_active` counts as active."""
        return bool(self._member_pace) and ask_once(self, self._would_change)

    def __getstate__(self) -> dict[str, Any]:
        """Leave out the loop and the caches, which a copy builds for itself."""
        return super().__getstate__() | {"_tree": None, "_own_loop": None, "_to_refresh": None}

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

    def _snappable(self) -> Sequence[Part]:
        return self._members()

    def _list_refreshables(self) -> list[tuple[Any, Refreshable]]:
        """What to call `refresh` on, each with the child that it draws."""
        groups = [(member._subject, group_of(member)) for member in self._members()]
        return [(child, group) for child, group in groups if group is not None]

    def _still_has(self, child: Any) -> bool:
        return True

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
        self._to_refresh = None
        if self._tree is not None:
            self._tree.expire()


class ChangingGroup(Group):
    """An `UpdateGroup`, a `View` or a `Keyed`: a group whose members come and go."""

    __slots__ = ()

    def _poll(self) -> int:
        """Bring the members or their pace up to date. The loop polls the members themselves."""
        return RESTING

    def _list_refreshables(self) -> list[tuple[Any, Refreshable]]:
        children = self._children_and_parts()
        return [
            (child, drawn) for child, part in children for drawn in refreshables_of(child, part)
        ]

    def _children_and_parts(self) -> Iterable[tuple[Any, Part | None]]:
        """Each child, with its part. A child that only draws has none."""
        return [(member._subject, member) for member in self._members()]

    def _member_count(self) -> int:
        return len(self._members())

    def _exit_of(self, member: Part) -> Part:
        """The part that must end before this member may leave."""
        return member

    def _end_exits_of(self, ids: Set[int]) -> None:
        """Drop the members with these ids that are leaving, as they have another place."""


def group_of(part: Part | None) -> Group | None:
    """The group that this part is, or that it adapts, or else None."""
    inner = part.inner if isinstance(part, Adapter) else part
    return inner if isinstance(inner, Group) else None


def refreshables_of(child: Any, part: Part | None) -> list[Refreshable]:
    """What to call `refresh` on, to draw one child of a collection.

    That is the child, if it has the method. For a view model it is also the group of its parts,
    which refreshes any collections among them.
    """
    found = [child] if has_method("child", child, "refresh") else []
    group = group_of(part)
    return found if group is None or isinstance(group, ChangingGroup) else [*found, group]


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
