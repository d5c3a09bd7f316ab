"""Presentation state, which the model knows nothing of. It imports no renderer."""

from collections.abc import Callable, Sequence

from easing import ease_in_back, ease_in_cubic, ease_in_out_cubic, ease_out_bounce
from tweens import (
    BooleanTween,
    Edges,
    Follower,
    Keyed,
    Keyframes,
    Playback,
    Ramp,
    Spring,
    Timed,
    Timer,
)
from viewmodels import ViewModel, create_banner_model

from .board_model import BoardPhase, Clear
from .rules import Cell

Clears = Callable[[], Sequence[Clear]]

DUST_MS, POPUP_MS = 650, 900

_CURVES = {"settling": ease_out_bounce, "matching": ease_in_back}
_SLIDE, _JUMP = Spring.perceptual(220, bounce=0.25), Timed(0)
_POP = Keyframes([(0, 0.3), (POPUP_MS / 4, 1.0, "back.out(3)"), (POPUP_MS, 0.9)])


class GemsViewModel(ViewModel):
    """The model times the gems. Reduced motion never snaps a model, so `snap` lands them here."""

    def __init__(self, phase: Callable[[], BoardPhase], progress: Callable[[], float]) -> None:
        super().__init__()
        self._phase, self._progress = phase, progress
        self.travel = 0.0  # From each gem's origin, at 0, to its cell, at 1.

    def react(self) -> None:
        self.travel = _CURVES.get(self._phase(), ease_in_out_cubic)(self._progress())

    def snap(self) -> None:
        self.travel = 1.0


class CursorViewModel(ViewModel):
    """It appears on its gem, and slides only from one gem to another."""

    def __init__(self, selected: Callable[[], Cell | None]) -> None:
        super().__init__()
        self._selected, self._cell = selected, selected() or (0, 0)
        self.shown = self.add_part(BooleanTween(selected, duration_ms=120))
        self.place = self.add_part(
            Follower(lambda: self._cell, lambda: _SLIDE if self.shown.value else _JUMP)
        )

    def react(self) -> None:
        self._cell = self._selected() or self._cell


class ComboViewModel(ViewModel):
    """A banner for each clear that follows from another."""

    def __init__(self, clears: Clears) -> None:
        super().__init__()
        self._clears = clears
        self._arrivals = Edges(lambda: len(self._combos()))
        self._banner = self.add_part(create_banner_model(display_ms=700))
        self.cascade = 0

    def react(self) -> None:
        if self._arrivals.poll():
            self.cascade = self._combos()[-1]
            self._banner.show()

    @property
    def openness(self) -> float:
        return self._banner.openness

    def _combos(self) -> list[int]:
        return [clear.cascade for clear in self._clears() if clear.cascade > 1]


class BurstViewModel(ViewModel):
    """The dust and the popup of one clear.

    Reduced motion ends the three playbacks at once. The fade is on a timer, which keeps its time,
    so the popup stands still and can be read.
    """

    def __init__(self) -> None:
        super().__init__()
        self.dust = self.add_part(Playback(Ramp(0, 1, DUST_MS).delayed(170)))
        self.rise = self.add_part(Playback(Ramp(0, 1, POPUP_MS, "ease-out-cubic")))
        self.scale = self.add_part(Playback(_POP))
        self._life = self.add_part(Timer(POPUP_MS))

    @property
    def alpha(self) -> float:
        return 1 - ease_in_cubic(self._life.progress)


def create_bursts(clears: Clears) -> Keyed[int, BurstViewModel]:
    """A burst for each clear, by its place in the log."""
    return Keyed(lambda: range(len(clears())), lambda entry: BurstViewModel())
