"""A banner that opens, stays and closes."""

from typing import Literal

from tweens import Phase, PhaseMachine
from tweens._checks import non_negative

from .._model import ViewModel

BannerPhase = Literal["closed", "opening", "open", "closing"]
"""The phases of a `BannerModel`."""


class BannerModel(ViewModel):
    """What `create_banner_model` returns."""

    def __init__(self, open_ms: float, display_ms: float, close_ms: float) -> None:
        super().__init__()
        self._machine = PhaseMachine[BannerPhase](
            {
                "closed": Phase(),
                "opening": Phase(non_negative("open_ms", open_ms), then="open"),
                "open": Phase(non_negative("display_ms", display_ms), then="closing"),
                "closing": Phase(non_negative("close_ms", close_ms), then="closed"),
            },
            initial="closed",
        )
        self.add_part(self._machine)

    def show(self) -> None:
        """Open the banner, turn a closing one round, or renew an open one's stay."""
        if self.phase == "closed":
            self._machine.go("opening")
        elif self.phase == "closing":
            self._machine.go("opening", progress=1.0 - self.progress)
        elif self.phase == "open":
            self._machine.go("open")

    def hide(self) -> None:
        """Close the banner early, from wherever it is."""
        if self.phase == "open":
            self._machine.go("closing")
        elif self.phase == "opening":
            self._machine.go("closing", progress=1.0 - self.progress)

    @property
    def phase(self) -> BannerPhase:
        """`"closed"`, `"opening"`, `"open"` or `"closing"`."""
        return self._machine.phase

    @property
    def progress(self) -> float:
        """How far through its phase it is, from 0 to 1."""
        return self._machine.progress

    @property
    def openness(self) -> float:
        """How much of it shows, from 0 to 1. Ease this one number, and a turn never jumps."""
        if self.phase == "open" or self.is_snapped:
            return float(self.phase in ("opening", "open"))
        return 1.0 - self.progress if self.phase == "closing" else self.progress


def create_banner_model(
    *, open_ms: float = 300, display_ms: float = 2000, close_ms: float = 200
) -> BannerModel:
    """A banner that opens on `show()`, stays and closes. Times are in milliseconds.

    >>> banner = create_banner_model()
    >>> banner.show()
    >>> banner.update(2400)
    >>> banner
    BannerModel(phase='closing', progress=0.5, openness=0.5)
    """
    return BannerModel(open_ms, display_ms, close_ms)
