"""`Moves`: whole numbers, fades and colours. The folder `heavy` has them on real objects."""

import copy
from dataclasses import dataclass
from types import SimpleNamespace

import pytest

import tweens as tw
from helpers import play
from tweens import Moves, Spring


class Strict:
    """Its `level` takes only ints."""

    def __init__(self):
        self.writes = [0]

    level = property(lambda self: self.writes[-1], lambda self, x: self.writes.extend(bytes([x])))


def test_a_setter_that_refuses_floats_is_given_the_nearest_ints():
    moves, thing = Moves(), Strict()
    moves.to(thing, level=9.8, duration_ms=100)
    play(moves, 7, 30, 63)
    assert thing.writes == [0, 1, 4, 10]


def test_any_other_type_error_of_a_setter_is_raised():
    class Broken:
        x = property(lambda self: 0, lambda self, x: len(x))

    moves = Moves()
    moves.to(Broken(), x=1)
    with pytest.raises(TypeError, match="has no len"):
        moves.update(10)
    assert not moves.is_active


def test_a_row_that_is_sent_to_ints_ends_as_those_ints():
    thing = {"cell": (0.5, 0)}
    Moves().to(thing, cell=(3, 4)).finish()
    assert repr(thing["cell"]) == "(3, 4)"


def test_a_tuple_stands_for_the_class_that_is_held():
    @dataclass
    class Place:
        x: float
        y: float

    moves, thing = Moves(), {"at": Place(0, 0)}
    moves.to(thing, at=(8, 4), duration_ms=100)
    moves.update(25)
    assert thing["at"] == Place(2, 1)
    with pytest.raises(TypeError, match=r"at cannot move from .*Place\(x=2"):
        moves.to(thing, at=(1, 2, 3))


@pytest.mark.parametrize("space", [None, tw.INTEGER])
@pytest.mark.parametrize(("start", "end", "top"), [(0, 1, 1), (1, 0, 1), (9, 250, 255)])
def test_a_fade_stays_in_its_range_where_another_number_overshoots(start, end, top, space):
    moves, thing = Moves(), SimpleNamespace(x=start, alpha=start)
    moves.to(thing, x=end, alpha=end, approach=Spring(300, 5), space={"alpha": space})
    overshoots = 0
    while play(moves, 16).is_active:
        expected = min(max(thing.x, 0), top)
        assert thing.alpha == (round(expected) if space else expected)
        overshoots += expected != thing.x
    assert overshoots


def test_a_fade_that_waits_at_its_limit_turns_back_from_there():
    moves, thing = Moves(), SimpleNamespace(alpha=1)
    moves.to(thing, alpha=0, duration_ms=100, easing="back.out")
    moves.update(60)
    moves.to(thing, alpha=1, duration_ms=100)
    moves.update(5)
    assert thing.alpha == pytest.approx(0.05)


@pytest.mark.parametrize(
    ("name", "start", "end", "space"),
    [
        ("color", (255, 0, 0), (0, 0, 255), tw.RGB255),
        ("text_colour", [0, 0, 0], [9, 200, 9], tw.RGB255),
        ("rgba", (1, 0, 0, 1), (0, 0, 1, 0.5), tw.RGB_UNIT),
        ("color", (0.5, 0.5, 0.5), (4, 4, 4), None),
        ("place", (255, 0, 0), (0, 0, 255), None),
    ],
)
def test_a_row_is_a_colour_by_its_name_and_its_range(name, start, end, space):
    moves, thing = Moves(), {name: start}
    moves.to(thing, duration_ms=100, **{name: end})
    moves.update(25)
    assert thing[name] == pytest.approx(tw.lerp(start, end, 0.25, space=space))


def test_a_delayed_colour_takes_its_range_from_where_it_starts():
    moves, thing = Moves(), SimpleNamespace(color=(0, 0, 0))
    moves.to(thing, color=(255, 0, 0), duration_ms=100)
    moves.to(thing, color=(0, 0, 0), duration_ms=100, delay_ms=100)
    moves.update(150)
    assert thing.color == tw.lerp((255, 0, 0), (0, 0, 0), 0.5, space=tw.RGB255)


@pytest.mark.parametrize("frames", [1, 10])
def test_three_channels_take_over_from_four_and_keep_the_alpha(frames):
    moves, thing = Moves(), SimpleNamespace(color=(255, 0, 0, 200))
    moves.to(thing, color=(255, 0, 0, 0), duration_ms=100)
    moves.to(thing, color=(0, 0, 255), duration_ms=100, delay_ms=25)
    play(moves, *[50 / frames] * frames)
    moves, thing = copy.deepcopy((moves, thing))
    moves.update(25)
    assert thing.color == (140, 83, 162, 150)
