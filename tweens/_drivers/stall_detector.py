"""The warning for a script that waits for a part which nothing updates."""

import math

from easing._checks import show

from .._scene.part import Part, Tree, walk
from .._scene.warn import warn
from .._time import deadline
from .performance import Branch, Performances
from .waits import Wait, is_outside

_CHECK_INTERVAL_MS, _CHECK_INTERVAL_FRAMES = deadline(1000.0), 5


class StallDetector:
    """Warns if the events of an awaited part are no nearer than they were a second ago.

    Several frames must have passed too, so that one long frame does not cause a warning.
    """

    __slots__ = ("_branches", "_events", "_frames", "_since_ms", "_warned")

    def __init__(self) -> None:
        # For each wait and each of its parts, the times until that part's events at the last check.
        self._events: dict[tuple[Wait, Part], list[float]] = {}
        self._branches: set[Branch] = set()  # Those that were waiting at the last check.
        self._warned: set[int] = set()
        self._since_ms, self._frames = 0.0, 0

    def end_frame(self, performances: Performances, tree: Tree) -> None:
        self._frames += 1
        now_ms = performances.clock.ms
        is_due = (
            now_ms - self._since_ms >= _CHECK_INTERVAL_MS and self._frames >= _CHECK_INTERVAL_FRAMES
        )
        if not is_due and not self._branches.isdisjoint(performances.outside):
            return
        self._branches = set(performances.outside)
        waits = [branch.wait for branch in performances.outside]
        before = self._events
        self._events = {
            (wait, part): _events_in(part)
            for wait in waits
            for part in wait.parts
            if is_outside(part, tree)
        }
        self._since_ms, self._frames = now_ms, 0
        stalled = [
            key[1] for key, times in self._events.items() if times and before.get(key) == times
        ]
        for part in stalled:
            # A part in the script's own scene has stalled only because it is paused, or because
            # its group is at `time_scale` 0.
            runner_id = id(part._runner._subject)
            if runner_id not in self._warned and runner_id not in tree.ids:
                self._warned.add(runner_id)
                self._warn(part._subject)

    def _warn(self, subject: object) -> None:
        warn(
            f"a script has waited a second for {show(subject)}, which nothing updates; a script "
            "never advances what it waits for, so unless that is paused on purpose, add it as a "
            "part of the script's owner"
        )


def _events_in(part: Part) -> list[float]:
    """The time until the next event of each driver in this part that has one ahead."""
    times = [each.ms_until_event() for each in walk(part) if not each._members()]
    return [ms for ms in times if ms < math.inf]
