"""Watching a view model: what a part starts in another gets only the time that is left."""

import copy
import itertools
import math
from types import SimpleNamespace

import pytest
from random_scenes import Countdown, OwnUpdate

import tweens as tw
from helpers import Box, Source, cued, play, playing, sliced, waiting_for
from tweens import EdgeTween, Metronome, Phase, PhaseMachine, Playback, Ramp, Timer
from viewmodels import Model, ViewModel


@pytest.mark.parametrize("frames", [1, 3, 6, 14])
@pytest.mark.parametrize("order", [1, -1])
def test_an_effect_that_a_phase_starts_gets_only_the_time_that_is_left(frames, order):
    phases = PhaseMachine({"lunge": Phase(90, then="hit"), "hit": Phase()}, "lunge")
    flash = EdgeTween(lambda: phases.times_entered("hit"), duration_ms=200)
    play(Box(*[phases, flash][::order]), *sliced(100, frames))
    assert flash.value == pytest.approx(0.95, abs=1e-8)


def test_loops_that_are_cut_at_every_beat_do_not_drift():
    beat, machine = Metronome(10), PhaseMachine({"a": Phase(7, "b"), "b": Phase(3, "a")}, "a")
    script = waiting_for(10, times=3000)
    play(Box(beat, machine, script), 20_005)
    assert beat.elapsed_ms == pytest.approx(20_005, abs=1e-6)
    assert machine.elapsed_ms == pytest.approx(5, abs=1e-6)
    assert script.ms_until_event() == pytest.approx(5, abs=1e-5)


@pytest.mark.parametrize("fps", [30, 60, 144])
@pytest.mark.parametrize("order", [1, -1])
def test_a_hundred_queued_performances_end_on_the_very_frame(fps, order):
    move = Playback(Ramp(0, 1, 70), wait=True)

    def perform():
        yield move.play()
        yield 30

    script = playing(perform, 100)
    parts = [script, move][::order]
    frames = [1000 / fps] * (10 * fps - 1)
    view_model = play(Box(*parts), *frames)
    assert script.is_playing
    assert not play(view_model, 1000 / fps).is_active


@pytest.mark.parametrize("frames", [1, 7])
@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("wrap", [Box, tw.UpdateGroup])
def test_a_nested_script_may_wait_for_a_part_of_the_outer_view_model(frames, order, wrap):
    timer, done = Timer(100), []
    flash = EdgeTween(lambda: len(done), duration_ms=100)

    def perform():
        yield timer
        done.append(True)

    inner = Box(playing(perform), Metronome(30), flash)
    play(Box(*[timer, wrap(inner)][::order]), *sliced(125, frames))
    assert flash.value == pytest.approx(0.75)


def test_react_runs_before_the_parts_and_can_command_them():
    class Blinker(ViewModel):
        def __init__(self):
            super().__init__()
            self.blinks = 0
            self._timer = self.add_part(Timer(100))

        def react(self):
            if self._timer.is_expired:
                self.blinks += 1
                self._timer.restart()

    blinker = play(Blinker(), 1050)
    assert (repr(blinker), blinker.ms_until_event()) == ("Blinker(blinks=10)", pytest.approx(50))


def test_a_part_needs_only_update():
    deltas = []
    view_model = play(Box(Timer(30), SimpleNamespace(update=deltas.append)), 100)
    view_model.finish()
    view_model.snap()
    assert (sum(deltas), view_model.is_active, view_model.ms_until_event()) == (100, True, math.inf)


def test_a_source_that_differs_at_every_poll_does_not_stall_it():
    polls = itertools.count()
    follower = tw.Follower(lambda: next(polls), tw.Speed(1))
    play(Box(follower), 16)
    assert next(polls) < 10


def test_a_copy_reads_itself():
    class Door(ViewModel):
        def __init__(self, model):
            super().__init__()
            self.swing = self.add_part(tw.BooleanTween(lambda: model.is_open, duration_ms=100))
            self.dust = self.add_part(EdgeTween(lambda: self.swing.value == 1, duration_ms=100))
            self.model = model

    door = Door(SimpleNamespace(is_open=False))
    twin = copy.deepcopy(door)
    twin.model.is_open = True
    assert [play(each, 125).dust.value for each in (twin, door)] == [pytest.approx(0.75), 0]


