"""A flash when health drops."""

from collections.abc import Callable

from easing import CurveLike, ease_out_quad
from tweens import EdgeTween, clamp
from tweens._checks import number_source

from .._model import ViewModel


class DamageFlashViewModel(ViewModel):
    """What `create_damage_flash_view_model` returns."""

    def __init__(self, flash: EdgeTween[float]) -> None:
        super().__init__()
        self._flash = self.add_part(flash)

    @property
    def alpha(self) -> float:
        """The overlay's opacity, from 0 to 1."""
        return clamp(self._flash.value)


def create_damage_flash_view_model(
    get_health: Callable[[], float],
    *,
    hold_ms: float = 40,
    duration_ms: float = 250,
    easing: CurveLike = ease_out_quad,
) -> DamageFlashViewModel:
    """A flash at each drop in health: full for `hold_ms` milliseconds, fading over `duration_ms`.

    The hold outlasts a frame at 30 fps, so the full flash is always drawn. Healing shows nothing.

    >>> health = 100
    >>> flash = create_damage_flash_view_model(lambda: health)
    >>> health = 90
    >>> flash.update(1000 / 30)
    >>> flash.alpha
    1.0
    """
    health = number_source("get_health", get_health)
    return DamageFlashViewModel(
        EdgeTween(health, edge="fall", hold_ms=hold_ms, duration_ms=duration_ms, easing=easing)
    )
