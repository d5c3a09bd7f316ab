"""An icon that pops in and fades out."""

from collections.abc import Callable

from easing import ease_in_quad, ease_out_back
from easing._checks import function
from tweens import BooleanTween
from tweens._checks import non_negative

from .._model import ViewModel


class StatusIconViewModel(ViewModel):
    """What `create_status_icon_view_model` returns."""

    def __init__(self, is_buffed: Callable[[], object], enter_ms: float, exit_ms: float) -> None:
        enter_ms, exit_ms = non_negative("enter_ms", enter_ms), non_negative("exit_ms", exit_ms)
        super().__init__()
        function("is_buffed", is_buffed)
        self._alpha = BooleanTween(is_buffed, on_duration_ms=enter_ms, off_duration_ms=exit_ms)
        self._scale = BooleanTween(
            is_buffed,
            off_value=0.5,
            on_duration_ms=enter_ms,
            off_duration_ms=exit_ms,
            on_easing=ease_out_back,
            off_easing=ease_in_quad,
        )
        self.add_part(self._alpha)
        self.add_part(self._scale)

    @property
    def alpha(self) -> float:
        """The icon's opacity, from 0 to 1."""
        return self._alpha.value

    @property
    def scale(self) -> float:
        """The icon's size: from 0.5 to 1, with a small overshoot on the way in."""
        return self._scale.value


def create_status_icon_view_model(
    is_buffed: Callable[[], object], *, enter_ms: float = 300, exit_ms: float = 200
) -> StatusIconViewModel:
    """An icon that shows while `is_buffed` is true. Times are in milliseconds.

    >>> is_buffed = False
    >>> icon = create_status_icon_view_model(lambda: is_buffed)
    >>> is_buffed = True
    >>> icon.update(150)
    >>> icon.alpha, round(icon.scale, 2)
    (0.5, 1.04)
    """
    return StatusIconViewModel(is_buffed, enter_ms, exit_ms)
