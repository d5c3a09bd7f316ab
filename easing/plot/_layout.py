"""A preview's layout in pixels: each row has a graph on the left, and something that moves."""

import math
from itertools import groupby
from typing import Any

import numpy as np
from matplotlib.colors import to_rgba
from PIL import Image

from .._drawing.figures import BACKDROP, INK, colour
from .._drawing.labels import distinct_labels, label, number_label, range_labels
from .._drawing.previews import PreviewRow
from ._marks import Block, Dot, Line, Mark, Picture, Sometimes, Span, Words

WIDTH = 680

_GRAPH_LEFT, _GRAPH_WIDTH = 12, 140
_TEXT_LEFT, _TEXT_RIGHT = 176, 668
_TRACK_LEFT, _TRACK_WIDTH = 196, 440
_LINE_HEIGHT = 16
_MOST_ROWS = 24
_STAGE_SIZE = 140, 96  # The room for the picture that is on show.
_THUMBNAIL_SIZES = 24, 48  # The smallest and the largest, in the strip of all of a clip's frames.


class PreviewLayout:
    """All rows share one time scale, and all progress one scale that holds any overshoot."""

    def __init__(self, rows: list[PreviewRow], length_ms: float) -> None:
        self.length_ms = length_ms
        self.marks: list[Mark] = []
        self.height = 0
        shown = rows[:_MOST_ROWS]
        eased = np.concatenate([[0.0, 1.0], *(r.values for r in shown if r.kind == "progress")])
        self._eased_range = eased.min(), eased.max()
        names = distinct_labels((row.name for row in shown), 48)
        for index, (row, name) in enumerate(zip(shown, names, strict=True)):
            self._add_row(row, name, to_rgba(colour(index)))
        if len(rows) > len(shown):
            self._add_note(f"and {len(rows) - len(shown)} more rows, which are not shown")
        if not rows:
            self._add_note("nothing to show: it has no tracks")

    def _add_row(self, row: PreviewRow, name: str, shade: Any) -> None:
        self.marks += [
            Words(_TEXT_LEFT, self.height + 22, name),
            Words(_TEXT_RIGHT, self.height + 22, _timing(row), anchor="end"),
        ]
        draw, height = {
            "progress": (self._progress, 88),
            "number": (self._number, 80),
            "point": (self._point, 170),
            "colour": (self._colour, 76),
            "frames": (self._pictures, 160) if row.pictures else (self._names, 80),
        }[row.kind]
        draw(row, self.height + 10, self.height + height - 10, shade)
        self.height += height
        for note in row.notes:
            self._add_note(note)

    def _add_note(self, text: str) -> None:
        self.marks.append(Words(_TEXT_LEFT, self.height + 11, label(text, 84), size=11))
        self.height += _LINE_HEIGHT

    def _progress(self, row: PreviewRow, top: float, bottom: float, shade: Any) -> None:
        share = _share(row.values, *self._eased_range)
        ends = _share(np.array([0.0, 1.0]), *self._eased_range)
        floor, ceiling = bottom - (bottom - top) * ends
        self._backdrop(row, ceiling, floor)
        self._graph(row, bottom - (bottom - top) * share, shade)
        self._rail(_TRACK_LEFT + _TRACK_WIDTH * ends, top + 46)
        # Progress may drive a size or a fade too, so the dot shows those, but never vanishes.
        radius = (7.0 + 8.0 * row.values).clip(5, 21)
        alpha = (0.35 + 0.65 * row.values).clip(0.3, 1)
        self._dot(row, _TRACK_LEFT + _TRACK_WIDTH * share, top + 46, radius, *shade[:3], alpha)

    def _number(self, row: PreviewRow, top: float, bottom: float, shade: Any) -> None:
        low, high = row.values.min(), row.values.max()
        share = _share(row.values, low, high)
        self._backdrop(row, top, bottom)
        self._graph(row, bottom - (bottom - top) * share, shade)
        ends = _TRACK_LEFT + _TRACK_WIDTH * _share(np.array([low, high]), low, high)
        self._rail(ends, top + 34)
        for x, text in dict(zip(ends, range_labels(low, high), strict=True)).items():
            self.marks.append(Words(x, bottom - 2, text, anchor="middle", size=11))
        self._dot(row, _TRACK_LEFT + _TRACK_WIDTH * share, top + 34, 10.0, *shade)

    def _point(self, row: PreviewRow, top: float, bottom: float, shade: Any) -> None:
        points = row.values
        self._backdrop(row, top, bottom)
        for column, alpha in zip(points.T, (1.0, 0.5), strict=True):
            share = _share(column, points.min(), points.max())
            self._graph(row, bottom - (bottom - top) * share, (*shade[:3], alpha))
        room = np.array([_TRACK_WIDTH, bottom - top - 42])
        scale = 1.0 / (max(np.ptp(points, axis=0) / room) or 1.0)
        middle = (points.min(axis=0) + points.max(axis=0)) / 2
        x, y = ((points - middle) * scale + room / 2 + (_TRACK_LEFT, top + 34)).T
        self.marks.append(Line(x, y, to_rgba(INK, 0.5)))
        self._dot(row, x, y, 8.0, *shade)

    def _colour(self, row: PreviewRow, top: float, bottom: float, _: Any) -> None:
        across = self._across(row.times_ms)
        for x in range(_GRAPH_LEFT, math.ceil(across[-1]), 2):
            rgba = row.values[min(np.searchsorted(across, x + 1), len(across) - 1)]
            self.marks.append(Block(x, top, 2, bottom - top, tuple(rgba)))
        self._playhead(row, bottom)
        self._dot(row, _TRACK_LEFT, top + 40, 16.0, *row.values.T, leaves_trail=False)

    def _names(self, row: PreviewRow, top: float, bottom: float, shade: Any) -> None:
        """The name of the frame that is on show, above a list of them all."""
        spans = self._frame_graph(row, top, bottom, shade)
        names = distinct_labels(spans, 48)
        for name, own in zip(names, spans.values(), strict=True):
            self.marks.append(Sometimes(Words(_TRACK_LEFT, top + 38, name, size=15), own))
        self.marks.append(Words(_TRACK_LEFT, bottom - 2, _listed(names, 76), size=11))

    def _pictures(self, row: PreviewRow, top: float, bottom: float, shade: Any) -> None:
        """The picture that is on show, beside a strip of them all."""
        spans = self._frame_graph(row, top, bottom, shade)
        top += 24
        staged = _fitted(row.pictures, *_STAGE_SIZE)
        width, height = np.max([image.size for image in staged.values()], axis=0).tolist()
        self.marks.append(Block(_TEXT_LEFT, top, width, height, to_rgba(BACKDROP)))
        for name, own in spans.items():
            mark = (
                Picture(_TEXT_LEFT, round(top), staged[name])
                if name in staged
                else Words(_TEXT_LEFT, top + height + 13, label(name, 14), size=11)
            )
            self.marks.append(Sometimes(mark, own))

        left = _TEXT_LEFT + max(width, 72) + 24
        smallest, largest = _THUMBNAIL_SIZES
        side = min(max((_TEXT_RIGHT - left) // len(staged) - 4, smallest), largest)
        thumbnails = list(_fitted(row.pictures, side, side).items())
        shown = thumbnails[: (_TEXT_RIGHT - left) // (side + 4)]
        for index, (name, image) in enumerate(shown):
            x = left + index * (side + 4)
            corner = x + (side - image.width) // 2, round(top) + (side - image.height) // 2
            self.marks += [
                Block(x, top, side, side, to_rgba(BACKDROP)),
                Picture(*corner, image),
                Sometimes(Block(x, top + side + 3, side, 3, shade), spans[name]),
            ]
        if more := len(thumbnails) - len(shown):
            self.marks.append(Words(left, top + side + 22, f"and {more} more frames", size=11))

    def _frame_graph(
        self, row: PreviewRow, top: float, bottom: float, shade: Any
    ) -> dict[str, list[Span]]:
        """Draw a stripe for each time that a frame shows, and give those times by its name."""
        across = self._across(row.times_ms)
        times = [-math.inf, *row.times_ms[1:], math.inf]  # The first and last frames are held.
        spans: dict[str, list[Span]] = {}
        first = 0
        for number, (name, run) in enumerate(groupby(row.values)):
            after = first + len(list(run))
            width = across[min(after, len(across) - 1)] - across[first]
            stripe = (*shade[:3], 0.6 if number % 2 else 0.3)
            self.marks.append(Block(across[first], top, width, bottom - top, stripe))
            spans.setdefault(name, []).append((times[first], times[after]))
            first = after
        self._playhead(row, bottom)
        return spans

    def _across(self, times_ms: Any) -> Any:
        """Where these times are in a graph."""
        return _GRAPH_LEFT + _GRAPH_WIDTH * times_ms / (self.length_ms or 1.0)

    def _backdrop(self, row: PreviewRow, top: float, bottom: float) -> None:
        left, right = self._across(np.minimum([row.start_ms, row.end_ms], self.length_ms))
        self.marks.append(Block(left, top, right - left, bottom - top, to_rgba(INK, 0.13)))

    def _graph(self, row: PreviewRow, y: Any, shade: Any) -> None:
        x = self._across(row.times_ms)
        self.marks.append(Line(x, y, shade, 2.0))
        self._dot(row, x, y, 3.5, *shade, leaves_trail=False)

    def _rail(self, ends: Any, y: float) -> None:
        self.marks.append(Line(ends, [y, y], to_rgba(INK, 0.5)))
        self.marks += [Line([x, x], [y - 6, y + 6], to_rgba(INK, 0.5)) for x in ends]

    def _playhead(self, row: PreviewRow, bottom: float) -> None:
        x = self._across(row.times_ms)
        self._dot(row, x, bottom + 4, 2.5, *to_rgba(INK), leaves_trail=False)

    def _dot(self, row: PreviewRow, *columns: Any, leaves_trail: bool = True) -> None:
        keys = np.column_stack(np.broadcast_arrays(row.times_ms, *columns))[:, 1:]
        self.marks.append(Dot(row.times_ms, keys, leaves_trail))


def _timing(row: PreviewRow) -> str:
    is_endless = row.end_ms == math.inf
    lasts = "endless" if is_endless else f"{number_label(round(row.end_ms - row.start_ms))} ms"
    return f"{lasts}, from {number_label(round(row.start_ms))}" if row.start_ms else lasts


def _share(values: Any, low: float, high: float) -> Any:
    return (values - low) / (high - low) if high > low else values * 0.0 + 0.5


def _listed(names: list[str], width: int) -> str:
    """As many names as fit in `width` characters, and how many more there are."""
    if len(whole := ", ".join(names)) <= width:
        return whole
    count = 1
    while len(", ".join(names[: count + 1])) <= width - len(" and 999 more"):
        count += 1
    return f"{', '.join(names[:count])} and {len(names) - count} more"


def _fitted(pictures: Any, width: int, height: int) -> dict[str, Image.Image]:
    """The pictures at one scale that fits them all. Small ones keep their square pixels."""
    scale = min(min(width / p.width, height / p.height) for p in pictures.values())
    method = Image.Resampling.LANCZOS
    if scale >= 1.0:
        scale, method = math.floor(scale), Image.Resampling.NEAREST
    return {
        name: picture.resize([max(round(side * scale), 1) for side in picture.size], method)
        for name, picture in pictures.items()
    }
