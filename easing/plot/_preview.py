"""Curves in motion, for notebooks and web pages."""

import base64
from collections.abc import Iterable
from html import escape

from matplotlib.colors import to_hex

from .._polyline import Point, thin
from .._shared.figures import AS_TYPED, colour, new_figure, png
from ._samples import Curves, Sampled, sample_all

_WIDTH, _ROW = 640, 96
_GRAPH_LEFT, _GRAPH_WIDTH, _TRACK_LEFT, _TRACK_WIDTH = 16, 96, 150, 460
_CYCLE_S, _MOVE_FROM, _MOVE_SHARE = 2.4, 0.15, 0.6  # The rest of each cycle is a pause at each end.


class _Layout:
    """Where things go, in pixels. All rows share one scale, wide enough for any overshoot."""

    def __init__(self, rows: list[Sampled]) -> None:
        values = [0.0, 1.0, *(y for row in rows for _, y in row.points)]
        self._low, self._range = min(values), max(values) - min(values)

    def graph(self, row: int, t: float, eased: float) -> Point:
        height = (eased - self._low) / self._range
        return _GRAPH_LEFT + _GRAPH_WIDTH * t, _ROW * (row + 1) - 12 - (_ROW - 24) * height

    def track(self, row: int, eased: float) -> Point:
        return _TRACK_LEFT + _TRACK_WIDTH * (eased - self._low) / self._range, _ROW * row + 62


def _radius(eased: float) -> float:
    return min(max(7.0 + 10.0 * eased, 2.0), 24.0)


def _opacity(eased: float) -> float:
    return min(max(0.3 + 0.7 * eased, 0.05), 1.0)


class Preview:
    """What `preview` returns. A notebook animates it, and a static viewer shows a still of it."""

    def __init__(self, rows: list[Sampled]) -> None:
        self._rows, self._layout = rows, _Layout(rows)

    @property
    def svg(self) -> str:
        """The animation as an SVG document, with no script in it."""
        height = _ROW * len(self._rows)
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{_WIDTH}" height="{height}" '
            f'viewBox="0 0 {_WIDTH} {height}" font-family="sans-serif" font-size="14">'
            f'<rect width="{_WIDTH}" height="{height}" rx="6" fill="#fff"/>'
            f"{''.join(map(self._svg_row, range(len(self._rows))))}</svg>"
        )

    def _svg_row(self, index: int) -> str:
        layout, (name, _, points) = self._layout, self._rows[index]
        points, shade = thin(points, 0.001), to_hex(colour(index))
        times = [0.0, *(_MOVE_FROM + _MOVE_SHARE * t for t, _ in points), 1.0]
        held = [points[0], *points, points[-1]]

        def animated(**tracks: Iterable[float]) -> str:
            return "".join(
                f'<animate attributeName="{attribute}" dur="{_CYCLE_S}s" repeatCount="indefinite" '
                f'keyTimes="{";".join(f"{time:.5f}" for time in times)}" '
                f'values="{";".join(f"{value:.2f}" for value in values)}"/>'
                for attribute, values in tracks.items()
            )

        graph = [layout.graph(index, *point) for point in held]
        (left, bottom), (right, top) = layout.graph(index, 0, 0), layout.graph(index, 1, 1)
        (start, y), (end, _) = layout.track(index, 0), layout.track(index, 1)
        moves = animated(
            cx=[layout.track(index, eased)[0] for _, eased in held],
            r=[_radius(eased) for _, eased in held],
            opacity=[_opacity(eased) for _, eased in held],
        )
        return (
            f'<path d="M{left} {top:.1f}H{right}V{bottom:.1f}H{left}z" fill="#f0f0f0"/>'
            f'<polyline points="{" ".join(f"{x:.1f},{y:.1f}" for x, y in graph)}" fill="none" '
            f'stroke="{shade}" stroke-width="2" stroke-linejoin="round"/>'
            f'<circle cx="{right}" cy="{top:.1f}" r="3.5" fill="#222">'
            f"{animated(cx=[x for x, _ in graph], cy=[y for _, y in graph])}</circle>"
            f'<text x="{_TRACK_LEFT - 8}" y="{y - 34}" fill="#222">{escape(name)}</text>'
            f'<path d="M{start:.1f} {y - 6}v12m0 -6H{end:.1f}m0 -6v12" stroke="#bbb" fill="none"/>'
            f'<circle cx="{end:.1f}" cy="{y}" r="{_radius(1)}" fill="{shade}">{moves}</circle>'
        )

    def _repr_html_(self) -> str:
        # An untrusted notebook strips inline SVG, but lets an image of one animate.
        data = base64.b64encode(self.svg.encode()).decode()
        return f'<img src="data:image/svg+xml;base64,{data}" alt="{escape(repr(self))}">'

    def _repr_png_(self) -> bytes:
        """The same layout, with the dot at evenly spaced times."""
        layout, height = self._layout, _ROW * len(self._rows)
        figure = new_figure(_WIDTH / 100, height / 100, pyplot=False)
        figure.set(facecolor="white", layout_engine="none")
        ax = figure.add_axes((0, 0, 1, 1), xlim=(0, _WIDTH), ylim=(height, 0))
        ax.set_axis_off()
        for index, (name, curve, points) in enumerate(self._rows):
            square = [layout.graph(index, *corner) for corner in ((0, 0), (1, 0), (1, 1), (0, 1))]
            ax.fill(*zip(*square, strict=True), color="#f0f0f0", lw=0)
            ax.plot(*zip(*(layout.graph(index, *p) for p in points), strict=True), c=colour(index))
            (start, y), (end, _) = layout.track(index, 0), layout.track(index, 1)
            ax.plot([start, end], [y, y], color="#bbbbbb", lw=1, marker="|", ms=9)
            ax.text(_TRACK_LEFT - 8, y - 34, name, color="#222222", size=10, **AS_TYPED)
            for eased in (curve(step / 10) for step in range(11)):
                size, alpha = 1.44 * _radius(eased), 0.6 * _opacity(eased)
                ax.plot(
                    *layout.track(index, eased), "o", c=colour(index), ms=size, alpha=alpha, mew=0
                )
        return png(figure)

    def __repr__(self) -> str:
        return f"preview({', '.join(row.name for row in self._rows)})"


def preview(*curves: Curves) -> Preview:
    """Each curve beside a dot that moves, fades and grows with it. Leave it as a cell's last line.

    >>> preview("ease", "bounce.out").svg.count("<text")
    2
    """
    return Preview(sample_all(curves))