class Forgetful(ViewModel):
    def __init__(self, part=None):
        if part:
            self.add_part(part)


@pytest.mark.parametrize(
    ("act", "error", "text"),
    [
        (lambda: Forgetful(Timer(1)), TypeError, r"Forgetful.*super\(\).__init__\(\)"),
        (lambda: Forgetful().update(1), TypeError, r"super\(\).__init__\(\)"),
        (lambda: Box(Forgetful()), TypeError, r"super\(\).__init__\(\)"),
        (lambda: Box(Ramp(0, 1, 1)), TypeError, "update"),
        (lambda: Box(*[Timer(1)] * 2), ValueError, "twice"),
    ],
)
def test_misuse_is_refused(act, error, text):
    with pytest.raises(error, match=text):
        act()


def test_a_deeply_nested_part_is_updated_no_more_often_than_a_direct_one():
    deltas = []
    play(Box(Box(Box(Box(SimpleNamespace(update=deltas.append))))), 16)
    assert deltas == [0, 16, 0]


def test_a_copy_follows_local_names_later_parts_and_its_own_getters():
    class Bomb(ViewModel):
        def __init__(self, is_lit):
            super().__init__()
            self._is_lit = is_lit
            fuse = Timer(100)
            self.flash = self.add_part(EdgeTween(lambda: fuse.is_expired, duration_ms=200))
            self.add_part(fuse)

    game = SimpleNamespace(is_lit=False)
    game.bomb = Bomb(lambda: game.is_lit)
    twin = copy.deepcopy(game)
    twin.is_lit = True
    assert (play(twin.bomb, 150).flash.value, twin.bomb._is_lit()) == (pytest.approx(0.75), True)


@pytest.mark.parametrize("frames", [1, 2, 15])
@pytest.mark.parametrize(
    ("pace", "stop_ms", "right"), [(1, 80, 0.68), (1, 150, 0.75), (2, 0, 0.55), (0.5, 0, 0.7)]
)
def test_a_script_may_wait_for_a_driver_in_a_paced_group(frames, pace, stop_ms, right):
    swing, stop, hits = Playback(Ramp(0, 1, 100)), Timer(stop_ms), []
    world = tw.UpdateGroup(swing, Timer(5000))
    flash = EdgeTween(lambda: len(hits), duration_ms=1000)

    def perform():
        yield swing
        hits.append(True)

    def react():
        world.time_scale = 0 if stop.is_active else pace

    play(Box(stop, world, playing(perform), flash, react=react), *sliced(500, frames))
    assert flash.value == pytest.approx(right)


@pytest.mark.parametrize("hours", [16, 240])
def test_cues_are_still_cut_after_days(hours):
    walk = Playback(tw.Frames([0, 1], 500, cues={"step": [1]}).repeated())
    walk.seek(hours * 3.6e6)
    dust = EdgeTween(lambda: walk.cue_count("step"), duration_ms=1000)
    play(Box(walk, dust), 610)
    assert dust.value == pytest.approx(0.89)


def test_a_part_may_read_a_later_one_whose_change_moves_no_event():
    state, loop = Source("idle"), tw.Frames([0, 1], 100).repeated()
    animator = tw.Animator(state, {"idle": loop, "run": loop})
    lean = tw.BooleanTween(lambda: animator.state == "run", duration_ms=50)
    dust = EdgeTween(lambda: lean.value == 1, duration_ms=1000)
    hero = play(Box(lean, dust, animator), 10)
    state.value = "run"
    play(hero, 500)
    assert dust.value == pytest.approx(0.55)


def test_a_script_within_a_collection_may_wait_for_what_someone_else_advances():
    timer = Timer(100)
    script = waiting_for(timer)
    play(tw.UpdateGroup(Box(tw.UpdateGroup(script)), timer), 99.9999, 16, 0)
    assert not script.is_playing


