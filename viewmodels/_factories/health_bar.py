"""A health bar with a trail that shows what was just lost."""

from collections.abc import Callable

from easing import ease_out_quad
from easing._shared.checks import non_negative
from tweens import Playback, Ramp, Timer, Watch, clamp

from .composite import Composite, NumberSource


class HealthBarViewModel(Composite):
    """What `create_health_bar_view_model` returns."""

    __slots__ = ("_fill", "_fill_ms", "_fraction", "_trail", "_trail_ms", "_wait")

    _SHOWN = ("fill", "trail")

    def __init__(
        self, get_fraction: Callable[[], float], fill_ms: float, delay_ms: float, trail_ms: float
    ) -> None:
        self._fill_ms = non_negative("fill_ms", fill_ms)
        self._trail_ms = non_negative("trail_ms", trail_ms)
        self._wait = Timer(non_negative("trail_delay_ms", delay_ms))
        self._wait.finish()
        self._fraction = Watch(NumberSource("get_fraction", get_fraction))
        level = clamp(float(self._fraction.value))
        self._fill, self._trail = Playback(Ramp(level, level, 0)), Playback(Ramp(level, level, 0))
        super().__init__(self._fill, self._trail, self._wait)

    def _poll(self) -> None:
        if not self._fraction.poll():
            return
        level, before = clamp(float(self._fraction.value)), clamp(float(self._fraction.previous))
        if level == before:
            return
        if level < before:
            self._wait.restart()
        catch_up = Ramp(self.trail, level, self._trail_ms, ease_out_quad)
        self._trail.play(catch_up.delayed(self._wait.remaining_ms))
        self._fill.play(Ramp(self.fill, level, self._fill_ms, ease_out_quad))

    @property
    def fill(self) -> float:
        """The share of the bar that is health, from 0 to 1."""
        return self._fill.value

    @property
    def trail(self) -> float:
        """The share that is health or was lately. It is never below `fill`."""
        return max(self._trail.value, self.fill)


def create_health_bar_view_model(
    get_fraction: Callable[[], float],
    *,
    fill_ms: float = 120,
    trail_delay_ms: float = 400,
    trail_ms: float = 400,
) -> HealthBarViewModel:
    """A bar for a fraction from 0 to 1, whose trail waits after each drop, then catches up.

    A fraction outside that range is clamped. Times are in milliseconds.

    >>> fraction = 1.0
    >>> bar = create_health_bar_view_model(lambda: fraction)
    >>> fraction = 0.5
    >>> bar.update(300)
    >>> bar
    HealthBarViewModel(fill=0.5, trail=1.0)
    """
    return HealthBarViewModel(get_fraction, fill_ms, trail_delay_ms, trail_ms)
