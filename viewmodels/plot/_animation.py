"""`TraceAnimation`: a trace, drawn frame by frame in real time."""

import io
from collections.abc import Callable, Iterator
from pathlib import Path
from time import perf_counter
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.animation import FuncAnimation, PillowWriter
from matplotlib.axes import Axes
from matplotlib.transforms import Bbox
from PIL import Image

from easing._checks import function, positive
from easing._drawing.figures import is_inline, new_figure
from easing._drawing.films import frames, gif_frames, save_gif

from .._tools.recording.trace import Trace

_MOMENTS_FOR_LIMITS = 40  # How many are drawn at the start, to find limits for the axes.


class TraceAnimation(FuncAnimation):
    """What `Trace.animate` returns: a matplotlib animation, with its `figure`.

    >>> from viewmodels import Trace
    >>> film = Trace([0, 50], {"x": [0, 5]}).animate(lambda ax, fields: ax.bar(0, fields["x"]))
    >>> film.figure.set_size_inches(2, 2)
    """

    def __init__(
        self, trace: Trace, draw: Callable[[Axes, dict[str, Any]], object], *, fps: float = 30
    ) -> None:
        self._trace, self._fps = trace, positive("fps", fps)
        self._draw = function("draw", draw, "lambda ax, fields: ax.plot(fields['x'], 0, 'o')")
        trace.at(0)  # An empty trace raises here, before there is a figure to close.
        self._start_ms = trace.times_ms[0]
        self._duration_ms = trace.times_ms[-1] - self._start_ms
        self.figure = new_figure(6.4, 3.2, pyplot=not is_inline())
        self._ax = self.figure.add_subplot()
        self._extent: Bbox | None = None
        try:
            self._find_limits()
        except BaseException:
            plt.close(self.figure)
            raise
        self._moments = [start for start, _ in frames(self._duration_ms, self._fps)]
        super().__init__(
            self.figure,
            self._show,
            self._moments,
            interval=1000.0 / self._fps,
            cache_frame_data=False,
        )

    def __del__(self) -> None:
        """Drop matplotlib's warning of an unplayed animation, as it misses our ways to play one."""

    def _find_limits(self) -> None:
        """Find limits that hold the whole film, for axes whose limits `draw` does not set."""
        extents = []
        for moment in np.linspace(0.0, self._duration_ms, _MOMENTS_FOR_LIMITS):
            self._show(moment)
            if np.isfinite(self._ax.dataLim.get_points()).all():
                extents.append(self._ax.dataLim.frozen())
        self._extent = Bbox.union(extents) if extents else None

    def _show(self, moment_ms: float) -> list[Any]:
        self._ax.clear()
        self._draw(self._ax, self._trace.at(self._start_ms + moment_ms))
        if self._extent is not None:
            self._ax.update_datalim(self._extent.get_points())
            self._ax.autoscale_view()
        return []

    def new_frame_seq(self) -> Iterator[Any]:
        """On screen, frames follow the clock, so slow drawing drops some and takes no longer."""
        started = perf_counter()
        while (moment_ms := 1000.0 * (perf_counter() - started)) < self._duration_ms:
            yield moment_ms
        yield self._duration_ms

    def new_saved_frame_seq(self) -> Iterator[Any]:
        return iter(self._moments)

    def save(self, filename: Any, writer: Any = None, *args: Any, **options: Any) -> None:
        """As in matplotlib, but a GIF's delays of whole centiseconds add up to the right time."""
        is_pillow = writer in (None, "pillow") or type(writer) is PillowWriter
        is_plain = is_pillow and not args and set(options) <= {"dpi", "fps"}
        if not is_plain or Path(filename).suffix.lower() != ".gif":
            super().save(filename, writer, *args, **options)
            return
        fps = options.get("fps") or getattr(writer, "fps", self._fps)
        timing = gif_frames(self._duration_ms, positive("fps", fps))
        shots = self._shots(timing, options.get("dpi"))
        save_gif(filename, shots, [stay for _, stay in timing])

    def _shots(self, timing: list[tuple[int, int]], dpi: float | None) -> Iterator[Image.Image]:
        """A picture for each frame. The last shows the end, which would otherwise never be seen."""
        for moment_ms in [*(start for start, _ in timing[:-1]), self._duration_ms]:
            self._show(moment_ms)
            buffer = io.BytesIO()
            with plt.rc_context({"savefig.bbox": None}):
                self.figure.savefig(buffer, format="png", dpi=dpi, pil_kwargs={"compress_level": 0})
            yield Image.open(buffer).convert("RGBA")

    def _repr_png_(self) -> bytes:
        """An animated PNG, which needs no script or trust, and has no background of its own."""
        timing = list(frames(self._duration_ms, self._fps))
        first, *rest = self._shots(timing, 100)
        buffer = io.BytesIO()
        stays = [stay for _, stay in timing]
        first.save(buffer, "PNG", save_all=bool(rest), append_images=rest, duration=stays, loop=0)
        return buffer.getvalue()

    def __repr__(self) -> str:
        return f"<TraceAnimation of {self._duration_ms:g} ms at {self._fps:g} fps>"
