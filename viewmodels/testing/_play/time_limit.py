"""Keeping a check of a slow subject short."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import accumulate

PASS_S = 10.0  # A pass comes within this, and a failure within 15 s.

# Each stage's share of the processor time, in seconds and in order. A stage that ends early leaves
# its time to the later ones. The totals leave room for the update that is running when time is up.
_SHARES_S = {
    "single events": 1.5,
    "random runs": 1.0,
    "glides": 0.5,
    "private names": 1.0,
    "unit of time": 0.5,
    "judging": 3.7,
    "forgotten parts": 0.6,
    "private state": 0.7,
    # Only a failure has the rest.
    "shrinking": 2.0,
    "cause": 1.0,
    "waiver": 1.5,
    "chart": 0.4,
}
_DEADLINES_S = dict(zip(_SHARES_S, accumulate(_SHARES_S.values()), strict=True))

# The hook that looks for a subject's clocks does not see a call that `partial` makes.
_processor_time = partial(time.process_time)


class _OutOfTime(BaseException):
    """It is no `Exception`, so that it is never taken for a crash of the subject."""


class TimeLimit:
    """Shares out processor time. A check is made of stages, each with a deadline."""

    def __init__(self, *, is_on: bool) -> None:
        self._is_on = is_on
        self._deadline = math.inf
        self.was_reached = False
        self._start = _processor_time()

    @contextmanager
    def stage(self, name: str) -> Iterator[None]:
        """A block that is left quietly once the time of this stage is up."""
        deadline = self._start + _DEADLINES_S[name]
        self._deadline = deadline if self._is_on else math.inf
        try:
            yield
        except _OutOfTime:
            self.was_reached = True
        finally:
            self._deadline = math.inf

    def check(self) -> None:
        """Leave the current stage if its time is up. A player calls this as it works."""
        if self._deadline < math.inf and _processor_time() > self._deadline:
            raise _OutOfTime
