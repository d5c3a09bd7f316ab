"""Parts that leave a scene, join it twice, or outlive it."""

import gc
import weakref
from types import SimpleNamespace

import pytest
from random_scenes import Countdown, OwnUpdate

import tweens as tw
from helpers import Box, Source, play, waiting_for
from tweens import Timer, UpdateGroup, View


def others(count):
    return [Box(Timer(1e6)) for _ in range(count)]


each_size = pytest.mark.parametrize("size", [1, 17])
each_root = pytest.mark.parametrize("wrap", [View, Box])


@each_size
@each_root
@pytest.mark.parametrize("kind", [Box, OwnUpdate])
def test_a_view_model_that_removes_itself_gets_no_more_calls(size, wrap, kind):
    life, age, calls = Timer(50), Timer(1000), []

    def react():
        if life.is_expired:
            calls.append("removed")
            group.remove(unit)

    unit = kind(life, age, react=react)
    group = View(unit, *others(size))
    play(wrap(group), 100, 100)
    assert (calls, age.elapsed_ms) == (["removed"], pytest.approx(50, abs=1e-4))


def test_a_removed_view_model_runs_again_when_it_is_updated_or_added():
    timer = Timer(100)
    unit = Box(timer)
    group = UpdateGroup(unit)
    scene = play(Box(group), 10)
    group.remove(unit)
    play(scene, 10)
    unit.update(5)
    group.add(unit)
    play(scene, 10)
    assert timer.elapsed_ms == 25


def spark():
    sparks = tw.Transients(1000)
    return sparks, sparks.spawn("spark")


def whole(part):
    return part, part


def inner_timer():
    timer = Timer(1000)
    return Box(timer), timer


@each_size
@each_root
@pytest.mark.parametrize(
    "make", [lambda: whole(Timer(1000)), lambda: whole(OwnUpdate(Timer(1000))), inner_timer, spark]
)
def test_a_wait_ends_when_a_sibling_is_removed(size, wrap, make):
    sibling, awaited = make()
    script = waiting_for(awaited)
    group = UpdateGroup(Box(script), sibling, *others(size))
    scene = play(wrap(group), 16)
    assert script.is_playing
    group.remove(sibling)
    scene.update(16)
    assert not script.is_playing


@each_size
def test_a_wait_for_a_users_part_goes_on_if_it_moves_and_ends_if_it_leaves(size):
    bomb = Countdown(Source(0), 1000)
    bomb.left_ms = 1000
    script = waiting_for(bomb)
    first, second = UpdateGroup(Box(script), bomb, *others(size)), UpdateGroup()
    scene = play(Box(first, second), 16)
    second.add(bomb)
    first.remove(bomb)
    scene.update(16)
    assert (script.is_playing, bomb.left_ms) == (True, 968)
    second.remove(bomb)
    scene.update(16)
    assert not script.is_playing


@each_size
def test_a_member_that_waits_for_what_nothing_updates_is_warned(size):
    scene = Box(UpdateGroup(Box(waiting_for(Timer(100))), *others(size)))
    with pytest.warns(RuntimeWarning, match="nothing updates"):
        play(scene, *[16] * 70)


def test_a_users_part_that_is_brought_to_the_front_at_every_call_loses_no_time():
    deltas = []
    sprite = SimpleNamespace(update=deltas.append)
    view = View(sprite)

    def react():
        view.remove(sprite)
        view.add(sprite)

    play(Box(view, react=react), 16, 16)
    assert sum(deltas) == 32


@each_size
@pytest.mark.parametrize(
    "make_update",
    [
        lambda *groups: Box(*groups).update,
        lambda *groups: View(*groups).update,
        lambda *groups: tw.Ticker(*groups).tick,
    ],
)
def test_a_part_that_joins_a_second_group_later_is_refused_until_it_leaves_one(size, make_update):
    timer, inner = Timer(100), UpdateGroup()
    first, second = UpdateGroup(timer), UpdateGroup(Box(inner), *others(size))
    update = make_update(first, second)
    update(10)
    inner.add(timer)
    with pytest.raises(ValueError, match=r"Timer.*twice"):
        update(10)
    first.remove(timer)
    update(10)
    assert timer.elapsed_ms == 20


def test_a_part_of_many_scenes_in_turn_keeps_none_of_them():
    hud = Box(Timer(1e6), react=lambda: None)
    levels = [weakref.ref(play(Box(hud, Timer(5)), 16)) for _ in range(500)]
    gc.collect()
    assert not any(level() for level in levels)


@pytest.mark.parametrize("removes_itself", [False, True])
def test_a_removed_script_can_be_finished(removes_itself):
    def perform():
        yield 100
        if removes_itself:
            group.remove(script)
        yield 100
        steps.append("last")

    script, steps = tw.Script(perform).play(), []
    group = play(UpdateGroup(script), 10)
    if not removes_itself:
        group.remove(script)
    script.finish()
    assert steps == ["last"]


def test_a_group_that_is_no_longer_a_scene_keeps_nothing_that_has_left():
    script, child = waiting_for(10), Box(Timer(100))
    group, alive = play(UpdateGroup(script, child), 1), weakref.ref(child)
    group.remove(script)
    group.remove(child)
    del child
    group.update(1)
    gc.collect()
    assert alive() is None
