"""The laws that say that it does not matter how time is cut into updates."""

import math
from collections.abc import Iterable

from ..._tools.harness.player import ZERO, Step, Update
from ..._tools.harness.snapshot import ABSENT, are_close
from .._play.player import ALIVE
from .._play.trial import (
    CUTS,
    ROUNDING,
    Covers,
    Cut,
    Difference,
    Trial,
    in_frames,
    largest,
    with_reads,
)
from .excuses import Overshoots, round_alike
from .findings import Findings, PassingDifference, violations


def zero_delta(trial: Trial, covers: Covers) -> Findings:
    seen = trial.with_zeros()
    differences = trial.differences(covers, seen[::2], seen[1::2])
    yield from violations(differences, "is {first} after update(0), but {second} after another")


def frame_rate_independent(trial: Trial, covers: Covers) -> Findings:
    for how, seen in trial.cut_up().items():
        steps, cut = trial.run.steps, CUTS[how]
        found = list(trial.differences(covers, trial.plain(), seen, Overshoots(trial, steps, cut)))
        if found:
            yield PassingDifference()
        # Rounding can land on either side of a boundary, but not again once the waits have moved.
        for attempt in (1, 2, 3):
            if paths := {difference.path for difference in found}:
                moved = nudged(steps, attempt)
                whole, pieces = (trial.play(with_reads(moved, way)) for way in (None, cut))
                again = trial.differences(
                    paths.__contains__, whole, pieces, Overshoots(trial, moved, cut)
                )
                lasting = {difference.path for difference in again}
                found = [difference for difference in found if difference.path in lasting]
        real = (
            d
            for d in found
            if covers(d.path)
            and not _is_rounding_of_a_peak(trial, d)
            and not _is_rounding(trial, d, cut)
        )
        for difference in real:
            template = f"is {{first}}, but {{second}} with each update {how}"
            if difference.path.endswith(ALIVE):
                template += ", so the sprite is alive in one run only"
            elif difference.first is ABSENT or difference.second is ABSENT:
                template += ", so it is there in one run only"
            yield from violations([difference], template)


def _is_rounding_of_a_peak(trial: Trial, found: Difference) -> bool:
    """Whether it is only rounding, as the field passed through a huge value between two reads."""
    moment, path, first, second = found

    def is_small_beside(leaves: Iterable[object], share: float) -> bool:
        return are_close(first, second, trial.case.tolerance_of(path) + share * largest(leaves))

    if not is_small_beside((x for seen in trial.plain() for x in seen.values()), 1000 * ROUNDING):
        return False  # No field is large enough for that, so there is no need to look closer.
    frames = [frame for step in trial.run.steps[:moment] for frame in in_frames(step)]
    return is_small_beside((seen.get(path) for seen in trial.play(with_reads(frames))), ROUNDING)


def _is_rounding(trial: Trial, found: Difference, cut: Cut) -> bool:
    """Whether a difference lasts through `update(0)`, yet goes once the floats round alike."""
    steps = trial.run.steps[: found.moment]
    players = trial.player(steps), trial.player(piece for step in steps for piece in cut(step))

    def differ() -> bool:
        first, second = ([player.play([ZERO]).read()] for player in players)
        return any(trial.differences(lambda path: path == found.path, first, second))

    if not differ():
        return False
    round_alike(players[0].subject, players[1].subject)
    return not differ()


def nudged(steps: list[Step], attempt: int) -> list[Step]:
    """The steps with each wait longer by some microseconds, which differ for each attempt."""
    return [
        Update(step.ms + 0.002 + 0.02 * ((index + 1) * math.sqrt(attempt + 4.1) % 1.0))
        if isinstance(step, Update) and step.ms
        else step
        for index, step in enumerate(steps)
    ]
