"""`Group` and `Collection`: parts that are made of other parts."""

import math
from collections.abc import Iterable, Sequence
from typing import Any, Protocol

from easing._shared.checks import show

from .adapter import Adapter, call_if_present, is_active
from .part import RESTING, Awaited, Part, contains_any, ids_under, walk
from .sources import ask_once

# A collection with more members than this is a crowd, and most of its members' events do not cut
# the frame. Each cut polls every member, so a cut for each of n members would cost n squared.
LARGEST_GROUP = 16


class TreeListener(Protocol):
    """The fields of a `FlatTree` that a group sets, to tell the loop what has changed."""

    is_stale: bool  # Members or a pace have changed.
    is_snapped: bool  # A group has been snapped, and must be unsnapped before the next poll.
    removed: set[int]  # The ids of the parts that have been taken out since it was made.


class Group(Part):
    """A part whose state is that of its members. Models and collections are built on it.

    A group can be in several loops: that of its scene, and its own if it is also updated or skipped
    directly. So it keeps a list of listeners, one for each loop.
    """

    __slots__ = ("_inner_groups", "_is_snapped", "_listeners", "_own_loop")

    def __init__(self) -> None:
        self._is_snapped = False
        self._listeners: Sequence[TreeListener] = ()
        self._own_loop: Any = None  # The loop of which it is the root, once one is needed.
        self._inner_groups: list[Group] | None = None  # A cache for `refresh`.

    def finish(self) -> None:
        """Finish every member that has `finish()`."""
        for member in self._members():
            call_if_present(member._subject, "finish")

    def snap(self) -> None:
        """Snap every member that has `snap()`: show where it is going, until the next update."""
        self._is_snapped = True
        for listener in self._listeners:
            listener.is_snapped = True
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
        return self._ms_until_cut(None)

    @property
    def is_active(self) -> bool:
        """Whether an update would change any member. One without `is_active` counts as active."""
        return bool(self._member_pace) and ask_once(self, self._would_change)

    def __getstate__(self) -> dict[str, Any]:
        """Leave out the loops and the cache, which a copy builds for itself."""
        return super().__getstate__() | {"_listeners": (), "_own_loop": None, "_inner_groups": None}

    def _ms_until_cut(self, awaited: Awaited) -> float:
        if not self._member_pace:
            return math.inf
        members = self._members()
        if awaited is not None and self._is_crowd():
            return self._ms_until_crowd_cut(members, awaited) / self._member_pace
        cuts = [member._ms_until_cut(awaited) for member in members]
        return min(cuts, default=math.inf) / self._member_pace

    def _ms_until_crowd_cut(self, members: Sequence[Part], awaited: Awaited) -> float:
        """The time until a crowd's next cut, which is the earlier of two moments.

        One is the latest of the busy members' next events, as the crowd cannot come to rest before
        that. The other is the first event of a member that a script waits for.
        """
        latest, earliest_awaited = 0.0, math.inf
        for member in members:
            ms = member._ms_until_cut(awaited)
            if latest < ms < math.inf and self._is_kept_busy_by(member):
                latest = ms
            if awaited and ms < earliest_awaited and contains_any(member, awaited):
                earliest_awaited = ms
        return min(latest or math.inf, earliest_awaited)

    def _would_change(self) -> bool:
        return any(is_active(member._subject) for member in self._members())

    def _is_running(self) -> bool:
        return bool(self._member_pace) and any(member._is_running() for member in self._members())

    def _is_kept_busy_by(self, member: Part) -> bool:
        return member._is_busy()

    def _is_busy(self) -> bool:
        return any(member._is_busy() for member in self._foreground())

    def _is_crowd(self) -> bool:
        return False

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

    def _add_listener(self, listener: TreeListener) -> None:
        """Tell this listener of changes from now on, and forget those that are out of date."""
        self._listeners = [*(other for other in self._listeners if not other.is_stale), listener]

    def _note_change(self, removed: Iterable[Part] = ()) -> None:
        """Tell the loops that the members or their pace have changed, and which were removed."""
        self._inner_groups = None
        ids = {each for member in removed for each in ids_under(member)}
        for listener in self._listeners:
            listener.is_stale = True
            listener.removed |= ids


class Collection(Group):
    """An `UpdateGroup`, a `View` or a `Keyed`: a group whose members come and go."""

    __slots__ = ()

    def _poll(self) -> int:
        """Bring the members or their pace up to date. The loop polls the members themselves."""
        return RESTING

    def _is_crowd(self) -> bool:
        return len(self._members()) > LARGEST_GROUP

    def _has_members_in_transit(self) -> bool:
        """Whether any member is arriving or leaving, which only happens in a `Keyed`."""
        return False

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


def check_tree(roots: Iterable[Part]) -> None:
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

    for root in roots:
        visit(root, ())
