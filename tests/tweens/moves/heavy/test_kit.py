"""A scene of `Moves` keeps the laws that the testing kit checks."""

from dataclasses import dataclass

import pytest
from hypothesis import strategies as st

import tweens as tw
from viewmodels import ViewModel
from viewmodels.testing import check_view_model


@dataclass
class Card:
    x: float = 0.0
    place: tuple = (0.0, 0.0)
    alpha: float = 1.0
    flips: int = 0


class Table(ViewModel):
    def __init__(self, way):
        super().__init__()
        self.card, self._way = Card(), way
        self.moves = self.add_part(tw.Moves())

    def send(self, x):
        self.moves.to(self.card, x=x, place=(x, -x), **self._way)

    def fade(self, alpha):
        self.moves.to(self.card, alpha=alpha, delay_ms=70, **self._way)

    def hold(self):
        self.moves.stop(self.card, "x")

    def deal(self):
        self.moves.run(self._deal())

    def _deal(self):
        yield 35
        move = self.moves.to(self.card, x=80, **self._way)
        yield move
        self.card.flips += move.has_arrived
        yield [self.moves.to(self.card, x=0, duration_ms=90), self.moves.to(self.card, alpha=1)]


@pytest.mark.parametrize(
    "way", [{}, {"duration_ms": 300, "easing": "back.out"}, {"approach": tw.Spring(300, 12)}]
)
def test_a_table_of_cards_passes(way):
    actions = {
        "send": st.tuples(st.floats(-500, 500)),
        "fade": st.tuples(st.floats(0, 1)),
        "hold": st.just(()),
        "deal": st.just(()),
    }
    check_view_model(
        lambda: Table(way),
        actions=actions,
        bounds={"card.alpha": (0, 1)},
        continuous=["card.x", "card.place", "card.alpha"],
        settles_within_ms=5000,
    )
