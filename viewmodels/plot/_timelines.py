"""Charts of timelines: a bar for each track."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from easing._shared.checks import show
from easing._shared.figures import AS_TYPED, INK, axes_for, horizon, legend
from easing._shared.labels import label, number_label
from tweens import Timeline

from ._lanes import Palette, draw_line, named
from ._motions import draw_row, finish, sampled
from ._series import Series

_HALF_BAR, _HALF_SCALE = 0.42, 0.3


def plot_timeline(timeline: Timeline, ax: Axes | None = None) -> Axes:
    """A bar for each track, with its shape inside and its scale on the right, and the cues.

    >>> from tweens import Ramp, Timeline
    >>> ax = plot_timeline(Timeline({"popup": Ramp(0, 1, 400).delayed(150)}, cues={"dust": 100}))
    >>> float(ax.patches[0].get_x())
    150.0
    """
    if not isinstance(timeline, Timeline):
        raise TypeError(f"timeline must be a Timeline, not {show(timeline)}; use plot_motion")
    ax = axes_for(ax, *timeline_size(timeline))
    draw_timeline(ax, timeline)
    return ax


def timeline_size(timeline: Timeline) -> tuple[float, float]:
    return 8.0, 1.1 + 0.62 * max(len(timeline.tracks), 1)


def draw_timeline(ax: Axes, timeline: Timeline) -> None:
    end = horizon(timeline) or 1.0
    scale: dict[float, str] = {}
    components, palette = dict[str, Line2D](), Palette()
    palette("")
    for row, (name, track) in enumerate(timeline.tracks.items()):
        start, stop = track.delay_ms, min(track.duration_ms, end)
        ax.barh(
            row, stop - start, 2 * _HALF_BAR, start, color=INK, alpha=0.13, label=label(name, 24)
        )
        if stop == start:
            ax.plot(start, row, "D", color=palette(""), clip_on=False)
            continue
        times, found = sampled(track, start, stop)
        parts = [
            (f"{s.name} {line}".strip(), s, values)
            for s in found
            for line, values in s.data.items()
        ]
        numbers = [part for part in parts if part[1].kind == "lines"]
        others = [part for part in parts if part[1].kind != "lines"]
        # Colours and states fill a bar that has no numbers, and otherwise line its foot.
        top = row + _HALF_SCALE + 0.03 if numbers else row - _HALF_BAR
        edges = np.linspace(top, row + _HALF_BAR, len(others) + 1).tolist()
        for index, (_, lane, values) in enumerate(others):
            draw_row(ax, times, lane, values, (edges[index], edges[index + 1]), end)
        if numbers:
            scale |= _draw_numbers(ax, row, times, numbers, palette, components)
    names = [label(name, 24) for name in timeline.tracks]
    ax.set_yticks(range(len(names)), names, **AS_TYPED)
    ax.set_ylim(max(len(names), 1) - 0.5, -0.5)
    right = ax.secondary_yaxis("right")
    right.set_yticks(list(scale), list(scale.values()), size="x-small")
    right.tick_params(color=INK)
    right.spines["right"].set_visible(False)
    components.pop("", None)
    if 0 < len(components) <= 14:
        legend(ax, list(components.values()), gap=0.08)
    finish(ax, timeline, end)


def _draw_numbers(
    ax: Axes,
    row: int,
    times: list[float],
    parts: list[tuple[str, Series, Any]],
    palette: Palette,
    components: dict[str, Line2D],
) -> dict[float, str]:
    """Draw them on one scale that fills the bar, and give that scale's ticks."""
    columns = [values for _, _, values in parts]
    low, high = float(np.nanmin(columns)), float(np.nanmax(columns))
    for name, lane, values in parts:
        share = (values - low) / (high - low) if high > low else values * 0.0 + 0.5
        height = row + _HALF_SCALE * (1.0 - 2.0 * share)
        components[name] = draw_line(ax, times, height, lane, color=palette(name), **named(name))
    if high == low:
        return {row: number_label(low)}
    return {row - _HALF_SCALE: number_label(high), row + _HALF_SCALE: number_label(low)}