def test_a_frame_that_ends_on_the_very_deadline_is_cut():
    playback = Playback(cued(100, 200))
    flash = EdgeTween(lambda: playback.cue_count("cue"), duration_ms=200)
    play(Box(playback, flash), 99.999999, 50)
    assert flash.value == pytest.approx(0.75)


@pytest.mark.parametrize("speed", [1000.001, 1100, 2000, 1e6])
@pytest.mark.parametrize("order", [1, -1])
def test_a_follower_that_keeps_catching_a_moving_part_does_not_stall_the_frame(speed, order):
    ramp = Playback(Ramp(0, 1000, 1000))
    follower = tw.Follower(lambda: ramp.value, tw.Speed(speed))
    play(Box(*[follower, ramp][::order]), 1e-4, *[16] * 30)
    assert follower.value == pytest.approx(480, abs=16.01)


@pytest.mark.parametrize("frames", [1, 12, 24, 58])
@pytest.mark.parametrize("others", [1, 15])
def test_a_timer_that_shares_a_group_starts_its_flash_on_time(frames, others):
    fuse = Timer(90)
    flash = EdgeTween(lambda: fuse.is_expired, duration_ms=1000)
    group = tw.UpdateGroup(fuse, *(Timer(5000) for _ in range(others)))
    play(Box(group, flash), *sliced(400, frames))
    assert flash.value == pytest.approx(0.69, abs=1e-12)


def test_a_thousand_awaited_moves_end_on_time():
    x, tiles = tw.Follower(initial=0, approach=tw.Timed(100)), []

    def walk():
        for tile in range(1, 1001):
            yield x.move_to(tile)

    scene = Box(playing(walk), x)
    for _ in range(1000):
        play(scene, *sliced(100, 6))
        tiles.append(int(x.value))
    assert tiles == list(range(1, 1001))


