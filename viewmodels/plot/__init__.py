"""Pictures of traces, motions and timelines, on matplotlib. It needs the `plot` extra.

Nothing here calls `show()` or changes the global style.
"""

from typing import Any

from easing._shared.checks import show
from easing._shared.extras import needs_extra
from tweens import Motion, Timeline

from .._recording.trace import Trace

with needs_extra(__name__, "plot"):
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

from easing._shared.figures import AS_TYPED, axes_for, label, legend, new_figure, png, tidy

from ._lanes import draw_bands, draw_lines, draw_strip
from ._motions import draw_motion, draw_timeline, picture, size_for
from ._series import series

__all__ = ["plot_motion", "plot_timeline", "plot_trace", "to_png"]


def plot_trace(trace: Trace) -> Figure:
    """A lane for each field of a trace, on one time axis.

    Numbers are lines and vectors a line for each component. Phases and flags are labelled bands,
    colours a strip, and other collections their length.

    >>> from viewmodels import create_banner_model, record
    >>> banner = create_banner_model()
    >>> figure = plot_trace(record(banner, 3000, script={0: banner.show}, fields=["phase"]))
    >>> figure.axes[0].get_ylabel()
    'phase'
    """
    if not isinstance(trace, Trace):
        raise TypeError(f"trace must be a Trace, not {show(trace)}; pass what record() returns")
    return _draw_trace(trace, pyplot=True)


def plot_motion(motion: Motion[Any], ax: Axes | None = None) -> Axes:
    """A motion's value over time. An endless one shows its first three legs.

    >>> from tweens import Ramp
    >>> float(plot_motion(Ramp(0, 8, 200)).lines[0].get_ydata()[-1])
    8.0
    """
    if not isinstance(motion, Motion):
        raise TypeError(f"motion must be a motion, not {show(motion)}; pass one such as a Ramp")
    ax = axes_for(ax, *size_for(motion, as_tracks=False))
    draw_motion(ax, motion)
    return ax


def plot_timeline(timeline: Timeline, ax: Axes | None = None) -> Axes:
    """A bar for each track, from its start to its end with its shape inside, and the cues.

    >>> from tweens import Ramp, Timeline
    >>> ax = plot_timeline(Timeline({"popup": Ramp(0, 1, 400).delayed(150)}, cues={"dust": 100}))
    >>> float(ax.patches[0].get_x())
    150.0
    """
    if not isinstance(timeline, Timeline):
        raise TypeError(f"timeline must be a Timeline, not {show(timeline)}; use plot_motion")
    ax = axes_for(ax, *size_for(timeline, as_tracks=True))
    draw_timeline(ax, timeline)
    return ax


def to_png(subject: Trace | Motion[Any]) -> bytes:
    """The chart that a notebook shows for a trace or a motion, as the bytes of a PNG file.

    >>> from tweens import Ramp
    >>> to_png(Ramp(0, 8, 200))[1:4]
    b'PNG'
    """
    return (
        picture(subject) if isinstance(subject, Motion) else png(_draw_trace(subject, pyplot=False))
    )


def _draw_trace(trace: Trace, *, pyplot: bool) -> Figure:
    lanes = [lane for name, values in trace.items() for lane in series(name, values)]
    if not lanes or not trace.times_ms:
        raise ValueError("trace is empty; record at least one field")
    heights = [1.1 if lane.kind == "lines" else 0.4 for lane in lanes]
    figure = new_figure(8.0, 0.6 + sum(heights) + 0.1 * len(lanes), pyplot=pyplot)
    axes = figure.subplots(len(lanes), sharex=True, squeeze=False, height_ratios=heights)[:, 0]
    times = trace.times_ms
    for ax, lane in zip(axes, lanes, strict=True):
        if lane.kind == "lines":
            lines = draw_lines(ax, times, lane)
            ax.locator_params(axis="y", nbins=4, integer=lane.is_stepped)
            if len(lines) > 1:
                legend(ax, lines, rows=4)
        else:
            if lane.kind == "bands":
                draw_bands(ax, times, lane)
            else:
                draw_strip(ax, times, lane, 0.0, 1.0)
            ax.set(yticks=[], ylim=(0.0, 1.0))
        ax.set_ylabel(label(lane.name, 28), rotation=0, ha="right", va="center", **AS_TYPED)
        tidy(ax)
    span = (times[-1] - times[0]) or 1.0
    axes[-1].set(xlabel="time (ms)", xlim=(times[0], times[0] + 1.005 * span))
    figure.align_ylabels()
    return figure
