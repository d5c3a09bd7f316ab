"""Sampling a motion as tracks: single things that change over time, for charts and previews."""

import dataclasses
import math
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import numpy as np
from PIL import Image

from easing._checks import is_number
from easing._drawing.labels import number_label
from tweens import Motion, Timeline, clamp

from .._tools.harness.fields import MAX_DEPTH, fields_of, is_record
from ._extremes import times_of_extremes
from ._frames import FrameNames, may_be_frame, pictures_of
from ._series import Series, series

_SAMPLES = 500, 2000  # The limit for a short motion and for a long one. Between, one a millisecond.
_MOST_NEW_PICTURES = 250  # A motion that makes more, as a cross-fade does, gets fewer samples.
_FINE_STEP_MS = 5.0  # Samples that are further apart might miss something that can be seen.
_LEGS_OF_A_LOOP = 3


class Track(NamedTuple):
    """A number, a vector, a colour or a run of frames. It moves from `start_ms` to `end_ms`."""

    lane: Series
    times_ms: list[float]
    start_ms: float
    end_ms: float
    pictures: dict[str, Image.Image]  # By the frames' names.
    notes: list[str]  # What a picture of it has to leave out.

    def until_its_end(self) -> "Track":
        """Without the samples that only hold its last value."""
        return self._between(0, self.end_ms)

    def while_it_moves(self) -> "Track":
        return self._between(self.start_ms, self.end_ms)

    def _between(self, start_ms: float, end_ms: float) -> "Track":
        first, last = np.searchsorted(self.times_ms, [start_ms, end_ms])
        kept = slice(first, last + 1)
        data = {line: values[kept] for line, values in self.lane.data.items()}
        return self._replace(lane=self.lane._replace(data=data), times_ms=self.times_ms[kept])


class _Field(NamedTuple):
    value: Any
    space: Any


class _XY(NamedTuple):
    x: float
    y: float


def horizon(motion: Motion[Any]) -> float:
    """How many milliseconds to draw: all of them, or the first legs of an endless motion."""
    if motion.duration_ms < math.inf:
        return motion.duration_ms
    return motion.intro_ms + _LEGS_OF_A_LOOP * motion.period_ms or 1000.0


def tracks_of(motion: Motion[Any], until_ms: float, name: str = "") -> list[Track]:
    """A track for each part of a timeline or a stagger, and for each field of any other motion."""
    if isinstance(motion, Timeline):
        parts = [(_field_name(name, key), part) for key, part in motion.tracks.items()]
    elif hasattr(motion, "_members"):
        parts = [(f"{name}[{index}]", part) for index, part in enumerate(motion._members)]
    else:
        return _sampled_tracks(motion, until_ms, name)
    return [track for own_name, part in parts for track in tracks_of(part, until_ms, own_name)]


def _sampled_tracks(motion: Motion[Any], until_ms: float, name: str) -> list[Track]:
    times = _sample_times(until_ms, clamp(until_ms, *_SAMPLES))
    samples, spaces, frames = _sample(motion, times, name, _MOST_NEW_PICTURES)
    if len(samples) < len(times):
        times = _sample_times(until_ms, _MOST_NEW_PICTURES)
        samples, spaces, frames = _sample(motion, times, name, math.inf)
    step_ms, lanes = times[1], series(samples, spaces)

    def lanes_at(time_ms: float) -> list[Series]:
        return series(*_sample(motion, [time_ms], name, math.inf)[:2])

    if extremes := times_of_extremes(lanes, times, lanes_at):
        times = sorted([*times, *extremes])
        samples, spaces, frames = _sample(motion, times, name, math.inf)
        lanes = series(samples, spaces)
    pictures, notes = pictures_of(frames)
    if step_ms > _FINE_STEP_MS:
        notes.append(f"sampled every {number_label(step_ms)} ms")

    tracks = []
    spans = {_track_name(name, keys): span for keys, span in motion._spans().items()}
    whole = motion.delay_ms, motion.duration_ms
    for lane in lanes:
        start_ms, end_ms = _span_of_field(lane.name, spans) or whole
        is_a_field = len(lanes) > 1 and lane.name not in spans
        if is_a_field and (moving := _when_it_moves(lane, times)):
            start_ms = moving[0]
            end_ms = end_ms if end_ms == math.inf else min(moving[1], end_ms)
        states = dict.fromkeys(lane.data.get("", ())) if lane.kind == "bands" else {}
        own = {state: pictures[state] for state in states if state in pictures}
        tracks.append(Track(lane, times, start_ms, end_ms, own, notes))
    return tracks


