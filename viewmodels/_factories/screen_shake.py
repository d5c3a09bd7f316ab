"""A camera shake that impacts add to."""

from collections.abc import Callable

from easing import ease_out_quad
from easing._shared.checks import function, non_negative
from tweens import Edges, Keyframes, Playback, Shake, Transients

from .._view_model import ViewModel

# An impact's strength over its life: it comes fast, but not as a jump.
_STRENGTH = Keyframes([(0, 0.0), (0.04, 1.0), (1, 0.0, ease_out_quad)])

# Impacts scale one shared tremor, because separate ones would cancel as often as add. This one
# takes thirty years to fade.
_TREMOR_MS = 1e12


class ScreenShakeViewModel(ViewModel):
    """What `create_screen_shake_view_model` returns."""

    def __init__(
        self,
        get_impact_count: Callable[[], object],
        amplitude: float,
        limit: float,
        duration_ms: float,
        tremor: Shake[tuple[float, float]],
    ) -> None:
        super().__init__()
        self._edges = Edges(function("get_impact_count", get_impact_count))
        self._amplitude, self._limit = amplitude, limit
        self._impacts = self.add_part(Transients[int](duration_ms))
        self._tremor = self.add_part(Playback(tremor))
        self._tremor.finish()

    def react(self) -> None:
        """Add each impact, and run the tremor for as long as any is felt."""
        if impacts := self._edges.poll():
            self._impacts.spawn(impacts)
            if not self._tremor.is_active:
                self._tremor.play()
        if not self._impacts.is_active and self._tremor.is_active:
            self._tremor.finish()

    def snap(self) -> None:
        """Stop shaking. There is nothing in a shake to wait for."""
        self.finish()

    @property
    def offset(self) -> tuple[float, float]:
        """How far to shift the camera, as `(x, y)` in the units of `amplitude`."""
        hits = sum(count * _STRENGTH.at(progress) for count, progress in self._impacts.entries)
        reach = min(hits * self._amplitude, self._limit)
        x, y = self._tremor.value
        return (x * reach, y * reach) if reach else (0.0, 0.0)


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
    tremor = Shake((1.0, 1.0), _TREMOR_MS, frequency_hz=frequency_hz, seed=seed)
    return ScreenShakeViewModel(get_impact_count, amplitude, limit, duration_ms, tremor)
