import copy
import pickle
import threading
from functools import partial
from types import SimpleNamespace

import pytest

from helpers import play
from tweens import (
    Animator,
    BooleanTween,
    Follower,
    Motion,
    Phase,
    PhaseMachine,
    Playback,
    Presence,
    Ramp,
    Ticker,
    Timed,
    Timeline,
    Timer,
    UpdateGroup,
    Watch,
    stagger,
)
from viewmodels import Model, ViewModel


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
    timer = Timer(10)
    group = UpdateGroup(timer)
    group.add(BooleanTween(lambda: is_on and timer.is_expired, duration_ms=100))
    twin = copy.deepcopy(group)
    is_on = True
    assert (play(twin, 10).is_active, timer.progress) == (True, 0)


def test_a_copied_model_keeps_its_own_items():
    class Army:
        def __init__(self):
            self.units = [Timer(1)]
            self.shown = Presence(lambda: self.units, enter_ms=10, exit_ms=10)

    twin = copy.deepcopy(Army())
    assert [(e.item, e.phase) for e in play(twin.shown, 1).entries] == [(twin.units[0], "present")]


def test_a_shallow_copy_of_a_ticker_has_its_own_model():
    timer = Timer(100)
    copy.copy(Ticker(timer)).tick(50)
    assert timer.progress == 0


@pytest.mark.parametrize(
    ("pack", "unpack"),
    [
        (lambda a, b: SimpleNamespace(a=a, b=b), lambda held: (held.a, held.b)),
        (lambda a, b: [a, b], tuple),
        (lambda a, b: (a, b), tuple),
        (lambda a, b: (({"a": a},), [b]), lambda held: (held[0][0]["a"], held[1][0])),
    ],
)
@pytest.mark.parametrize("is_model_first", [True, False])
def test_a_function_follows_its_model_whatever_the_order(pack, unpack, is_model_first):
    model = SimpleNamespace(x=0)
    follower = Follower(lambda: model.x, Timed(0))
    if is_model_first:
        new_model, new_follower = unpack(copy.deepcopy(pack(model, follower)))
    else:
        new_follower, new_model = unpack(copy.deepcopy(pack(follower, model)))
    model.x = 1
    new_model.x = 2
    assert (play(follower, 0).value, play(new_follower, 0).value) == (1, 2)


def test_a_model_that_the_memo_says_to_share_is_shared():
    shared, own = SimpleNamespace(x=0), SimpleNamespace(x=0)
    scene = [Follower(lambda: shared.x + own.x, Timed(0)), shared, own]
    follower, _, new_own = copy.deepcopy(scene, {id(shared): shared})
    shared.x = 10
    new_own.x = 2
    assert play(follower, 0).value == 12


def test_items_follow_a_model_that_is_stored_after_their_part():
    class Unit:
        pass

    class Scene:
        def __init__(self, units):
            self.shown = Presence(lambda: units, enter_ms=10, exit_ms=10)
            self.leader = Watch(lambda: units[0])
            self.units = units

    twin = copy.deepcopy(Scene([Unit(), Unit()]))
    entries = play(twin.shown, 1).entries
    assert [(entry.item, entry.phase) for entry in entries] == [(u, "present") for u in twin.units]
    assert not twin.leader.poll()


RAMP = Ramp(0, 1, 100)


@pytest.mark.parametrize("base", [object, ViewModel])
@pytest.mark.parametrize(
    "scaled",
    [
        lambda owner: RAMP.map(lambda x: x * owner.k),
        lambda owner: RAMP.map(owner.scale),
        lambda owner: Motion.from_function(lambda ms: ms / 100 * owner.k, 100),
        lambda owner: RAMP.map(owner.scale).delayed(25).then(RAMP).repeated().map(lambda x: 2 * x),
        lambda owner: stagger([Timeline({"x": RAMP.map(owner.scale)})], 0).map(lambda v: v[0]["x"]),
    ],
)
def test_a_motions_function_follows_its_owner(base, scaled):
    class Owner(base):
        def __init__(self):
            super().__init__()
            self.k = 2
            self.state = "idle"
            self.playback = Playback(scaled(self))
            clips = {"idle": RAMP, "scaled": scaled(self)}
            self.animator = Animator(lambda: self.state, clips, blend_ms=0)

        def scale(self, x):
            return x * self.k

    owner = Owner()
    twin = copy.deepcopy(owner)
    owner.k = 4
    twin.k = 10
    twin.state = "scaled"
    parts = twin.playback, twin.animator, owner.playback
    assert [play(part, 50).value for part in parts] == [5, 5, 2]


def test_a_motion_that_is_copied_alone_still_reads_the_original():
    owner = SimpleNamespace(k=2)
    motion = RAMP.map(lambda x: x * owner.k)
    twin = copy.deepcopy(motion)
    owner.k = 4
    assert (twin, twin.at(50)) == (motion, 2)


class Locked(Model):
    """It drops its lock from its state, in the way that the standard library's manual shows."""

    def __init__(self):
        super().__init__()
        self.lock, self.is_open = threading.Lock(), False
        self.door = self.add_part(BooleanTween(self.get_is_open, duration_ms=100))

    def get_is_open(self):
        return self.is_open

    def __getstate__(self):
        return {name: value for name, value in vars(self).items() if name != "lock"}

    def __setstate__(self, state):
        vars(self).update(state, lock=threading.Lock())


class Packed(Locked):
    def __getstate__(self):
        return self.is_open, self.door

    def __setstate__(self, state):
        (self.is_open, self.door), self.lock = state, threading.Lock()


@pytest.mark.parametrize("kind", [Locked, Packed])
@pytest.mark.parametrize(
    "copied", [copy.copy, copy.deepcopy, lambda model: pickle.loads(pickle.dumps(model))]
)
def test_a_model_is_copied_through_its_own_getstate(kind, copied):
    model = kind()
    twin = copied(model)
    twin.is_open = True
    twin.update(25)
    assert (twin.door.value, play(model, 25).door.value) == (0.25, 0)
    assert twin.lock is not model.lock
