"""Motions side by side: `Timeline` and `stagger`."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Any, TypeVar

from easing._shared.checks import listed, non_negative, show

from .motion import AFTER, Motion, motion

T = TypeVar("T")


class _Parallel(Motion[T]):
    __slots__ = ("_cued", "_cues", "_motions", "_totals")

    def __init__(self, motions: list[Motion[Any]], cues: dict[str, float]) -> None:
        self._motions, self._cues = motions, cues
        self._totals: dict[str, float] = dict.fromkeys(cues, 1)
        self._cued: dict[str, list[Motion[Any]]] = {}  # For each cue, the motions that have it.
        for track in motions:
            for name, total in track._cue_totals().items():
                self._totals[name] = self._totals.get(name, 0) + total
                self._cued.setdefault(name, []).append(track)
        ends = [0.0, *(track.duration_ms for track in motions), *cues.values()]
        super().__init__(max(ends), None)

    @property
    def intro_ms(self) -> float:
        return max([0.0, *(track.intro_ms for track in self._motions), *self._cues.values()])

    @property
    def period_ms(self) -> float:
        return max([0.0, *(track.period_ms for track in self._motions)])

    def _at(self, time_ms: float) -> Any:
        time_ms = AFTER if time_ms >= self._deadline else time_ms
        return tuple([track._at(time_ms) for track in self._motions])

    def _cue_totals(self) -> Mapping[str, float]:
        return self._totals

    def _cues_until(self, name: str, time_ms: float) -> int:
        own = name in self._cues and self._cues[name] <= time_ms
        return own + sum(track._cues_until(name, time_ms) for track in self._cued.get(name, ()))

    def __repr__(self) -> str:
        return f"stagger({show(self._motions)}, 0)"


class Timeline(_Parallel[dict[str, Any]]):
    """Plays named tracks together. Its value is a dict from each track's name to its value.

    `cues` names moments, in milliseconds, that a `Playback` counts as it passes them. The timeline
    lasts until its last track ends or its last cue comes.

    >>> from tweens import Ramp
    >>> pop = Timeline({"x": Ramp(0, 8, 200), "alpha": Ramp(1, 0, 100).delayed(50)}, {"dust": 100})
    >>> pop.at(100), pop.duration_ms
    ({'x': 4.0, 'alpha': 0.5}, 200.0)
    """

    __slots__ = ("_tracks",)

    def __init__(
        self, tracks: Mapping[str, Motion[Any]], cues: Mapping[str, float] | None = None
    ) -> None:
        if not isinstance(tracks, Mapping):
            raise TypeError(f"tracks must be a dict from names to motions, not {show(tracks)}")
        if not isinstance(cues, Mapping | None):
            raise TypeError(f"cues must be a dict from names to milliseconds, not {show(cues)}")
        self._tracks = {name: motion(f"tracks[{name!r}]", tracks[name]) for name in tracks}
        times = {name: non_negative(f"cues[{name!r}]", ms) for name, ms in (cues or {}).items()}
        super().__init__(list(self._tracks.values()), times)

    @property
    def space(self) -> Any:
        return {name: track.space for name, track in self._tracks.items()}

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

    def __repr__(self) -> str:
        return f"Timeline({self._tracks!r}{f', cues={self._cues!r}' if self._cues else ''})"


def stagger(motions: Iterable[Motion[T]], each_ms: float) -> Motion[tuple[T, ...]]:
    """Start each motion `each_ms` milliseconds after the one before. The value is a tuple.

    >>> from tweens import Ramp
    >>> stagger([Ramp(0, 1, 100)] * 3, 50).at(75)
    (0.75, 0.25, 0.0)
    """
    each_ms = non_negative("each_ms", each_ms)
    given = enumerate(listed("motions", motions, "motions"))
    return _Parallel([motion(f"motions[{n}]", part).delayed(n * each_ms) for n, part in given], {})
