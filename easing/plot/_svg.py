"""A preview as an SVG document that animates with no script."""

import base64
import io
from collections.abc import Iterable
from html import escape
from typing import Any, NamedTuple

import numpy as np
from matplotlib.colors import to_hex

from .._drawing.figures import INK
from .._polyline import thin
from ._layout import WIDTH, PreviewLayout
from ._marks import Block, Dot, Line, Mark, Picture, Sometimes, Words

_REST_BEFORE_MS, _REST_AFTER_MS = 300.0, 500.0

# In an image, Chromium often leaves SVG's own animations unstarted until something repaints it.
# A CSS animation always starts, so an unseen one sets the others going.
_STARTER = (
    "<style>@keyframes tweens-starter{to{opacity:0.01}}</style>"
    '<rect width="1" height="1" opacity="0.004" style="animation:tweens-starter 1s infinite"/>'
)


class _SvgLoop(NamedTuple):
    """One play of the preview, with a rest before it and after."""

    length_ms: float
    speed: float

    @property
    def total_ms(self) -> float:
        return _REST_BEFORE_MS + self.length_ms / self.speed + _REST_AFTER_MS

    def share(self, time_ms: float) -> float:
        """How far through the loop a time of the preview comes."""
        return min(max((_REST_BEFORE_MS + time_ms / self.speed) / self.total_ms, 0.0), 1.0)

    def animate(self, name: str, shares: Iterable[float], values: Iterable[str], mode: str) -> str:
        return (
            f'<animate attributeName="{name}" dur="{self.total_ms / 1000:.6f}s" calcMode="{mode}" '
            f'repeatCount="indefinite" keyTimes="{";".join(f"{share:.6f}" for share in shares)}" '
            f'values="{";".join(values)}"/>'
        )


def to_svg(layout: PreviewLayout, speed: float) -> str:
    loop = _SvgLoop(layout.length_ms, speed)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{layout.height}" '
        f'viewBox="0 0 {WIDTH} {layout.height}" font-family="sans-serif">'
        f"{''.join(_element(mark, loop) for mark in layout.marks)}{_STARTER}</svg>"
    )


def _element(mark: Mark, loop: _SvgLoop) -> str:
    match mark:
        case Line():
            return _line(mark)
        case Block():
            return _block(mark)
        case Words():
            return _words(mark)
        case Picture():
            return _picture(mark)
        case Sometimes():
            return _sometimes(mark, loop)
        case Dot():
            return _dot(mark, loop)


def _line(line: Line) -> str:
    points = np.column_stack([line.x, line.y])
    listed = " ".join(f"{x:.1f},{y:.1f}" for x, y in points[_corners(points)])
    return (
        f'<polyline points="{listed}" fill="none" {_paint("stroke", line.rgba)} '
        f'stroke-width="{line.width:g}" stroke-linejoin="round"/>'
    )


def _block(block: Block) -> str:
    return (
        f'<rect x="{block.x:.1f}" y="{block.y:.1f}" width="{block.width:.1f}" '
        f'height="{block.height:.1f}" shape-rendering="crispEdges" {_paint("fill", block.rgba)}/>'
    )


def _words(words: Words) -> str:
    return (
        f'<text x="{words.x:g}" y="{words.y:g}" text-anchor="{words.anchor}" '
        f'font-size="{words.size}" fill="{INK}">{escape(words.text)}</text>'
    )


def _picture(picture: Picture) -> str:
    file = io.BytesIO()
    picture.image.save(file, "PNG")
    width, height = picture.image.size
    return (
        f'<image x="{picture.x}" y="{picture.y}" width="{width}" height="{height}" '
        f'href="data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}"/>'
    )


def _sometimes(sometimes: Sometimes, loop: _SvgLoop) -> str:
    shares = [0.0, *(loop.share(time_ms) for span in sometimes.spans for time_ms in span)]
    switches = loop.animate("opacity", shares, "0" + "10" * len(sometimes.spans), "discrete")
    at_end = int(sometimes.shows_at(loop.length_ms))  # For viewers that do not animate.
    return f'<g opacity="{at_end}">{_element(sometimes.mark, loop)}{switches}</g>'


def _dot(dot: Dot, loop: _SvgLoop) -> str:
    x, y, radius, *_, alpha = dot.keys.T
    attributes = {"cx": x, "cy": y, "r": radius, "opacity": alpha, "fill": dot.keys[:, 3:6]}
    at_end, animations = "", ""
    for name, values in attributes.items():
        write: Any = to_hex if name == "fill" else "{:.2f}".format
        at_end += f' {name}="{write(values[-1])}"'
        if np.ptp(values, axis=0).any():
            # A hundredth of a colour's range counts as a pixel.
            kept = _corners(values * (100 if name in ("fill", "opacity") else 1), dot.times_ms)
            shares = [0.0, *map(loop.share, dot.times_ms[kept]), 1.0]
            animations += loop.animate(name, shares, map(write, values[[0, *kept, -1]]), "linear")
    return f"<circle{at_end}>{animations}</circle>"


def _corners(values: Any, times_ms: Any = None) -> list[int]:
    """The indices of the samples that straight lines need, to stay within a tenth of a pixel."""
    steps = np.arange(len(values), dtype=float)
    # Two samples of a jump may share a time, so each is nudged by its index.
    along = steps if times_ms is None else times_ms + 1e-9 * steps
    kept: set[float] = set()
    for column in np.reshape(values, (len(values), -1)).T:
        points = list(zip(along.tolist(), column.tolist(), strict=True))
        kept.update(x for x, _ in thin(points, 0.1))
    indices: list[int] = np.searchsorted(along, sorted(kept)).tolist()
    return indices


def _paint(attribute: str, rgba: Any) -> str:
    return f'{attribute}="{to_hex(rgba[:3])}" {attribute}-opacity="{rgba[3]:.2f}"'
