"""The limits that stop a skip from following an endless script for ever."""

from collections import Counter

from .performance import Branch

_MAX_REPEATS = 1000
_MAX_STEPS = 100_000


class SkipAllowance:
    """Counts a script's steps during one skip, and sets `is_spent` once the script seems endless.

    There are three ways to be endless: a generator that loops, one that keeps yielding a new
    generator, and a performance that queues another. `queued` performances were there before the
    skip, and each adds to the allowance.
    """

    __slots__ = ("_performances_left", "_steps", "_steps_left", "is_spent", "last_branch")

    def __init__(self, queued: int) -> None:
        self._performances_left = queued + _MAX_REPEATS
        # Nested loops can stay under the limit of each generator, so the total has a limit too.
        self._steps_left = _MAX_STEPS + _MAX_REPEATS * queued
        self._steps: Counter[Branch] = Counter()
        self.is_spent = False
        self.last_branch: Branch | None = None  # The one that took the last step.

    def count_performance(self) -> None:
        self._performances_left -= 1

    def count_step(self, branch: Branch, *, has_ended: bool) -> None:
        self.last_branch = branch
        self._steps[branch] += 1
        self._steps_left -= 1
        is_repeating = not has_ended and max(self._steps[branch], branch.depth) >= _MAX_REPEATS
        self.is_spent = is_repeating or self._performances_left <= 0 or self._steps_left <= 0
