"""Curves, approaches and motions in real time, for notebooks and web pages."""

import base64
from html import escape
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from .._checks import positive, show
from .._drawing.figures import CURVE_MS
from .._drawing.films import gif_frames, save_gif
from .._drawing.labels import label
from .._drawing.motion_pictures import motion_previews
from .._drawing.previews import PreviewRow
from ._layout import PreviewLayout
from ._raster import shots, still
from ._samples import NamedThing, duration_of, is_motion, sample_curve, with_names
from ._svg import to_svg

_GIF_FPS = 50


class Preview:
    """What `preview` returns. A notebook animates it, and a static viewer shows a still of it.

    >>> preview("ease", duration_ms=200)
    preview(ease)
    """

    def __init__(self, names: list[str], layout: PreviewLayout, speed: float) -> None:
        self._names, self._layout, self._speed = names, layout, speed

    @property
    def duration_ms(self) -> float:
        """The milliseconds that the longest move takes at this speed."""
        return self._layout.length_ms / self._speed

    @property
    def svg(self) -> str:
        """The animation as an SVG document, with no script in it. It rests between plays."""
        return to_svg(self._layout, self._speed)

    def save(self, path: str | PathLike[str]) -> None:
        """Write the animation to a `.gif` or an `.svg` file, or the still to a `.png` file."""
        suffix = Path(path).suffix.lower()
        if suffix == ".svg":
            Path(path).write_text(self.svg, encoding="utf-8")
        elif suffix == ".png":
            Path(path).write_bytes(still(self._layout))
        elif suffix == ".gif":
            timing = gif_frames(self.duration_ms, _GIF_FPS)
            # The last frame shows the end, which the loop would otherwise never reach.
            times = [*(start * self._speed for start, _ in timing[:-1]), self._layout.length_ms]
            save_gif(path, shots(self._layout, times), [stay for _, stay in timing])
        else:
            raise ValueError(f"path is {show(str(path))}; pass a name ending in .gif, .svg or .png")

    def _repr_html_(self) -> str:
        # An untrusted notebook strips inline SVG, but lets an image of one animate.
        data = base64.b64encode(self.svg.encode()).decode()
        return f'<img src="data:image/svg+xml;base64,{data}" alt="{escape(repr(self))}">'

    def _repr_png_(self) -> bytes:
        return still(self._layout)

    def __repr__(self) -> str:
        return f"preview({', '.join(self._names)})"


def preview(*things: Any, duration_ms: float | None = None, speed: float = 1) -> Preview:
    """Play curves, approaches and motions side by side in real time, as a cell's last line.

    Whatever has a duration plays for that long, and an approach moves 100 units from rest.
    `duration_ms` is the milliseconds for what has none: a curve, which otherwise takes 1,000, or an
    endless motion, which otherwise plays three legs. A `speed` of 0.25 is slow motion. A dict gives
    things names of your own.

    A motion gets a row for each track, up to 24 rows in all. Frames that are Pillow images, pygame
    surfaces or NumPy arrays (rows first) play as those pictures, and so do those of an Aseprite
    sheet whose picture is beside its JSON file.

    >>> preview("ease", {"drop": "bounce.out"}, duration_ms=400, speed=0.5).duration_ms
    800.0
    """
    if duration_ms is not None:
        duration_ms = positive("duration_ms", duration_ms)
    speed, named = positive("speed", speed), with_names(things)
    lengths = [_length_ms(entry, duration_ms) for entry in named]
    rows: list[PreviewRow] = []
    for entry, length_ms in zip(named, lengths, strict=True):
        if is_motion(entry.thing):
            # An endless motion goes on for as long as anything else does.
            rows_of = motion_previews().rows_of
            rows += rows_of(entry.thing, entry.name, entry.is_users_name, max(lengths))
        else:
            rows.append(_curve_row(entry, length_ms))
    return Preview(
        [label(entry.name, 60) for entry in named], PreviewLayout(rows, max(lengths)), speed
    )


def _length_ms(entry: NamedThing, duration_ms: float | None) -> float:
    if is_motion(entry.thing):
        return float(motion_previews().length_ms(entry.thing, duration_ms))
    own_ms = duration_of(entry.thing)
    return (duration_ms or CURVE_MS) if own_ms is None else own_ms


def _curve_row(entry: NamedThing, length_ms: float) -> PreviewRow:
    progress, eased = np.transpose(sample_curve(entry.name, entry.thing).points)
    return PreviewRow(entry.name, "progress", 0.0, length_ms, progress * length_ms, eased)
