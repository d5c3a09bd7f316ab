"""A camera shake that impacts add to."""

import math
from collections.abc import Callable

from easing._checks import function
from tweens import Edges, EdgeTween, Playback, Shake
from tweens._checks import non_negative

from .._model import ViewModel

_RISE = 0.04  # An impact builds up over this share of its duration, so the camera never jumps.


class ScreenShakeViewModel(ViewModel):
    """What `create_screen_shake_view_model` returns."""

    def __init__(
        self,
        get_count: Callable[[], object],
        duration_ms: float,
        amplitude: float,
        limit: float,
        noise: Shake[tuple[float, float]],
    ) -> None:
        super().__init__()
        self._duration_ms, self._amplitude, self._limit = duration_ms, amplitude, limit
        self._edges = Edges(get_count)
        self._latest = self.add_part(EdgeTween(get_count, duration_ms=duration_ms))
        # Impacts scale one shared noise, because separate shakes would cancel as often as they add.
        self._noise = self.add_part(Playback(noise, wait=True))
        self._felt: list[tuple[float, int]] = []  # When in the noise impacts came, and how many.

    def react(self) -> None:
        """Note each impact, and play the noise until the latest has died away."""
        if count := self._edges.poll():
            if not self._felt:
                self._noise.play()
            now_ms = self._noise.elapsed_ms
            self._felt = [impact for impact in self._felt if now_ms - impact[0] < self._duration_ms]
            self._felt.append((now_ms, count))
        elif self._felt and not self._latest.is_active:
            self._felt = []
            self._noise.stop()

    @property
    def offset(self) -> tuple[float, float]:
        """How far to shift the camera, as `(x, y)` in the units of `amplitude`."""
        if not self._felt:
            return 0.0, 0.0
        now_ms, strength = self._noise.elapsed_ms, 0.0
        for start_ms, count in self._felt:
            age = (now_ms - start_ms) / self._duration_ms
            if age < _RISE:
                strength += count * (age / _RISE)
            elif age < 1.0:
                strength += count * ((1.0 - age) / (1.0 - _RISE)) ** 2
        reach = min(strength * self._amplitude, self._limit)
        x, y = self._noise.value
        return x * reach, y * reach


def create_screen_shake_view_model(
    get_impact_count: Callable[[], object],
    *,
    amplitude: float = 8,
    max_amplitude: float | None = None,
    duration_ms: float = 500,
    frequency_hz: float = 14,
    seed: int = 0,
) -> ScreenShakeViewModel:
    """A shake in which each impact adds `amplitude`, and dies away over `duration_ms` milliseconds.

    The sum stops at `max_amplitude`, by default four impacts' worth. The default frequency can be
    drawn at 30 fps.

    >>> impacts = 0
    >>> shake = create_screen_shake_view_model(lambda: impacts)
    >>> impacts += 1
    >>> shake.update(30)
    >>> 0 < abs(shake.offset[0]) <= 8
    True
    """
    amplitude = non_negative("amplitude", amplitude)
    limit = 4 * amplitude if max_amplitude is None else non_negative("max_amplitude", max_amplitude)
    noise = Shake((1.0, 1.0), math.inf, frequency_hz=frequency_hz, seed=seed)
    get_count = function("get_impact_count", get_impact_count)
    duration_ms = non_negative("duration_ms", duration_ms)
    return ScreenShakeViewModel(get_count, duration_ms, amplitude, limit, noise)
