"""The overlapping shake, dust and popup of a match."""

from collections import deque
from collections.abc import Callable

from easing._checks import function
from tweens import Edges, Playback, Ramp, Timer, clamp
from tweens._checks import non_negative

from .._model import ViewModel


class MatchEffectsViewModel(ViewModel):
    """What `create_match_effects_view_model` returns."""

    def __init__(
        self,
        is_matching: Callable[[], object],
        shake_ms: float,
        dust_delay_ms: float,
        popup_delay_ms: float,
        popup_ms: float,
    ) -> None:
        super().__init__()
        self._edges = Edges(function("is_matching", is_matching))
        shake = Ramp(0, 1, non_negative("shake_ms", shake_ms))
        self._shake = self.add_part(Playback(shake, is_matching))
        self._dust_ms = non_negative("dust_delay_ms", dust_delay_ms)
        self._popup_ms = non_negative("popup_ms", popup_ms)
        # The popup is there to be read, so it runs on a timer, which reduced motion leaves alone.
        self._popup = self.add_part(
            Timer(non_negative("popup_delay_ms", popup_delay_ms) + popup_ms)
        )
        # The dust that is still to come, as (milliseconds after the previous entry, matches).
        self._due: deque[tuple[float, int]] = deque()
        self._next_dust = self.add_part(Timer(0))
        self._bursts = 0
        self._popup.finish()

    def react(self) -> None:
        """Restart the effects at each match, and count the dust that has come due."""
        due, timer = self._due, self._next_dust
        if matches := self._edges.poll():
            self._popup.restart()
            # One timer serves the whole queue, so count this delay from the last entry's moment.
            ahead_ms = sum(ms for ms, _ in due) - timer.elapsed_ms if due else 0.0
            due.append((max(self._dust_ms - ahead_ms, 0.0), matches))
            if len(due) == 1:
                timer.restart(due[0][0])
        while due and timer.is_expired:
            self._bursts += due.popleft()[1]
            timer.restart(due[0][0] if due else 0)

    @property
    def shake_progress(self) -> float:
        """From 0 to 1 over the shake. It is 1 at rest."""
        return self._shake.value

    @property
    def popup_progress(self) -> float:
        """From 0 to 1 over the popup. It is 1 at rest."""
        left_ms = self._popup.remaining_ms
        return clamp(1.0 - left_ms / self._popup_ms) if self._popup_ms else float(not left_ms)

    @property
    def dust_spawned(self) -> bool:
        """True from the dust's moment until the effects end."""
        is_playing = self._shake.progress < 1.0 or self._popup.is_active
        return is_playing and not self._due

    @property
    def dust_bursts(self) -> int:
        """One for each match whose dust has come. Spawn dust whenever it goes up."""
        return self._bursts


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
    return MatchEffectsViewModel(is_matching, shake_ms, dust_delay_ms, popup_delay_ms, popup_ms)
