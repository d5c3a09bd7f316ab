"""`Phase`, and the checked table of phases that a machine runs on."""

import math
from collections.abc import Callable, Hashable, Mapping
from typing import Any, Generic, TypeVar

from easing._checks import show, suggest
from easing._recipes import name_of

from .._checks import non_negative
from .._objects.stateful import Stateful
from .._time import TOLERANCE_MS, checked_time, deadline, slack

P = TypeVar("P", bound=Hashable)
P_co = TypeVar("P_co", bound=Hashable, covariant=True)


class Phase(Stateful, Generic[P_co]):
    """One phase of a `PhaseMachine`: how many milliseconds it lasts, and which phase follows.

    Without a duration it waits for `go()`. Without `then` it stays at progress 1. Either may be a
    function of no arguments: the duration's is called on entering, and `then`'s on leaving.

    >>> Phase(300, then="open")
    Phase(300.0, then='open')
    """

    __slots__ = ("_duration_ms", "_then")

    def __init__(
        self,
        duration_ms: float | Callable[[], float] | None = None,
        then: P_co | Callable[[], P_co] | None = None,
    ) -> None:
        if duration_ms is None and then is not None:
            raise ValueError(f"then={show(then)} would never be reached; pass a duration_ms too")
        if duration_ms is not None and not callable(duration_ms):
            duration_ms = checked_time("duration_ms", non_negative("duration_ms", duration_ms))
        self._duration_ms, self._then = duration_ms, then

    @property
    def duration_ms(self) -> float | Callable[[], float] | None:
        """The duration as it was given."""
        return self._duration_ms

    @property
    def then(self) -> P_co | Callable[[], P_co] | None:
        """The successor as it was given."""
        return self._then

    def __repr__(self) -> str:
        duration = "" if self._duration_ms is None else name_of(self._duration_ms)
        return f"Phase({duration}{'' if self._then is None else f', then={name_of(self._then)}'})"


class PhaseNode(Stateful):
    """A `Phase` with its state in one machine, since machines may share their `Phase` objects.

    `get_successor` and `get_duration` are the user's functions, or None if the phase has a fixed
    `successor` or `duration`. `ends_at` is the elapsed time at which the machine leaves the phase,
    which is `inf` if nothing follows.
    """

    __slots__ = (
        "duration",
        "ends_at",
        "get_duration",
        "get_successor",
        "is_on_cycle",
        "lap_ms",
        "name",
        "slack",
        "successor",
        "times_entered",
    )

    def __init__(self, name: Any, phase: Phase[Any]) -> None:
        self.name = name
        self.times_entered = 0
        self.get_successor = phase.then if callable(phase.then) else None
        self.successor: Any = None if callable(phase.then) else phase.then
        self.get_duration = phase.duration_ms if callable(phase.duration_ms) else None
        self.is_on_cycle = False  # Whether fixed successors lead back to this phase.
        self.lap_ms = math.inf  # The length of that cycle, if all of its durations are fixed.
        self.set_duration(phase.duration_ms if isinstance(phase.duration_ms, float) else math.inf)

    def set_duration(self, duration_ms: float) -> None:
        self.duration = duration_ms
        self.slack = slack(duration_ms)
        is_last = self.successor is None and self.get_successor is None
        self.ends_at = math.inf if is_last else deadline(duration_ms)


def find_node(nodes: Mapping[Any, PhaseNode], name: str, phase: object) -> PhaseNode:
    """The node for `phase`, or an error that calls the argument `name`."""
    try:
        return nodes[phase]
    except (KeyError, TypeError):
        raise ValueError(
            f"{name} is {show(phase)}, an unknown phase; {suggest(phase, nodes)}"
        ) from None


def build_nodes(phases: Mapping[P, Phase[P]]) -> dict[P, PhaseNode]:
    """Check the phases, and return a node for each."""
    if not isinstance(phases, Mapping):
        raise TypeError(f"phases must be a dict from names to Phase(...), not {show(phases)}")
    for name, phase in phases.items():
        if not isinstance(phase, Phase):
            raise TypeError(f"phases[{name!r}] is {show(phase)}; pass Phase(duration_ms, then=...)")
    nodes = {name: PhaseNode(name, phase) for name, phase in phases.items()}
    for node in nodes.values():
        if node.successor is not None:
            find_node(nodes, f"`then` of {node.name!r}", node.successor)

    # Follow the fixed successors from each phase. A path that meets itself has found a cycle.
    walked: set[Any] = set()
    for step in nodes:
        path = []
        while step is not None and step not in walked:
            walked.add(step)
            path.append(step)
            step = nodes[step].successor
        if step in path:
            _mark_cycle([nodes[name] for name in path[path.index(step) :]])
    return nodes


def _mark_cycle(cycle: list[PhaseNode]) -> None:
    lap_ms = math.fsum(node.duration for node in cycle)
    if lap_ms <= TOLERANCE_MS:
        names = " -> ".join(repr(node.name) for node in (*cycle, cycle[0]))
        raise ValueError(f"phases has a cycle of zero length, {names}; give one a duration_ms")
    for node in cycle:
        node.is_on_cycle, node.lap_ms = True, lap_ms
