"""Describing a frame-rate fault as players would see it, and finding its cause."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

from ..._harness.player import ZERO, Step, Update
from ..._harness.snapshot import ABSENT, Snapshot, are_close, numbers_in
from ..._model import Model
from .._doubts.parts import parts_held_by
from .._laws.excuses import Overshoots
from .._laws.findings import brief
from .._play.player import KitPlayer
from .._play.trial import Cut, Trial, largest, split_tail, with_reads

_SHARED_MS = 1000 / 6  # Frames at 30 and 144 fps end together this often.
_FRAME = Update(7.3137)  # For finding the cause. No round duration ends with one of these frames.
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


def fitted_advice(trial: Trial, path: str) -> str | None:
    """Advice for the cause that experiments show, or None if they show no known one."""
    steps = [frame for step in [*trial.run.steps, Update(200.0)] for frame in _whole_frames(step)]
    states = _states(trial, steps, lambda step: [step])
    values = [state.get(path, ABSENT) for state in states]
    changes = _frames_that_change(steps, values)

    slower = _states(trial, steps, lambda step: [Update(2 * _FRAME.ms) if step is _FRAME else step])
    if len(changes) > 1 and values == [state.get(path, ABSENT) for state in slower]:
        return (
            "It moves by the frame: each update changes it by as much, however long the update. "
            "Multiply a speed by the delta, or count time and not updates."
        )
    if not _is_exact_within_phases(trial, steps, _frames_that_change(steps, states)):
        return _smoothing_advice(trial, values, changes)
    in_pieces, excuse = _states(trial, steps, _in_pieces), Overshoots(trial, steps, _in_pieces)
    if not any(trial.differences(lambda path: True, states, in_pieces, excuse)):
        return (
            "Only a long update goes wrong. Use while, and not if, for what can fall due several "
            "times in one update. If it caps the delta on purpose, pass max_delta_ms."
        )
    subject = trial.player().subject
    if len(parts_held_by(subject)) > 1 and not isinstance(subject, Model):
        return (
            "Its parts start each other, but each is given the whole frame, wherever in it the "
            "other ended. Derive the class from ViewModel, pass each part to add_part, and give "
            "commands in react(): the frame is then cut at each event."
        )
    return (
        "Time is dropped when a phase or a timer ends within an update. Carry leftover time into "
        "what comes next: subtract the duration from the timer, in place of setting it to 0. If "
        "nothing comes next, stop the timer exactly at its end, and show the final value."
    )


def _whole_frames(step: Step) -> list[Step]:
    if not isinstance(step, Update):
        return [step, ZERO]
    return [_FRAME] * min(math.ceil(step.ms / _FRAME.ms), 1500)


def _in_pieces(step: Step) -> list[Step]:
    """A frame with a tiny piece at each end, so that an event in it has a cut on both sides."""
    if step is not _FRAME:
        return [step]
    return [Update(_FRAME.ms * share) for share in (0.005, 0.37, 0.62, 0.005)]


def _state(player: KitPlayer) -> Snapshot:
    return player.read_private() | player.read()


def _states(trial: Trial, steps: list[Step], cut: Cut) -> list[Snapshot]:
    """All the subject's state, public and private, at the start and after each step."""
    player = trial.player()
    return [_state(player), *(_state(player.play(cut(step))) for step in steps)]


def _frames_that_change(steps: list[Step], seen: list[Any]) -> list[int]:
    return [n for n, step in enumerate(steps) if step is _FRAME and seen[n] != seen[n + 1]]


def _are_alike(first: Snapshot, second: Snapshot) -> bool:
    return first.keys() == second.keys() and all(
        are_close(leaf, second[path], 1e-9 + 1e-9 * largest([leaf])) for path, leaf in first.items()
    )


def _is_exact_within_phases(trial: Trial, steps: list[Step], moving: list[int]) -> bool:
    """Whether most single frames can be cut up with no effect, so that the fault is at an edge.

    It tries the first frames that move, and then ever fewer, as a move may be brief or late.
    """
    tried = [moving[n] for n in (0, 1, 2, 4, 8, 16, 32, 64, 128, 256) if n < len(moving)]
    exact = 0
    for index in tried:
        whole = trial.player([*steps[:index], _FRAME, ZERO])
        pieces = trial.player([*steps[:index], *_in_pieces(_FRAME), ZERO])
        exact += _are_alike(_state(whole), _state(pieces))
    return exact > 0.7 * len(tried)


def _smoothing_advice(trial: Trial, values: list[Any], changes: list[int]) -> str | None:
    """For a number whose steps shrink by a fixed ratio, as it closes a share of its gap."""
    rows = [numbers_in(value) for value in values[changes[0] :][:5]] if changes else []
    for column in zip(*rows, strict=False):
        moves = [after - before for before, after in pairwise(column)]
        ratios = [after / before for before, after in pairwise(moves) if before]
        if len(ratios) == 3 and 0 < ratios[0] < 0.9999 and max(ratios) - min(ratios) < 1e-6:
            rate = (1 - ratios[0]) / (_FRAME.ms / trial.case.unit_ms)
            return (
                "It smooths by a share of dt, and two short steps of that kind cover less than one "
                f"long one. Make the share 1 - exp(-rate * dt), here with a rate of {rate:.3g}."
            )
    return None
