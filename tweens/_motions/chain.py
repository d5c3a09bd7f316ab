"""Motions one after another: what `then` and `delayed` make."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Hashable, Mapping, Sequence
from functools import cached_property
from typing import Any, TypeVar

from .._time import deadline, since, slack
from .._values.shape import Shape
from .call import Call
from .motion import AFTER, BEFORE, Motion, Spans
from .wrapper import Wrapper

T = TypeVar("T")
Track = tuple[Hashable, ...]  # A track's name, after those of the timelines that it is nested in.

_MOST_PRINTED = 50


class Delayed(Wrapper[T]):
    __slots__ = ()

    def __init__(self, inner: Motion[T], ms: float) -> None:
        super().__init__(inner, Call(Motion.delayed, (inner, ms), {}, is_method=True), lead_ms=ms)

    def _at(self, time_ms: float) -> Any:
        return self._inner._at(self._inner_time(time_ms))

    def _inner_time(self, time_ms: float) -> float:
        return AFTER if time_ms >= self._deadline else since(time_ms, self._lead)

    def _spans(self) -> Spans:
        lead, spans = self._lead, self._inner._spans()
        return {track: (lead + start, lead + end) for track, (start, end) in spans.items()}


def delayed(motion: Motion[T], ms: float) -> Motion[T]:
    """The delay goes on a chain's first piece, and adds to an earlier one, so nothing nests."""
    if type(motion) is Chain:
        return Chain([delayed(motion._pieces[0], ms), *motion._pieces[1:]], motion._shape)
    if type(motion) is Delayed:
        return Delayed(motion._inner, motion._lead + ms)
    return Delayed(motion, ms)


