"""`compare_fps`: one script at several frame rates."""

from collections.abc import Callable, Iterable
from itertools import cycle
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from easing._shared.checks import function, listed, positive, show
from easing._shared.figures import colour
from easing._shared.labels import number_label
from tweens import Updatable

from .._recording.record import Calls, record
from ._lanes import draw_line
from ._series import Series
from ._traces import draw_rows, finish, lanes_of, stack

_Run = tuple[str, tuple[float, ...], Series]


def compare_fps(
    make: Callable[[], tuple[Updatable, Calls | None]],
    duration_ms: float,
    *,
    fps: Iterable[float] = (30, 60, 144),
    fields: Iterable[str] | None = None,
) -> Figure:
    """Record one script for `duration_ms` milliseconds at each frame rate, and overlay the results.

    `make()` gives a new subject and its script, as `record` takes them. The highest rate is a line
    and the others are points, which lie on it unless the subject depends on the frame rate. A lane
    says how far its numbers differ, at the moments that the rates share.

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
    traces, subjects = [], list[Updatable]()
    for rate in reversed(rates):
        subject, script = _made(make, subjects)
        subjects.append(subject)
        traces.append(record(subject, duration_ms, fps=rate, script=script, fields=names))

    labels = [f"{rate:g} fps" for rate in reversed(rates)]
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
    figure, axes = stack(lanes, pyplot=True)
    styles = dict(zip(labels, _styles(), strict=False))
    for ax, lane, found in zip(axes, lanes, runs.values(), strict=True):
        if lane.kind == "lines":
            _overlay(ax, found, styles)
        else:
            draw_rows(ax, lane, _rows(found))
    finish(axes, traces[0])
    if any(lane.kind == "lines" for lane in lanes):
        handles = [Line2D([], [], label=text, **style) for text, style in styles.items()]
        figure.legend(handles=handles, loc="outside upper right", ncols=len(rates), frameon=False)
    return figure


def _made(make: Callable[[], Any], earlier: list[Updatable]) -> tuple[Updatable, Calls | None]:
    made = make()
    if not isinstance(made, tuple) or len(made) != 2:
        raise TypeError(
            f"make must give (subject, script), not {show(made)}; the script may be {{}}"
        )
    if any(made[0] is subject for subject in earlier):
        raise ValueError("make gave the same subject twice; have it make a new one on each call")
    return made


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


def _overlay(ax: Axes, runs: list[_Run], styles: dict[str, dict[str, Any]]) -> None:
    _, finest, first = runs[0]
    gap = 0.0
    for rate, times, lane in runs:
        _, ours, theirs = np.intersect1d(
            np.round(times, 6), np.round(finest, 6), return_indices=True
        )
        for line, values in lane.data.items():
            draw_line(ax, times, values, lane, label=rate, **styles[rate])
            if line in first.data:
                gaps = np.abs(values[ours] - first.data[line][theirs])
                gap = max(gap, gaps[np.isfinite(gaps)].max(initial=0.0))
    low, high = ax.get_ylim()
    if gap > 1e-6 * (high - low):
        note = f"differs by\n{number_label(gap)}"
        ax.text(1.01, 0.5, note, transform=ax.transAxes, va="center", size="small", color="#e5484d")
