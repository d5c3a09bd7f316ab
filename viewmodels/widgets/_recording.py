"""What the inspector remembers: the options, and each change with its time."""

import math
from bisect import bisect_right
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from easing._checks import listed

from .._tools.harness.player import SetInput, Update, parsed
from .._tools.recording.trace import is_later
from ._controls import Position
from ._setup import Setup

FPS = 60


def time_of(frame: int) -> float:
    return frame * 1000.0 / FPS


class Change(NamedTuple):
    """An input or an attribute that is set, or else an action that is called."""

    time_ms: float
    is_call: bool
    name: str
    value: Any  # The control's position, or for a call the `Action`.


class Recording(NamedTuple):
    """It is immutable, since the browser's messages may come on another thread than a cell's."""

    options: Mapping[str, Position]
    changes: tuple[Change, ...] = ()
    end_frame: int = 0

    def has_changes_after(self, frame: int) -> bool:
        return bool(self.changes) and self.changes[-1].time_ms > _change_time(frame)

    def changes_in(self, frame: int) -> list[Change]:
        start_ms, end_ms = time_of(frame - 1), time_of(frame)
        return [
            change
            for change in self.changes
            if is_later(change.time_ms, start_ms) and not is_later(change.time_ms, end_ms)
        ]

    def with_change(self, frame: int, is_call: bool, name: str, value: Any) -> "Recording":
        """This with a change just in time for `frame`. It ends there."""
        change = Change(_change_time(frame), is_call, name, value)
        index = bisect_right(self.changes, change.time_ms, key=lambda other: other.time_ms)
        before = self.changes[:index]
        if before and not is_call and before[-1]._replace(value=value) == change:
            before = before[:-1]  # It set the same input at the same time, so no update saw it.
        return Recording(self.options, (*before, change), frame)


def _change_time(frame: int) -> int:
    """A whole number of milliseconds, as that reads better in a test."""
    return math.floor(time_of(frame))


def recording_of(setup: Setup, steps: Iterable[tuple[Any, ...]] | None) -> Recording:
    """The recording that the user's `steps` describe, with each option at its start.

    Each control first makes room for what the steps give it, as far as it can.
    """
    changes, now_ms = [], 0.0
    for given in listed("steps", steps or (), "tuples"):
        step = parsed(given, setup.inputs)
        if isinstance(step, Update):
            now_ms += step.ms
        elif isinstance(step, SetInput):
            what = f"what steps sets {step.name} to"
            control = setup.inputs[step.name] = setup.inputs[step.name].admitting(step.value)
            position = control.position(what, step.value)
            changes.append(Change(now_ms, False, step.name, position))
        elif step.name in setup.actions and not step.arguments:
            changes.append(Change(now_ms, True, step.name, setup.actions[step.name]))
        else:
            setup.require_method("steps", step.name)
            changes.append(Change(now_ms, True, step.name, step.arguments))
    end_frame = math.ceil(now_ms * FPS / 1000.0 - 1e-9)
    return Recording(setup.option_starts(), tuple(changes), end_frame)


def steps_of(setup: Setup, recording: Recording) -> list[tuple[Any, ...]]:
    """The reverse of `recording_of`."""
    steps: list[tuple[Any, ...]] = []
    now_ms = 0.0
    for time_ms, is_call, name, value in recording.changes:
        if time_ms > now_ms:
            steps.append(("update", time_ms - now_ms))
        now_ms = time_ms
        if is_call:
            steps.append(("call", name) if callable(value) else ("call", name, *value))
        else:
            steps.append(("set", name, setup.inputs[name].value(value)))
    if time_of(recording.end_frame) > now_ms:
        steps.append(("update", time_of(recording.end_frame) - now_ms))
    return steps
