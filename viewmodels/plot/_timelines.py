"""Charts of timelines: a bar for each track."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from easing._drawing.figures import AS_TYPED, INK, axes_for, new_figure
from easing._drawing.labels import distinct_labels, range_labels
from easing._drawing.legends import legend
from tweens import Motion

from ._lanes import ROW, Bands, Palette, add_note, draw_line, require_no_rows
from ._motion_parts import chart_ms, draw_row, finish_time_axis, require_motion, sample
from ._sampling import Track

_HALF_BAR, _HALF_SCALE = 0.42, 0.3  # As shares of a row's height.
_MOST_BARS = 40


def plot_timeline(timeline: Motion[Any], ax: Axes | None = None) -> Axes:
    """A bar for each track, with its shape inside and its scale on the right, and the cues.

    A track that is repeated or joined has one bar, from its first start to its last end. Any other
    motion gets a bar for each field, from that field's first change to its last.

    >>> from tweens import Ramp, Timeline
    >>> ax = plot_timeline(Timeline({"popup": Ramp(0, 1, 400).delayed(150)}, cues={"dust": 100}))
    >>> float(ax.patches[0].get_x())
    150.0
    """
    require_motion("timeline", timeline)
    tracks = sample(timeline)
    ax = axes_for(ax, *_size(tracks))
    _draw_timeline(ax, timeline, tracks)
    return ax


def timeline_figure(timeline: Motion[Any], tracks: list[Track]) -> Figure:
    """The same chart, in a figure that pyplot does not know of."""
    figure = new_figure(*_size(tracks), pyplot=False)
    _draw_timeline(figure.add_subplot(), timeline, tracks)
    return figure


def _size(tracks: list[Track]) -> tuple[float, float]:
    row_inches = 0.9 if any(track.pictures for track in tracks) else 0.62
    return 8.0, 1.1 + row_inches * min(max(len(tracks), 1), _MOST_BARS)


def _draw_timeline(ax: Axes, timeline: Motion[Any], all_tracks: list[Track]) -> None:
    require_no_rows(ax)
    end = chart_ms(timeline)
    tracks = [track.while_it_moves() for track in all_tracks[:_MOST_BARS]]
    names = distinct_labels((track.lane.name for track in tracks), 24)
    states = [v for t in tracks if t.lane.kind == "bands" for v in t.lane.data.values()]
    bands, palette = Bands(ax, end, states), Palette()
    plain = palette.line_style("")  # A lone number takes the first colour.
    scale: dict[float, str] = {}
    components: dict[str, Line2D] = {}
    for row, (name, track) in enumerate(zip(names, tracks, strict=True)):
        start, stop = track.start_ms, min(track.end_ms, end)
        ax.barh(row, stop - start, 2 * _HALF_BAR, start, color=INK, alpha=0.13, label=name, gid=ROW)
        if stop == start:
            ax.plot(start, row, "D", clip_on=False, **plain)
        elif track.lane.kind == "lines":
            scale |= _draw_numbers(ax, row, all_tracks[row], palette, components)
        else:
            edges = np.linspace(row - _HALF_BAR, row + _HALF_BAR, len(track.lane.data) + 1)
            for index, values in enumerate(track.lane.data.values()):
                draw_row(ax, track, values, edges[index : index + 2].tolist(), bands)
    ax.set_yticks(range(len(names)), names, **AS_TYPED)
    ax.set_ylim(max(len(names), 1) - 0.5, -0.5)
    right = ax.secondary_yaxis("right")
    right.set_yticks(list(scale), list(scale.values()), size="x-small")
    right.tick_params(length=0)  # A tick just before a number would read as a minus sign.
    right.spines["right"].set_visible(False)
    finish_time_axis(ax, timeline, tracks)
    if len(all_tracks) > len(tracks):
        add_note(ax, f"and {len(all_tracks) - len(tracks)} more tracks, which are not shown")
    components.pop("", None)
    if handles := [*components.values(), *bands.legend_handles()]:
        legend(ax, handles, gap_inches=0.55, rows=max(8, 3 * len(tracks)))


def _draw_numbers(
    ax: Axes, row: int, track: Track, palette: Palette, components: dict[str, Line2D]
) -> dict[float, str]:
    """Draw the track's lines on one scale that fills its bar, and give that scale's ticks."""
    columns = list(track.lane.data.values())  # With the values that it holds, which are exact.
    low, high = float(np.nanmin(columns)), float(np.nanmax(columns))
    track = track.while_it_moves()
    for name, values in track.lane.data.items():
        share = (values - low) / (high - low) if high > low else values * 0.0 + 0.5
        height = row + _HALF_SCALE * (1.0 - 2.0 * share)
        style = palette.line_style(name)
        components[name] = draw_line(ax, track.times_ms, height, track.lane, label=name, **style)
    low_text, high_text = range_labels(low, high)
    if high == low:
        return {row: low_text}
    return {row - _HALF_SCALE: high_text, row + _HALF_SCALE: low_text}
