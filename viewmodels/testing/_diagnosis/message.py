"""Telling the user what broke, what that means, how to waive it and how to replay it."""

import copy
from collections.abc import Iterator
from contextlib import suppress

from ..._harness.paths import field_of, is_named, shown
from .._laws.findings import Violation
from .._laws.table import DETERMINISTIC, FRAME_RATE_INDEPENDENT
from .._play.chance import GlobalGenerators
from .._play.trial import Trial
from .._search.search import Broken, Crash, Failure, judge
from .chart import show_chart
from .frame_rates import at_two_frame_rates, fitted_advice
from .replay_text import replay_text


def explained(failure: Failure, others: list[Trial], hints: list[str]) -> Exception:
    """The error to raise for a failure, which ends with a test to paste."""
    if isinstance(failure, Crash):
        lines = ["The view model raised this under check_view_model.", *hints]
        failure.error.add_note("\n".join([*lines, replay_text(failure)]))
        return failure.error
    lines = [message(failure, others), *hints]
    show_chart(failure)
    return AssertionError("\n".join([*lines, "", replay_text(failure)]))


def message(failure: Broken, others: list[Trial]) -> str:
    """The first line describes the failure's own run. `others` may show more fields that fail."""
    trial, law, (path, detail, _) = failure
    limit = trial.case.time_limit
    lines, advice = [f"{law.name}: {shown(path)} {detail}."], law.advice
    # The failure stands, even if looking further makes the subject crash.
    with limit.stage("cause"), suppress(Exception):
        if law is FRAME_RATE_INDEPENDENT:
            if gap := at_two_frame_rates(trial, path):
                lines.append(f"Played frame by frame from the last event, {shown(path)} {gap}.")
            advice = fitted_advice(trial, path) or advice
    names = [field_of(path)]
    with limit.stage("waiver"):
        for name in _other_fields_that_break(failure, others):
            names.append(name)
    if names[1:]:
        more = f", and {len(names) - 13} more" if names[13:] else ""
        lines.append(f"It is also broken by {', '.join(names[1:13])}{more}.")
    waived = [name for name in names if not is_named(name, set(names) - {name})]
    with limit.stage("waiver"), suppress(Exception):
        if law.compares_runs and trial.case.chance and _differs_anyway(trial, path):
            lines.append(
                "It differs between equal runs too, though the global generators are seeded. Seed "
                "any generator of its own, and keep no state in a class or a module."
            )
        if law is DETERMINISTIC and _is_cured_by_seeding(trial):
            waived = []
    skip = trial.case.skip_with(law.name, waived)
    return "\n".join([*lines, advice, f"To waive it, pass skip={skip!r}."])


def _other_fields_that_break(failure: Broken, others: list[Trial]) -> Iterator[str]:
    trial, law, violation = failure
    names, covers = [field_of(violation.path)], law.covers(trial.case)

    def is_new(path: str) -> bool:
        return covers(path) and not is_named(path, names)

    for other in (trial, *(other for other in others if other.purpose in law.purposes)):
        trial.case.time_limit.check()
        with suppress(Exception):
            other.plain()
            for finding in law.findings(other, is_new):
                if isinstance(finding, Violation) and is_new(finding.path):
                    names.append(field_of(finding.path))
                    yield names[-1]


def _differs_anyway(trial: Trial, path: str) -> bool:
    return any(trial.differences(path.__eq__, trial.plain(), trial.afresh().plain()))


def _is_cured_by_seeding(trial: Trial) -> bool:
    """Whether the global generators are its only source of chance."""
    seeded = copy.copy(trial.case)
    seeded.chance = GlobalGenerators()
    again = trial.afresh(case=seeded, repeats=0)
    with seeded.playing():
        again.plain()
        has_drawn = seeded.chance.has_been_drawn_on()
        return has_drawn and judge(again, [DETERMINISTIC]).failure is None
