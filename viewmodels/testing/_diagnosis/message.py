"""Telling the user what broke, why, how to waive it and how to replay it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from ..._tools.harness.paths import shown
from .._laws.table import FRAME_RATE_INDEPENDENT
from .._play.trial import Trial
from .._search.search import Broken, Crash, Failure
from .advice import ADVICE
from .causes import advice_for, needs_an_update_of_0
from .chart import show_chart
from .frame_rates import at_two_frame_rates
from .replay_text import replay_text
from .waiver import Waiver

_MOST_NAMES = 12


def explained(
    failure: Failure, others: list[Trial], hints: list[str], *, with_replay: bool = True
) -> Exception:
    """The error to raise. `others` may show more fields that fail, and `hints` are more lines."""
    ending = [*hints, "", replay_text(failure)] if with_replay else hints
    if isinstance(failure, Crash):
        lines = ["The view model raised this under check_view_model."] if with_replay else []
        if lines := [*lines, *_about_a_crash(failure), *ending]:
            failure.error.add_note("\n".join(lines))
        return failure.error
    lines = _about_a_law(failure, others)
    with _looking_further(failure, "chart"):
        show_chart(failure)
    return AssertionError("\n".join([*lines, *ending]))


@contextmanager
def _looking_further(failure: Failure, stage: str) -> Iterator[None]:
    """The failure stands, even if time runs out or an experiment makes the subject crash."""
    with failure.trial.case.time_limit.stage(stage), suppress(Exception):
        yield


def _about_a_crash(crash: Crash) -> list[str]:
    with _looking_further(crash, "cause"):
        if needs_an_update_of_0(crash):
            skip = crash.trial.case.skip_with({"zero_delta": True})
            return [ADVICE["zero"], f"To waive it, pass skip={skip!r}."]
    return []


def _about_a_law(failure: Broken, others: list[Trial]) -> list[str]:
    trial, law, (path, detail, _) = failure
    lines, advice = [f"{law.name}: {shown(path)} {detail}."], None
    with _looking_further(failure, "cause"):
        if law is FRAME_RATE_INDEPENDENT and (gap := at_two_frame_rates(trial, path)):
            lines.append(f"Played frame by frame from the last event, {shown(path)} {gap}.")
    with _looking_further(failure, "cause"):
        advice = advice_for(failure)
    waiver = Waiver(failure)
    with _looking_further(failure, "waiver"):
        waiver.complete(others)

    if names := waiver.names[law.name][1:]:
        more = f", and {len(names) - _MOST_NAMES} more" if names[_MOST_NAMES:] else ""
        lines.append(f"It is also broken by {', '.join(names[:_MOST_NAMES])}{more}.")
    if laws := [name for name in waiver.names if name != law.name]:
        lines.append(f"Later laws fail with it: {', '.join(laws)}.")
    lines += [advice or law.rule, f"To waive it, pass skip={waiver.skip()!r}."]
    if not waiver.is_complete:
        lines.append("That may not be enough, as it could not be tried on every run.")
    return lines
