"""What the runs showed of a subject, apart from whether it keeps the laws."""

from .._play.case import Case
from .._play.trial import Trial
from .coverage import Coverage
from .fields import SeenFields
from .parts import forgotten_parts_doubt
from .unit import Unit


class Survey:
    """Making one refuses a subject that cannot be read, and an option that names no field."""

    def __init__(self, case: Case, subject: object, trials: list[Trial]) -> None:
        self._case, self._trials = case, trials
        self.fields, self._coverage = SeenFields(case, trials), Coverage(case, trials)
        if self.fields.is_complete:
            self.fields.require_readable()
        self.fields.require_named(is_exhaustive=self.fields.is_complete)
        self.unit = Unit(case, subject, self._coverage)

    def doubts(self) -> list[str]:
        """The reasons to think that a pass has missed something, as far as there is time to look.

        It raises if the subject moves only in private.
        """
        limit = self._case.time_limit
        doubts = [self._catch_up(), *self.fields.omissions()]
        with limit.stage("forgotten parts"):
            doubts.append(forgotten_parts_doubt(self._trials))
        with limit.stage("private state"):
            doubts += self.unit.doubts(self._coverage)
        with limit.stage("private state"):
            doubts.append(self._coverage.doubt() or self._coverage.private_frame_rate_doubt())
        return [doubt for doubt in doubts if doubt]

    def _catch_up(self) -> str | None:
        """Take in the runs that there was no time to play until they were judged."""
        if self.fields.is_complete:
            return None
        self.fields = SeenFields(self._case, self._trials)
        self._coverage = Coverage(self._case, self._trials)
        try:
            self.fields.require_named(is_exhaustive=True)
        except ValueError as error:  # It may be a field that only a later run would have shown.
            return f"in the runs that there was time for, {error}"
        return None
