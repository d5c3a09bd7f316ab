"""What a check that passed has covered."""

import textwrap
from dataclasses import dataclass


@dataclass(frozen=True, repr=False)
class Report:
    """What `check_view_model` watched and checked. Look for the value that you draw in `fields`.

    Attributes:
        fields: The names of the fields that it read.
        laws: The names of the laws that they keep.
        time_unit: What `update` was given: `"ms"` or `"s"`.
        scripts: How many random scripts it played.

    >>> from tweens import Metronome
    >>> from viewmodels.testing import check_view_model
    >>> report = check_view_model(lambda: Metronome(500))
    >>> "count" in report.fields, "finite" in report.laws, report.time_unit
    (True, True, 'ms')
    """

    fields: tuple[str, ...]
    laws: tuple[str, ...]
    time_unit: str
    scripts: int

    def __repr__(self) -> str:
        unit = "seconds" if self.time_unit == "s" else "milliseconds"
        lines = [
            f"Passed {self.scripts} scripts, with update in {unit} (time_unit={self.time_unit!r}).",
            f"Fields: {', '.join(self.fields)}",
            f"Laws: {', '.join(self.laws)}",
        ]
        return "\n".join(textwrap.fill(line, 88, subsequent_indent="  ") for line in lines)
