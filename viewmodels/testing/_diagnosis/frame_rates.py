"""Describing a frame-rate fault as players would see it."""

from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

from ..._tools.harness.player import Step, Update
from ..._tools.harness.snapshot import ABSENT, are_close, numbers_in
from .._laws.findings import brief
from .._play.trial import Trial, split_tail, with_reads

_SHARED_MS = 1000 / 6  # Frames at 30 and 144 fps end together this often.
_NUDGE = Update(0.0137)  # Keeps round durations off the frames, where rounding would part the runs.


class _Gap(NamedTuple):
    size: float
    slow: Any
    fast: Any
    ms: float


def at_two_frame_rates(trial: Trial, path: str) -> str | None:
    """The widest gap in `path` after the last event, at the end of a frame if there is one."""
    events, tail = split_tail(trial.run.steps)
    tail_ms = sum(step.ms for step in tail)
    choices = [
        [Update(_SHARED_MS)] * (12 + int(min(tail_ms, 20_000) / _SHARED_MS)),
        *([Update(frames * 1000 / 30)] for frames in (1, 2, 3, 4, int(tail_ms * 0.03) + 1)),
    ]
    for waits in choices:
        if gaps := list(_gaps(trial, path, events, waits)):
            widest = max(gap.size for gap in gaps)
            _, slow, fast, ms = next((gap for gap in gaps if gap.size >= 0.999 * widest), gaps[0])
            a, b = (brief(slow), brief(fast)) if brief(slow) != brief(fast) else (slow, fast)
            return f"is {a} at 30 fps, but {b} at 144 fps, after {ms:.0f} ms"
    return None


def _gaps(trial: Trial, path: str, events: list[Step], waits: list[Update]) -> Iterator[_Gap]:
    steps = [*events, _NUDGE, *waits]
    slow, fast = (trial.play(with_reads(steps, partial(at_fps, fps))) for fps in (30, 144))
    for count, wait in enumerate(waits, 1):
        a, b = (run[len(events) + 1 + count].get(path, ABSENT) for run in (slow, fast))
        if not are_close(a, b, trial.case.tolerance_of(path)):
            sizes = (abs(x - y) for x, y in zip(numbers_in(a), numbers_in(b), strict=False))
            yield _Gap(max(sizes, default=0.0), a, b, count * wait.ms)


def at_fps(fps: int, step: Step) -> list[Step]:
    """An update as whole frames, and then what is left of it."""
    if not isinstance(step, Update) or not step.ms:
        return [step]
    frames = int(step.ms * fps / 1000 + 1e-9)
    left = step.ms - frames * 1000 / fps
    return [*[Update(1000 / fps)] * frames, *([Update(left)] if left > 1e-9 else [])]
