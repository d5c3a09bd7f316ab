import pytest

from helpers import Source, play
from tests.tweens.values.heavy.contract import Case, Contract, colour, rectangle, vector
from tweens import RGB255, Follower, Spring, lerp

# It opens no window until it is asked for one, but needs libGL and libGLU to be imported.
arcade = pytest.importorskip("arcade", exc_type=ImportError)
types = arcade.types


class TestTypes(Contract):
    cases = (
        vector(arcade.Vec2, 2),
        colour(types.Color),
        rectangle(types.Rect, make=types.LBWH, numbers=lambda rect: rect.lbwh),
        Case(
            types.Box,
            (0, 0, 0, 4, 4, 4),
            (2, 4, 0, 0, 8, 4),
            [(-1, -2, 0, 6, 2, 4), (1, 2, 0, 2, 6, 4), (2, 6, 0, 0, 10, 4)],
            make=types.LBNWHD,
            numbers=lambda box: (box.left, box.bottom, box.near, box.width, box.height, box.depth),
        ),
    )


def test_a_rectangles_redundant_fields_stay_consistent_as_it_springs_shut():
    a, b = types.XYWH(50.1, 20.3, 100, 7.7), types.XYWH(50.1, 20.3, 0, 7.7)
    follower = Follower(Source(b), Spring(300, 5), initial=a)
    while play(follower, 16).is_active:
        rect = follower.value
        assert rect == pytest.approx(types.LBWH(*rect.lbwh))
        assert (rect.x, rect.y, rect.top, rect.height) == (b.x, b.y, b.top, b.height)
        assert rect.width >= 0


def test_a_named_colour_can_follow_a_plain_row():
    mixed = lerp((0, 0, 255, 255), arcade.color.RED, 0.5, space=RGB255)
    assert mixed == lerp(arcade.color.BLUE, arcade.color.RED, 0.5) == (140, 83, 162, 255)
