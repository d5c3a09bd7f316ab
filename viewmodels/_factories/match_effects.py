"""The overlapping shake, dust and popup of a match."""

from collections.abc import Callable

from easing._shared.checks import function, non_negative
from tweens import Edges, Playback, Ramp, Timeline, Transients

from .composite import Composite


class MatchEffectsViewModel(Composite):
    """What `create_match_effects_view_model` returns."""

    __slots__ = ("_due", "_edges", "_effects", "_matches")

    _SHOWN = ("shake_progress", "popup_progress", "dust_spawned", "dust_bursts")

    def __init__(self, is_matching: Callable[[], object], effects: Timeline) -> None:
        self._edges = Edges(function("is_matching", is_matching))
        self._effects = Playback(effects)
        self._effects.finish()
        self._matches = 0
        # A quick second match restarts the effects, so each match waits for its dust on its own.
        self._due = Transients[int](effects.tracks["dust"].duration_ms)
        super().__init__(self._effects, self._due)

    def _poll(self) -> None:
        if matches := self._edges.poll():
            self._effects.play()
            self._matches += matches
            self._due.spawn(matches)

    def finish(self) -> None:
        """Poll the source, then jump to rest. Dust that was not yet due is never counted."""
        bursts = self.dust_bursts
        super().finish()
        self._matches = bursts

    @property
    def shake_progress(self) -> float:
        """From 0 to 1 over the shake. It is 1 at rest."""
        return float(self._effects.value["shake"])

    @property
    def popup_progress(self) -> float:
        """From 0 to 1 over the popup. It is 1 at rest."""
        return float(self._effects.value["popup"])

    @property
    def dust_spawned(self) -> bool:
        """True from the dust's moment until the effects end."""
        return self._effects.is_active and self._effects.value["dust"] == 1.0

    @property
    def dust_bursts(self) -> int:
        """One for each match whose dust has come. Spawn dust whenever it goes up."""
        return self._matches - sum(due.item for due in self._due.entries)


def create_match_effects_view_model(
    is_matching: Callable[[], object],
    *,
    shake_ms: float = 200,
    dust_delay_ms: float = 100,
    popup_delay_ms: float = 150,
    popup_ms: float = 400,
) -> MatchEffectsViewModel:
    """A shake, a burst of dust and a popup for each match. Times are in milliseconds.

    `is_matching` gives a flag, or a count of matches, which cannot be missed between frames.

    >>> effects = create_match_effects_view_model(lambda: True)
    >>> effects.update(5000)
    >>> effects.dust_spawned, effects.dust_bursts
    (False, 1)
    """
    popup = Ramp(0, 1, non_negative("popup_ms", popup_ms))
    tracks = {
        "shake": Ramp(0, 1, non_negative("shake_ms", shake_ms)),
        "dust": Ramp(0, 1, 0).delayed(non_negative("dust_delay_ms", dust_delay_ms)),
        "popup": popup.delayed(non_negative("popup_delay_ms", popup_delay_ms)),
    }
    return MatchEffectsViewModel(is_matching, Timeline(tracks))
