"""Telling whether a subject that was given milliseconds takes seconds."""

from collections.abc import Iterator

from ..._tools.harness.fit import is_named_in_ms
from ..._tools.harness.probe import (
    QUICK_MS,
    WHICH_UNIT,
    is_unit_known,
    refuse_seconds,
    seems_seconds,
)
from .._laws.table import Law
from .._play.case import Case
from .coverage import Coverage

_LONG_TIMER_S = 120  # A subject in seconds may have a timer this long, beside its quick moves.


class Unit:
    """What the fields say of the unit, by how long they take to come to rest."""

    def __init__(self, case: Case, subject: object, coverage: Coverage) -> None:
        self._is_known = is_unit_known(case, subject)
        self._is_misnamed = is_named_in_ms(case, subject) and case.time_unit == "s"
        self._rests_ms: list[float] = []
        self._was_measured = False
        if not self._is_known:
            with case.time_limit.stage("unit of time"):
                self._rests_ms = coverage.rest_times()
                self._was_measured = True

    def laws_to_judge(self, laws: list[Law]) -> list[Law]:
        """In the wrong unit, only a clock or chance is surely a fault."""
        return [law for law in laws if law.is_about_chance or not seems_seconds(self._rests_ms)]

    def refuse_seconds(self) -> None:
        refuse_seconds(self._rests_ms)

    def hints(self) -> list[str]:
        """A line for a failure that the wrong unit may have brought about."""
        is_in_doubt = self._was_measured and min(self._rests_ms, default=0.0) <= QUICK_MS
        return [f"It was given milliseconds; {WHICH_UNIT}."] if is_in_doubt else []

    def doubts(self, coverage: Coverage) -> Iterator[str]:
        rests_ms = self._rests_ms
        if self._is_misnamed:
            yield 'time_unit is "s", but the name of what update takes ends in ms'
        if self._is_known:
            return
        if not self._was_measured:
            yield f"there was no time to see which unit update takes; {WHICH_UNIT}"
        elif rests_ms and min(rests_ms) <= QUICK_MS and max(rests_ms) <= _LONG_TIMER_S:
            yield f"all that comes to rest does so within {max(rests_ms):.0f} ms; {WHICH_UNIT}"
        elif coverage.is_too_quick_for_runs():
            yield f"it moves only in updates that are far shorter than a frame; {WHICH_UNIT}"
