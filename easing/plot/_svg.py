"""A preview's scene as an SVG document that animates with no script."""

from collections.abc import Callable, Iterable
from html import escape
from typing import Any

import numpy as np
from matplotlib.colors import to_hex

from .._polyline import thin
from .._shared.figures import INK
from ._scene import WIDTH, Box, Dot, Line, Scene, Words

# In an image, Chromium often leaves SVG's own animations unstarted until something repaints it.
# A CSS animation always starts, so an unseen one sets the others going.
_STARTER = (
    "<style>@keyframes tweens-starter{to{opacity:0.01}}</style>"
    '<rect width="1" height="1" opacity="0.004" style="animation:tweens-starter 1s infinite"/>'
)


def to_svg(scene: Scene, loop_ms: float, share_of: Callable[[float], float]) -> str:
    """`share_of` turns the scene's milliseconds into a share of the loop."""

    def animate(attribute: str, shares: Iterable[float], values: Iterable[str], mode: str) -> str:
        return (
            f'<animate attributeName="{attribute}" dur="{loop_ms / 1000:.6f}s" calcMode="{mode}" '
            f'repeatCount="indefinite" keyTimes="{";".join(f"{share:.6f}" for share in shares)}" '
            f'values="{";".join(values)}"/>'
        )

    def words(shape: Words) -> str:
        shown = ""
        if shape.during_ms is not None:
            start, end = (min(max(share_of(ms), 0.0), 1.0) for ms in shape.during_ms)
            shown = animate("opacity", (0.0, start, end), "010", "discrete")
        anchor = ' text-anchor="end"' if shape.is_at_right else ""
        place = f'x="{shape.x}" y="{shape.y}"{anchor}'
        return f'<text {place} fill="{INK}">{escape(shape.text)}{shown}</text>'

    def dot(shape: Dot) -> str:
        x, y, radius, *_, alpha = shape.keys.T
        rgb = shape.keys[:, 3:6]
        tracks = {"cx": x, "cy": y, "r": radius, "opacity": alpha, "fill": rgb}
        still, moves = "", ""
        for attribute, values in tracks.items():
            write: Any = to_hex if attribute == "fill" else "{:.2f}".format
            still += f' {attribute}="{write(values[-1])}"'
            if np.ptp(values, axis=0).any():
                kept = _corners(
                    values * (100 if attribute in ("fill", "opacity") else 1), shape.times_ms
                )
                shares = [0.0, *map(share_of, shape.times_ms[kept]), 1.0]
                moves += animate(attribute, shares, map(write, values[[0, *kept, -1]]), "linear")
        return f"<circle{still}>{moves}</circle>"

    draw: dict[type, Callable[[Any], str]] = {Line: _line, Box: _box, Words: words, Dot: dot}
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{scene.height}" '
        f'viewBox="0 0 {WIDTH} {scene.height}" font-family="sans-serif" font-size="13">'
        f"{''.join(draw[type(shape)](shape) for shape in scene.shapes)}{_STARTER}</svg>"
    )


def _corners(values: Any, times_ms: Any = None) -> list[int]:
    """The indices of the samples that straight lines need, to stay within a tenth of a pixel."""
    steps = np.arange(len(values), dtype=float)
    # Two samples of a jump may share a time, so each is nudged by its index.
    along = steps if times_ms is None else times_ms + 1e-9 * steps
    kept: set[float] = set()
    for column in np.reshape(values, (len(values), -1)).T:
        kept.update(
            x for x, _ in thin(list(zip(along.tolist(), column.tolist(), strict=True)), 0.1)
        )
    indices: list[int] = np.searchsorted(along, sorted(kept)).tolist()
    return indices


def _paint(attribute: str, rgba: Any) -> str:
    return f'{attribute}="{to_hex(rgba[:3])}" {attribute}-opacity="{rgba[3]:.2f}"'


def _line(shape: Line) -> str:
    points = np.column_stack([shape.x, shape.y])
    listed = " ".join(f"{x:.1f},{y:.1f}" for x, y in points[_corners(points)])
    return (
        f'<polyline points="{listed}" fill="none" {_paint("stroke", shape.rgba)} '
        f'stroke-width="{shape.width:g}" stroke-linejoin="round"/>'
    )


def _box(shape: Box) -> str:
    return (
        f'<rect x="{shape.x:.1f}" y="{shape.y:.1f}" width="{shape.width:.1f}" '
        f'height="{shape.height:.1f}" shape-rendering="crispEdges" {_paint("fill", shape.rgba)}/>'
    )
