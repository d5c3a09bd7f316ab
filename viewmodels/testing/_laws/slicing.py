"""The laws that say that it does not matter how time is cut into updates."""

import math

from .._snapshot import read
from .._steps import Step, Update, with_reads
from .._trial import CUTS, Covers, Cut, Difference, Trial
from .findings import Doubt, Findings, told
from .rounding import round_alike


def zero_delta(trial: Trial, covers: Covers) -> Findings:
    seen = trial.with_zeros()
    differences = trial.differences(covers, seen[::2], seen[1::2])
    yield from told(differences, "is {first} after update(0), but {second} after another")


def frame_rate_independent(trial: Trial, covers: Covers) -> Findings:
    for how, seen in trial.cut_up().items():
        found = list(trial.differences(covers, trial.plain(), seen))
        if found:
            yield Doubt()
        # Rounding can land on either side of a boundary, but not again once the waits have moved.
        for attempt in (1, 2, 3):
            if found:
                steps = _nudged(trial.script.steps, attempt)
                whole, cut = (trial.play(with_reads(steps, way)) for way in (None, CUTS[how]))
                lasting = {difference.path for difference in trial.differences(covers, whole, cut)}
                found = [difference for difference in found if difference.path in lasting]
        real = (d for d in found if not _is_rounding(trial, d, CUTS[how]))
        yield from told(real, f"is {{first}}, but {{second}} with each update {how}")


def _is_rounding(trial: Trial, found: Difference, cut: Cut) -> bool:
    """Whether a difference lasts through `update(0)`, yet goes once the floats round alike."""
    steps = trial.script.steps[: found.moment]
    subjects = (
        trial.subject_after(steps),
        trial.subject_after(piece for step in steps for piece in cut(step)),
    )

    def differ() -> bool:
        for subject in subjects:
            subject.update(0.0)
        first, second = ([read(subject)] for subject in subjects)
        return any(trial.differences(lambda path: path == found.path, first, second))

    if not differ():
        return False
    round_alike(*subjects)
    return not differ()


def _nudged(steps: list[Step], attempt: int) -> list[Step]:
    return [
        Update(step.ms + 0.002 + 0.02 * ((index + 1) * math.sqrt(attempt + 4.1) % 1.0))
        if isinstance(step, Update) and step.ms
        else step
        for index, step in enumerate(steps)
    ]
