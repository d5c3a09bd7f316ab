"""A score that rolls to its new value."""

from collections.abc import Callable
from typing import Any

from easing import CurveLike, ease_out_cubic
from easing._checks import whole
from tweens import Follower, Timed
from tweens._checks import number_source

from .._model import ViewModel


class ScoreCounterViewModel(ViewModel):
    """What `create_score_counter_view_model` returns."""

    def __init__(self, get_score: Callable[[], float], roll: Timed, decimals: int) -> None:
        super().__init__()
        self._decimals = whole("decimals", decimals, 0)
        self._get_score = number_source("get_score", get_score)
        self._floor = min(self._get_score(), 0)
        self._score = self.add_part(Follower(self._get_score, roll))

    def react(self) -> None:
        """Track the lowest score, so that an overshoot cannot show a false negative number."""
        self._floor = min(self._floor, self._get_score())

    @property
    def displayed_score(self) -> Any:
        """The number to show: an int, unless there are decimals. It lands exactly on the score."""
        shown = max(self._score.value, self._floor)
        # Adding 0.0 turns -0.0 into 0.0.
        return round(shown, self._decimals) + 0.0 if self._decimals else round(shown)


def create_score_counter_view_model(
    get_score: Callable[[], float],
    *,
    duration_ms: float = 500,
    easing: CurveLike = ease_out_cubic,
    decimals: int = 0,
) -> ScoreCounterViewModel:
    """A counter that takes `duration_ms` milliseconds to reach each new score.

    It shows whole numbers, or as many `decimals` as are asked for.

    >>> score = 0
    >>> counter = create_score_counter_view_model(lambda: score)
    >>> score = 800
    >>> counter.update(250)
    >>> counter.displayed_score
    700
    """
    return ScoreCounterViewModel(get_score, Timed(duration_ms, easing), decimals)
