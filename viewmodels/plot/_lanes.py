"""Drawing one series along a time axis."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgb
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from easing._shared.figures import AS_TYPED, INK, colour, legend
from easing._shared.labels import label

from ._series import Series

_CHARACTERS_ACROSS = 72  # Of small text, in a lane of the usual width.
_MOST_NAMES = 12
_ROWS_OF_MARKS = 3


class Palette:
    """Gives each name a colour, and the same one whenever it comes again."""

    def __init__(self) -> None:
        self._indices: dict[str, int] = {}

    def __call__(self, name: str) -> Any:
        return colour(self._indices.setdefault(name, len(self._indices)))


def draw_line(
    ax: Axes, times: Sequence[float], values: Any, series: Series, **style: Any
) -> Line2D:
    style.setdefault("drawstyle", "steps-post" if series.is_stepped else "default")
    if np.count_nonzero(~np.isnan(values)) == 1:
        style.setdefault("marker", ".")
    return ax.plot(times, values, **style)[0]


def name_lines(ax: Axes, lines: Sequence[Line2D], rows: int = 14) -> None:
    """A legend of the lines that have names, unless there are too many to tell apart."""
    named = [line for line in lines if line.get_gid() != "unnamed"]
    if 0 < len(named) <= max(rows, _MOST_NAMES):
        legend(ax, named, rows=rows)


def named(text: str) -> dict[str, Any]:
    return {"label": label(text, 30)} if text.strip() else {"gid": "unnamed"}


def draw_strip(ax: Axes, times: Sequence[float], rgba: Any, low: float, high: float) -> None:
    """Colours between two heights. Each lasts until the next sample."""
    edges = np.array([*times, times[-1] + 0.005 * ((times[-1] - times[0]) or 1.0)])
    ax.pcolormesh(edges, [low, high], rgba[np.newaxis], rasterized=True)


def draw_bands(
    ax: Axes,
    times: Sequence[float],
    states: Sequence[str | None],
    between: tuple[float, float],
    palette: Palette,
    span: float,
) -> dict[str, Any]:
    """A band for each run of one state. It gives the colours of those whose names fit nowhere."""
    first, unnamed, fitted = 0, {}, set()
    for state, run in groupby(states):
        after = first + len(list(run))
        start = times[first]
        end = times[after] if after < len(times) else max(times[-1], start + 0.005 * span)
        first = after
        if state is None:
            continue
        shade, ink = _shades(state, palette)
        text = label(state, 24)
        ax.barh(between[0], end - start, between[1] - between[0], start, align="edge")[0].set(
            facecolor=shade, lw=0, label=text
        )
        unnamed[text] = shade
        if (end - start) / span * _CHARACTERS_ACROSS >= len(text):
            middle = (start + end) / 2, sum(between) / 2
            ax.text(*middle, text, ha="center", va="center", size="small", color=ink, **AS_TYPED)
            fitted.add(text)
    return {text: shade for text, shade in unnamed.items() if text not in fitted}


def name_bands(ax: Axes, shades: dict[str, Any], rows: int) -> None:
    if 0 < len(shades) <= _MOST_NAMES:
        legend(ax, [Patch(facecolor=shades[text], label=text) for text in shades], rows=rows)


def _shades(state: str, palette: Palette) -> tuple[Any, Any]:
    """A band's colour and its text's. A solid band reads the same on any background."""
    if state in ("False", ""):
        return (*to_rgb(INK), 0.15), INK
    solid = to_rgb(colour(2) if state == "True" else palette(state))
    return tuple(0.45 + 0.5 * channel for channel in solid), "#1a1a1a"


def draw_marks(axes: Sequence[Axes], marks: Iterable[tuple[float, str]], span: float) -> None:
    """A dashed line through the axes at each moment, with its name above where there is room."""
    taken: list[float] = []  # For each row of names, where its last one ends.
    for ms, name in sorted(marks, key=lambda mark: mark[0]):
        text = label(name, 24)
        for ax in axes:
            ax.axvline(ms, color=INK, ls=(0, (2, 3)), lw=0.9, label=text)
        reach = (len(text) + 2) / (2 * _CHARACTERS_ACROSS) * span
        row = next((n for n, right in enumerate(taken) if right < ms - reach), len(taken))
        if text and row < _ROWS_OF_MARKS:
            taken[row : row + 1] = [ms + reach]
        else:
            text, row = "", 0
        axes[0].annotate(
            text or "\u25be",
            (ms, 1.0),
            (0, 3 + 11 * row if text else 0),
            xycoords=axes[0].get_xaxis_transform(),
            textcoords="offset points",
            ha="center",
            size="small",
            **AS_TYPED,
        )
