"""A preview in pixels: a still for static viewers, and the frames of a GIF."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.image import BboxImage
from matplotlib.patches import Circle, Rectangle
from matplotlib.transforms import Bbox
from PIL import Image

from .._drawing.figures import AS_TYPED, INK, png
from ._layout import WIDTH, PreviewLayout
from ._marks import Block, Dot, Line, Picture, Sometimes, Words

_POINTS_PER_PIXEL = 0.72  # At 100 pixels to the inch.
_DOTS_IN_A_TRAIL = 20
_ALIGNMENTS = {"start": "left", "middle": "center", "end": "right"}


def still(layout: PreviewLayout) -> bytes:
    """The preview at its end, with a trail of each dot at times evenly spaced over the whole."""
    figure, ax = _background(layout)
    for mark in layout.marks:
        if isinstance(mark, Dot) and mark.leaves_trail:
            for time_ms in np.linspace(0.0, layout.length_ms, _DOTS_IN_A_TRAIL + 1):
                if time_ms < mark.times_ms[-1]:
                    _circle(ax, mark, time_ms, 0.3)
    _foreground(ax, layout, layout.length_ms)
    return png(figure)


def shots(layout: PreviewLayout, times_ms: Iterable[float]) -> Iterator[Image.Image]:
    """The preview at each of these times. What never moves is drawn only once."""
    figure, ax = _background(layout)
    canvas: Any = FigureCanvasAgg(figure)
    canvas.draw()
    background = canvas.copy_from_bbox(figure.bbox)
    for time_ms in times_ms:
        canvas.restore_region(background)
        for artist in _foreground(ax, layout, time_ms):
            ax.draw_artist(artist)
            artist.remove()
        yield Image.fromarray(np.array(canvas.buffer_rgba()))


def _background(layout: PreviewLayout) -> tuple[Figure, Axes]:
    figure = Figure((WIDTH / 100, layout.height / 100), dpi=100, frameon=False)
    figure.set_layout_engine("none")
    ax = figure.add_axes((0, 0, 1, 1), xlim=(0, WIDTH), ylim=(layout.height, 0))
    ax.set_axis_off()
    for mark in layout.marks:
        if not isinstance(mark, Dot | Sometimes):
            _draw(ax, mark)
    return figure, ax


def _foreground(ax: Axes, layout: PreviewLayout, time_ms: float) -> list[Artist]:
    """Draw what depends on the time."""
    artists = []
    for mark in layout.marks:
        if isinstance(mark, Dot):
            artists.append(_circle(ax, mark, time_ms))
        elif isinstance(mark, Sometimes) and mark.shows_at(time_ms):
            artists.append(_draw(ax, mark.mark))
    return artists


def _circle(ax: Axes, dot: Dot, time_ms: float, strength: float = 1.0) -> Artist:
    x, y, radius, red, green, blue, alpha = dot.at(time_ms)
    return ax.add_artist(Circle((x, y), radius, fc=(red, green, blue, alpha * strength), lw=0))


def _draw(ax: Axes, mark: Line | Block | Words | Picture) -> Artist:
    if isinstance(mark, Line):
        return ax.plot(mark.x, mark.y, color=mark.rgba, lw=mark.width * _POINTS_PER_PIXEL)[0]
    if isinstance(mark, Block):
        corner = mark.x, mark.y
        return ax.add_artist(Rectangle(corner, mark.width, mark.height, fc=mark.rgba, lw=0))
    if isinstance(mark, Words):
        size, side = mark.size * _POINTS_PER_PIXEL, _ALIGNMENTS[mark.anchor]
        return ax.text(mark.x, mark.y, mark.text, color=INK, size=size, ha=side, **AS_TYPED)
    left, bottom = ax.transData.transform((mark.x, mark.y + mark.image.height)).round().tolist()
    place = Bbox.from_bounds(left, bottom, *mark.image.size)
    image = BboxImage(place, interpolation="nearest", origin="upper", zorder=2)
    image.set_data(np.asarray(mark.image))
    return ax.add_artist(image)
