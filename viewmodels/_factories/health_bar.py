"""A health bar with a trail that shows what was just lost."""

from collections.abc import Callable

from easing import ease_out_quad
from tweens import Follower, Timed
from tweens._checks import non_negative, number_source

from .._model import ViewModel


class HealthBarViewModel(ViewModel):
    """What `create_health_bar_view_model` returns."""

    def __init__(
        self, get_fraction: Callable[[], float], fill_ms: float, delay_ms: float, trail_ms: float
    ) -> None:
        super().__init__()
        fill = Timed(non_negative("fill_ms", fill_ms), ease_out_quad)
        catch_up = Timed(non_negative("trail_ms", trail_ms), ease_out_quad)
        delay_ms = non_negative("trail_delay_ms", delay_ms)
        self._get_fraction = number_source("get_fraction", get_fraction)
        self._level = level = self._get_level()
        self._fill = self.add_part(Follower(self._get_level, fill))
        self._trail = self.add_part(Follower(approach=catch_up, initial=level, delay_ms=delay_ms))
        # This tells hits from a drain. On its curve it stands still, until drops come so thick
        # that `Timed` has it keep up with them instead.
        after_a_pause = Timed(delay_ms + catch_up.duration_ms / 2, "step-end")
        self._drops = self.add_part(Follower(approach=after_a_pause, initial=0.0))
        self._drop_count = 0.0

    def react(self) -> None:
        """Send the trail after each drop. Healing leaves it alone, as the fill covers it."""
        level, before = self._get_level(), self._level
        self._level = level
        if level < before:
            self._drop_count += 1.0
            is_draining = self._drops.move_to(self._drop_count).velocity != 0.0
            if not is_draining or self._trail.value < self.fill:
                self._trail.jump_to(self.trail)  # It waits whenever it starts from rest.
            self._trail.move_to(level)

    def _get_level(self) -> float:
        fraction = float(self._get_fraction())
        return 0.0 if fraction < 0.0 else 1.0 if fraction > 1.0 else fraction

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

    In a steady drain it waits only once. A fraction outside that range is clamped.
    Times are in milliseconds.

    >>> fraction = 1.0
    >>> bar = create_health_bar_view_model(lambda: fraction)
    >>> fraction = 0.5
    >>> bar.update(300)
    >>> bar
    HealthBarViewModel(fill=0.5, trail=1.0)
    """
    return HealthBarViewModel(get_fraction, fill_ms, trail_delay_ms, trail_ms)