class Chain(Motion[T]):
    """Pieces, and the times at which they start. A chain that is joined in gives its own pieces."""

    __slots__ = ("__dict__", "_pieces", "_starts")  # `cached_property` needs the dict.

    _pieces: list[Motion[T]]
    _starts: list[float]

    def __init__(self, parts: Sequence[Motion[T]], shape: Shape) -> None:
        pieces: list[Motion[T]] = []
        starts: list[float] = []
        duration, depth = 0.0, 0
        for part in parts:
            if type(part) is Chain:
                pieces += part._pieces
                starts += [duration + ms for ms in part._starts] if duration else part._starts
            else:
                pieces.append(part)
                starts.append(duration)
            duration += part._duration
            depth = max(depth, part._depth if type(part) is Chain else part._depth + 1)
        self._pieces, self._starts = pieces, starts
        # Not `_define`, whose limit on depth must not stop a motion from being joined.
        self._duration, self._deadline = duration, deadline(duration)
        self._shape, self._depth = shape, depth
        self._may_have_owner = any(part._may_have_owner for part in parts)

    @property
    def delay_ms(self) -> float:
        return self._pieces[0].delay_ms

    @property
    def intro_ms(self) -> float:
        if self._duration < math.inf:
            return self._duration
        return self._starts[-1] + self._pieces[-1].intro_ms

    @property
    def period_ms(self) -> float:
        return self._pieces[-1].period_ms

    def _spans(self) -> Spans:
        spans: Spans = {}
        for offset, piece in zip(self._starts, self._pieces, strict=True):
            for track, (start, end) in piece._spans().items():
                first_start = spans[track][0] if track in spans else offset + start
                spans[track] = first_start, offset + end
        return spans

    def _index_at(self, time_ms: float) -> int:
        return bisect_right(self._starts, time_ms, 1) - 1

    def _at(self, time_ms: float) -> Any:
        index, within_ms = self._piece_at(time_ms)
        return self._with_every_track(self._pieces[index]._at(within_ms), index)

    def _piece_at(self, time_ms: float) -> tuple[int, float]:
        """The index of the piece that is playing, and the time within it."""
        if time_ms >= self._deadline:
            return len(self._pieces) - 1, AFTER
        index = self._index_at(time_ms + slack(time_ms)) if time_ms >= 0.0 else 0
        return index, since(time_ms, self._starts[index])

    def _with_every_track(self, value: Any, index: int) -> Any:
        """The value of the piece at `index`, with the tracks that only other pieces have."""
        own = self._pieces[index]._shape
        if own.has_tracks and own != self._shape:
            return self._filled(value, self._shape, index, ())
        return value

    def _filled(self, value: Any, shape: Shape, index: int, outer: Track) -> Any:
        tracks = {}
        for name, field in (shape.fields or {}).items():
            track = (*outer, name)
            if field.has_tracks:
                tracks[name] = self._filled(value.get(name, {}), field, index, track)
            else:
                tracks[name] = value[name] if name in value else self._held(track, index)
        return tracks

    def _held(self, track: Track, index: int) -> Any:
        """Where the latest piece with this track left it, or else where the first will start it."""
        having = self._pieces_with_track[track]
        earlier = bisect_left(having, index)
        piece, end = (having[earlier - 1], AFTER) if earlier else (having[0], BEFORE)
        value = self._pieces[piece]._at(end)
        for name in track:
            value = value[name]
        return value

    # These tables are made on first use, as most chains are only steps in building a longer one.

    @cached_property
    def _pieces_with_track(self) -> dict[Track, list[int]]:
        found: dict[Track, list[int]] = {}
        for index, piece in enumerate(self._pieces):
            for track in _tracks(piece._shape, ()):
                found.setdefault(track, []).append(index)
        return found

    @cached_property
    def _pieces_with_cues(self) -> list[int]:
        return [index for index, piece in enumerate(self._pieces) if piece._cue_totals()]

    @cached_property
    def _cues_by_name(self) -> dict[str, tuple[list[int], list[float]]]:
        """The pieces that have each cue, and how often it comes before each of them and in all."""
        found: dict[str, tuple[list[int], list[float]]] = {}
        for index in self._pieces_with_cues:
            for name, total in self._pieces[index]._cue_totals().items():
                having, counts = found.setdefault(name, ([], [0]))
                having.append(index)
                counts.append(counts[-1] + total)
        return found

    @cached_property
    def _totals(self) -> dict[str, float]:
        return {name: counts[-1] for name, (_, counts) in self._cues_by_name.items()}

    def _cue_totals(self) -> Mapping[str, float]:
        return self._totals

    def _cues_until(self, name: str, time_ms: float, is_mirrored: bool) -> int:
        if name not in self._totals:
            return 0
        index, (having, counts) = self._index_at(time_ms), self._cues_by_name[name]
        own = self._pieces[index]._cues_until(name, time_ms - self._starts[index], is_mirrored)
        return int(counts[bisect_left(having, index)]) + own

    def _ms_to_cue(self, time_ms: float, is_mirrored: bool) -> float:
        having, current = self._pieces_with_cues, self._index_at(time_ms)
        if is_mirrored:
            places = range(bisect_right(having, current) - 1, -1, -1)
        else:
            places = range(bisect_left(having, current), len(having))
        for place in places:
            piece, ms = self._pieces[having[place]], time_ms - self._starts[having[place]]
            is_ahead = ms > 0.0 if is_mirrored else ms < piece._duration
            if is_ahead and (found := piece._ms_to_cue(ms, is_mirrored)) < math.inf:
                return found
        return math.inf

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Chain) and self._pieces == other._pieces

    def __reduce__(self) -> tuple[Any, ...]:
        return Chain, (self._pieces, self._shape)

    def __hash__(self) -> int:
        # Not by duration, whose rounding depends on the order in which the pieces were joined.
        return hash((len(self._pieces), self._pieces[0]))

    def __repr__(self) -> str:
        count = len(self._pieces)
        if count > _MOST_PRINTED:
            texts = [*map(repr, self._pieces[:5]), f"... {count - 5} more"]
        else:
            texts = [*map(repr, self._pieces)]
        return texts[0] + "".join(f".then({text})" for text in texts[1:])


def _tracks(shape: Shape, outer: Track) -> list[Track]:
    """Every track of a shape, at any depth."""
    found = []
    for name, field in (shape.fields or {}).items():
        found += [(*outer, name), *_tracks(field, (*outer, name))]
    return found
