"""Finding the next cut: the moment at which a scene must stop advancing, and poll."""

import math
from collections.abc import Iterable
from functools import partial

from .crowd_rule import WINDOW_MS, ms_until_crowd_cut
from .flat_tree import FlatTree, Paced, root_tree_of
from .group import ChangingGroup, Group
from .part import Part, ScriptBase

Event = tuple[float, Part]  # The milliseconds until a part's next event, and that part.

Straggler = tuple[float, Part, float]
"""A member of a crowd whose next event comes before the cut: that time, the member and its pace.

It has parts or steps of its own, so it must run in a loop of its own to be exact within itself.
"""


def find_cut(tree: FlatTree, running: Iterable[Paced]) -> tuple[float, float, list[Straggler]]:
    """The milliseconds until the next event and until the next cut, and the stragglers."""
    cut = _ms_until_outside_event(tree) if tree.scripts and tree.adapters else math.inf
    window_ms = WINDOW_MS if tree.has_crowds else -math.inf
    near: list[Event] = []
    for part, pace in running:
        if pace:
            ms = part._ms_until_cut(True) / pace
            if ms < window_ms:
                near.append((ms, part))
            elif ms < cut:
                cut = ms
    if not near:
        return cut, cut, []
    stops, stragglers = _stops_in(tree, near, 1.0, tree.scripts)
    return min(cut, *[ms for ms, _ in near]), min(cut, *stops), stragglers


def ms_until_cut_of(part: Part) -> float:
    """The time until the next cut of any part, which has just been polled."""
    if not isinstance(part, Group):
        return part._ms_until_cut(True)
    for collection in root_tree_of(part).collections:
        collection._poll()  # One that is no scene does not report a new pace when it is updated.
    tree = root_tree_of(part)
    return find_cut(tree, [*tree.adapters, *tree.library_parts])[1]


def _stops_in(
    tree: FlatTree, events: list[Event], pace: float, scripts: list[ScriptBase]
) -> tuple[list[float], list[Straggler]]:
    """The times at which to stop for these events, which are all in this tree.

    A crowd asks for one stop. The stragglers come before any that are within them.
    """
    if not tree.has_crowds or len(events) == 1:
        return [ms for ms, _ in events], []
    pace *= tree.pace
    by_member: dict[Part, list[Event]] = {}
    for event in events:
        by_member.setdefault(tree.member_of[id(event[1]._subject)], []).append(event)
    stops: list[float] = []
    first_stops: dict[Part, float] = {}
    stragglers: list[Straggler] = []
    for member, its_events in by_member.items():
        if isinstance(member, Group):
            its_stops, its_stragglers = _stops_in(tree.inner[member], its_events, pace, scripts)
            stragglers += its_stragglers
        else:
            its_stops = [its_events[0][0]]
        stops += its_stops
        first_stops[member] = min(its_stops)
    if not tree.is_crowd:
        return stops, stragglers
    must_stop = partial(_ms_until_must_stop, tree, first_stops, scripts)
    cut = ms_until_crowd_cut(stops, len(tree.ids), must_stop)
    passed = [(ms, member, pace) for member, ms in first_stops.items() if ms < cut]
    return [cut], [each for each in passed if isinstance(each[1], Group | ScriptBase)] + stragglers


def _ms_until_must_stop(
    crowd: FlatTree, first_stops: dict[Part, float], scripts: list[ScriptBase]
) -> float:
    """The time until the crowd may come to rest, or until a script's wait for a member may end."""
    assert isinstance(crowd.root, ChangingGroup)
    ms = _ms_until_rest(crowd.root, first_stops)
    for script in scripts:
        for part in script._awaited_last():
            member = crowd.member_of.get(id(part._runner._subject))
            if member is not None and member is not crowd.member_of.get(id(script)):
                for each in (member, crowd.root._exit_of(member)):
                    ms = min(ms, first_stops.get(each, math.inf))
    return ms


def _ms_until_rest(crowd: ChangingGroup, first_stops: dict[Part, float]) -> float:
    """The latest of the busy members' next events, or `inf` if that is beyond the window."""
    latest = 0.0
    for member in crowd._foreground():
        if member._is_busy():
            if member in first_stops:
                latest = max(latest, first_stops[member])
            elif member._ms_until_cut(False) < math.inf:
                return math.inf
    return latest or math.inf


def _ms_until_outside_event(tree: FlatTree) -> float:
    """The time until the next event of a part that a script waits for, but the loop does not run.

    A user's object in the scene may be updating that part, and the wait should still end on time.
    """
    parts = [part for script in tree.scripts for part in script._awaited_outside(tree)]
    soonest = min([ms for part in parts if (ms := part.ms_until_event())], default=math.inf)
    # If nothing updates the part, its event never gets nearer, so put a floor under the step.
    return max(soonest, 1e-3)
