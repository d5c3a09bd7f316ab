"""The rows that `easing.plot.preview` shows for a motion, which it gets by `motion_previews`."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from easing._drawing.labels import label
from easing._drawing.previews import PreviewRow
from tweens import Motion

from ._sampling import Track, horizon, tracks_of


def length_ms(motion: Motion[Any], endless_ms: float | None) -> float:
    """How long a preview must last for this motion."""
    return endless_ms if endless_ms and motion.duration_ms == math.inf else horizon(motion)


def rows_of(
    motion: Motion[Any], name: str, is_users_name: bool, until_ms: float
) -> list[PreviewRow]:
    """A row for each track. Unless the user chose the motion's name, a track's own says more."""
    tracks = tracks_of(motion, min(motion.duration_ms, until_ms), name if is_users_name else "")
    rows = [row for track in tracks for row in _rows(track.until_its_end())]
    return [row._replace(name=_row_name(row, name)) for row in rows]


def _row_name(row: PreviewRow, motion_name: str) -> str:
    """A row that has no name, or only an index, takes the motion's."""
    if row.name.startswith("["):
        return label(motion_name, 40) + row.name
    if row.pictures and not row.name:  # The repr of such a motion is a list of addresses.
        count = len(set(row.values))
        return "1 frame" if count == 1 else f"{count} frames"
    return row.name or motion_name


def _rows(track: Track) -> Iterator[PreviewRow]:
    lane = track.lane

    def row(line: str, kind: Any, values: Any) -> PreviewRow:
        name = f"{lane.name}{'' if line.startswith('[') else ' '}{line}".strip()
        times = np.array(track.times_ms)
        return PreviewRow(
            name, kind, track.start_ms, track.end_ms, times, values, track.pictures, track.notes
        )

    if lane.kind == "lines" and set(lane.data) in ({"[0]", "[1]"}, {"x", "y"}):
        points = np.column_stack([lane.data[line] for line in sorted(lane.data)])
        if np.isfinite(points).all():
            yield row("", "point", points)
            return
    for line, values in lane.data.items():
        if lane.kind == "strip":
            yield row(line, "colour", values.clip(0.0, 1.0))
        elif lane.kind == "bands":
            yield row(line, "frames", ["absent" if state is None else state for state in values])
        elif np.isfinite(values).all():
            yield row(line, "number", values)
        else:  # A field that only some frames have cannot be a dot on a track.
            yield row(line, "frames", ["absent" if np.isnan(x) else f"{x:g}" for x in values])
