"""Still pictures of curves."""

import re

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from .._catalogue import DIRECTIONS, FAMILIES, KEYWORDS, PLAIN
from .._shared.arrays import Array
from .._shared.figures import axes_for, colour, legend, new_figure, tidy
from .._types import Curve
from ._samples import Curves, sample_all


def plot_easing(*curves: Curves, ax: Axes | None = None, velocity: bool = False) -> Axes:
    """Overlay curves, with a legend. `velocity` adds each one's slope, dashed, on a second scale.

    >>> ax = plot_easing("ease-out", {"mine": lambda t: t**3})
    >>> [text.get_text() for text in ax.get_legend().get_texts()]
    ['ease-out', 'mine']
    """
    sampled = sample_all(curves)
    slopes = [_slope(entry.curve) for entry in sampled] if velocity else []
    ax = axes_for(ax, 6.0 + 0.07 * max(20, *(len(entry.name) for entry in sampled)), 3.8)
    lines = [
        ax.plot(*zip(*points, strict=True), label=name, lw=2)[0] for name, _, points in sampled
    ]
    _frame(ax)
    ax.set(xlabel="progress", ylabel="eased progress")
    if slopes:
        twin = ax.twinx()
        for line, (t, slope) in zip(lines, slopes, strict=True):
            twin.plot(t, slope, color=line.get_color(), lw=1, ls="--")
        twin.set_ylabel("velocity (dashed)")
        _level(ax, twin, np.array([slope for _, slope in slopes]))
        twin.spines["top"].set_visible(False)
    named = [line for line in ax.lines if not re.match(r"_child\d", str(line.get_label()))]
    legend(ax, named, gap=0.16 if slopes else 0.02)
    return ax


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
        for column, entry in enumerate(sample_all(left + right)):
            ax = figure.add_subplot(cells[column])
            shade = colour(2 * row + (column >= len(left)))
            ax.plot(*zip(*entry.points, strict=True), color=shade, lw=2, label=entry.name)
            _frame(ax)
            ax.set_title(entry.name, fontsize=9.5, pad=2)
            ax.set_ylim(-margins[row], 1.0 + margins[row])
            ax.set_axis_off()
    return figure


def _frame(ax: Axes) -> None:
    """Shade the unit square, so that overshoot stands out."""
    if not any(patch.get_gid() == "unit square" for patch in ax.patches):
        ax.fill([0, 1, 1, 0], [0, 0, 1, 1], color="gray", alpha=0.1, lw=0, gid="unit square")
    ax.set_xlim(-0.02, 1.02)
    tidy(ax)


def _level(ax: Axes, twin: Axes, slopes: Array) -> None:
    """Scale velocity to fit, and keep its zero level with that of progress."""
    # A vertical tangent would flatten everything else, so the extremes may leave the view.
    low, high = np.nanpercentile(slopes, [0.5, 99.5])
    ratio = 1.1 * max(high, -low, 1.0) / ax.get_ylim()[1]

    def follow(changed: Axes) -> None:
        twin.set_ylim(*(ratio * np.array(changed.get_ylim())))

    ax.callbacks.connect("ylim_changed", follow)
    ax.update_datalim([(0.0, low / ratio)])
    ax.autoscale_view(scalex=False)
    follow(ax)


def _slope(curve: Curve) -> tuple[Array, Array]:
    """The slope between the ends, with a gap wherever the curve jumps."""
    t = np.linspace(0.0, 1.0, 402)[1:-1]
    left, middle, right = (np.array([curve(x) for x in (t + h).tolist()]) for h in (-1e-6, 0, 1e-6))
    is_jump = np.abs((right - middle) - (middle - left)) > 1e-4
    return t, np.where(is_jump, np.nan, (right - left) / 2e-6)
