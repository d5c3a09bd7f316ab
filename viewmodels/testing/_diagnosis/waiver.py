"""Finding the `skip` with which the same call passes, unless the subject has another fault.

One fault often breaks several laws. So a waiver has every field that breaks the failure's law, and
has those fields again under each later law that they break.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

from tweens._objects.equality import are_same

from ..._tools.harness.paths import field_of, is_named
from .._doubts.coverage import Coverage
from .._laws.findings import Violation
from .._laws.table import DETERMINISTIC, FRAME_RATE_INDEPENDENT, LAWS, NO_WALL_CLOCK, Law, laws_of
from .._play.trial import Trial
from .._search.search import Broken
from .causes import is_cured_by_seeding

_FIRST_FEW = 6  # These trials are taken through every law first, in case time runs short.


class Waiver:
    """What breaks each law, as far as `complete` has had time to look."""

    def __init__(self, failure: Broken) -> None:
        self._failure = failure
        self._is_seeded = False  # Whether to waive all of `deterministic`, which seeds the subject.
        self.names = {failure.law.name: [failure.law.name_of(failure.violation.path)]}
        self._private: list[str] = []
        self.is_complete = False

    def skip(self) -> list[str] | dict[str, Any]:
        """The `skip` that was given, and this waiver."""
        return self._failure.trial.case.skip_with(self._waived())

    def complete(self, others: list[Trial]) -> None:
        trial, law, _ = self._failure
        self._is_seeded = law is DETERMINISTIC and is_cured_by_seeding(trial)
        trials = [trial, *others]
        for some in (trials[:_FIRST_FEW], trials) if trials[_FIRST_FEW:] else (trials,):
            self._find_in(some)
        if FRAME_RATE_INDEPENDENT.name in self.names:
            self._add_private_numbers(others)
        self.is_complete = True

    def _find_in(self, trials: list[Trial]) -> None:
        case, law = self._failure.trial.case, self._failure.law
        later = [one for one in laws_of(case) if LAWS.index(one) > LAWS.index(law)]
        self._add(law, trials)
        if law is NO_WALL_CLOCK and DETERMINISTIC in later:
            law = later.pop(0)
            self._add_what_a_clock_reaches(trials)
        fields = self.names.get(law.name, []) if law.is_about_fields else []
        if not fields:
            return
        with case.skipping(self._waived()) as waived:
            trials = [one.afresh(case=waived) if law.is_about_chance else one for one in trials]
            for other in (one for one in later if one.is_about_fields):
                # What changes with the number of updates makes all that it feeds depend on that.
                is_implied = law.name == "zero_delta" and other is FRAME_RATE_INDEPENDENT
                self._add(other, trials, None if is_implied else fields)

    def _add(self, law: Law, trials: list[Trial], among: list[str] | None = None) -> None:
        """Note each name that breaks `law` in these trials, or only those `among` some fields."""

        def is_new(path: str) -> bool:
            is_wanted = among is None or is_named(path, among)
            return is_wanted and not is_named(path, self.names.get(law.name, ()))

        for trial in (one for one in trials if one.purpose in law.purposes):
            trial.case.time_limit.check()
            with suppress(Exception):  # A crash is another fault.
                trial.plain()
                for finding in law.findings(trial, is_new):
                    if isinstance(finding, Violation) and is_new(finding.path):
                        self.names.setdefault(law.name, []).append(law.name_of(finding.path))

    def _add_what_a_clock_reaches(self, trials: list[Trial]) -> None:
        """The fields that differ between equal runs by any amount, as a longer pause adds to it."""
        covers = DETERMINISTIC.covers(self._failure.trial.case)
        for trial in (one for one in trials if one.has_played):
            with suppress(Exception):
                for path in filter(covers, _paths_that_differ(trial)):
                    if not is_named(path, self.names.get(DETERMINISTIC.name, ())):
                        self.names.setdefault(DETERMINISTIC.name, []).append(field_of(path))

    def _add_private_numbers(self, trials: list[Trial]) -> None:
        """Those behind the waived fields, which would otherwise draw a warning."""
        with self._failure.trial.case.skipping(self._waived()) as waived:
            played = [trial for trial in trials if trial.has_played]
            again = [replace(trial, case=waived) for trial in played]
            self._private = list(Coverage(waived, again).private_frame_rate_faults())

    def _waived(self) -> dict[str, Any]:
        waived: dict[str, Any] = {
            law: [name for name in names if not is_named(name, set(names) - {name})]
            for law, names in self.names.items()
        }
        if self._private:
            waived[FRAME_RATE_INDEPENDENT.name] += self._private
        return waived | {DETERMINISTIC.name: True} if self._is_seeded else waived


def _paths_that_differ(trial: Trial) -> Iterator[str]:
    """Those that are not exactly the same when the run is played again."""
    for first, again in zip(trial.plain(), trial.afresh().plain(), strict=True):
        yield from (p for p in first | again if not are_same(first.get(p), again.get(p)))
