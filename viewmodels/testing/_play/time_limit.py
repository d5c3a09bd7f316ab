"""Keeping a check of a slow subject short."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

SEARCH_S, SHRINK_S, MESSAGE_S = 10.0, 3.0, 2.0

# The hook that looks for a subject's clocks does not see a call that `partial` makes.
_processor_time = partial(time.process_time)


class _OutOfTime(BaseException):
    """It is no `Exception`, so that it is never taken for a crash of the subject."""


class TimeLimit:
    """Shares out processor time. A check has stages, and each stage's work is done in blocks."""

    def __init__(self, *, is_on: bool) -> None:
        self._is_on = is_on
        self._deadline = math.inf
        self.was_reached = False
        self.start_stage(SEARCH_S)

    def start_stage(self, seconds: float) -> None:
        self._stage_start, self._stage_s = _processor_time(), seconds

    @contextmanager
    def until(self, share: float) -> Iterator[None]:
        """A block that is left quietly once this share of the stage's time has gone.

        So a block that ends early leaves its time to the later ones.
        """
        if self._is_on:
            self._deadline = self._stage_start + share * self._stage_s
        try:
            yield
        except _OutOfTime:
            self.was_reached = True
        finally:
            self._deadline = math.inf

    def check(self) -> None:
        """Leave the current block if its time is up. A player calls this as it works."""
        if self._deadline < math.inf and _processor_time() > self._deadline:
            raise _OutOfTime
