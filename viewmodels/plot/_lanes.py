"""Drawing along a time axis: lines, strips of colour, named bands, pictures and marks."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import groupby
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgb
from matplotlib.image import BboxImage
from matplotlib.lines import Line2D
from matplotlib.patches import Patch, Rectangle
from matplotlib.transforms import Bbox
from PIL import Image

from easing._drawing.figures import AS_TYPED, BACKDROP, INK, colour, lap, markers
from easing._drawing.labels import distinct_labels, label

from ._series import Series

ROW = "row"  # The id of what is drawn in a row, and so has no place on a scale of numbers.

_CHARACTERS_ACROSS = 72  # Of small text, in a lane of the usual width.
_PICTURES_ACROSS = 32
_ROWS_OF_MARKS = 3
_HATCHES = ("", "////", "....", "\\\\\\\\", "xxxx")
_NO_ROOM = "\u25be"


class Palette:
    """Gives each name a look of its own, and the same one whenever it comes again."""

    def __init__(self) -> None:
        self._indices: dict[str, int] = {}

    def line_style(self, name: str) -> dict[str, Any]:
        index = self._index(name)
        return {"color": colour(index), **markers(index)}

    def band_style(self, name: str) -> dict[str, Any]:
        """A pale, solid colour, on which dark text can be read on any page."""
        if name in ("False", ""):
            return {"facecolor": (*to_rgb(INK), 0.15), "lw": 0}
        index = 2 if name == "True" else self._index(name)  # The third colour is usually green.
        pale = tuple(0.45 + 0.5 * channel for channel in to_rgb(colour(index)))
        hatch = _HATCHES[lap(index) % len(_HATCHES)]
        return {"facecolor": pale, "lw": 0, "hatch": hatch, "edgecolor": "white"}

    def _index(self, name: str) -> int:
        return self._indices.setdefault(name, len(self._indices))


class Bands:
    """Draws runs of states, such as phases or frames, and names each in place or in a legend.

    `span` is the length of the time axis. `columns` holds all the states that will be drawn.
    """

    def __init__(self, ax: Axes, span: float, columns: Iterable[Sequence[str | None]]) -> None:
        self.span = span
        self._ax, self._palette = ax, Palette()
        states = [*dict.fromkeys(s for column in columns for s in column if s is not None)]
        self._labels = dict(zip(states, distinct_labels(states, 24), strict=True))
        self._is_named: dict[str, bool] = {}

    def draw(
        self, times: Sequence[float], states: Sequence[str | None], between: tuple[float, float]
    ) -> None:
        low, high = sorted(between)
        for state, start, end in _runs(times, states, self.span):
            text, style = self._labels[state], self._palette.band_style(state)
            band = Rectangle((start, low), end - start, high - low, label=text, gid=ROW, **style)
            self._ax.add_patch(band)
            fits = (end - start) / self.span * _CHARACTERS_ACROSS >= len(text)
            self._is_named[state] = fits or self._is_named.get(state, False)
            if fits:
                ink = INK if state == "False" else "#1a1a1a"
                place: dict[str, Any] = {"ha": "center", "va": "center", "size": "small"}
                self._ax.text((start + end) / 2, (low + high) / 2, text, c=ink, **place, **AS_TYPED)

    def legend_handles(self) -> list[Patch]:
        """A patch for each state whose name fitted in none of its bands."""
        return [
            Patch(label=self._labels[state], **self._palette.band_style(state))
            for state, is_named in self._is_named.items()
            if not is_named
        ]


def _runs(
    times: Sequence[float], states: Sequence[str | None], span: float
) -> Iterator[tuple[str, float, float]]:
    """Each run of one state, with its start and end. One that starts at the end gets a sliver."""
    first = 0
    for state, run in groupby(states):
        after = first + len(list(run))
        start = times[first]
        end = times[after] if after < len(times) else max(times[-1], start + 0.005 * span)
        first = after
        if state is not None:
            yield state, start, end


def draw_line(
    ax: Axes, times: Sequence[float], values: Any, series: Series, **style: Any
) -> Line2D:
    style.setdefault("drawstyle", "steps-post" if series.is_stepped else "default")
    if np.count_nonzero(~np.isnan(values)) == 1:  # A lone sample would make no line.
        style.setdefault("marker", ".")
        style.pop("markevery", None)
    return ax.plot(times, values, **style)[0]


def draw_strip(ax: Axes, times: Sequence[float], rgba: Any, low: float, high: float) -> None:
    """Colours between two heights. Each lasts until the next sample."""
    edges = np.array([*times, times[-1] + 0.005 * ((times[-1] - times[0]) or 1.0)])
    ax.pcolormesh(edges, [low, high], rgba[np.newaxis], rasterized=True, gid=ROW)


def draw_pictures(
    ax: Axes,
    times: Sequence[float],
    states: Sequence[str | None],
    pictures: Mapping[str, Image.Image],
    between: tuple[float, float],
    span: float,
) -> None:
    """Each frame's picture, over the time for which it shows. Crowded ones are left out.

    All have the one size that fits the closest two, or a sprite would seem to grow and shrink.
    """
    runs = [run for run in _runs(times, states, span) if run[0] in pictures]
    if len(runs) > 1 and runs[-1][1] == times[-1]:
        runs.pop()  # A loop is only starting its next leg.
    shown: list[tuple[str, float, float]] = []
    for state, start, end in runs:
        if not shown or start >= shown[-1][2]:
            shown.append((state, start, max(end, start + span / _PICTURES_ACROSS)))
    middles = [(start + end) / 2 for _, start, end in shown]
    at_edges = [end - start for _, start, end in shown[:1] + shown[-1:]]
    half_ms = min([*np.diff(middles), *at_edges], default=0.0) / 2
    pictures = {name: _on_backdrop(picture) for name, picture in _cropped_alike(pictures).items()}
    for (state, _, _), middle in zip(shown, middles, strict=True):
        picture = pictures[state]
        room = Bbox([[middle - half_ms, between[0]], [middle + half_ms, between[1]]])
        image = BboxImage(partial(_place_in, ax, room, picture.size), origin="upper", zorder=2)
        image.set_data(np.asarray(picture))
        image.set_in_layout(False)
        ax.add_artist(image).set_clip_on(False)
    if left_out := len(runs) - len(shown):
        add_note(ax, f"{left_out} of {len(runs)} pictures have no room; preview() plays them all")


def _cropped_alike(pictures: Mapping[str, Image.Image]) -> dict[str, Image.Image]:
    """Small copies, without the clear margin that they all have, as a chart has little room."""
    boxes = np.array([p.getbbox() or (0, 0, *p.size) for p in pictures.values()])
    left, top = boxes[:, :2].min(axis=0).tolist()
    right, bottom = boxes[:, 2:].max(axis=0).tolist()
    cropped = {name: p.crop((left, top, right, bottom)) for name, p in pictures.items()}
    for picture in cropped.values():
        picture.thumbnail((256, 256))
    return cropped


def _on_backdrop(picture: Image.Image) -> Image.Image:
    """With a thin margin, so that art in the colour of the page keeps its outline."""
    margin = math.ceil(max(picture.size) / 32)
    backdrop = Image.new(
        "RGBA", (picture.width + 2 * margin, picture.height + 2 * margin), BACKDROP
    )
    backdrop.alpha_composite(picture, (margin, margin))
    return backdrop


def _place_in(ax: Axes, room: Bbox, size: tuple[int, int], _renderer: object = None) -> Bbox:
    """The pixels that a picture takes in the middle of `room`, known only once it is laid out."""
    box = room.transformed(ax.transData)
    box = Bbox([box.min, box.max]).padded(-1)
    return box.shrunk_to_aspect(size[1] / size[0]).anchored("C", box)


def draw_marks(axes: Sequence[Axes], marks: Iterable[tuple[float, str]], span: float) -> None:
    """A dashed line through the axes at each moment, with its name above where there is room."""
    marks = sorted(marks, key=lambda mark: mark[0])
    names = [*dict.fromkeys(name for _, name in marks)]
    labels = dict(zip(names, distinct_labels(names, 24), strict=True))
    row_ends: list[float] = []  # For each row of names, where its last one ends.
    crowded_out = []
    for ms, name in marks:
        text = labels[name]
        for ax in axes:
            ax.axvline(ms, color=INK, ls=(0, (2, 3)), lw=0.9, label=text)
        reach = (len(text) + 2) / (2 * _CHARACTERS_ACROSS) * span
        row = next((n for n, right in enumerate(row_ends) if right < ms - reach), len(row_ends))
        if text and row < _ROWS_OF_MARKS:
            row_ends[row : row + 1] = [ms + reach]
        elif text:
            crowded_out.append(text)
            text = ""
        axes[0].annotate(
            text or _NO_ROOM,
            (ms, 1.0),
            (0, 3 + 11 * row if text else 0),
            xycoords=axes[0].get_xaxis_transform(),
            textcoords="offset points",
            ha="center",
            size="small",
            **AS_TYPED,
        )
    if crowded_out:
        listed = label(", ".join(dict.fromkeys(crowded_out)), 50)
        add_note(axes[-1], f"{_NO_ROOM} no room to name {len(crowded_out)} marks: {listed}")


def add_note(ax: Axes, note: str) -> None:
    """Say beneath the chart what it leaves out, unless that is said already."""
    lines = ax.get_xlabel().splitlines()
    if note not in lines:
        ax.set_xlabel("\n".join([*lines, note]), **AS_TYPED)


def require_no_rows(ax: Axes) -> None:
    if any(child.get_gid() == ROW for child in ax.get_children()):
        raise ValueError(
            "ax already has rows of tracks, frames or colours, which another motion would cover; "
            "pass other axes, or play both in one Timeline"
        )
