"""Charts of traces: a lane for each field, on one time axis."""

from collections.abc import Sequence

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from easing._checks import show
from easing._drawing.figures import AS_TYPED, hide_frame, new_figure
from easing._drawing.labels import distinct_labels
from easing._drawing.legends import legend

from .._tools.recording.trace import Trace
from ._lanes import Bands, Palette, draw_line, draw_marks, draw_strip
from ._series import Series, looks_like_colour, series, typed_text_as_length

_MOST_ROWS = 24  # Of states or colours, in one lane.


def plot_trace(trace: Trace) -> Figure:
    """A lane for each field of a trace, on one time axis that marks the script's calls.

    Numbers are lines, with one for each component of a vector and each item of a list. Phases and
    flags are labelled bands, colours a strip, and other collections their length. Pictures are
    bands too, each named by a checksum of its pixels.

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
    rows = zip(*trace.values(), strict=True)
    found = series(dict(zip(trace, row, strict=True)) for row in rows)
    found = [typed_text_as_length(lane) for lane in found]
    return [entry for lane in found for entry in (looks_like_colour(lane), lane) if entry]


def draw_trace(trace: Trace, lanes: list[Series], *, pyplot: bool) -> Figure:
    figure, axes = stack(lanes, pyplot=pyplot)
    items = Palette()  # An item keeps its colour from lane to lane.
    for ax, lane in zip(axes, lanes, strict=True):
        if lane.kind == "lines":
            _draw_lines(ax, trace.times_ms, lane, items)
        else:
            draw_rows(ax, lane, [(name, trace.times_ms, row) for name, row in lane.data.items()])
    finish(axes, trace)
    return figure


def _draw_lines(ax: Axes, times: Sequence[float], lane: Series, items: Palette) -> None:
    named = []
    for name, values in lane.data.items():
        if name:
            named.append(draw_line(ax, times, values, lane, label=name, **items.line_style(name)))
        else:
            draw_line(ax, times, values, lane, color="C0")
    if named:
        legend(ax, named, rows=6)


def stack(lanes: Sequence[Series], *, pyplot: bool) -> tuple[Figure, list[Axes]]:
    """Labelled axes for each lane, one above another."""
    tall = min(max(2.4 / len(lanes), 1.05), 2.0)
    heights = [
        tall if lane.kind == "lines" else 0.15 + 0.22 * min(len(lane.data), _MOST_ROWS + 1)
        for lane in lanes
    ]
    figure = new_figure(8.0, 0.8 + sum(heights) + 0.1 * len(lanes), pyplot=pyplot)
    axes = figure.subplots(len(lanes), sharex=True, squeeze=False, height_ratios=heights)[:, 0]
    names = distinct_labels((lane.name for lane in lanes), 60)
    for ax, lane, name in zip(axes, lanes, names, strict=True):
        if lane.kind == "lines":
            ax.locator_params(axis="y", nbins=4, min_n_ticks=1, integer=lane.is_stepped)
        ax.set_ylabel(_wrapped(name), rotation=0, ha="right", va="center", **AS_TYPED)
        hide_frame(ax)
    figure.align_ylabels()
    return figure, list(axes)


def _wrapped(name: str) -> str:
    """A long dotted name, over two lines."""
    cut = name.find(".", len(name) // 2 - 4) if len(name) > 24 else -1
    return name if cut < 0 else f"{name[:cut]}\n{name[cut:]}"


def draw_rows(
    ax: Axes, lane: Series, rows: Sequence[tuple[str, Sequence[float], list[str]]]
) -> None:
    """States or colours, in a row for each name."""
    shown = rows[:_MOST_ROWS]
    span = max(times[-1] - times[0] for _, times, _ in shown) or 1.0
    bands = Bands(ax, span, [values for _, _, values in shown if lane.kind == "bands"])
    for index, (_, times, values) in enumerate(shown):
        between = index + 0.06, index + 0.94
        if lane.kind == "strip":
            draw_strip(ax, times, values, *between)
        else:
            bands.draw(times, values, between)
    if handles := bands.legend_handles():
        legend(ax, handles, rows=max(len(shown), 2))
    names = distinct_labels((name for name, _, _ in shown), 14)
    if len(rows) > len(shown):
        names.append(f"and {len(rows) - len(shown)} more")
    ax.set_ylim(len(names), 0.0)
    ticks = {index + 0.5: name for index, name in enumerate(names) if name}
    ax.set_yticks(list(ticks), list(ticks.values()), size="small", **AS_TYPED)


def finish(axes: Sequence[Axes], trace: Trace) -> None:
    start = trace.times_ms[0]
    span = trace.times_ms[-1] - start or 1.0
    axes[-1].set(xlabel="time (ms)", xlim=(start, start + 1.005 * span))
    draw_marks(axes, trace.events, span)
