"""A preview's scene in pixels: a still for static viewers, and the frames of a GIF."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.patches import Circle, Rectangle
from PIL import Image

from .._shared.figures import AS_TYPED, INK, png
from ._scene import WIDTH, Box, Dot, Line, Scene, Words

_POINTS = 0.72  # In a pixel, at 100 to the inch.
_GHOSTS = 20


def still(scene: Scene) -> bytes:
    """The scene at its end, with a trail of each dot at times evenly spaced over the whole."""
    figure, ax = _background(scene)
    for shape in scene.shapes:
        if isinstance(shape, Dot) and shape.leaves_trail:
            for time_ms in np.linspace(0.0, scene.length_ms, _GHOSTS + 1):
                if time_ms < shape.times_ms[-1]:
                    _circle(ax, shape, time_ms, 0.3)
    _movers(ax, scene, scene.length_ms)
    return png(figure)


def shots(scene: Scene, times_ms: Iterable[float]) -> Iterator[Image.Image]:
    figure, ax = _background(scene)
    canvas: Any = FigureCanvasAgg(figure)
    canvas.draw()
    background = canvas.copy_from_bbox(figure.bbox)
    for time_ms in times_ms:
        canvas.restore_region(background)
        for artist in _movers(ax, scene, time_ms):
            ax.draw_artist(artist)
            artist.remove()
        yield Image.fromarray(np.array(canvas.buffer_rgba()))


def _background(scene: Scene) -> tuple[Figure, Axes]:
    figure = Figure((WIDTH / 100, scene.height / 100), dpi=100, frameon=False)
    figure.set_layout_engine("none")
    ax = figure.add_axes((0, 0, 1, 1), xlim=(0, WIDTH), ylim=(scene.height, 0))
    ax.set_axis_off()
    for shape in scene.shapes:
        if isinstance(shape, Line):
            ax.plot(shape.x, shape.y, color=shape.rgba, lw=shape.width * _POINTS)
        elif isinstance(shape, Box):
            ax.add_artist(Rectangle(shape[:2], *shape[2:4], facecolor=shape.rgba, lw=0))
        elif isinstance(shape, Words) and shape.during_ms is None:
            _text(ax, shape)
    return figure, ax


def _movers(ax: Axes, scene: Scene, time_ms: float) -> list[Artist]:
    artists = [_circle(ax, shape, time_ms) for shape in scene.shapes if isinstance(shape, Dot)]
    for shape in scene.shapes:
        if (
            isinstance(shape, Words)
            and shape.during_ms
            and shape.during_ms[0] <= time_ms < shape.during_ms[1]
        ):
            artists.append(_text(ax, shape))
    return artists


def _circle(ax: Axes, dot: Dot, time_ms: float, strength: float = 1.0) -> Artist:
    x, y, radius, red, green, blue, alpha = dot.at(time_ms)
    return ax.add_artist(Circle((x, y), radius, fc=(red, green, blue, alpha * strength), lw=0))


def _text(ax: Axes, words: Words) -> Artist:
    side = "right" if words.is_at_right else "left"
    return ax.text(words.x, words.y, words.text, color=INK, size=13 * _POINTS, ha=side, **AS_TYPED)