def _sample_times(until_ms: float, most: float) -> list[float]:
    """Times a round step apart, so that they fall on the round times that people choose."""
    if until_ms <= 0.0:
        return [0.0, 0.0]
    power = 10.0 ** math.floor(math.log10(until_ms / most))
    step = next(n * power for n in (1, 2, 5, 10) if until_ms / (n * power) <= most)
    count = math.ceil(until_ms / step - 1e-6)
    return [*(float(f"{index * step:.12g}") for index in range(count)), until_ms]


def _sample(
    motion: Motion[Any], times: list[float], name: str, most_new_pictures: float
) -> tuple[list[dict[str, Any]], dict[str, Any], dict[str, Any]]:
    """The fields at each time, with names in place of frames; their spaces; and those frames.

    It stops early if the motion makes too many different pictures.
    """
    shape, space = motion._shape, motion.space

    def fields_at(time_ms: float) -> dict[str, _Field]:
        return dict(_fields(name, motion.at(time_ms), shape, space))

    samples, names = [], FrameNames()
    spaces: dict[str, Any] = {}
    for time_ms in times:
        fields = fields_at(time_ms)
        spaces |= {key: field.space for key, field in fields.items()}
        sample = {key: "None" if value is None else value for key, (value, _) in fields.items()}
        candidates = [key for key, value in sample.items() if may_be_frame(value)]
        again = fields_at(time_ms) if candidates else {}
        for key in candidates:
            frame = names.name(sample[key], is_stored=sample[key] is again[key].value)
            if frame is not None:
                sample[key] = frame
        if names.new_pictures > most_new_pictures:
            break
        samples.append(sample)
    return samples, spaces, names.frames


def _fields(
    name: str, value: Any, shape: Any, space: Any, depth: int = 0
) -> Iterator[tuple[str, _Field]]:
    """Each thing in `value` that gets a track of its own, with its name.

    Only the motion's shape can tell a stagger of two numbers from a point.
    """
    shapes = getattr(shape, "fields", None) or {}
    members = _members(value, is_split=bool(shapes)) if depth < MAX_DEPTH else {}
    if not members or (getattr(space, "is_colour", False) and not shapes):
        yield name, _Field(value, space)
    elif members.keys() == {"x", "y"} and all(map(is_number, members.values())):
        yield name, _Field(_XY(**members), None)
    else:
        for key, member in members.items():
            own_space = space.get(key) if isinstance(space, Mapping) else space
            is_index = isinstance(value, list | tuple) and isinstance(key, int)
            own_name = f"{name}[{key}]" if is_index else _field_name(name, key)
            yield from _fields(own_name, member, shapes.get(key), own_space, depth + 1)


def _members(value: Any, *, is_split: bool) -> Mapping[Any, Any]:
    """What a container holds. A row of numbers is one vector, unless it `is_split`."""
    if isinstance(value, Mapping):
        return value
    if isinstance(value, list | tuple) and (is_split or not all(map(is_number, value))):
        return fields_of(value) if is_record(value) else dict(enumerate(value))
    if dataclasses.is_dataclass(value) and not may_be_frame(value):
        # Its properties only follow from its fields, and would each get a track.
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    return {}


def _field_name(owner: str, key: object) -> str:
    return f"{owner}.{key}" if owner else str(key)


def _track_name(name: str, keys: tuple[str | int, ...]) -> str:
    for key in keys:
        name = f"{name}[{key}]" if isinstance(key, int) else _field_name(name, key)
    return name


def _span_of_field(field: str, spans: dict[str, tuple[float, float]]) -> tuple[float, float] | None:
    """The span that covers each track that is this field or holds it, if there is any."""
    found = [
        span
        for track, span in spans.items()
        if track in ("", field) or field.startswith((f"{track}.", f"{track}["))
    ]
    return (min(start for start, _ in found), max(end for _, end in found)) if found else None


def _when_it_moves(lane: Series, times: list[float]) -> tuple[float, float] | None:
    """From the lane's first change to its last, if it moves smoothly.

    A lane that only jumps, as frames do, does not show how long its first and last values are held.
    """
    if lane.kind == "bands":
        return None
    columns = np.column_stack(list(lane.data.values()))
    if np.isnan(columns).any():  # Only some frames have this field.
        return None
    (steps,) = np.nonzero((columns[1:] != columns[:-1]).any(axis=1))
    return (times[steps[0]], times[steps[-1] + 1]) if 1 in np.diff(steps) else None
