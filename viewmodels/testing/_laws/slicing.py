"""The laws that say that it does not matter how time is cut into updates."""

import math
from functools import partial

from easing._shared.checks import show

from .._snapshot import numbers_in
from .._steps import ZERO, Step, Update, with_reads
from .._trial import ABSENT, CUTS, Covers, Cut, Difference, Trial, are_close
from .findings import Doubt, Findings, told
from .overshoot import Overshoots
from .rounding import round_alike


def zero_delta(trial: Trial, covers: Covers) -> Findings:
    seen = trial.with_zeros()
    differences = trial.differences(covers, seen[::2], seen[1::2])
    yield from told(differences, "is {first} after update(0), but {second} after another")


def frame_rate_independent(trial: Trial, covers: Covers) -> Findings:
    for how, seen in trial.cut_up().items():
        steps, cut = trial.script.steps, CUTS[how]
        found = list(trial.differences(covers, trial.plain(), seen, Overshoots(trial, steps, cut)))
        if found:
            yield Doubt()
        # Rounding can land on either side of a boundary, but not again once the waits have moved.
        for attempt in (1, 2, 3):
            if paths := {difference.path for difference in found}:
                nudged = _nudged(steps, attempt)
                whole, pieces = (trial.play(with_reads(nudged, way)) for way in (None, cut))
                again = trial.differences(
                    paths.__contains__, whole, pieces, Overshoots(trial, nudged, cut)
                )
                lasting = {difference.path for difference in again}
                found = [difference for difference in found if difference.path in lasting]
        real = (d for d in found if covers(d.path) and not _is_rounding(trial, d, cut))
        yield from told(real, f"is {{first}}, but {{second}} with each update {how}")


def at_two_frame_rates(trial: Trial, path: str) -> str | None:
    """The widest gap that players would see in `path`, in the script or the two seconds after."""
    # The odd wait keeps round durations off the frames, where rounding alone would part the runs.
    steps = [*trial.script.steps, Update(0.0137), *[Update(1000 / 6)] * 12]
    slow, fast = (trial.play(with_reads(steps, partial(_at_fps, fps))) for fps in (30, 144))
    gaps, since_ms = [], 0.0
    for step, first, second in zip(steps, slow[1:], fast[1:], strict=True):
        since_ms = since_ms + step.ms if isinstance(step, Update) else 0.0
        a, b = first.get(path, ABSENT), second.get(path, ABSENT)
        if not are_close(a, b, trial.case.tolerance_of(path)):
            pairs = zip(numbers_in(a), numbers_in(b), strict=False)
            gaps.append((max((abs(x - y) for x, y in pairs), default=0.0), a, b, since_ms))
    if not gaps:
        return None
    widest = max(gap for gap, *_ in gaps)
    _, a, b, ms = next((found for found in gaps if found[0] >= 0.999 * widest), gaps[0])
    texts = [f"{x:.4g}" if type(x) is float else show(x) for x in (a, b)]
    slow_text, fast_text = texts if texts[0] != texts[1] else (show(a), show(b))
    return f"is {slow_text} at 30 fps, but {fast_text} at 144 fps, after {ms:.0f} ms"


def _at_fps(fps: int, step: Step) -> list[Step]:
    if not isinstance(step, Update) or not step.ms:
        return [step]
    frames = int(step.ms * fps / 1000 + 1e-9)
    left = step.ms - frames * 1000 / fps
    return [*[Update(1000 / fps)] * frames, *([Update(left)] if left > 1e-9 else [])]


def _is_rounding(trial: Trial, found: Difference, cut: Cut) -> bool:
    """Whether a difference lasts through `update(0)`, yet goes once the floats round alike."""
    steps = trial.script.steps[: found.moment]
    players = trial.player(steps), trial.player(piece for step in steps for piece in cut(step))

    def differ() -> bool:
        first, second = ([player.play([ZERO]).read()] for player in players)
        return any(trial.differences(lambda path: path == found.path, first, second))

    if not differ():
        return False
    round_alike(players[0].subject, players[1].subject)
    return not differ()


def _nudged(steps: list[Step], attempt: int) -> list[Step]:
    return [
        Update(step.ms + 0.002 + 0.02 * ((index + 1) * math.sqrt(attempt + 4.1) % 1.0))
        if isinstance(step, Update) and step.ms
        else step
        for index, step in enumerate(steps)
    ]
