"""A preview's layout in pixels: a row for each strand, with its graph and something that moves."""

import math
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np
from matplotlib.colors import to_rgba

from .._shared.figures import INK, colour
from .._shared.labels import label, number_label
from ._strands import Strand

WIDTH = 680
_GRAPH_LEFT, _GRAPH_WIDTH, _LEFT, _RIGHT = 12, 140, 176, 668
_TRACK_LEFT, _TRACK_WIDTH = 196, 440
_HEIGHTS = {"number": 88, "point": 170, "colour": 76, "text": 60}


class Line(NamedTuple):
    x: Any
    y: Any
    rgba: Any
    width: float = 1.0


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    rgba: Any


class Words(NamedTuple):
    x: float
    y: float
    text: str
    is_at_right: bool = False
    during_ms: tuple[float, float] | None = None


class Dot(NamedTuple):
    """A circle that moves. For each time, `keys` has x, y, radius, red, green, blue and alpha."""

    times_ms: Any
    keys: Any
    leaves_trail: bool = True  # In a still picture.

    def at(self, time_ms: float) -> list[float]:
        if time_ms < 0.0:
            return list(self.keys[0])
        return [float(np.interp(time_ms, self.times_ms, column)) for column in self.keys.T]


class Scene:
    """All rows share one time scale, and all progress one scale that holds any overshoot."""

    def __init__(self, strands: list[Strand]) -> None:
        self.length_ms = max(float(strand.times_ms[-1]) for strand in strands)
        self.shapes: list[Line | Box | Words | Dot] = []
        self.height = 0
        eased = np.concatenate([[0.0, 1.0], *(s.values for s in strands if s.is_eased)])
        self._eased_range = eased.min(), eased.max()
        for index, strand in enumerate(strands):
            top, self.height = self.height, self.height + _HEIGHTS[strand.kind]
            is_endless = strand.duration_ms == math.inf
            lasts = "endless" if is_endless else f"{number_label(round(strand.duration_ms))} ms"
            self.shapes += [
                Words(_LEFT, top + 22, label(strand.name, 56)),
                Words(_RIGHT, top + 22, lasts, is_at_right=True),
            ]
            across = _GRAPH_LEFT + _GRAPH_WIDTH * strand.times_ms / (self.length_ms or 1.0)
            draw = getattr(self, f"_{strand.kind}")
            draw(strand, across, top + 10, self.height - 10, to_rgba(colour(index)))

    def _number(self, strand: Strand, across: Any, top: float, bottom: float, shade: Any) -> None:
        values = strand.values
        low, high = self._eased_range if strand.is_eased else (values.min(), values.max())
        ends = _share(
            np.array((0.0, 1.0) if strand.is_eased else (values[0], values[-1])), low, high
        )
        share = _share(values, low, high)
        floor, ceiling = bottom - (bottom - top) * (ends if strand.is_eased else np.array([0, 1]))
        self._backdrop(across, ceiling, floor)
        self._graph(strand, across, bottom - (bottom - top) * share, shade)
        y, (left, right) = top + 46, _TRACK_LEFT + _TRACK_WIDTH * ends
        reach = [left, right] if strand.is_eased else [_TRACK_LEFT, _TRACK_LEFT + _TRACK_WIDTH]
        self.shapes += [Line(reach, [y, y], to_rgba(INK, 0.5))]
        self.shapes += [Line([x, x], [y - 6, y + 6], to_rgba(INK, 0.5)) for x in (left, right)]
        radius, alpha = 10.0, 1.0
        if strand.is_eased:  # Progress may drive a size or a fade too, so the dot shows those.
            radius, alpha = (7.0 + 8.0 * values).clip(2, 21), (0.35 + 0.65 * values).clip(0.05, 1)
        self._dot(strand, _TRACK_LEFT + _TRACK_WIDTH * share, y, radius, *shade[:3], alpha)

    def _point(self, strand: Strand, across: Any, top: float, bottom: float, shade: Any) -> None:
        points = strand.values
        self._backdrop(across, top, bottom)
        for column, alpha in zip(points.T, (1.0, 0.5), strict=True):
            share = _share(column, points.min(), points.max())
            self._graph(strand, across, bottom - (bottom - top) * share, (*shade[:3], alpha))
        room = np.array([_TRACK_WIDTH, bottom - top - 42])
        scale = 1.0 / (max(np.ptp(points, axis=0) / room) or 1.0)
        middle = (points.min(axis=0) + points.max(axis=0)) / 2
        x, y = ((points - middle) * scale + room / 2 + (_TRACK_LEFT, top + 34)).T
        self.shapes.append(Line(x, y, to_rgba(INK, 0.5)))
        self._dot(strand, x, y, 8.0, *shade)

    def _colour(self, strand: Strand, across: Any, top: float, bottom: float, _: Any) -> None:
        for x in range(_GRAPH_LEFT, math.ceil(across[-1]), 2):
            rgba = strand.values[min(np.searchsorted(across, x + 1), len(across) - 1)]
            self.shapes.append(Box(x, top, 2, bottom - top, tuple(rgba)))
        self._dot(strand, across, bottom + 4, 2.5, *to_rgba(INK), leaves_trail=False)
        self._dot(strand, _TRACK_LEFT, top + 40, 16.0, *strand.values.T, leaves_trail=False)

    def _text(self, strand: Strand, across: Any, top: float, bottom: float, shade: Any) -> None:
        first, times = 0, [-math.inf, *strand.times_ms[1:], math.inf]
        for number, (text, run) in enumerate(groupby(strand.values)):
            after = first + len(list(run))
            width = across[min(after, len(across) - 1)] - across[first]
            self.shapes += [
                Box(across[first], top, width, bottom - top, (*shade[:3], (0.3, 0.6)[number % 2])),
                Words(_TRACK_LEFT, top + 36, text, during_ms=(times[first], times[after])),
            ]
            first = after
        self._dot(strand, across, bottom + 4, 2.5, *to_rgba(INK), leaves_trail=False)

    def _backdrop(self, across: Any, top: float, bottom: float) -> None:
        width = across[-1] - _GRAPH_LEFT
        self.shapes.append(Box(_GRAPH_LEFT, top, width, bottom - top, to_rgba(INK, 0.13)))

    def _graph(self, strand: Strand, x: Any, y: Any, shade: Any) -> None:
        self.shapes.append(Line(x, y, shade, 2.0))
        self._dot(strand, x, y, 3.5, *shade, leaves_trail=False)

    def _dot(self, strand: Strand, *columns: Any, leaves_trail: bool = True) -> None:
        keys = np.column_stack(np.broadcast_arrays(strand.times_ms, *columns))[:, 1:]
        self.shapes.append(Dot(strand.times_ms, keys, leaves_trail))


def _share(values: Any, low: float, high: float) -> Any:
    return (values - low) / (high - low) if high > low else values * 0.0 + 0.5
