"""Charts of motions and timelines."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from easing._shared.figures import AS_TYPED, colour, label, legend, new_figure, png, tidy
from tweens import Motion, Space, Timeline

from ._lanes import draw_lines, draw_strip
from ._series import Series, dotted, series

_SAMPLES = 1000
_LEGS_OF_A_LOOP = 3


def size_for(motion: Motion[Any], *, as_tracks: bool) -> tuple[float, float]:
    rows = 0 if _is_of_colours(motion) else 4
    if as_tracks and isinstance(motion, Timeline):
        rows = max(len(motion.tracks), 1)
    return 8.0, 1.1 + 0.55 * rows


def picture(motion: Motion[Any]) -> bytes:
    figure = new_figure(*size_for(motion, as_tracks=True), pyplot=False)
    if isinstance(motion, Timeline):
        draw_timeline(figure.add_subplot(), motion)
    else:
        draw_motion(figure.add_subplot(), motion)
    return png(figure)


def draw_motion(ax: Axes, motion: Motion[Any]) -> None:
    end = _horizon(motion)
    times, found = _sampled(motion, 0.0, end)
    lines = [line for s in found if s.kind == "lines" for line in draw_lines(ax, times, s, s.name)]
    others = [s for s in found if s.kind == "strip"]
    if others:
        # Colours go in strips beneath the numbers.
        low, high = ax.get_ylim() if lines else (0.0, 1.0)
        step = 0.12 * (high - low)
        ticks = [y for y in ax.get_yticks() if low <= y <= high] if lines else []
        for row, strip in enumerate(others):
            draw_strip(ax, times, strip, low - step * (row + 1), low - step * (row + 0.1))
        middles = [low - step * (row + 0.55) for row in range(len(others))]
        names = [*(f"{y:g}" for y in ticks), *(label(strip.name, 24) for strip in others)]
        ax.set_yticks([*ticks, *middles], names, **AS_TYPED)
        ax.set_ylim(low - step * len(others), high if lines else low - 0.1 * step)
    if any(line.get_label() for line in lines):
        legend(ax, lines)
    _finish(ax, motion, end)


def draw_timeline(ax: Axes, timeline: Timeline) -> None:
    end = _horizon(timeline)
    for row, (name, track) in enumerate(timeline.tracks.items()):
        start = track.delay_ms
        stop = min(track.duration_ms, end)
        shade = colour(row)
        ax.barh(row, stop - start, 0.76, start, color=shade, alpha=0.2, label=label(name, 24))
        if stop == start:
            ax.plot(start, row, "D", color=shade, clip_on=False)
            continue
        times, found = _sampled(track, start, stop)
        strips = [entry for entry in found if entry.kind == "strip"]
        lines = [line for entry in found if entry.kind == "lines" for line in entry.data.values()]
        if strips:
            draw_strip(ax, times, strips[0], row - 0.38, row + 0.38)
        elif lines:
            low, extent = np.nanmin(lines), np.nanmax(lines) - np.nanmin(lines)
            for line in lines:
                height = (line - low) / extent if extent else line * 0.0 + 0.5
                ax.plot(times, row + 0.32 - 0.64 * height, color=shade)
    names = [label(name, 24) for name in timeline.tracks]
    ax.set_yticks(range(len(names)), names, **AS_TYPED)
    ax.set_ylim(max(len(names), 1) - 0.5, -0.5)
    _finish(ax, timeline, end)


def _finish(ax: Axes, motion: Motion[Any], end: float) -> None:
    is_endless = motion.duration_ms == math.inf
    ax.set_xlabel("time (ms), and so on for ever" if is_endless else "time (ms)")
    ax.set_xlim(-0.01 * end, 1.01 * end)
    tidy(ax)
    if isinstance(motion, Timeline):
        _draw_cues(ax, motion.cues, end)


def _draw_cues(ax: Axes, cues: Mapping[str, float], end: float) -> None:
    taken: list[float] = []  # For each row of labels above the plot, where its last one ends.
    for name, ms in sorted(cues.items(), key=lambda cue: cue[1]):
        text = label(name, 24)
        reach = (len(text) + 2) / 140 * end
        row = next((n for n, right in enumerate(taken) if right < ms - reach), len(taken))
        taken[row : row + 1] = [ms + reach]
        ax.axvline(ms, color="gray", ls="--", lw=1, label=text)
        ax.annotate(
            text,
            (ms, 1.0),
            (0, 3 + 11 * row),
            xycoords=ax.get_xaxis_transform(),
            textcoords="offset points",
            ha="center",
            size="small",
            **AS_TYPED,
        )


def _sampled(motion: Motion[Any], start: float, end: float) -> tuple[list[float], list[Series]]:
    times = np.linspace(start, end, _SAMPLES + 1).tolist()
    return times, _series("", motion, times)


def _series(name: str, motion: Motion[Any], times: list[float]) -> list[Series]:
    if isinstance(motion, Timeline):
        tracks = ((dotted(name, key), track) for key, track in motion.tracks.items())
        return [entry for key, track in tracks for entry in _series(key, track, times)]
    # A motion knows whether it is of colours, where its tuples alone would not tell.
    is_colour = _is_of_colours(motion)
    found = series("colour" if is_colour else name, [motion.at(time) for time in times])
    if is_colour:
        return [entry._replace(name=name) for entry in found if entry.kind == "strip"]
    first = motion.at(0)
    is_row = np.ndim(first) == 1 if isinstance(first, np.ndarray) else False
    is_row = is_row or (
        isinstance(first, tuple | list)
        and all(map(np.isscalar, first[:1]))
        and not isinstance(first[0], str)
    )
    return [entry for entry in found if entry.kind != "strip" or not is_row]


def _is_of_colours(motion: Motion[Any]) -> bool:
    try:
        return bool(getattr(motion.space or Space.of(motion.at(0)), "is_colour", False))
    except TypeError:
        return False


def _horizon(motion: Motion[Any]) -> float:
    """How many milliseconds to draw: all of them, or the first legs of an endless motion."""
    if motion.duration_ms < math.inf:
        return motion.duration_ms or 1.0
    return motion.intro_ms + _LEGS_OF_A_LOOP * motion.period_ms or 1000.0
