"""Telling the user what broke, what that means, how to waive it and how to replay it."""

import copy
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from ..._harness.paths import field_of, is_named, shown
from ..._harness.player import spelt
from ..._source import SourceWriter
from .._laws.findings import Violation
from .._laws.table import DETERMINISTIC, FRAME_RATE_INDEPENDENT
from .._play.chance import GlobalGenerators
from .._play.trial import Trial
from .._search.search import Broken, Failure, judge
from .frame_rates import at_two_frame_rates, fitted_advice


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
    with limit.stage("waiver"):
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
            for finding in law.check(other, is_new):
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


def replay_text(failure: Failure) -> str:
    writer = SourceWriter()
    writer.add_import("viewmodels.testing", "replay")
    case, run = failure.trial.case, failure.trial.run
    law = failure.law if isinstance(failure, Broken) else None
    options: dict[str, Any] = {
        "law": law and law.name,
        "time_unit": case.time_unit,
        "inputs": {name: run.start[name] for name in case.inputs},
        "attributes": {name: run.start[name] for name in case.attributes},
        "max_delta_ms": case.max_delta_ms,
        **{option: getattr(case, option) for option in (law.options if law else ())},
        "tolerance": case.tolerance,
        **(failure.violation.options or {} if isinstance(failure, Broken) else {}),
    }
    skip: dict[str, Any] = dict.fromkeys(case.skipped_laws, True)
    if law and (fields := law.skipped_fields(case)):
        skip[law.name] = fields
    options["skip"] = list(skip) if len(skip) == len(case.skipped_laws) else skip
    options["seed"] = run.seed if case.chance and run.seed else None
    options["update"], options["observe"] = case.update, case.observe

    lines = [f"{writer.expression(case.factory)},"]
    for name, value in options.items():
        if value not in (None, {}, []):
            lines.append(f"{name}={writer.expression(value)},")
    steps = [f"    {writer.expression(spelt(step))}," for step in run.steps]
    lines += ["steps=[", *steps, "],"] if steps else ["steps=[],"]
    return "\n".join(
        [
            "Paste this as a test:",
            "",
            f"def test_{law.name if law else 'crash'}():",
            *(f"    {line}" for line in writer.import_lines()),
            "",
            *(f"    {line}" for line in writer.names_comment()),
            "    replay(",
            *(f"        {line}" for line in lines),
            "    )",
        ]
    )
