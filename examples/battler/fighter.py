"""One fighter: its lunge, and what a blow does to it."""

from collections.abc import Callable

from tweens import BooleanTween, EdgeTween, Keyframes, Playback, Ramp, Timer, clamp
from viewmodels import ViewModel, create_health_bar_view_model

_POP = Keyframes([(0, 0.0), (450, 1.0, "ease-out-back")])


class FighterViewModel(ViewModel):
    def __init__(self, get_fraction: Callable[[], float]) -> None:
        super().__init__()
        self.hits, self.is_dead = 0, get_fraction() == 0
        self.number, self.number_kind = "", ""
        self.step = self.add_part(Playback(Ramp(0.0, 0.0, 0)))  # Pixels to the right of its place.
        self.bar = self.add_part(create_health_bar_view_model(get_fraction))
        self.flash = self.add_part(EdgeTween(lambda: self.hits, duration_ms=220))
        self.recoil = self.add_part(
            EdgeTween(lambda: self.hits, duration_ms=420, easing="ease-out-back")
        )
        self.death = self.add_part(BooleanTween(lambda: self.is_dead, duration_ms=600))
        # Reduced motion skips a number's leap, but a timer still leaves the time to read it.
        self.leap = self.add_part(Playback(_POP))
        self._reading = self.add_part(Timer(1000, elapsed_ms=1000))

    def lunge(self, distance: float) -> Playback[float]:
        self.step.play(Ramp(self.step.value, distance, 320, "ease-in-back"))
        return self.step

    def retreat(self) -> None:
        self.step.play(Ramp(self.step.value, 0.0, 380, "ease-out-cubic"))

    def take_hit(self) -> None:
        self.hits += 1

    def die(self) -> None:
        self.is_dead = True

    def show_number(self, text: str, kind: str) -> None:
        self.number, self.number_kind = text, kind
        self.leap.play()
        self._reading.restart()

    @property
    def number_alpha(self) -> float:
        return clamp(self._reading.remaining_ms / 250)