def test_events_of_one_moment_all_happen_before_anything_reacts():
    timer, beat, seen = Timer(100), Metronome(50), set()
    machine = PhaseMachine(
        {"a": Phase(100, "b"), "b": Phase()}, "a", lambda _: seen.add(("entered", beat.count))
    )

    def react():
        seen.add((timer.is_expired, beat.count // 2, machine.phase))

    play(Box(machine, timer, beat, react=react), 130)
    assert seen == {(False, 0, "a"), (True, 1, "b"), ("entered", 2)}


@pytest.mark.parametrize("make", [tw.UpdateGroup, tw.View])
def test_view_models_eight_deep_through_groups_are_polled_once_a_frame(make):
    source = Source(False)
    scene = Box(tw.BooleanTween(source, duration_ms=100))
    for _ in range(8):
        scene = Box(make(scene))
    source.calls = 0
    scene.update(16)
    assert source.calls == 1


def test_react_sees_what_the_frame_did_before_the_host_can_sleep():
    class Ball:
        height = 10

        def update(self, delta_ms):
            self.height = max(self.height - delta_ms, 0)

        @property
        def is_active(self):
            return self.height > 0

    ball, dust = Ball(), Playback(Ramp(0, 1, 100), wait=True)
    landings = tw.Edges(lambda: not ball.is_active)

    def react():
        if landings.poll():
            dust.play()

    assert play(Box(ball, dust, react=react), 16).is_active


def test_a_users_part_meets_its_event_after_the_others_have_had_their_time():
    fuse = Countdown(Source(0), 90)
    flash = Countdown(lambda: fuse.count, 1000)
    fuse.left_ms = 90
    play(Box(fuse, flash), 400)
    assert flash.left_ms == pytest.approx(690)


def test_a_users_part_that_keeps_reporting_an_event_at_0_does_not_stall_the_frame():
    deltas = []
    play(Box(SimpleNamespace(update=deltas.append, ms_until_event=lambda: 0)), 16)
    assert sum(deltas) == 16


def test_a_react_may_set_a_default_pace_and_then_another_on_every_call():
    source, timer = Source(False), Timer(100)
    world = tw.UpdateGroup(timer, tw.BooleanTween(source, duration_ms=1))

    def react():
        world.time_scale = 1
        world.time_scale = 0.5

    scene = play(Box(world, react=react), 20)
    source.calls = 0
    assert (play(scene, 20).ms_until_event(), source.calls) == (160, 2)


@pytest.mark.parametrize("others", [0, 20])
def test_a_child_that_a_react_removes_is_polled_no_more(others):
    source, timer = Source(False), Timer(50)
    doomed = tw.BooleanTween(source, duration_ms=100)
    edges = tw.Edges(lambda: timer.is_expired)

    def react():
        if edges.poll():
            group.remove(doomed)
            source.value = KeyError("freed")

    group = tw.UpdateGroup(Box(react=react), doomed, *(Timer(1) for _ in range(others)))
    assert not play(Box(timer, group), 100).is_active


def test_a_nested_view_model_may_be_updated_directly_between_frames():
    first = Timer(100)
    inner = Box(first)
    outer = play(Box(inner), 10)
    inner.update(10)
    second = inner.add_part(Timer(100))
    outer.update(10)
    assert (first.elapsed_ms, second.elapsed_ms) == (30, 10)


def test_a_frozen_group_is_not_active_but_is_still_waited_for():
    world = tw.UpdateGroup(Timer(100))
    world.time_scale = 0
    script = waiting_for(world)
    scene = play(Box(world, script), 500)
    assert (world.is_active, scene.is_active, script.is_playing) == (False, False, True)
    world.time_scale = 1
    assert not play(scene, 100).is_active


@pytest.mark.parametrize("wrap", [Box, tw.UpdateGroup, OwnUpdate])
@pytest.mark.parametrize("others", [0, 20])
def test_a_part_that_is_twice_in_the_tree_is_refused_before_it_moves(wrap, others):
    timer = Timer(100)
    scene = Box(timer, tw.UpdateGroup(wrap(timer), *(Timer(1) for _ in range(others))))
    for _ in range(2):
        with pytest.raises(ValueError, match=r"Timer.*twice.*double speed"):
            scene.update(16)
    assert timer.elapsed_ms == 0


def test_a_view_model_that_is_beneath_itself_is_refused():
    group = tw.UpdateGroup()
    outer = Box(group)
    group.add(outer)
    with pytest.raises(ValueError, match="twice"):
        outer.update(16)


def test_a_model_is_never_snapped_and_leaves_private_names_to_its_subclass():
    class Rules(Model):
        def __init__(self):
            super().__init__()
            self._parts = self._loop = self._poll = self._advance = self._members = None
            self.march = self.add_part(Playback(Ramp(0, 100, 100)))

    rules = Rules()
    scene = Box(rules)
    play(scene, 25).snap()
    assert (rules.march.value, hasattr(rules, "snap")) == (25, False)


@pytest.mark.parametrize("frames", [1, 7, 31])
def test_a_crowd_is_cut_for_a_script_that_waits_for_it_or_for_a_member(frames):
    members = [Box(Timer(10 + 7 * n)) for n in range(40)]
    crowd, clock, times = tw.UpdateGroup(*members), Timer(1000), []

    def perform():
        for awaited in (members[3], members[20], crowd):
            yield awaited
            times.append(clock.elapsed_ms)

    play(Box(crowd, clock, playing(perform)), *sliced(400, frames))
    assert times == pytest.approx([31, 150, 283])


@pytest.mark.parametrize("frames", [1, 9])
def test_an_owner_reacts_at_once_to_what_the_react_of_a_part_has_done(frames):
    is_lit, fuse, alarm = Source(False), Timer(500, elapsed_ms=500), Timer(500, elapsed_ms=500)
    lightings, warnings = tw.Edges(is_lit), tw.Edges(lambda: fuse.is_active)

    def light():
        if lightings.poll():
            fuse.restart()

    def warn():
        if warnings.poll():
            alarm.restart()

    scene = Box(Box(fuse, react=light), alarm, react=warn)
    is_lit.value = True
    play(scene, *sliced(90, frames))
    assert alarm.elapsed_ms == 90


@pytest.mark.parametrize("call", [ViewModel.finish, lambda child: child.update(0)])
def test_a_react_may_run_a_nested_view_model_on_every_call(call):
    is_on, child = Source(False), Box(Timer(500))
    fade = tw.BooleanTween(is_on, duration_ms=100)
    scene = Box(child, fade, react=lambda: call(child))
    is_on.value = True
    play(scene, 25, 25)
    assert fade.value == 0.5


def test_a_react_that_changes_the_members_on_every_call_does_not_hold_up_the_rest():
    is_on = Source(False)
    front, fade = (tw.BooleanTween(is_on, duration_ms=100) for _ in range(2))
    group = tw.UpdateGroup(front)

    def bring_to_front():
        group.remove(front)
        group.add(front)

    scene = Box(group, fade, react=bring_to_front)
    is_on.value = True
    scene.update(50)
    assert (front.value, fade.value) == (0.5, 0.5)


@pytest.mark.parametrize("others", [0, 20])
def test_a_child_that_is_removed_while_time_passes_gets_none_of_it(others):
    deltas = []
    bullet = SimpleNamespace(update=deltas.append)

    def hit(delta_ms):
        if delta_ms:
            group.remove(bullet)

    group = tw.UpdateGroup(SimpleNamespace(update=hit), bullet, *(Timer(99) for _ in range(others)))
    Box(group).update(16)
    assert set(deltas) == {0}


def test_a_noisy_source_costs_a_few_passes_however_many_parts_there_are():
    source = Source(False)
    idle = [tw.BooleanTween(source, duration_ms=1) for _ in range(200)]
    polls = itertools.count()
    scene = Box(tw.Follower(lambda: next(polls)), *idle)
    source.calls = 0
    scene.update(16)
    assert source.calls < 10 * len(idle)


def test_a_change_spreads_at_once_along_a_long_chain_in_reverse_order():
    is_on = Source(False)
    chain = [tw.BooleanTween(is_on, duration_ms=0)]
    for _ in range(50):
        chain.append(tw.BooleanTween(lambda before=chain[-1]: before.value, duration_ms=0))
    is_on.value = True
    Box(*reversed(chain)).update(0)
    assert chain[-1].value == 1


@pytest.mark.parametrize("make", [OwnUpdate, lambda: Box(Timer(1))])
def test_the_error_for_a_view_model_that_is_there_twice_names_that_one(make):
    twice = make()
    with pytest.raises(ValueError, match=f"^{type(twice).__name__}.*twice"):
        Box(twice, Box(twice)).update(0)


def test_a_bare_view_model_takes_attributes():
    scene = ViewModel()
    scene.fuse = scene.add_part(Timer(100))
    assert repr(play(scene, 25)) == "ViewModel(fuse=Timer(remaining_ms=75.0, progress=0.25))"


def test_a_copy_refuses_its_own_part_again_and_takes_the_originals():
    scene = ViewModel()
    scene.fuse = scene.add_part(Timer(100))
    twin = copy.deepcopy(scene)
    with pytest.raises(ValueError, match="already here"):
        twin.add_part(twin.fuse)
    twin.add_part(scene.fuse)
    twin.update(25)
    assert (twin.fuse.elapsed_ms, scene.fuse.elapsed_ms) == (25, 25)


@pytest.mark.parametrize("holder", ["UpdateGroup", "View", "Keyed", "list"])
def test_units_that_hold_their_group_have_short_reprs_and_errors(holder):
    units = [Box(Timer(100)) for _ in range(17)]
    group = {
        "UpdateGroup": lambda: tw.UpdateGroup(*units),
        "View": lambda: tw.View(*units),
        "Keyed": lambda: tw.Keyed(lambda: units, lambda entry: entry.item),
        "list": lambda: units,
    }[holder]()
    for unit in units:
        unit.group = group
    assert repr(units[0]).startswith("Box(group=")
    assert max(len(repr(units[0])), len(repr(group))) < 3000
    with pytest.raises(ValueError, match=r"Box.*already here"):
        Box(units[0], units[0])
