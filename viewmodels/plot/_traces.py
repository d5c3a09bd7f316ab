"""Charts of traces: a lane for each field, on one time axis."""

from collections.abc import Sequence
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from easing._shared.checks import show
from easing._shared.figures import AS_TYPED, new_figure, tidy
from easing._shared.labels import label

from .._recording.trace import Trace
from ._lanes import (
    Palette,
    draw_bands,
    draw_line,
    draw_marks,
    draw_strip,
    name_bands,
    name_lines,
    named,
)
from ._series import Series, looks_like_colour, series

_MOST_ROWS = 12  # A lane of more states or colours than this keeps its height, and loses the names.


def plot_trace(trace: Trace) -> Figure:
    """A lane for each field of a trace, on one time axis that marks the script's calls.

    Numbers are lines, with one for each component of a vector and each item of a list. Phases and
    flags are labelled bands, colours a strip, and other collections their length.

    >>> from viewmodels import create_banner_model, record
    >>> banner = create_banner_model()
    >>> figure = plot_trace(record(banner, 3000, script={0: banner.show}, fields=["phase"]))
    >>> figure.axes[0].get_ylabel()
    'phase'
    """
    if not isinstance(trace, Trace):
        raise TypeError(f"trace must be a Trace, not {show(trace)}; pass what record() returns")
    if not (lanes := lanes_of(trace)):
        raise ValueError("trace is empty; record at least one field that has a value")
    return draw_trace(trace, lanes, pyplot=True)


def lanes_of(trace: Trace) -> list[Series]:
    found = series(dict(zip(trace, row, strict=True)) for row in zip(*trace.values(), strict=True))
    return [entry for lane in found for entry in (looks_like_colour(lane), lane) if entry]


def draw_trace(trace: Trace, lanes: list[Series], *, pyplot: bool) -> Figure:
    figure, axes = stack(lanes, pyplot=pyplot)
    items = Palette()  # An item keeps its colour from lane to lane.
    for ax, lane in zip(axes, lanes, strict=True):
        if lane.kind == "lines":
            lines = [
                draw_line(
                    ax, trace.times_ms, values, lane, c=items(name) if name else "C0", **named(name)
                )
                for name, values in lane.data.items()
            ]
            name_lines(ax, lines, rows=6)
        else:
            draw_rows(ax, lane, [(name, trace.times_ms, row) for name, row in lane.data.items()])
    finish(axes, trace)
    return figure


def stack(lanes: Sequence[Series], *, pyplot: bool) -> tuple[Figure, list[Axes]]:
    """Labelled axes for each lane, one above another."""
    tall = min(max(2.4 / len(lanes), 1.05), 2.0)
    heights = [
        tall if lane.kind == "lines" else 0.15 + 0.22 * min(len(lane.data), _MOST_ROWS)
        for lane in lanes
    ]
    figure = new_figure(8.0, 0.8 + sum(heights) + 0.1 * len(lanes), pyplot=pyplot)
    axes = figure.subplots(len(lanes), sharex=True, squeeze=False, height_ratios=heights)[:, 0]
    for ax, lane in zip(axes, lanes, strict=True):
        if lane.kind == "lines":
            ax.locator_params(axis="y", nbins=4, min_n_ticks=1, integer=lane.is_stepped)
        ax.set_ylabel(_wrapped(lane.name), rotation=0, ha="right", va="center", **AS_TYPED)
        tidy(ax)
    figure.align_ylabels()
    return figure, list(axes)


def _wrapped(name: str) -> str:
    """A long name over two lines, as its end is what tells it from its neighbours."""
    name = label(name, 60)
    cut = name.find(".", len(name) // 2 - 4) if len(name) > 24 else -1
    return name if cut < 0 else f"{name[:cut]}\n{name[cut:]}"


def draw_rows(
    ax: Axes, lane: Series, rows: Sequence[tuple[str, Sequence[float], list[str]]]
) -> None:
    """States or colours, in a row for each name."""
    states, unnamed = Palette(), dict[str, Any]()
    for index, (_, times, values) in enumerate(rows):
        between = index + 0.06, index + 0.94
        if lane.kind == "strip":
            draw_strip(ax, times, values, *between)
        else:
            unnamed |= draw_bands(ax, times, values, between, states, times[-1] - times[0] or 1.0)
    shown = {text.get_text() for text in ax.texts}
    name_bands(
        ax, {text: unnamed[text] for text in unnamed if text not in shown}, max(len(rows), 2)
    )
    names = [label(name, 14) for name, _, _ in rows if name and len(rows) <= _MOST_ROWS]
    ax.set_yticks([index + 0.5 for index in range(len(names))], names, size="small", **AS_TYPED)
    ax.set_ylim(len(rows), 0.0)


def finish(axes: Sequence[Axes], trace: Trace) -> None:
    start = trace.times_ms[0]
    span = trace.times_ms[-1] - start or 1.0
    draw_marks(axes, trace.events, span)
    axes[-1].set(xlabel="time (ms)", xlim=(start, start + 1.005 * span))
