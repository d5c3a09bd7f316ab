"""Motions side by side: `Timeline` and `stagger`."""

from collections.abc import Hashable, Iterable, Mapping
from types import MappingProxyType
from typing import Any, TypeVar

from easing._checks import listed, show

from .._checks import non_negative
from .._values.shape import Shape
from .call import Call, unless_default
from .motion import AFTER, Cues, Motion, Spans, motion

T = TypeVar("T")


class Parallel(Motion[T]):
    __slots__ = ("_cued", "_intro", "_motions", "_own", "_totals")

    def __init__(self, motions: list[Motion[Any]], cues: dict[str, float], shape: Shape) -> None:
        self._motions = motions
        self._own = Cues({name: [ms] for name, ms in cues.items()})
        self._totals = dict(self._own.totals)
        self._cued: dict[str, list[Motion[Any]]] = {}  # For each cue, the motions that have it.
        for track in motions:
            for name, total in track._cue_totals().items():
                self._totals[name] = self._totals.get(name, 0) + total
                self._cued.setdefault(name, []).append(track)
        self._intro = max([0.0, *(track.intro_ms for track in motions), *cues.values()])
        self._define(max([self._intro, *(track._duration for track in motions)]), shape, *motions)

    @property
    def intro_ms(self) -> float:
        return self._intro

    @property
    def period_ms(self) -> float:
        return max([0.0, *(track.period_ms for track in self._motions)])

    def _at(self, time_ms: float) -> Any:
        time_ms = AFTER if time_ms >= self._deadline else time_ms
        return tuple([track._at(time_ms) for track in self._motions])

    def _cue_totals(self) -> Mapping[str, float]:
        return self._totals

    def _cues_until(self, name: str, time_ms: float, is_mirrored: bool) -> int:
        nested = (
            track._cues_until(name, time_ms, is_mirrored) for track in self._cued.get(name, ())
        )
        return self._own.until(name, time_ms) + sum(nested)

    def _ms_to_cue(self, time_ms: float, is_mirrored: bool) -> float:
        nested = (track._ms_to_cue(time_ms, is_mirrored) for track in self._motions)
        return min([self._own.ms_to_next(time_ms, is_mirrored), *nested])


class _Stagger(Parallel[tuple[T, ...]]):
    __slots__ = ("_made_by",)

    def __init__(self, motions: list[Motion[T]], each_ms: float) -> None:
        self._made_by = Call(stagger, (motions, each_ms), {})
        shape = Shape(tuple, (len(motions),), {n: part._shape for n, part in enumerate(motions)})
        super().__init__([part.delayed(n * each_ms) for n, part in enumerate(motions)], {}, shape)

    @property
    def _members(self) -> list[Motion[T]]:
        """The motions with their delays, so that a picture can give each its own time."""
        return self._motions

    def _spans(self) -> Spans:
        parts = enumerate(self._motions)
        return {(n, *track): span for n, part in parts for track, span in part._spans().items()}

    def _call(self) -> Call:
        return self._made_by


class Timeline(Parallel[dict[str, Any]]):
    """Plays named tracks together. Its value is a dict from each track's name to its value.

    `cues` names moments, in milliseconds, that a `Playback` counts as it passes them. The timeline
    lasts until its last track ends or its last cue comes.

    >>> from tweens import Ramp
    >>> pop = Timeline({"x": Ramp(0, 8, 200), "alpha": Ramp(1, 0, 100).delayed(50)}, {"dust": 100})
    >>> pop.at(100), pop.duration_ms
    ({'x': 4.0, 'alpha': 0.5}, 200.0)
    """

    __slots__ = ("_cues", "_tracks")

    def __init__(
        self, tracks: Mapping[str, Motion[Any]], cues: Mapping[str, float] | None = None
    ) -> None:
        if not isinstance(tracks, Mapping):
            raise TypeError(f"tracks must be a dict from names to motions, not {show(tracks)}")
        if not isinstance(cues, Mapping | None):
            raise TypeError(f"cues must be a dict from names to milliseconds, not {show(cues)}")
        self._tracks = {name: motion(f"tracks[{name!r}]", tracks[name]) for name in tracks}
        times = {name: non_negative(f"cues[{name!r}]", ms) for name, ms in (cues or {}).items()}
        self._cues = times
        fields: dict[Hashable, Shape] = {name: track._shape for name, track in self._tracks.items()}
        super().__init__(
            list(self._tracks.values()), times, Shape(dict, (), fields, has_tracks=True)
        )

    @property
    def tracks(self) -> Mapping[str, Motion[Any]]:
        """The motions, by name."""
        return MappingProxyType(self._tracks)

    @property
    def cues(self) -> Mapping[str, float]:
        """The milliseconds at which its own cues come, by name."""
        return MappingProxyType(self._cues)

    def _at(self, time_ms: float) -> Any:
        time_ms = AFTER if time_ms >= self._deadline else time_ms
        return {name: track._at(time_ms) for name, track in self._tracks.items()}

    def _spans(self) -> Spans:
        return {
            (str(name), *track): span
            for name, part in self._tracks.items()
            for track, span in part._spans().items()
        }

    def _call(self) -> Call:
        return Call(Timeline, (self._tracks,), unless_default(cues=self._cues))


def stagger(motions: Iterable[Motion[T]], each_ms: float) -> Motion[tuple[T, ...]]:
    """Start each motion `each_ms` milliseconds after the one before. The value is a tuple.

    >>> from tweens import Ramp
    >>> stagger([Ramp(0, 1, 100)] * 3, 50).at(75)
    (0.75, 0.25, 0.0)
    """
    each_ms = non_negative("each_ms", each_ms)
    given = enumerate(listed("motions", motions, "motions"))
    return _Stagger([motion(f"motions[{n}]", part) for n, part in given], each_ms)
