"""Holding one trial against the laws."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from ._laws.findings import Violation
from ._laws.repeatable import clocks_read
from ._laws.table import LAWS, NO_WALL_CLOCK, Law
from ._trial import Trial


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
    has_doubt: bool = False


def judge(trial: Trial, laws: Sequence[Law]) -> Verdict:
    """Find the first of `laws` that the trial breaks."""
    has_doubt = False
    try:
        trial.plain()
        for law in laws:
            for finding in law.check(trial, law.covers(trial.case)):
                if isinstance(finding, Violation):
                    return Verdict(Broken(trial, law, finding))
                has_doubt = True
    except Exception as error:
        if NO_WALL_CLOCK in laws:
            with suppress(Exception):
                trial.watched()
            for violation in clocks_read(trial, NO_WALL_CLOCK.covers(trial.case)):
                return Verdict(Broken(trial, NO_WALL_CLOCK, violation))
        return Verdict(Crash(trial, error))
    return Verdict(None, has_doubt)


def rank(failure: Failure) -> int:
    """Its law's place in the table. A crash comes after them all."""
    return LAWS.index(failure.law) if isinstance(failure, Broken) else len(LAWS)
