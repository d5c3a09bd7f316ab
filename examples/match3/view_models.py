"""Presentation state, which the model knows nothing of. It imports no renderer."""

from collections.abc import Callable, Sequence

from easing import ease_in_back, ease_in_out_cubic, ease_out_bounce
from tweens import BooleanTween, Follower, Keyframes, Ramp, Script, Spring, Timeline, Transients
from viewmodels import ViewModel, create_banner_model

from .board_model import BoardPhase, Clear
from .rules import Cell

Clears = Callable[[], Sequence[Clear]]

DUST_MS, POPUP_MS = 650, 900

_CURVES = {"settling": ease_out_bounce, "matching": ease_in_back}
_SLIDE = Spring.perceptual(220, bounce=0.25)
# Under reduced motion only "alpha" plays, so there is no dust and the popup stands still.
_BURST = Timeline(
    {
        "dust": Ramp(0, 1, DUST_MS).delayed(170),
        "rise": Ramp(0, 1, POPUP_MS, "ease-out-cubic"),
        "scale": Keyframes([(0, 0.3), (POPUP_MS / 4, 1.0, "back.out(3)"), (POPUP_MS, 0.9)]),
        "alpha": Ramp(1, 0, POPUP_MS, "ease-in-cubic"),
    }
)


class GemsViewModel(ViewModel):
    """The model times the gems, and this eases them."""

    def __init__(self, phase: Callable[[], BoardPhase], progress: Callable[[], float]) -> None:
        super().__init__()
        self._phase, self._progress = phase, progress

    @property
    def travel(self) -> float:
        """From 0, with each gem at its origin, to 1, with each in its cell."""
        curve = _CURVES.get(self._phase(), ease_in_out_cubic)
        return 1.0 if self.is_snapped else curve(self._progress())


class CursorViewModel(ViewModel):
    """It appears on its gem, and slides only from one gem to another."""

    def __init__(self, selected: Callable[[], Cell | None]) -> None:
        super().__init__()
        self._selected = selected
        self.shown = self.add_part(BooleanTween(selected, duration_ms=120))
        self.place = self.add_part(Follower(initial=selected() or (0, 0)))

    def react(self) -> None:
        if (cell := self._selected()) is None:
            return
        if self.shown.value:
            self.place.move_to(cell, _SLIDE)
        else:
            self.place.jump_to(cell)


class ComboViewModel(ViewModel):
    """A banner for each clear that follows from another."""

    def __init__(self, clears: Clears) -> None:
        super().__init__(Script(self._announce, clears))
        self.cascade = 0
        self.banner = self.add_part(create_banner_model(display_ms=700))

    def _announce(self, clear: Clear) -> None:
        if clear.cascade > 1:
            self.cascade = clear.cascade
            self.banner.show()


class EffectsViewModel(ViewModel):
    """A burst of dust and a popup for each clear."""

    def __init__(self, clears: Clears) -> None:
        super().__init__(Script(self._burst, clears))
        self.bursts = self.add_part(Transients[Clear](motion=_BURST))

    def _burst(self, clear: Clear) -> None:
        self.bursts.spawn(clear)
