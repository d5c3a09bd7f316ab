"""A camera shake that impacts add to."""

from collections.abc import Callable

from easing import ease_out_quad
from easing._shared.checks import function, non_negative
from tweens import Edges, Keyframes, Playback, Shake, Transients

from .composite import Composite

# An impact's strength over its life: it comes fast, but not as a jump.
_STRENGTH = Keyframes([(0, 0.0), (0.04, 1.0), (1, 0.0, ease_out_quad)])

# Impacts scale one shared tremor, because separate ones would cancel as often as add. This one
# takes thirty years to fade.
_TREMOR_MS = 1e12


class ScreenShakeViewModel(Composite):
    """What `create_screen_shake_view_model` returns."""

    __slots__ = ("_amplitude", "_edges", "_impacts", "_limit", "_tremor")

    _SHOWN = ("offset",)

    def __init__(
        self,
        get_impact_count: Callable[[], object],
        amplitude: float,
        limit: float,
        duration_ms: float,
        tremor: Shake[tuple[float, float]],
    ) -> None:
        self._edges = Edges(function("get_impact_count", get_impact_count))
        self._amplitude, self._limit = amplitude, limit
        self._impacts = Transients[int](duration_ms)
        self._tremor = Playback(tremor)
        self._tremor.finish()
        super().__init__(self._impacts, self._tremor)

    def _poll(self) -> None:
        if impacts := self._edges.poll():
            if not self.is_active:
                self._tremor.play()
            self._impacts.spawn(impacts)

    @property
    def is_active(self) -> bool:
        """Whether it is still shaking."""
        return self._impacts.is_active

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
