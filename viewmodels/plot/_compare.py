"""`compare_fps`: one script at several frame rates."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from itertools import cycle
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from easing._checks import function, listed, positive, show
from easing._drawing.figures import colour, png
from easing._drawing.labels import number_label

from .._tools.harness.fields import Observe
from .._tools.harness.fit import require_update
from .._tools.harness.player import Harness, Player, TimeUnit, Updater
from .._tools.harness.probe import is_unit_known, require_time_unit
from .._tools.recording.record import Calls, calls_in, frame_times, play_stops, record
from .._tools.recording.trace import Trace
from ._lanes import draw_line
from ._series import Series
from ._traces import draw_rows, finish, lanes_of, stack

_MOST_PROBED_CALLS = 8
_NO_FRAMES_FPS = 1e-9  # So low that only the script's times cut a recording into frames.

_Run = tuple[str, tuple[float, ...], Series]


def compare_fps(
    make: Callable[[], tuple[object, Calls | None]],
    duration_ms: float,
    *,
    fps: Iterable[float] = (30, 60, 144),
    fields: Iterable[str] | None = None,
    time_unit: TimeUnit | None = None,
    observe: Observe | None = None,
    max_delta_ms: float | None = None,
    update: Updater | None = None,
) -> Figure:
    """Record one script for `duration_ms` milliseconds at each frame rate, and overlay the results.

    `make()` gives a new subject and its script, as `record` takes them. The highest rate is a line
    and the others are points, which lie on it unless the subject depends on the frame rate. A lane
    says how far its numbers differ from those that the highest rate has at the same moments.

    The other options are those of `record`. Without `time_unit`, a subject that seems to take
    seconds is a `ValueError`.

    >>> from viewmodels import create_banner_model
    >>> def make():
    ...     banner = create_banner_model()
    ...     return banner, {100: banner.show}
    >>> [ax.get_ylabel() for ax in compare_fps(make, 600, fields=["openness"]).axes]
    ['openness']
    """
    function("make", make, "lambda: (create_door(), {})")
    rates = sorted({positive("a rate in fps", rate) for rate in listed("fps", fps, "frame rates")})
    if not rates:
        raise ValueError("fps is empty; pass frame rates such as (30, 60, 144)")
    names = None if fields is None else listed("fields", fields, "names, such as ['x']")
    options: dict[str, Any] = {"observe": observe, "max_delta_ms": max_delta_ms, "update": update}
    subjects: list[object] = []

    def play(subject: object, script: Calls | None, rate: float) -> Trace:
        unit = time_unit or "ms"
        return record(
            subject, duration_ms, fps=rate, script=script, fields=names, time_unit=unit, **options
        )

    traces: dict[str, Trace] = {}
    references: dict[str, Trace] = {}
    for rate in reversed(rates):
        subject, script = _made(make, subjects)
        if time_unit is None and not traces:
            _refuse_seconds(subject, script, partial(_made, make, subjects), options)
        label = f"{rate:g} fps"
        traces[label] = play(subject, script, rate)
        if times := _aligned_frames(duration_ms, rates[-1], rate):
            subject, script = _made(make, subjects)
            stops = {**dict.fromkeys(times, lambda: None), **(script or {})}
            references[label] = play(subject, stops, _NO_FRAMES_FPS)
    return _draw_comparison(traces, references, pyplot=True)


def _aligned_frames(duration_ms: float, fast_fps: float, slow_fps: float) -> list[float]:
    """The fast rate's frames, with the nearest moved onto each slow one. [] if none has to move.

    Two rates may share hardly a moment, and reading between two frames would find a gap where
    there is none, as at a jump. Adding frames would change a subject that counts them.
    """
    fast, slow = frame_times(duration_ms, fast_fps), frame_times(duration_ms, slow_fps)
    aligned = dict(enumerate(fast))
    for time_ms in slow[:-1]:
        aligned[round(time_ms * fast_fps / 1000)] = time_ms
    times = sorted({*aligned.values(), fast[-1]})
    return [] if np.array_equal(np.round(times, 6), np.round(fast, 6)) else times


def comparison_png(by_label: dict[str, Trace]) -> bytes | None:
    """The chart that the testing kit shows with a failure, or None if no field had a value."""
    has_value = any(map(lanes_of, by_label.values()))
    return png(_draw_comparison(by_label, {}, pyplot=False)) if has_value else None


def _draw_comparison(
    by_label: dict[str, Trace], references: Mapping[str, Trace], *, pyplot: bool
) -> Figure:
    """Overlay traces. The first is drawn as a line, and the rest as points.

    Each is measured against the first, and against any trace of its label in `references`.
    """
    labels, traces = list(by_label), list(by_label.values())
    runs: dict[tuple[str, str], list[_Run]] = {}
    for text, trace in zip(labels, traces, strict=True):
        for lane in lanes_of(trace):
            runs.setdefault((lane.name, lane.kind), []).append((text, trace.times_ms, lane))
    if not runs:
        raise ValueError("no field had a value; pass a script that sets the subject going")
    lanes = [
        found[0][2]._replace(data=dict.fromkeys(r[0] for r in _rows(found)))
        for found in runs.values()
    ]
    figure, axes = stack(lanes, pyplot=pyplot)
    styles = dict(zip(labels, _styles(), strict=False))
    gaps = [_gaps(trace, traces[0]) for trace in traces[1:]]
    gaps += [_gaps(by_label[text], reference) for text, reference in references.items()]
    for ax, lane, found in zip(axes, lanes, runs.values(), strict=True):
        if lane.kind == "lines":
            _overlay(ax, found, styles, max((gap.get(lane.name, 0.0) for gap in gaps), default=0.0))
        else:
            draw_rows(ax, lane, _rows(found))
    finish(axes, traces[0])
    if any(lane.kind == "lines" for lane in lanes):
        handles = [Line2D([], [], label=text, **style) for text, style in styles.items()]
        figure.legend(handles=handles, loc="outside upper right", ncols=len(labels), frameon=False)
    return figure


def _made(make: Callable[[], Any], earlier: list[object]) -> tuple[object, Calls | None]:
    made = make()
    if not isinstance(made, tuple) or len(made) != 2:
        raise TypeError(
            f"make must give (subject, script), not {show(made)}; the script may be {{}}"
        )
    if any(made[0] is subject for subject in earlier):
        raise ValueError("make gave the same subject twice; have it make a new one on each call")
    earlier.append(made[0])
    return made


def _refuse_seconds(
    subject: object,
    script: Calls | None,
    make: Callable[[], tuple[object, Calls | None]],
    options: dict[str, Any],
) -> None:
    """Probe new subjects from their start, and from each of their script's first few calls."""

    def start(calls: int) -> Player:
        subject, script = make()
        player = Player(Harness(lambda: subject, **options), {})
        list(play_stops(player, calls_in(script)[:calls]))
        return player

    harness = Harness(lambda: subject, **options)
    require_update(harness, subject, "the subject that make gives")
    if not is_unit_known(harness, subject):
        count = min(len(calls_in(script)), _MOST_PROBED_CALLS)
        require_time_unit(harness, [partial(start, calls) for calls in range(count + 1)])


