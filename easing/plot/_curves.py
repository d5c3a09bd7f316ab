"""Still pictures of curves."""

import re
from collections.abc import Iterable
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from .._arrays import Array
from .._catalogue import DIRECTIONS, FAMILIES, KEYWORDS, PLAIN
from .._drawing.figures import (
    AS_TYPED,
    axes_for,
    colour,
    hide_frame,
    markers,
    new_figure,
    png,
)
from .._drawing.labels import label, number_label
from .._drawing.legends import legend
from .._types import Curve
from ._samples import SampledCurve, is_motion, sample_curve, with_names


def plot_easing(*curves: Any, ax: Axes | None = None, velocity: bool = False) -> Axes:
    """Overlay curves, with a legend. `velocity` adds each one's slope, dashed, on a second scale.

    An approach, such as a `Spring`, is drawn as the curve of its move from rest, and the legend
    says how long that takes.

    >>> ax = plot_easing("ease-out", (0.4, 0, 0.2, 1), {"mine": lambda t: t**3})
    >>> [text.get_text() for text in ax.get_legend().get_texts()]
    ['ease-out', '(0.4, 0, 0.2, 1)', 'mine']
    """
    sampled = _sampled(curves)
    slopes = [_slope(entry.curve) for entry in sampled] if velocity else []
    ax = axes_for(ax, 7.0, 3.8)
    first = len(ax.lines)
    lines = [
        ax.plot(*np.transpose(entry.points), label=_legend_name(entry), lw=2, **markers(index))[0]
        for index, entry in enumerate(sampled, first)
    ]
    _shade_unit_square(ax)
    ax.set(xlabel="progress", ylabel="eased progress")
    if slopes:
        twin = _velocity_axes(ax) or _add_velocity_axes(ax)
        for index, (line, (t, slope)) in enumerate(zip(lines, slopes, strict=True), first):
            twin.plot(t, slope, color=line.get_color(), lw=1, ls="--", **markers(index))
        _fit_velocity(ax, twin)
    # matplotlib calls a line "_child0" and so on, if the user has drawn it with no label.
    named = [line for line in ax.lines if not re.match(r"_child\d", str(line.get_label()))]
    legend(ax, named, gap_inches=0.85 if _velocity_axes(ax) else 0.2, width=64)
    return ax


def to_png(curve: Curve) -> bytes:
    """The small chart that a notebook shows for a curve."""
    (entry,) = _sampled([curve])
    figure = new_figure(4.4, 3.2, pyplot=False)
    ax = figure.add_subplot(xlabel="progress", ylabel="eased progress")
    ax.plot(*np.transpose(entry.points), lw=2)
    ax.set_title(label(_legend_name(entry), 52), size="small", **AS_TYPED)
    _shade_unit_square(ax)
    return png(figure)


def plot_gallery() -> Figure:
    """A panel for each named curve: two families to a row, then the plain and CSS curves.

    >>> len(plot_gallery().axes)
    37
    """
    families = [[f"ease_{way}_{family}" for way in DIRECTIONS] for family in FAMILIES]
    groups = [*families, list(PLAIN), list(KEYWORDS)]
    figure = new_figure(10.0, 9.6)
    pairs = list(zip(groups[::2], groups[1::2], strict=True))
    # Every row has one scale, so the row of the elastic curves is taller.
    margins = [0.42 if "elastic" in left[0] + right[0] else 0.15 for left, right in pairs]
    rows = figure.add_gridspec(len(pairs), hspace=0.1, height_ratios=[1 + 2 * m for m in margins])
    for row, (left, right) in enumerate(pairs):
        cells = rows[row].subgridspec(1, len(left) + len(right))
        for column, entry in enumerate(_sampled(left + right)):
            ax = figure.add_subplot(cells[column])
            shade = colour(2 * row + (column >= len(left)))
            ax.plot(*np.transpose(entry.points), color=shade, lw=2, label=entry.name)
            _shade_unit_square(ax)
            ax.set_title(entry.name, fontsize=9.5, pad=2)
            ax.set_ylim(-margins[row], 1.0 + margins[row])
            ax.set_axis_off()
    return figure


def _sampled(curves: Iterable[Any]) -> list[SampledCurve]:
    named = with_names(curves)
    for name, thing, _ in named:
        if is_motion(thing):
            raise TypeError(
                f"{label(name)} is a motion, not a curve; use viewmodels.plot.plot_motion"
            )
    return [sample_curve(name, thing) for name, thing, _ in named]


def _legend_name(entry: SampledCurve) -> str:
    """Springs that differ only in pace have the same curve, so a duration is part of the name."""
    if entry.duration_ms is None:
        return entry.name
    return f"{entry.name}, {number_label(round(entry.duration_ms))} ms"


def _shade_unit_square(ax: Axes) -> None:
    """Against the shade, any overshoot stands out."""
    if not any(patch.get_gid() == "unit square" for patch in ax.patches):
        ax.fill([0, 1, 1, 0], [0, 0, 1, 1], color="gray", alpha=0.1, lw=0, gid="unit square")
    ax.set_xlim(-0.02, 1.02)
    hide_frame(ax)


def _velocity_axes(ax: Axes) -> Axes | None:
    """The second scale, if an earlier call has given these axes one."""
    twins = (other for other in ax.get_shared_x_axes().get_siblings(ax) if other is not ax)
    return next((twin for twin in twins if twin.get_gid() == f"velocity of {id(ax)}"), None)


def _add_velocity_axes(ax: Axes) -> Axes:
    twin: Axes = ax.twinx()
    twin.set(gid=f"velocity of {id(ax)}", ylabel="velocity (dashed)")
    twin.tick_params(direction="in")  # A tick just before a number would read as a minus sign.
    twin.spines["top"].set_visible(False)
    ax.figure.sca(ax)  # Otherwise `pyplot.gca()` would give the twin to the next call.
    ax.callbacks.connect("ylim_changed", lambda _: _level_zeros(ax, twin))
    return twin


def _fit_velocity(ax: Axes, twin: Axes) -> None:
    """Make room below zero for any negative velocity."""
    low, _ = _velocity_range(twin)
    ax.update_datalim([(0.0, low / _velocity_ratio(ax, twin))])
    ax.autoscale_view(scalex=False)
    _level_zeros(ax, twin)


def _level_zeros(ax: Axes, twin: Axes) -> None:
    """Scale velocity so that it fits, with its zero level with that of progress."""
    twin.set_ylim(*(_velocity_ratio(ax, twin) * np.array(ax.get_ylim())))


def _velocity_ratio(ax: Axes, twin: Axes) -> float:
    low, high = _velocity_range(twin)
    return 1.1 * max(high, -low, 1.0) / (max(map(abs, ax.get_ylim())) or 1.0)


def _velocity_range(twin: Axes) -> tuple[float, float]:
    """A vertical tangent would flatten everything else, so each line's extremes are left out."""
    slopes = (np.nan_to_num(np.asarray(line.get_ydata())) for line in twin.lines)
    ranges = [np.percentile(slope, [0.5, 99.5]) for slope in slopes]
    return float(np.min(ranges, initial=0.0)), float(np.max(ranges, initial=0.0))


def _slope(curve: Curve) -> tuple[Array, Array]:
    """The slope between the ends, with a gap wherever the curve jumps."""
    t = np.linspace(0.0, 1.0, 402)[1:-1]
    left, middle, right = (np.array([curve(x) for x in (t + h).tolist()]) for h in (-1e-6, 0, 1e-6))
    is_jump = np.abs((right - middle) - (middle - left)) > 1e-4
    return t, np.where(is_jump, np.nan, (right - left) / 2e-6)
