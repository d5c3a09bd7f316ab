import copy
from functools import partial

import pytest

from helpers import play
from tweens import BooleanTween, Phase, PhaseMachine, Presence, Ticker, Timer, UpdateGroup


def through_a_helper(door):
    def helper():
        return door.is_open

    return lambda: helper()


@pytest.mark.parametrize(
    "getter",
    [
        lambda door: lambda: door.is_open,
        lambda door: lambda door=door: door.is_open,
        lambda door: lambda *, door=door: door.is_open,
        lambda door: partial(getattr, door, "is_open"),
        through_a_helper,
    ],
)
def test_a_function_follows_the_owner_of_its_part_and_only_that(getter):
    class Door:
        def __init__(self):
            self.is_open = False
            self.swing = BooleanTween(getter(self), duration_ms=0)
            phases = {"a": Phase(1, then=lambda: "b" if self.is_open else "a"), "b": Phase()}
            self.machine = PhaseMachine(phases, "a")

    door = Door()
    twin, lone = copy.deepcopy(door), copy.deepcopy(door.swing)
    twin.is_open = True
    assert [play(swing, 0).value for swing in (twin.swing, door.swing, lone)] == [1, 0, 0]
    assert [play(each.machine, 1).phase for each in (twin, door)] == ["b", "a"]
    door.is_open = True
    assert play(lone, 0).value == 1


def test_a_variable_that_is_not_copied_stays_shared():
    is_on = False
    group = UpdateGroup(timer := Timer(10))
    group.add(BooleanTween(lambda: is_on and timer.is_expired, duration_ms=100))
    twin, is_on = copy.deepcopy(group), True
    assert (play(twin, 10).is_active, timer.progress) == (True, 0)


def test_a_copied_model_keeps_its_own_items():
    class Army:
        def __init__(self):
            self.units = [Timer(1)]
            self.shown = Presence(lambda: self.units, enter_ms=10, exit_ms=10)

    twin = copy.deepcopy(Army())
    assert [(e.item, e.phase) for e in play(twin.shown, 1).entries] == [(twin.units[0], "present")]


def test_a_shallow_copy_of_a_ticker_has_its_own_model():
    copy.copy(Ticker(timer := Timer(100))).tick(50)
    assert timer.progress == 0
