"""What a check that has passed gives back."""

import textwrap
from dataclasses import dataclass

from ._play.case import Case
from ._play.time_limit import PASS_S

MORE_TIME = "pass settings=hypothesis.settings(max_examples=...) to lift the time limit"


@dataclass(frozen=True, repr=False)
class Report:
    """What `check_view_model` watched and checked. Look for the value that you draw in `fields`.

    Attributes:
        fields: The names of the fields that it read.
        laws: The names of the laws that they keep.
        time_unit: What `update` was given: `"ms"` or `"s"`.
        runs: How many random runs it checked.
        unchanged: The fields that never changed, and so were not put to any test.
        was_cut_short: Whether the time limit ended any of the search.
        unchecked: What it did not check, each with the keyword that would.

    >>> from tweens import Metronome
    >>> from viewmodels.testing import check_view_model
    >>> report = check_view_model(lambda: Metronome(500))
    >>> "count" in report.fields, "finite" in report.laws, report.time_unit
    (True, True, 'ms')
    """

    fields: tuple[str, ...]
    laws: tuple[str, ...]
    time_unit: str
    runs: int
    unchanged: tuple[str, ...] = ()
    was_cut_short: bool = False
    unchecked: tuple[str, ...] = ()

    def __repr__(self) -> str:
        unit = "seconds" if self.time_unit == "s" else "milliseconds"
        lines = [
            f"Passed {self.runs} runs, with update in {unit} (time_unit={self.time_unit!r}).",
            f"Fields: {', '.join(self.fields)}",
            f"Laws: {', '.join(self.laws)}",
        ]
        if self.unchecked:
            lines.append(f"Not checked: {', '.join(self.unchecked)}")
        if self.unchanged:
            lines.append(f"Never changed: {', '.join(self.unchanged)}")
        if self.was_cut_short:
            lines.insert(1, f"The search stopped at its limit of {PASS_S:g} s; {MORE_TIME}.")
        return "\n".join(textwrap.fill(line, 88, subsequent_indent="  ") for line in lines)


def unchecked(case: Case, *, has_events: bool) -> tuple[str, ...]:
    """What a reader may take to have been checked, though it was not."""
    is_unchecked = {
        "jumps at an event (continuous=)": has_events and not case.continuous,
        "jumps between events (no_jumps=)": not case.no_jumps,
        "what update returns (have update= store it on the subject)": case.has_returned,
    }
    return tuple(text for text, is_so in is_unchecked.items() if is_so)
