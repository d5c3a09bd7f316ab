"""The chart of a motion's values over time."""

from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from easing import CURVES, CurveLike, as_curve
from easing._checks import show
from easing._drawing.figures import (
    APPROACH_DISTANCE,
    AS_TYPED,
    CURVE_MS,
    axes_for,
    markers,
    new_figure,
)
from easing._drawing.labels import curve_title, distinct_labels, number_label
from easing._drawing.legends import legend
from tweens import Approach, Motion, Ramp

from ._lanes import (
    Bands,
    add_note,
    draw_line,
    require_no_rows,
)
from ._motion_parts import chart_ms, draw_row, finish_time_axis, row_height, sample
from ._paths import draw_route, route_of
from ._sampling import Track

_MOST_ROWS = 24


def plot_motion(motion: Motion[Any] | Approach | CurveLike, ax: Axes | None = None) -> Axes:
    """A motion's value over time, with its cues. An endless one shows its first three legs.

    An approach is drawn as a move of 100 units from rest, and a curve over its own duration or
    else a second. Without `ax`, a moving `(x, y)` point gets its route beside that. To compare
    motions of numbers, draw them on the same `ax`.

    >>> from tweens import Ramp, Smooth
    >>> float(plot_motion(Ramp(0, 8, 200)).lines[0].get_ydata()[-1])
    8.0
    >>> float(plot_motion(Smooth(50)).lines[0].get_ydata()[-1])
    100.0
    """
    if ax is None:
        return motion_figure(motion, pyplot=True).axes[0]
    played = _as_motion(motion)
    _draw_motion(axes_for(ax, 0, 0), played, sample(played), _name(motion))
    return ax


def motion_figure(thing: Any, *, pyplot: bool, tracks: list[Track] | None = None) -> Figure:
    """The whole figure. A caller that has already sampled the motion passes its `tracks`."""
    motion = _as_motion(thing)
    tracks = sample(motion) if tracks is None else tracks
    has_lines = any(track.lane.kind == "lines" for track in tracks)
    rows = [track for track in tracks if track.lane.kind != "lines"][:_MOST_ROWS]
    height = (3.3 if has_lines else 0.9) + 0.35 * sum(map(row_height, rows))
    figure = new_figure(8.0, height, pyplot=pyplot)
    route = _route(motion, tracks)
    if route is None:
        over_time = figure.add_subplot()
    else:
        over_time, in_plane = figure.subplots(ncols=2, width_ratios=[5, 4])
        draw_route(in_plane, route, _name(motion))
    _draw_motion(over_time, motion, tracks, _name(thing))
    if isinstance(thing, Approach):
        over_time.set_ylabel(f"a move of {APPROACH_DISTANCE:g} from rest")
    return figure


def _as_motion(thing: Any) -> Motion[Any]:
    """The motion that stands for a motion, an approach or a curve in a chart."""
    if isinstance(thing, Motion):
        return thing
    if isinstance(thing, Approach):
        return thing.move(0.0, APPROACH_DISTANCE)
    if isinstance(thing, type) or not (callable(thing) or isinstance(thing, str | list | tuple)):
        raise TypeError(
            f"motion must be a motion, an approach or a curve, not {show(thing)}; "
            "pass one such as Ramp(0, 1, 200) or Spring()"
        )
    return Ramp(0.0, 1.0, getattr(thing, "duration_ms", CURVE_MS), as_curve(thing, "motion"))


def _name(thing: Any) -> str:
    return curve_title(thing, as_curve(thing) if isinstance(thing, str) else thing, CURVES)


def _route(motion: Motion[Any], tracks: list[Track]) -> dict[str, Any] | None:
    """The route of a motion that moves one point in a plane. Frames do not travel."""
    is_one_value = [track.lane.name for track in tracks] == [""]
    return route_of(tracks) if is_one_value and not motion._shape.has_cuts() else None


def _draw_motion(ax: Axes, motion: Motion[Any], tracks: list[Track], name: str) -> None:
    require_no_rows(ax)
    if route := _route(motion, tracks):
        tracks = [tracks[0]._replace(lane=tracks[0].lane._replace(data=route))]
    columns = [
        (f"{track.lane.name} {line}".strip(), track, values)
        for track in tracks
        for line, values in track.lane.data.items()
    ]
    numbers = [column for column in columns if column[1].lane.kind == "lines"]
    rows = [column for column in columns if column[1].lane.kind != "lines"]
    lines = [line for line in ax.lines if line.get_gid() == "motion"]
    for own_name, track, values in numbers:
        style = {"label": own_name or name, "gid": "motion", **markers(len(lines))}
        lines.append(draw_line(ax, track.times_ms, values, track.lane, **style))
    is_lone = len(lines) == 1 and not any(own_name for own_name, _, _ in numbers)
    handles: list[Any] = [] if is_lone else lines
    finish_time_axis(ax, motion, tracks)
    if rows:
        bands = Bands(ax, chart_ms(motion), [v for _, t, v in rows if t.lane.kind == "bands"])
        _draw_rows_beneath(ax, rows[:_MOST_ROWS], bands)
        handles = [*handles, *bands.legend_handles()]
    if len(rows) > _MOST_ROWS:
        add_note(ax, f"and {len(rows) - _MOST_ROWS} more rows, which are not shown")
    if handles:
        legend(ax, handles, rows=14 if lines else max(8, 2 * len(rows)), width=48)


def _draw_rows_beneath(ax: Axes, rows: list[tuple[str, Track, Any]], bands: Bands) -> None:
    """Rows of colours and frames, beneath any numbers that the axes hold."""
    has_numbers = any(line.get_gid() == "motion" for line in ax.lines)
    low, high = ax.get_ylim() if has_numbers else (0.0, 1.0)
    ticks = [y for y in ax.get_yticks() if low <= y <= high] if has_numbers else []
    names = [*map(number_label, ticks), *distinct_labels((name for name, _, _ in rows), 24)]
    unit = 0.12 * (high - low)
    top = low
    for _, track, values in rows:
        bottom = top - unit * row_height(track)
        draw_row(ax, track, values, (top - 0.1 * unit, bottom), bands)
        ticks.append((top - 0.1 * unit + bottom) / 2)
        top = bottom
    ax.set_yticks(ticks, names, **AS_TYPED)
    ax.set_ylim(top, high if has_numbers else low - 0.1 * unit)
    if names == [""]:
        ax.set_yticks([])
