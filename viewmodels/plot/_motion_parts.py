"""What the charts of motions, paths and timelines share."""

import math
from collections.abc import Sequence
from typing import Any

from matplotlib.axes import Axes

from easing._checks import show
from easing._drawing.figures import (
    hide_frame,
)
from tweens import Motion, Playback

from ._lanes import (
    Bands,
    add_note,
    draw_marks,
    draw_pictures,
    draw_strip,
)
from ._sampling import Track, horizon, tracks_of
from ._series import typed_text_as_length

_MOST_CUES = 200  # The marks of more would hide the motion.
_PICTURE_ROW = 3  # A row with pictures is this many times as tall as a plain one.


def require_motion(name: str, motion: object) -> None:
    if not isinstance(motion, Motion):
        raise TypeError(f"{name} must be a motion, not {show(motion)}; pass one such as a Ramp")


def chart_ms(motion: Motion[Any]) -> float:
    """The length of a chart's time axis, which even a motion of no duration needs."""
    return horizon(motion) or 1.0


def sample(motion: Motion[Any]) -> list[Track]:
    tracks = tracks_of(motion, chart_ms(motion))
    return [track._replace(lane=typed_text_as_length(track.lane)) for track in tracks]


def finish_time_axis(ax: Axes, motion: Motion[Any], tracks: Sequence[Track]) -> None:
    """Label the axis, mark the cues, and say what the chart leaves out."""
    end = chart_ms(motion)
    if not ax.get_xlabel():
        ax.set_xlabel("time (ms)")
    if motion.duration_ms == math.inf:
        add_note(ax, "and so on for ever")
    longest = max(end, ax.dataLim.x1)  # An earlier motion on these axes may be longer.
    ax.set_xlim(-0.01 * longest, 1.01 * longest)
    hide_frame(ax)
    cues = _cues(motion, end)
    if len(cues) > _MOST_CUES:
        add_note(ax, f"over {_MOST_CUES} cues, which are not marked")
    else:
        draw_marks([ax], cues, longest)
    add_notes(ax, tracks)


def add_notes(ax: Axes, tracks: Sequence[Track]) -> None:
    for track in tracks:
        for note in track.notes:
            add_note(ax, note)


def _cues(motion: Motion[Any], end: float) -> list[tuple[float, str]]:
    """The time and name of each cue that a playback counts by `end`. It stops at too many."""
    playback, counts = Playback(motion), dict.fromkeys(motion.cue_names, 0)
    found, step = list[tuple[float, str]](), 0.0
    while len(found) <= _MOST_CUES and playback.elapsed_ms + step <= end + 1e-6:
        playback.update(step)
        for name, before in counts.items():
            counts[name] = playback.cue_count(name)
            if counts[name] > before:
                found.append((round(playback.elapsed_ms, 4), name))
        step = playback.ms_until_event()
    return found


def draw_row(ax: Axes, track: Track, values: Any, between: Any, bands: Bands) -> None:
    """Colours or frames, which have no scale. `between` is the row's top and its bottom."""
    top, bottom = between
    if track.lane.kind == "strip":
        draw_strip(ax, track.times_ms, values, top, bottom)
    elif track.pictures:
        cut = bottom + (top - bottom) / _PICTURE_ROW
        draw_pictures(ax, track.times_ms, values, track.pictures, (top, cut), bands.span)
        bands.draw(track.times_ms, values, (cut, bottom))
    else:
        bands.draw(track.times_ms, values, between)


def row_height(track: Track) -> int:
    return _PICTURE_ROW if track.pictures else 1
