"""The laws about jumps follow the items of a list."""

import pytest

from tweens import Keyed
from viewmodels.testing import replay

from .subjects import lists
from .subjects.sound_games import FloatingTexts
from .subjects.verdicts import game


def changing(first, then, *later):
    return {"inputs": {"get_names": first}, "steps": [("set", "get_names", then), *later]}


def test_rows_are_followed_by_their_key_when_they_are_sorted():
    options = {**changing(["a", "b"], ["b", "a"]), "continuous": ["entries.child.value"]}
    replay(lists.rows_that_glide, **options)
    with pytest.raises(AssertionError, match=r"entries\[0\].child.value jumps from 40 to 0 "):
        replay(lists.rows_that_teleport, **options)


def test_rows_with_no_key_are_followed_as_objects():
    options = {"attributes": ["order"], "steps": [("set", "order", "cab")], "continuous": ["rows"]}
    replay(lists.Leaderboard, **options)
    with pytest.raises(AssertionError, match=r"rows\[0\].y jumps from 80.0 to 0.0 "):
        replay(lists.LeaderboardThatTeleports, **options)


def test_an_item_that_comes_or_goes_is_no_jump():
    options = changing(["a"], ["b", "a"], ("update", 50), ("set", "get_names", []))
    replay(lists.toasts_that_fade, **options, continuous=["entries.value"])
    added = [("call", "add", 1), ("update", 50), ("call", "add", 2)]
    replay(FloatingTexts, **game(steps=added), continuous=["texts"])
    with pytest.raises(AssertionError, match=r"\Acontinuous: entries\[0\].value jumps"):
        replay(lists.ToastsThatDimOnLeaving, **options, continuous=["entries.value"])


def test_a_row_that_jumps_as_another_leaves_is_seen():
    class Stack:
        def __init__(self, get_names):
            self._rows = Keyed(get_names, lists.Seat, exit_ms=100)
            self.update = self._rows.update

        @property
        def rows(self):
            return [{"key": row.key, "y": 40 * n} for n, row in enumerate(self._rows.entries)]

    with pytest.raises(AssertionError, match=r"\Ano_jumps: rows\[0\].y jumps from 40 to 0 "):
        replay(Stack, **changing(["a", "b"], ["b"], ("update", 300)), no_jumps=["rows.y"])


def test_numbers_that_trade_places_are_a_jump():
    class Lamp:
        is_on = False
        colour = property(lambda self: (0, 255, 0) if self.is_on else (255, 0, 0))
        update = staticmethod(float)

    with pytest.raises(AssertionError, match=r"\Acontinuous: colour\[0\] jumps from 255 to 0 "):
        replay(Lamp, attributes=["is_on"], steps=[("set", "is_on", True)], continuous=["colour"])


def test_the_last_item_may_leave_while_it_moves_quickly():
    options = changing([], ["a"], ("update", 10), ("set", "get_names", ["b"]), ("update", 100))
    assert replay(lists.toasts_that_fade, **options, no_jumps=["entries.value"]) is None
