"""Pictures of traces, motions and timelines, on matplotlib. It needs the `plot` extra.

Nothing here calls `show()` or changes the global style.
"""

from typing import Any

from easing._extras import needs_extra
from tweens import Approach, Motion

from .._tools.recording.trace import Trace

with needs_extra(__name__, "plot"):
    import matplotlib  # noqa: F401

from easing._drawing.figures import png

from ._animation import TraceAnimation
from ._compare import compare_fps
from ._motion_parts import sample
from ._motions import motion_figure, plot_motion
from ._paths import plot_path
from ._timelines import plot_timeline, timeline_figure
from ._traces import draw_trace, lanes_of, plot_trace

__all__ = [
    "TraceAnimation",
    "compare_fps",
    "plot_motion",
    "plot_path",
    "plot_timeline",
    "plot_trace",
    "to_png",
]


def to_png(subject: Trace | Motion[Any] | Approach) -> bytes | None:
    """The chart that a notebook shows for a trace, a motion or an approach, as a PNG's bytes.

    It has no background, and suits a light page or a dark one. An empty trace gives None.

    >>> from tweens import Ramp
    >>> to_png(Ramp(0, 8, 200))[1:4]
    b'PNG'
    """
    if isinstance(subject, Approach):
        return png(motion_figure(subject, pyplot=False))
    if isinstance(subject, Motion):
        tracks = sample(subject)
        # Named fields seldom share a unit, so each gets a scale. A stagger's members do.
        if any(track.lane.name and not track.lane.name.startswith("[") for track in tracks):
            return png(timeline_figure(subject, tracks))
        return png(motion_figure(subject, pyplot=False, tracks=tracks))
    lanes = lanes_of(subject)
    return png(draw_trace(subject, lanes, pyplot=False)) if lanes else None
