"""Drawing one series along a time axis."""

from collections.abc import Sequence
from itertools import groupby

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from easing._shared.figures import AS_TYPED, colour, label, legend

from ._series import Series

_CHARACTERS_ACROSS = 78  # Of small text, in a lane of the usual width.


def draw_lines(ax: Axes, times: Sequence[float], series: Series, prefix: str = "") -> list[Line2D]:
    style = "steps-post" if series.is_stepped else "default"
    return [
        ax.plot(times, values, drawstyle=style, label=label(f"{prefix} {part}", 30))[0]
        for part, values in series.data.items()
    ]


def draw_strip(ax: Axes, times: Sequence[float], series: Series, low: float, high: float) -> None:
    """Colours between two heights. Each lasts until the next sample."""
    edges = np.array([*times, times[-1] + 0.005 * ((times[-1] - times[0]) or 1.0)])
    ax.pcolormesh(edges, [low, high], series.data[np.newaxis], rasterized=True)


def draw_bands(ax: Axes, times: Sequence[float], series: Series) -> None:
    """A band for each run of one state. A name that fits in none of its bands goes in a legend."""
    states = list(dict.fromkeys(state for state in series.data if state is not None))
    shades = {state: to_rgba(colour(index), 0.35) for index, state in enumerate(states)}
    if set(states) <= {"True", "False"}:
        shades = {"True": to_rgba(colour(2), 0.35), "False": to_rgba("gray", 0.12)}
    span, first, unnamed = (times[-1] - times[0]) or 1.0, 0, set(states)
    for state, run in groupby(series.data):
        after = first + len(list(run))
        start = times[first]
        end = times[after] if after < len(times) else max(times[-1], start + 0.005 * span)
        first = after
        if state is not None:
            ax.axvspan(start, end, facecolor=shades[state], lw=0, label=state)
            if (end - start) / span * _CHARACTERS_ACROSS >= len(state):
                middle = (start + end) / 2
                ax.text(middle, 0.5, state, ha="center", va="center", size="small", **AS_TYPED)
                unnamed.discard(state)
    if 0 < len(unnamed) <= 12:
        legend(ax, [Patch(facecolor=shades[s], label=s) for s in states if s in unnamed], rows=2)
