"""Finding the earliest law that a subject breaks."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from .._laws.findings import Violation
from .._laws.repeatable import clocks_read
from .._laws.table import LAWS, NO_WALL_CLOCK, Law
from .._play.case import Case
from .._play.trial import Trial


class Broken(NamedTuple):
    trial: Trial
    law: Law
    violation: Violation


class Crash(NamedTuple):
    trial: Trial
    error: Exception


Failure = Broken | Crash


class Verdict(NamedTuple):
    failure: Failure | None
    saw_passing_difference: bool = False


def judge(trial: Trial, laws: Sequence[Law]) -> Verdict:
    """Find the first of `laws` that the trial breaks."""
    saw_passing_difference = False
    try:
        trial.plain()
        for law in laws:
            for finding in law.findings(trial):
                if isinstance(finding, Violation):
                    return Verdict(Broken(trial, law, finding))
                saw_passing_difference = True
    except Exception as error:
        if NO_WALL_CLOCK in laws:
            with suppress(Exception):
                trial.watched()
            for violation in clocks_read(trial, NO_WALL_CLOCK.covers(trial.case)):
                return Verdict(Broken(trial, NO_WALL_CLOCK, violation))
        return Verdict(Crash(trial, error))
    return Verdict(None, saw_passing_difference)


def rank(failure: Failure) -> int:
    """Its law's place in the table. A crash comes after them all."""
    return LAWS.index(failure.law) if isinstance(failure, Broken) else len(LAWS)


def search(case: Case, trials: list[Trial], laws: Sequence[Law]) -> tuple[Failure | None, int]:
    """The failure of the earliest law, and how many random runs there was time to judge."""
    best: Failure | None = None
    runs = 0
    with case.time_limit.stage("judging"):
        for trial in trials:
            for failure in _failures(trial, laws):
                if best is None or rank(failure) < rank(best):
                    best = failure
            runs += trial.purpose == "random"
            if best is not None:  # Go on, but only among the laws before that one.
                laws = [law for law in laws if LAWS.index(law) < rank(best)]
                if not laws:
                    break
    return best, runs


def _failures(trial: Trial, laws: Sequence[Law]) -> Iterator[Failure]:
    """The trial's failure, and then any clock or chance that lies behind it."""
    verdict = judge(trial, [law for law in laws if trial.purpose in law.purposes])
    if verdict.failure:
        yield verdict.failure
    is_clock = isinstance(verdict.failure, Broken) and verdict.failure.law is NO_WALL_CLOCK
    if (verdict.failure or verdict.saw_passing_difference) and not is_clock:
        closer = judge(replace(trial, repeats=2), [law for law in laws if law.is_about_chance])
        if isinstance(closer.failure, Broken):
            yield closer.failure