def _rows(runs: list[_Run]) -> list[tuple[str, tuple[float, ...], Any]]:
    lines = dict.fromkeys(line for _, _, lane in runs for line in lane.data)
    return [
        (f"{line} {rate}".strip(), times, lane.data[line])
        for line in lines
        for rate, times, lane in runs
        if line in lane.data
    ]


def _styles() -> Iterable[dict[str, Any]]:
    yield {"color": colour(0)}
    for index, (marker, size) in enumerate(cycle([(".", 4), ("o", 6), ("s", 7), ("^", 8)]), 1):
        fill = "full" if marker == "." else "none"
        yield {
            "color": colour(index),
            "ls": "",
            "marker": marker,
            "ms": size,
            "fillstyle": fill,
            "mew": 0.8,
        }


def _gaps(trace: Trace, reference: Trace) -> dict[str, float]:
    """For each lane of numbers, the most that two traces differ by at the moments they share."""
    _, ours, theirs = np.intersect1d(
        np.round(trace.times_ms, 6), np.round(reference.times_ms, 6), return_indices=True
    )
    expected = {lane.name: lane.data for lane in lanes_of(reference) if lane.kind == "lines"}
    largest: dict[str, float] = {}
    for lane in lanes_of(trace):
        if lane.kind != "lines" or lane.name not in expected:
            continue
        for line in lane.data.keys() & expected[lane.name].keys():
            gaps = np.abs(lane.data[line][ours] - expected[lane.name][line][theirs])
            largest[lane.name] = gaps[np.isfinite(gaps)].max(initial=largest.get(lane.name, 0.0))
    return largest


def _overlay(ax: Axes, runs: list[_Run], styles: dict[str, dict[str, Any]], gap: float) -> None:
    for rate, times, lane in runs:
        for values in lane.data.values():
            draw_line(ax, times, values, lane, label=rate, **styles[rate])
    low, high = ax.get_ylim()
    if gap > 1e-6 * (high - low):
        note = f"differs by\n{number_label(gap)}"
        ax.text(1.01, 0.5, note, transform=ax.transAxes, va="center", size="small", color="#e5484d")
