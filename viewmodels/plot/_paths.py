"""The chart of a route in a plane."""

import math
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from easing._checks import show
from easing._drawing.figures import (
    AS_TYPED,
    axes_for,
    hide_frame,
)
from easing._drawing.labels import number_label, title
from easing._drawing.legends import legend
from tweens import Motion

from ._lanes import (
    add_note,
)
from ._motion_parts import (
    add_notes,
    require_motion,
    sample,
)
from ._sampling import Track, horizon

_DOTS_ON_A_ROUTE = 20
_JUMP = 10.0  # A step that is this many times as long as those around it is not travelled.


def plot_path(motion: Motion[Any], ax: Axes | None = None) -> Axes:
    """The route of any motion of `(x, y)` points, with y downwards as on a screen.

    A ring marks its start. Its dots are evenly spaced in time, so they crowd where it is slow.
    A jump, as when a loop starts again, is a dotted line.

    >>> from tweens import MotionPath
    >>> plot_path(MotionPath([(0, 0), (30, 0), (30, 10)], 400)).lines[0].get_xydata()[-1].tolist()
    [30.0, 10.0]
    """
    require_motion("motion", motion)
    tracks = sample(motion)
    route = route_of(tracks)
    if route is None:
        raise ValueError(
            f"motion gives {show(motion.at(0))}, which is no (x, y) point; use plot_motion"
        )
    ax = axes_for(ax, 4.8, 4.0)
    draw_route(ax, route, title(motion, None))
    if motion.duration_ms == math.inf:
        add_note(ax, f"the first {number_label(horizon(motion))} ms of an endless motion")
    add_notes(ax, tracks)
    return ax


def route_of(tracks: list[Track]) -> dict[str, Any] | None:
    """The names and numbers of the axis that runs across, and then of the one that runs down."""
    columns = {
        f"{track.lane.name} {line}".strip(): values
        for track in tracks
        for line, values in track.lane.data.items()
    }
    if len(columns) != 2 or any(track.lane.kind != "lines" for track in tracks):
        return None
    first, second = columns
    if first.endswith("[0]"):
        return {"x": columns[first], "y": columns[second]}
    if (first.lower()[-1:], second.lower()[-1:]) == ("y", "x"):
        first, second = second, first
    return {first: columns[first], second: columns[second]}


def draw_route(ax: Axes, route: dict[str, Any], name: str) -> None:
    (x_name, x), (y_name, y) = route.items()
    points = np.column_stack([x, y])
    jumps = _jumps(points)
    travelled = np.insert(points, jumps, np.nan, axis=0)  # A NaN breaks a line.
    dots = np.arange(0, len(x), max(round((len(x) - 1) / _DOTS_ON_A_ROUTE), 1))
    dots += np.searchsorted(jumps, dots, side="right")
    (line,) = ax.plot(*travelled.T, marker="o", ms=3.5, markevery=dots, label=name, gid="route")
    ax.plot(x[0], y[0], "o", ms=10, fillstyle="none", color=line.get_color())
    if len(jumps):
        gaps = np.full((len(jumps), 2), np.nan)
        ends = np.stack([points[jumps - 1], points[jumps], gaps], axis=1).reshape(-1, 2)
        ax.plot(*ends.T, ls=(0, (1, 4)), lw=1, color=line.get_color())
    if not ax.get_xlabel():
        ax.set_xlabel(x_name, **AS_TYPED)
        ax.set_ylabel(y_name, **AS_TYPED)
    ax.set_aspect("equal", adjustable="datalim")
    ax.margins(0.12)
    ax.yaxis.set_inverted(True)
    hide_frame(ax)
    if len(routes := [line for line in ax.lines if line.get_gid() == "route"]) > 1:
        legend(ax, routes)


def _jumps(points: Any) -> Any:
    """The indices of the points that are reached by a jump."""
    steps = np.linalg.norm(np.diff(points, axis=0), axis=1)
    around = np.pad(steps, 1)
    return 1 + np.flatnonzero(steps > _JUMP * np.maximum(around[:-2], around[2:]))
