"""A score that rolls to its new value."""

from collections.abc import Callable

from easing import CurveLike, ease_out_cubic
from tweens import INTEGER, Follower, Timed

from .composite import Composite, NumberSource


class ScoreCounterViewModel(Composite):
    """What `create_score_counter_view_model` returns."""

    __slots__ = ("_score",)

    _SHOWN = ("displayed_score",)

    def __init__(self, get_score: Callable[[], float], roll: Timed) -> None:
        self._score = Follower(NumberSource("get_score", get_score), roll, space=INTEGER)
        super().__init__(self._score)

    @property
    def displayed_score(self) -> int:
        """The number to show. It lands exactly on the score."""
        return int(self._score.value)


def create_score_counter_view_model(
    get_score: Callable[[], float], *, duration_ms: float = 500, easing: CurveLike = ease_out_cubic
) -> ScoreCounterViewModel:
    """A counter that takes `duration_ms` milliseconds to reach each new score.

    >>> score = 0
    >>> counter = create_score_counter_view_model(lambda: score)
    >>> score = 800
    >>> counter.update(250)
    >>> counter.displayed_score
    700
    """
    return ScoreCounterViewModel(get_score, Timed(duration_ms, easing))
