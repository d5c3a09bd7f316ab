"""The chart that a notebook shows with a failure."""

import math
import sys
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from easing._drawing.labels import title

from ..._tools.harness.paths import shown
from ..._tools.harness.player import CallAction, SetInput, Step, Update
from ..._tools.harness.snapshot import are_close, numbers_in
from ..._tools.recording.trace import Trace
from .._laws.table import FRAME_RATE_INDEPENDENT
from .._laws.tracking import FAST, SECONDS, SLOW, glide_frames
from .._play.trial import Cut, Trial, split_tail
from .._search.search import Broken
from .frame_rates import at_fps, at_two_frame_rates

_AFTERWARDS_MS = 2000.0  # How long it follows the field after the run, unless it comes to rest.

# These laws name no field, or compare instances or reads, which a chart would not show.
_NOT_CHARTED = ("no_wall_clock", "deterministic", "isolated", "pure_reads", "always")


def show_chart(failure: Broken) -> None:
    """Display the field at 144 and at 30 fps, if this is a notebook that has matplotlib."""
    ipython = sys.modules.get("IPython")
    is_notebook = ipython is not None and hasattr(ipython.get_ipython(), "kernel")
    if not is_notebook or failure.law.name in _NOT_CHARTED or not find_spec("matplotlib"):
        return
    from ...plot._compare import comparison_png

    if (png := comparison_png(_traces(failure))) is not None:
        import_module("IPython.display").display({"image/png": png}, raw=True)


def _traces(failure: Broken) -> dict[str, Trace]:
    trial, law, path = failure.trial, failure.law, failure.violation.path
    cuts: dict[str, Cut] = {f"{fps} fps": partial(at_fps, fps) for fps in (FAST, SLOW)}
    if law is FRAME_RATE_INDEPENDENT and not at_two_frame_rates(trial, path):
        cuts = {f"{FAST} fps": partial(at_fps, FAST), "whole updates": lambda step: [step]}
    events, waits = split_tail(trial.run.steps)
    total_ms = sum(wait.ms for wait in waits)
    last_waits = waits if "whole updates" in cuts else [Update(total_ms + _AFTERWARDS_MS)]
    samples = {}
    for (label, cut), fps in zip(cuts.items(), (FAST, SLOW), strict=True):
        steps = _with_glides(trial, events, fps) if law.name == "tracks" else events
        pieces = [piece for step in [*steps, *last_waits] for piece in cut(step)]
        samples[label] = _samples(trial, pieces, path)

    end_ms = 1.15 * max(map(_last_change_ms, samples.values())) + 1000 / SLOW
    marks, traces = _marks(trial, events, law.name == "tracks"), {}
    for label, rows in samples.items():
        times, values = zip(*(row for row in rows if row[0] <= end_ms), strict=True)
        traces[label] = Trace(times, {shown(path): values}, marks)
    return traces


def _samples(trial: Trial, steps: list[Step], path: str) -> list[tuple[float, Any]]:
    """The milliseconds and the value at the start, and after each update."""
    player, now_ms = trial.player(), 0.0
    rows = [(now_ms, player.read().get(path))]
    for step in steps:
        player.take(step)
        if isinstance(step, Update):
            now_ms += step.ms
            rows.append((now_ms, player.read().get(path)))
    return rows


def _last_change_ms(rows: list[tuple[float, Any]]) -> float:
    """When the value last differs visibly from its final one, so that a flat tail is left off."""
    numbers = [x for _, value in rows for x in numbers_in(value) if math.isfinite(x)]
    visible = 0.005 * (max(numbers, default=0.0) - min(numbers, default=0.0))
    away = [
        n for n, (_, value) in enumerate(rows[:-1]) if not are_close(value, rows[-1][1], visible)
    ]
    return rows[away[-1] + 1 if away else -1][0]


def _with_glides(trial: Trial, events: list[Step], fps: int) -> list[Step]:
    """The steps, with each change of a moving input played as the law `tracks` plays it."""
    values, steps = dict(trial.run.start), list[Step]()
    for step in events:
        if isinstance(step, SetInput) and step.name in trial.case.moving:
            frames = glide_frames(values[step.name], step, fps)
            steps += [piece for frame in frames for piece in frame]
            values[step.name] = step.value
        else:
            steps.append(step)
    return steps


def _marks(trial: Trial, events: list[Step], has_glides: bool) -> list[tuple[float, str]]:
    """The milliseconds and the name of each event."""
    marks, now_ms = [], 0.0
    for step in events:
        if isinstance(step, Update):
            now_ms += step.ms
        elif isinstance(step, CallAction):
            marks.append((now_ms, step.name))
        elif has_glides and step.name in trial.case.moving:
            marks.append((now_ms, f"{step.name} glides to {title(step.value)}"))
            now_ms += SECONDS * 1000
        else:
            marks.append((now_ms, f"{step.name} = {title(step.value)}"))
    return marks
